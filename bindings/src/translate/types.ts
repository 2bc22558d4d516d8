import type { BindingRemap, Constants, Options, ResultWith, Span } from '../types.js';

interface SharedOptions extends Options {
  /** It may be left out if the source has only one, or only one of `stage`. */
  entryPoint?: string | undefined;
  /** The stage that the entry point must have. */
  stage?: Translation['stage'] | undefined;
  /** Override values. Default: the initializers. */
  constants?: Constants | undefined;
  /** Moves resources, as in `compile`. */
  bindings?: readonly BindingRemap[] | undefined;
  /** Keeps every index and texel coordinate in range. Turn it off only for trusted shaders. Default: true. */
  boundsChecks?: boolean | undefined;
  /** Adds `lines` to the result. Default: false. */
  lines?: boolean | undefined;
}

export interface GlslOptions extends SharedOptions {
  target: 'glsl';
  /** Default: '300 es', for WebGL 2. */
  version?: '300 es' | '310 es' | undefined;
  /**
   * What the program draws to. For a 'texture' the picture is mirrored, so that its first row is the top one as
   * in WebGPU, and the host must swap `gl.frontFace`. Both stages need the same value. Default: 'canvas'.
   */
  surface?: 'canvas' | 'texture' | undefined;
  /** The GLSL extensions that the context has, such as 'GL_OES_sample_variables'. Default: none. */
  extensions?: Iterable<string> | undefined;
}

/** A constant buffer's `register(b<slot>, space<space>)`. */
export interface HlslRegister {
  slot: number;
  space: number;
}

export interface HlslOptions extends SharedOptions {
  target: 'hlsl';
  /** The shader model: '5.1' for FXC, and the others for DXC. Default: '6.2'. */
  version?: '5.1' | `6.${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}` | undefined;
  /** Of the first vertex, the first instance and the number of workgroups. Default: slot 0 of space 100. */
  addedRegister?: HlslRegister | undefined;
  /** Of a `var<immediate>`. Default: slot 1 of space 100. */
  immediatesRegister?: HlslRegister | undefined;
}

export interface MslOptions extends SharedOptions {
  target: 'msl';
  /** Default: '2.3'. */
  version?: '2.3' | '2.4' | '3.0' | '3.1' | '3.2' | undefined;
  /** The buffer slot of the sizes of runtime-sized buffers. Default: the lowest that is free. */
  sizesSlot?: number | undefined;
  /** The buffer slot of a `var<immediate>`. Default: the lowest that is free. */
  immediatesSlot?: number | undefined;
  /** Makes a vertex shader give a point size of 1, which Metal needs to draw points. Default: false. */
  pointSize?: boolean | undefined;
}

export type TranslateOptions = GlslOptions | HlslOptions | MslOptions;

export interface BindingPoint {
  group: number;
  binding: number;
}

/** A resource that the entry point uses. In GLSL, a texture and its sampler are listed once for each pair. */
export interface TranslatedBinding extends BindingPoint {
  kind: 'uniform-buffer' | 'storage-buffer' | 'texture' | 'storage-texture' | 'sampler';
  /** Its name in the code. In GLSL: the block's, or that of the uniform that stands for the pair. */
  name: string;
  /** Its name in the source. */
  variable: string;
  /**
   * In GLSL: the buffer's binding point, or the texture or image unit. In HLSL: the register's number.
   * In MSL: the index among the buffers, the textures or the samplers.
   */
  slot: number;
  /** HLSL: the register's space. */
  space?: number;
  /** HLSL: the register, whose letter gives the kind of descriptor. */
  register?: `${'b' | 's' | 't' | 'u'}${number}`;
  /** The fewest bytes that a uniform buffer's bound range may have. */
  size?: number;
  /** GLSL: the name of GL's target. A 'storage-buffer' that has one is read from a texture. */
  textureTarget?: `TEXTURE_${'2D' | '2D_ARRAY' | '2D_MULTISAMPLE' | '3D' | 'CUBE_MAP' | 'CUBE_MAP_ARRAY'}`;
  /** GLSL: the sampler of a texture's pair. Without one, its texels are only fetched. */
  sampler?: BindingPoint;
}

/**
 * Something that WGSL knows and the target does not, so that the host must supply it. `group` and `binding`
 * say which resource it describes. In GLSL each is a `uniform uint`, but for the block of 'immediates'.
 * In HLSL and MSL each is `size` bytes at `offset` in the constant buffer of `slot`, and in HLSL of `space`.
 */
export interface AddedValue extends Partial<BindingPoint> {
  kind:
    | 'first-vertex'
    | 'first-instance'
    | 'num-workgroups'
    | 'framebuffer-height'
    | 'buffer-size'
    | 'texture-levels'
    | 'texture-samples'
    | 'immediates';
  name: string;
  slot?: number;
  space?: number;
  offset?: number;
  size?: number;
}

/** An input of a vertex shader. */
export interface Attribute {
  location: number;
  /** Its name in the code. */
  name: string;
  /** Its name in the source. */
  variable: string;
  /** As WGSL spells it, such as 'vec3<f32>'. */
  type: string;
}

export interface Translation {
  code: string;
  /** The entry point's name in `code`. */
  entryPoint: string;
  stage: 'vertex' | 'fragment' | 'compute';
  /** Of a compute shader. */
  workgroupSize?: [x: number, y: number, z: number];
  bindings: TranslatedBinding[];
  added: AddedValue[];
  attributes: Attribute[];
  /** The GLSL extensions that the code requires, such as 'GL_OES_sample_variables'. */
  extensions: string[];
  /** HLSL and MSL: the compiler's target, such as 'ps_6_2' or 'metal3.0'. */
  profile?: string;
  /** HLSL and MSL: the other arguments that the compiler needs, such as '-enable-16bit-types'. */
  flags?: string[];
  /** GLSL: a flat value must come from a primitive's first vertex, where GL takes the last. */
  provokingVertex?: 'first';
  /** GLSL: how many clip distances the host must enable. */
  clipDistances?: number;
  /** GLSL: what a vertex or a fragment shader was translated for. */
  surface?: 'canvas' | 'texture';
  /** With the `lines` option: where each line of `code` comes from, or null. The first line is at index 0. */
  lines?: (Span | null)[];
}

export type TranslateResult = ResultWith<Translation>;
