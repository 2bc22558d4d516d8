// What `reflect` returns. All of it survives JSON. Sizes, offsets and strides are in bytes.
import type { Constants, Options, ResultWith, Span } from '../types.js';
import type { ShaderStage } from './descriptor-types.js';

export interface ReflectOptions extends Options {
  /** Override values by name or `@id`, for the sizes that depend on them. Default: the initializers. */
  constants?: Constants | undefined;
}

export type ReflectResult = ResultWith<{ reflection: Reflection }>;

/** Every list is in source order. */
export interface Reflection {
  entryPoints: EntryPoint[];
  /** Every resource that the source declares, used or not. */
  bindings: Binding[];
  overrides: Override[];
  /** The module-scope `const` declarations. */
  constants: Constant[];
  /** Every struct, and every type that the rest of the reflection names, by its spelling in WGSL. */
  types: Record<TypeName, Type>;
}

/** A key of `Reflection.types`, such as `vec3<f32>` or `Camera`. Aliases are resolved. */
export type TypeName = string;

export interface Declaration {
  name: string;
  /** Where the name is declared. */
  span: Span;
}

export interface EntryPoint extends Declaration {
  stage: ShaderStage;
  /** Parameters, with structs flattened. */
  inputs: StageValue[];
  outputs: StageValue[];
  /** The resources that it uses, directly or through calls, each with the layout entry that it needs. */
  bindings: UsedBinding[];
  /** The names of the overrides that it uses. */
  overrides: string[];
  /** The `var<immediate>` that it uses. */
  immediate?: Declaration & { type: TypeName };
  /** The `immediateSize` that its pipeline layout needs. */
  immediateSize: number;
  /** Compute only. A size is null if it depends on an override that has no value. */
  workgroupSize?: [x: number | null, y: number | null, z: number | null];
  /** Compute only: the bytes that count towards `maxComputeWorkgroupStorageSize`. Null as above. */
  workgroupStorageSize?: number | null;
}

/** An input or an output. It has either a `location` or a `builtin`. */
export interface StageValue {
  /** Empty for a return value that is not a struct. */
  name: string;
  span: Span;
  type: TypeName;
  location?: number;
  builtin?: string;
  blendSrc?: number;
  /** For a value with a `location` that passes from the vertex stage to the fragment stage. */
  interpolation?: {
    type: 'perspective' | 'linear' | 'flat';
    sampling: 'center' | 'centroid' | 'sample' | 'first' | 'either';
  };
}

export interface Binding extends Declaration {
  group: number;
  binding: number;
  type: TypeName;
  addressSpace: 'uniform' | 'storage' | 'handle';
  access: 'read' | 'read_write';
}

export interface UsedBinding extends Binding {
  layout: LayoutEntry;
}

export interface Override extends Declaration {
  type: TypeName;
  /** Its `@id`, which then replaces its name as the key in `constants`. */
  id?: number;
  /** Whether it has no initializer, so that a pipeline which uses it must give it a value. */
  required: boolean;
  /** The value of its initializer, or null if it has none or depends on an override without a value. */
  default: number | boolean | null;
}

/**
 * Vectors and arrays are arrays, a matrix is an array of columns, and a struct is an object. An integer that
 * a JavaScript number cannot hold is a decimal string.
 */
export type Value = number | boolean | string | Value[] | { [member: string]: Value };

export interface Constant extends Declaration {
  type: TypeName;
  /** Null if it is too large to list. */
  value: Value | null;
}

interface Sized {
  size: number;
  alignment: number;
}

export interface Member extends Sized {
  name: string;
  type: TypeName;
  offset: number;
}

export type Type =
  | ({ kind: 'scalar' } & Sized)
  | ({ kind: 'vector'; element: TypeName; count: number } & Sized)
  /** `element` is the type of a column, `count` their number, and `stride` the distance between them. */
  | ({ kind: 'matrix'; element: TypeName; count: number; stride: number } & Sized)
  | ({ kind: 'atomic'; element: TypeName } & Sized)
  /** `count` is null for a runtime-sized array, whose `size` is then that of one element. */
  | ({ kind: 'array'; element: TypeName; count: number | null; stride: number } & Sized)
  /** With a runtime-sized array, `size` counts one element of it. */
  | ({ kind: 'struct'; members: Member[] } & Sized)
  /** `buffer` or `buffer<N>`. `count` is N. */
  | { kind: 'buffer'; count: number | null }
  | { kind: 'sampler' | 'texture' };

export type ViewDimension = '1d' | '2d' | '2d-array' | 'cube' | 'cube-array' | '3d';

type Channels = 'r' | 'rg' | 'rgba';

export type TexelFormat =
  | `${Channels}${8 | 16}${'unorm' | 'snorm' | 'uint' | 'sint'}`
  | `${Channels}${'16float' | '32uint' | '32sint' | '32float'}`
  | 'bgra8unorm'
  | 'rgb10a2unorm'
  | 'rgb10a2uint'
  | 'rg11b10ufloat';

/** A `GPUBindGroupLayoutEntry`. */
export interface LayoutEntry {
  binding: number;
  visibility: number;
  buffer?: { type: 'uniform' | 'storage' | 'read-only-storage'; minBindingSize: number };
  sampler?: { type: 'filtering' | 'non-filtering' | 'comparison' };
  texture?: {
    sampleType: 'float' | 'unfilterable-float' | 'depth' | 'sint' | 'uint';
    viewDimension: ViewDimension;
    multisampled: boolean;
  };
  storageTexture?: {
    access: 'write-only' | 'read-only' | 'read-write';
    format: TexelFormat;
    viewDimension: ViewDimension;
  };
  externalTexture?: Record<string, never>;
}

/** What `pipelineLayout` reads of an entry point. Those of a reflection and of a typed module both have it. */
export interface ResourceNeeds {
  readonly bindings: readonly SlotNeed[];
  readonly immediateSize: number;
}

export type SlotNeed = Pick<UsedBinding, 'name' | 'type' | 'group' | 'binding' | 'layout'>;

/** What `pipelineLayout` returns. It is also a valid `layout` for the pipeline checks. */
export interface ReflectedPipelineLayout {
  /** A `GPUBindGroupLayoutDescriptor` for each group up to the last one used. Entries are sorted. */
  bindGroupLayouts: { entries: LayoutEntry[] }[];
  immediateSize: number;
}

export type VertexFormat =
  | `${`${'uint' | 'sint' | 'unorm' | 'snorm'}${8 | 16}` | 'float16'}${'' | 'x2' | 'x4'}`
  | `${'float' | 'uint' | 'sint'}32${'' | 'x2' | 'x3' | 'x4'}`
  | 'unorm10-10-10-2'
  | 'snorm10-10-10-2'
  | 'unorm8x4-bgra';

/** What `vertexBufferLayout` reads of an entry point. */
export interface VertexNeeds extends Pick<EntryPoint, 'name' | 'stage'> {
  readonly inputs: readonly Pick<StageValue, 'name' | 'type' | 'location'>[];
}

/** Where the members of a struct lie in memory. */
export interface StructLayout {
  readonly size: number;
  readonly members: readonly Pick<Member, 'name' | 'type' | 'offset'>[];
}

export interface VertexLayoutOptions {
  /** The names of the inputs that this buffer feeds, in order. Default: all, or all that `struct` has. */
  inputs?: Iterable<string> | undefined;
  /** The buffer is an array of this struct: one of `reflection.types`, or a `BufferType`. */
  struct?: (Partial<StructLayout> & { readonly kind: string }) | undefined;
  /** The member of `struct` that feeds an input, by the input's name. Default: the member of that name. */
  members?: Readonly<Record<string, string>> | undefined;
  /** Formats by input name, such as `{ color: 'unorm8x4' }`. Default: the one that matches its type. */
  formats?: Readonly<Record<string, VertexFormat>> | undefined;
  /** Default: 'vertex'. */
  stepMode?: 'vertex' | 'instance' | undefined;
}

/** What `vertexBufferLayout` returns: a `GPUVertexBufferLayout`. */
export interface ReflectedVertexBufferLayout {
  arrayStride: number;
  stepMode: 'vertex' | 'instance';
  attributes: { format: VertexFormat; offset: number; shaderLocation: number }[];
}
