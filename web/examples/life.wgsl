// Conway's Life. Each frame runs the compute entry points in order, then draws.
// Drag on the picture to add cells.

const side = 64u;

struct Inputs {
  resolution: vec2f,
  pointer: vec3f,
  frame: u32,
}

struct Cell {
  alive: u32,
  next: u32,
  warmth: f32,
}

@group(0) @binding(0) var<uniform> inputs: Inputs;
@group(0) @binding(1) var<storage, read_write> cells: array<Cell, side * side>;

fn indexOf(place: vec2u) -> u32 {
  return (place.y % side) * side + place.x % side;
}

fn toGrid(pixel: vec2f) -> vec2f {
  return pixel / max(inputs.resolution.x, inputs.resolution.y) * f32(side);
}

// Deciding and applying are two passes, so that no cell sees a half-updated neighbour.
@compute @workgroup_size(8, 8)
fn decide(@builtin(global_invocation_id) id: vec3u) {
  var count = 0u;
  for (var i = 0u; i < 9; i++) {
    count += cells[indexOf(id.xy + vec2u(i % 3, i / 3) + side - 1)].alive;
  }
  let cell = &cells[indexOf(id.xy)];
  cell.next = u32(count == 3 || (count == 4 && cell.alive == 1));
}

@compute @workgroup_size(8, 8)
fn apply(@builtin(global_invocation_id) id: vec3u) {
  let index = indexOf(id.xy);
  let cell = &cells[index];
  if inputs.frame == 0 {
    let scrambled = (index * 2654435761u) ^ (index * index * 40503u);
    cell.alive = u32((scrambled >> 13) % 3 == 0);
  } else if inputs.frame % 5 == 0 {
    cell.alive = cell.next;
  }
  if inputs.pointer.z > 0 && distance(vec2f(id.xy), toGrid(inputs.pointer.xy)) < 1.5 {
    cell.alive = 1;
  }
  cell.warmth = max(0.96 * cell.warmth, f32(cell.alive));
}

@fragment
fn show(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let grid = toGrid(pixel.xy);
  let warmth = cells[indexOf(vec2u(grid))].warmth;
  let disc = 1 - smoothstep(0.36, 0.48, distance(fract(grid), vec2f(0.5)));
  let ember = pow(vec3f(warmth), vec3f(1, 3, 6)) * vec3f(0.9, 0.62, 0.3);
  return vec4f(vec3f(0.09, 0.07, 0.07) + disc * (ember + 0.03), 1);
}
