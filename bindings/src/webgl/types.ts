import type { Constants, GlslOptions, Translation } from 'umber-wgsl/translate';

/** One stage of a program, as in a render pipeline's descriptor. */
export interface StageDescriptor {
  /** Default: the program's. */
  code?: string | undefined;
  /** It may be left out if the source has only one for this stage. */
  entryPoint?: string | undefined;
  constants?: Constants | undefined;
}

export interface ProgramDescriptor extends Pick<GlslOptions, 'surface' | 'boundsChecks'> {
  /** WGSL, for each stage that has none of its own. */
  code?: string | undefined;
  vertex?: StageDescriptor | undefined;
  /** With null, the program draws only depth. */
  fragment?: StageDescriptor | null | undefined;
}

/** A part of a uniform buffer. */
export interface BufferRange {
  buffer: WebGLBuffer;
  offset?: number | undefined;
  /** Default: what the shader reads. */
  size?: number | undefined;
}

/** A texture, for a shader that asks for its number of levels or loads from one above the first. */
export interface TextureLevels {
  texture: WebGLTexture;
  /** Default: the levels that `texStorage2D` or `texStorage3D` gave it, or else 1. */
  levels?: number | undefined;
}

/** The bytes of a `var<storage, read>`, in a texture. */
export interface StorageBuffer {
  readonly texture: WebGLTexture;
  /** In bytes. */
  readonly size: number;
  /** Replaces the contents from their start. Binds the texture to the active unit. */
  write(data: BufferSource): void;
}

export type Resource =
  WebGLBuffer | BufferRange | StorageBuffer | WebGLTexture | TextureLevels | WebGLSampler;

export interface DrawState {
  /** The resource for `@group(g) @binding(b)` is `groups[g][b]`. */
  groups?: readonly (Readonly<Record<number, Resource | undefined>> | undefined)[] | undefined;
  /** A uniform buffer with the bytes of the `var<immediate>`. */
  immediates?: WebGLBuffer | BufferRange | undefined;
  /** What `instance_index` starts at. Instanced attributes do not move with it. Default: 0. */
  firstInstance?: number | undefined;
  /** As in a render pipeline's descriptor. Default: 'ccw'. */
  frontFace?: 'ccw' | 'cw' | undefined;
  /** Of the framebuffer, if the surface is a 'canvas'. Default: `gl.drawingBufferHeight`. */
  height?: number | undefined;
}

export interface Program {
  readonly program: WebGLProgram;
  readonly vertex: Translation;
  readonly fragment: Translation | undefined;
  /** Makes the program current, binds its resources, and sets the state that WebGPU's picture depends on. */
  use(state?: DrawState): void;
}
