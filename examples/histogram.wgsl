// Counts an image's pixels by brightness. Each workgroup counts in its own memory first, so that few
// atomic operations reach the buffer.

const side = 16u;
const binCount = side * side;
const lumaWeights = vec3f(0.2126, 0.7152, 0.0722);
const_assert binCount <= 256;

alias Bins = array<atomic<u32>, binCount>;

@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var<storage, read_write> totals: Bins;

var<workgroup> bins: Bins;

fn binOf(color: vec3f) -> u32 {
  let luma = saturate(dot(color, lumaWeights));
  return min(u32(luma * f32(binCount)), binCount - 1);
}

@compute @workgroup_size(side, side)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
  if all(id.xy < textureDimensions(image)) {
    let color = textureLoad(image, id.xy, 0);
    atomicAdd(&bins[binOf(color.rgb)], 1u);
  }
  workgroupBarrier();

  let count = atomicLoad(&bins[lane]);
  if count > 0 {
    atomicAdd(&totals[lane], count);
  }
}
