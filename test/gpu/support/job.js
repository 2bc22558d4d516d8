// A job is WGSL, named resources and passes, in WebGPU's terms. Vulkan and Dawn run the same plan of it.
import { decodeTexels, encodeTexels, formats } from './formats.js';

export const JUNK = 0xcdcdcdcd;

/** A buffer full of junk, so that a missing write cannot pass for a zero. */
export function junk(length, Type = Uint32Array) {
  const buffer = new Type(length);
  new Uint8Array(buffer.buffer).fill(JUNK);
  return buffer;
}

export const sampler = ({ filter = 'nearest', address = 'repeat', compare } = {}) => ({
  kind: 'sampler',
  filter,
  address,
  compare,
});

/** The width, height and number of slices (layers, or depth) of a level. */
export function levelSize({ dimension, size: [width, height, slices] }, level) {
  const shrink = (length) => Math.max(length >> level, 1);
  return [shrink(width), shrink(height), dimension === '3d' ? shrink(slices) : slices];
}

/** `texel(x, y, slice, level)` gives the channels of each texel. Without it the texture holds junk. */
export function texture({
  format,
  dimension = '2d',
  size: [width, height = 1, slices = 1],
  levels = 1,
  samples = 1,
  texel,
}) {
  const result = { kind: 'texture', format, dimension, size: [width, height, slices], levels, samples };
  if (samples > 1) return { ...result, data: new Uint8Array() };
  const texels = [];
  for (let level = 0; level < levels; level++) {
    const [columns, rows, layers] = levelSize(result, level);
    for (let index = 0; index < columns * rows * layers; index++) {
      texels.push(
        texel?.(
          index % columns,
          Math.floor(index / columns) % rows,
          Math.floor(index / columns / rows),
          level,
        ),
      );
    }
  }
  return {
    ...result,
    data: texel ? encodeTexels(format, texels) : junk(texels.length * formats[format].size, Uint8Array),
  };
}

const RESOURCE =
  /^ *(?:@group\((\d+)\) @binding\((\d+)\) )?(var(?:<(storage|uniform)(?:, (\w+))?> (\w+):| (\w+): (texture\w+|sampler\w*)(?:<(.+)>)?;))/gm;

function bindingKind(space, handle) {
  if (space) return space;
  if (handle.startsWith('sampler')) return 'sampler';
  return handle.startsWith('texture_storage') ? 'storageTexture' : 'texture';
}

/** Finds the resource variables, one a line, and puts those without attributes in group 0. */
function bindResources(source) {
  const bindings = [];
  const code = source.replace(RESOURCE, (_, group = 0, binding = bindings.length, declaration, ...parts) => {
    const [space, access, bufferName, handleName, handle, parameters] = parts;
    const kind = bindingKind(space, handle);
    bindings.push({
      name: bufferName ?? handleName,
      group: Number(group),
      binding: Number(binding),
      kind,
      access: (kind === 'storageTexture' ? parameters.split(', ')[1] : access) ?? 'read',
    });
    return `@group(${group}) @binding(${binding}) ${declaration}`;
  });
  return { code, bindings };
}

function planDraw(pass, resources) {
  const targets = (pass.targets ?? []).map((target) => ({
    clear: [99, 99, 99, 99],
    blend: ['one', 'zero'],
    ...(typeof target === 'string' ? { name: target } : target),
  }));
  const depth = pass.depth && { clear: 1, compare: 'always', ...pass.depth };
  const [width, height] = resources[(targets[0] ?? depth).name].size;
  return {
    vertex: 'vs',
    fragment: 'fs',
    attributes: [],
    topology: 'triangle-list',
    depthRange: [0, 1],
    vertices: 3,
    instances: 1,
    firstVertex: 0,
    firstInstance: 0,
    ...pass,
    targets,
    depth,
    width,
    height,
  };
}

/** Fills in the defaults. A pass with `targets` or `depth` draws; any other dispatches. */
export function planJob({ code: source, resources, passes = [{}], options = {} }) {
  const { code, bindings } = bindResources(source);
  const planPass = (pass) => {
    if (!pass.targets && !pass.depth) {
      const [x = 1, y = 1, z = 1] = pass.workgroups ?? [];
      return { compute: 'main', bindings, ...pass, workgroups: [x, y, z] };
    }
    const draw = planDraw(pass, resources);
    const attached = [...draw.targets, draw.depth].map((attachment) => attachment?.name);
    return { bindings: bindings.filter(({ name }) => !attached.includes(name)), ...draw };
  };
  return { code, options, resources, passes: passes.map(planPass) };
}

/** How the passes use a resource: binding kinds, and 'attachment'. */
export function usesOf({ passes }, resourceName) {
  const named = (item) => item?.name === resourceName;
  return new Set(
    passes.flatMap(({ bindings, targets = [], depth }) => [
      ...bindings.filter(named).map(({ kind }) => kind),
      ...([...targets, depth].some(named) ? ['attachment'] : []),
    ]),
  );
}

/** Each buffer comes back as the kind of typed array that it was, and each texture as a list of texels. */
export function decodeResults({ resources }, contents) {
  const results = {};
  Object.entries(resources).forEach(([name, resource], index) => {
    const bytes = new Uint8Array(contents[index]);
    if (ArrayBuffer.isView(resource)) results[name] = new resource.constructor(bytes.buffer);
    if (resource.kind === 'texture') results[name] = decodeTexels(resource.format, bytes);
  });
  return results;
}
