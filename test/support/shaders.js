export const SPIRV_MAGIC = 0x07230203;

export const VALID = `override tile: u32 = 4;
@group(0) @binding(0) var<storage, read_write> data: array<f32>;

@compute @workgroup_size(tile)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let café = data[id.x];
  data[id.x] = café * 2.0;
}
`;

/** One mistake, at 7:23, whose best fix gives REPAIRED. */
export const MISSPELLED = VALID.replace('2.0', 'datta[0]');
export const REPAIRED = MISSPELLED.replace('datta', 'data');
