import type { LayoutEntry, ViewDimension } from 'umber-wgsl';
import type { TexturePlan } from '../../inputs/textures.ts';

type Gl = WebGL2RenderingContext;

/** The translator refuses the kinds that WebGL 2 lacks. */
const targetOf = (gl: Gl, view: ViewDimension): GLenum =>
  ({ '2d-array': gl.TEXTURE_2D_ARRAY, '3d': gl.TEXTURE_3D, cube: gl.TEXTURE_CUBE_MAP })[view as string] ??
  gl.TEXTURE_2D;

function formatsOf(gl: Gl, { sampleType }: TexturePlan): [internal: GLenum, format: GLenum, type: GLenum] {
  if (sampleType === 'depth') return [gl.DEPTH_COMPONENT16, gl.DEPTH_COMPONENT, gl.UNSIGNED_SHORT];
  if (sampleType === 'sint') return [gl.RGBA8I, gl.RGBA_INTEGER, gl.BYTE];
  return sampleType === 'uint'
    ? [gl.RGBA8UI, gl.RGBA_INTEGER, gl.UNSIGNED_BYTE]
    : [gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE];
}

export function createTexture(gl: Gl, plan: TexturePlan): WebGLTexture {
  const target = targetOf(gl, plan.viewDimension);
  const isLayered = target === gl.TEXTURE_2D_ARRAY || target === gl.TEXTURE_3D;
  const [internal, format, type] = formatsOf(gl, plan);
  const [fullWidth, fullHeight, layers] = plan.extent;
  const texture = gl.createTexture();
  gl.bindTexture(target, texture);
  if (isLayered) gl.texStorage3D(target, plan.levels.length || 1, internal, fullWidth, fullHeight, layers);
  else gl.texStorage2D(target, plan.levels.length || 1, internal, fullWidth, fullHeight);

  for (const [level, { data, width, height }] of plan.levels.entries()) {
    const texels = type === gl.BYTE ? new Int8Array(data.buffer) : data;
    for (let layer = 0; layer < layers; layer++) {
      const face = target === gl.TEXTURE_CUBE_MAP ? gl.TEXTURE_CUBE_MAP_POSITIVE_X + layer : target;
      if (isLayered) gl.texSubImage3D(target, level, 0, 0, layer, width, height, 1, format, type, texels);
      else gl.texSubImage2D(face, level, 0, 0, width, height, format, type, texels);
    }
  }
  return texture;
}

export function createSampler(gl: Gl, { type }: NonNullable<LayoutEntry['sampler']>): WebGLSampler {
  const sampler = gl.createSampler();
  const filters = type !== 'non-filtering';
  gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, filters ? gl.LINEAR : gl.NEAREST);
  gl.samplerParameteri(
    sampler,
    gl.TEXTURE_MIN_FILTER,
    filters ? gl.LINEAR_MIPMAP_LINEAR : gl.NEAREST_MIPMAP_NEAREST,
  );
  if (type === 'comparison') {
    gl.samplerParameteri(sampler, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
    gl.samplerParameteri(sampler, gl.TEXTURE_COMPARE_FUNC, gl.LESS);
  }
  return sampler;
}
