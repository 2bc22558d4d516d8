// Whole structs and matrices, loaded and stored.
struct Particle {
  position: vec3f,
  age: f32,
  turn: mat3x3f,
}

@group(0) @binding(0) var<storage> input: array<Particle>;
@group(0) @binding(1) var<storage, read_write> output: array<Particle>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  var particle = input[id.x];
  for (var i = 0u; i < 8; i++) {
    let other = input[(id.x + i * 97) % arrayLength(&input)];
    particle.position += other.turn * other.position;
    particle.turn[i % 3] += other.position;
    particle.age += other.age;
  }
  output[id.x] = particle;
}
