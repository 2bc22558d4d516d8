// Each function here gives a program's resource its unit or binding point once, and returns what binds it for a draw.
import type { AddedValue, BindingPoint, TranslatedBinding } from 'umber-wgsl/translate';
import { wrongType } from '../core/arguments.js';
import type { BufferRange, DrawState, Resource, StorageBuffer, TextureLevels } from './types.js';

export type Binder = (state: DrawState) => void;

function resourceAt(
  state: DrawState,
  { group, binding }: BindingPoint,
): [resource: Resource | undefined, name: string] {
  return [state.groups?.[group]?.[binding], `groups[${group}][${binding}]`];
}

function expectRange(resource: Resource | undefined, name: string): BufferRange {
  if (resource instanceof WebGLBuffer) return { buffer: resource };
  if ((resource as BufferRange | undefined)?.buffer instanceof WebGLBuffer) return resource as BufferRange;
  throw wrongType(name, 'a WebGLBuffer or { buffer, offset, size }', resource);
}

function expectTexture(resource: Resource | undefined, name: string): TextureLevels {
  if (resource instanceof WebGLTexture) return { texture: resource };
  if ((resource as TextureLevels | undefined)?.texture instanceof WebGLTexture)
    return resource as TextureLevels;
  throw wrongType(name, 'a WebGLTexture or { texture, levels }', resource);
}

function expectStorageBuffer(resource: Resource | undefined, name: string): StorageBuffer {
  const { texture, size } = (resource ?? {}) as Partial<StorageBuffer>;
  if (texture instanceof WebGLTexture && typeof size === 'number') return resource as StorageBuffer;
  throw wrongType(name, 'the result of createStorageBuffer', resource);
}

function expectSampler(resource: Resource | undefined, name: string): WebGLSampler {
  if (resource instanceof WebGLSampler) return resource;
  throw wrongType(name, 'a WebGLSampler', resource);
}

export function blockBinder(
  gl: WebGL2RenderingContext,
  program: WebGLProgram,
  block: TranslatedBinding | AddedValue,
  point: number,
): Binder {
  const index = gl.getUniformBlockIndex(program, block.name);
  // A driver drops a block that nothing reads.
  if (index !== gl.INVALID_INDEX) gl.uniformBlockBinding(program, index, point);
  return (state) => {
    const range =
      block.kind === 'immediates'
        ? expectRange(state.immediates, 'immediates')
        : expectRange(...resourceAt(state, block as BindingPoint));
    const size = Math.max(range.size ?? 0, block.size as number);
    gl.bindBufferRange(gl.UNIFORM_BUFFER, point, range.buffer, range.offset ?? 0, size);
  };
}

const fetchSamplers = /* @__PURE__ */ new WeakMap<WebGLProgram, WebGLSampler[]>();

/** An integer, depth or 32-bit float texture reads as zeros unless its filters are NEAREST, even in a fetch. */
function fetchSampler(gl: WebGL2RenderingContext, program: WebGLProgram, hasLevels: boolean): WebGLSampler {
  const samplers = fetchSamplers.get(program) ?? [];
  fetchSamplers.set(program, samplers);
  let sampler = samplers[+hasLevels];
  if (!sampler) {
    sampler = samplers[+hasLevels] = gl.createSampler();
    gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, hasLevels ? gl.NEAREST_MIPMAP_NEAREST : gl.NEAREST);
  }
  return sampler;
}

/** `levelsUniform` is where the shader wants the texture's number of levels, if it does. */
export function textureBinder(
  gl: WebGL2RenderingContext,
  program: WebGLProgram,
  binding: TranslatedBinding,
  unit: number,
  levelsUniform: WebGLUniformLocation | null,
): Binder {
  const target = gl[binding.textureTarget as 'TEXTURE_2D'];
  gl.uniform1i(gl.getUniformLocation(program, binding.name), unit);
  return (state) => {
    const expect = binding.kind === 'storage-buffer' ? expectStorageBuffer : expectTexture;
    const given: TextureLevels = expect(...resourceAt(state, binding));
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(target, given.texture);
    const needsLevels = levelsUniform !== null || (!binding.sampler && binding.kind === 'texture');
    const levels =
      given.levels ?? ((needsLevels && gl.getTexParameter(target, gl.TEXTURE_IMMUTABLE_LEVELS)) || 1);
    if (levelsUniform) gl.uniform1ui(levelsUniform, levels);
    const { sampler } = binding;
    gl.bindSampler(
      unit,
      sampler ? expectSampler(...resourceAt(state, sampler)) : fetchSampler(gl, program, levels > 1),
    );
  };
}

export function numberBinder(gl: WebGL2RenderingContext, program: WebGLProgram, added: AddedValue): Binder {
  const location = gl.getUniformLocation(program, added.name);
  if (added.kind === 'first-instance') return (state) => gl.uniform1ui(location, state.firstInstance ?? 0);
  if (added.kind === 'buffer-size') {
    return (state) =>
      gl.uniform1ui(location, expectStorageBuffer(...resourceAt(state, added as BindingPoint)).size);
  }
  return (state) => gl.uniform1ui(location, state.height ?? gl.drawingBufferHeight);
}
