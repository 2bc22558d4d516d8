// Short ways to write shaders and descriptors.

export const [VERTEX, FRAGMENT, COMPUTE] = [1, 2, 4];

export const bind = (binding, declaration, group = 0) =>
  `@group(${group}) @binding(${binding}) var${declaration};\n`;
export const main = (body = '', size = 1) => `@compute @workgroup_size(${size}) fn main() { ${body} }\n`;

export const vs = (parameters = '', body = '') =>
  `@vertex fn vs(${parameters}) -> @builtin(position) vec4f { ${body} return vec4f(); }\n`;
export const vsGiving = (members) =>
  `struct Out { @builtin(position) position: vec4f, ${members} }\n@vertex fn vs() -> Out { return Out(); }\n`;
export const fs = (parameters = '', body = '', type = 'vec4f') =>
  `@fragment fn fs(${parameters}) -> @location(0) ${type} { ${body} return ${type}(); }\n`;
export const fsGiving = (members) =>
  `struct Targets { ${members} }\n@fragment fn fs() -> Targets { return Targets(); }\n`;

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** One group. Its entries are numbered in order, and visible to the compute stage unless they say otherwise. */
export const layoutOf = (...entries) => ({
  bindGroupLayouts: [
    { entries: entries.map((entry, binding) => ({ binding, visibility: COMPUTE, ...entry })) },
  ],
});

export const compute = (code = main(), layout = 'auto', state = {}) => ({
  layout,
  compute: { module: { code }, ...state },
});

export function render({
  vertex = vs(),
  fragment = fs(),
  buffers,
  targets = [{ format: 'rgba8unorm' }],
  ...rest
} = {}) {
  return {
    layout: 'auto',
    vertex: { module: { code: vertex }, buffers },
    fragment: fragment === null ? undefined : { module: { code: fragment }, targets },
    ...rest,
  };
}

/** One vertex buffer, from `[format, offset, shaderLocation]`s. */
export const bufferOf = (arrayStride, ...attributes) => ({
  arrayStride,
  attributes: attributes.map(([format, offset, shaderLocation]) => ({ format, offset, shaderLocation })),
});
