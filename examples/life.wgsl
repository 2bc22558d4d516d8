// One generation of Conway's Game of Life, on a grid whose edges wrap around.

override tile: u32 = 8;

@group(0) @binding(0) var<uniform> size: vec2u;
@group(0) @binding(1) var<storage> current: array<u32>;
@group(0) @binding(2) var<storage, read_write> next: array<u32>;

fn indexOf(cell: vec2u) -> u32 {
  let wrapped = cell % size;
  return wrapped.y * size.x + wrapped.x;
}

fn livingAround(cell: vec2u) -> u32 {
  var count = 0u;
  for (var dy = 0u; dy < 3; dy++) {
    for (var dx = 0u; dx < 3; dx++) {
      count += current[indexOf(cell + size + vec2(dx, dy) - 1)];
    }
  }
  return count - current[indexOf(cell)];
}

@compute @workgroup_size(tile, tile)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if any(id.xy >= size) {
    return;
  }
  let index = indexOf(id.xy);
  switch livingAround(id.xy) {
    case 2: {
      next[index] = current[index];
    }
    case 3: {
      next[index] = 1;
    }
    default: {
      next[index] = 0;
    }
  }
}
