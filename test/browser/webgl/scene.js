// A scene is WGSL, the resources of group 0 in order, and one draw. Both APIs must give it the same picture.
import assert from 'node:assert/strict';

const DEFAULTS = {
  width: 64,
  height: 16,
  surface: 'texture',
  format: 'rgba32float',
  samples: 1,
  topology: 'triangle-list',
  frontFace: 'ccw',
  resources: [],
  vertices: 3,
  instances: 1,
  firstVertex: 0,
  firstInstance: 0,
};

/** A vertex shader that covers the target, with `@location(0) uv` from (0, 0) at the top left to (1, 1). */
export const COVER = `
  struct Covered { @builtin(position) position: vec4f, @location(0) uv: vec2f }
  @vertex fn cover(@builtin(vertex_index) index: u32) -> Covered {
    let uv = vec2f(vec2(index & 1, index >> 1) * 2);
    return Covered(vec4(2 * uv.x - 1, 1 - 2 * uv.y, 0.5, 1), uv);
  }`;

export const uniform = (words) => ({ kind: 'uniform', words: [...words] });
export const storage = (words) => ({ kind: 'storage', words: [...words] });
export const texture = (format, view, size, levels = 1) => ({ kind: 'texture', format, view, size, levels });
export const sampler = (filter, address, compare) => ({ kind: 'sampler', filter, address, compare });
export const floatBits = (count, valueAt) =>
  new Uint32Array(Float32Array.from({ length: count }, (_, index) => valueAt(index)).buffer);

/** Puts each resource variable that has no attributes in group 0, in order. */
export function bound(code) {
  let binding = 0;
  return code.replace(
    /^ *var(<(uniform|storage).*?> | \w+: (texture|sampler))/gm,
    (declaration) => `@group(0) @binding(${binding++}) ${declaration}`,
  );
}

/**
 * `tolerance` is for each channel. `leastColors` guards against two blank pictures.
 * @param inPage Calls an export of pages/two-apis.js.
 */
export async function assertSamePicture(inPage, { tolerance = 0, leastColors = 8, describe, ...given }) {
  const scene = { ...DEFAULTS, ...given };
  const { webgpu, webgl } = await inPage('drawOnBoth', scene);
  assert.equal(webgl.length, 4 * scene.width * scene.height);
  const pixelAt = (channels, pixel) => channels.slice(4 * pixel, 4 * pixel + 4).join(' ');
  const colors = new Set(Array.from({ length: webgl.length / 4 }, (_, pixel) => pixelAt(webgpu, pixel)));
  assert.ok(colors.size >= leastColors, `WebGPU's picture has only ${colors.size} colours`);
  const at = webgpu.findIndex((value, index) => !(Math.abs(value - webgl[index]) <= tolerance));
  if (at < 0) return;
  const [x, y] = [(at >> 2) % scene.width, Math.floor(at / 4 / scene.width)];
  assert.fail(
    `at (${x}, ${y}) WebGPU has ${pixelAt(webgpu, at >> 2)}, and WebGL ${pixelAt(webgl, at >> 2)} ${describe?.(x, y) ?? ''}`,
  );
}
