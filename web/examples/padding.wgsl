// The same members in two orders. The byte maps show where the padding goes.

struct LooseLight {
  radius: f32,
  position: vec3f, // Takes 12 bytes, but starts at a multiple of 16.
  cone: vec2f,
  color: vec3f,
  falloff: vec2f,
  flags: u32,
}

struct TightLight {
  position: vec3f,
  radius: f32, // A scalar fits into the 4 bytes after a vec3f.
  color: vec3f,
  flags: u32,
  cone: vec2f,
  falloff: vec2f,
}

@group(0) @binding(0) var<storage, read> loose: array<LooseLight>;
@group(0) @binding(1) var<storage, read_write> tight: array<TightLight>;

@compute @workgroup_size(64)
fn repack(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= arrayLength(&loose) {
    return;
  }
  let light = loose[id.x];
  tight[id.x] =
    TightLight(light.position, light.radius, light.color, light.flags, light.cone, light.falloff);
}
