// Replaces each number by the length of its Collatz sequence.
@group(0) @binding(0) var<storage, read_write> numbers: array<u32>;

fn stepsToOne(start: u32) -> u32 {
  var steps = 0u;
  for (var n = start; n > 1; steps++) {
    n = select(3 * n + 1, n / 2, n % 2 == 0);
  }
  return steps;
}

@compute @workgroup_size(1)
fn main(@builtin(global_invocation_id) id: vec3u) {
  numbers[id.x] = stepsToOne(numbers[id.x]);
}
