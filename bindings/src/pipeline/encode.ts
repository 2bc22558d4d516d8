// Copies a descriptor into plain data, reading it as WebGPU does: only the members that it knows, through
// getters and prototypes, from any iterable, and with WebIDL's conversions. Judging it is left to the core.

/** Converts one member, which is not `undefined`. */
export type Converter = (value: unknown) => unknown;

/** No member accepts this, so the core says what was expected in its place. */
const MALFORMED = false;
/** Stands for a GPU object that cannot be seen into, and which the core lets through. */
export const OPAQUE = true;

/** More elements than any device allows in any list. An iterable may never end. */
const MAX_ELEMENTS = 1 << 16;

function isObject(value: unknown): value is Record<PropertyKey, unknown> {
  return Object(value) === value;
}

function convertOrReject(convert: () => unknown): unknown {
  try {
    return convert();
  } catch {
    return MALFORMED;
  }
}

function string(value: unknown): unknown {
  return convertOrReject(() => `${value}`);
}

/** JSON has neither negative zero nor numbers that are not finite. */
function number(value: unknown): unknown {
  return convertOrReject(() => {
    const converted = +(value as number);
    if (Object.is(converted, -0)) return '-0';
    return Number.isFinite(converted) ? converted : MALFORMED;
  });
}

function dictionary(members: Record<string, Converter>): Converter {
  const converters = Object.entries(members);
  return (value) => {
    if (value === null) return {};
    if (!isObject(value)) return MALFORMED;
    const copy: Record<string, unknown> = {};
    for (const [name, convert] of converters) {
      const member = value[name];
      if (member !== undefined) copy[name] = convert(member);
    }
    return copy;
  };
}

function record(value: unknown): unknown {
  if (!isObject(value)) return MALFORMED;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, number(member)]));
}

/** What differs between descriptors of plain data and those that hold real GPU objects. */
export interface Objects {
  /** Each is given the converter of the descriptor that creates such an object. */
  module(value: unknown, convert: Converter): unknown;
  pipelineLayout(value: unknown, convert: Converter): unknown;
  bindGroupLayout(value: unknown, convert: Converter): unknown;
  /** WebGPU takes a `Map` of constants for an empty record. Without this, one is refused as a slip. */
  acceptsMap?: boolean;
  /** Called before an iterable is read. */
  willIterate?(iterable: Iterable<unknown>): void;
}

export type Encoder = Record<'compute' | 'render' | 'pipelineLayout' | 'bindGroupLayout', Converter>;

export function makeEncoder(objects: Objects): Encoder {
  const sequence =
    (convert: Converter): Converter =>
    (value) => {
      if (!isObject(value) || typeof value[Symbol.iterator] !== 'function') return MALFORMED;
      const iterable = value as unknown as Iterable<unknown>;
      objects.willIterate?.(iterable);
      const copy: unknown[] = [];
      for (const element of iterable) {
        if (copy.push(element === undefined || element === null ? null : convert(element)) > MAX_ELEMENTS)
          break;
      }
      return copy;
    };

  const bindGroupLayout = dictionary({
    entries: sequence(
      dictionary({
        binding: number,
        visibility: number,
        buffer: dictionary({ type: string, hasDynamicOffset: Boolean, minBindingSize: number }),
        sampler: dictionary({ type: string }),
        texture: dictionary({ sampleType: string, viewDimension: string, multisampled: Boolean }),
        storageTexture: dictionary({ access: string, format: string, viewDimension: string }),
        externalTexture: dictionary({}),
      }),
    ),
  });
  const pipelineLayout = dictionary({
    bindGroupLayouts: sequence((value) => objects.bindGroupLayout(value, bindGroupLayout)),
    immediateSize: number,
  });
  const layout: Converter = (value) =>
    isObject(value) ? objects.pipelineLayout(value, pipelineLayout) : string(value);

  const module = dictionary({ code: (value) => (typeof value === 'string' ? value : MALFORMED) });
  const stage = {
    module: (value: unknown) => objects.module(value, module),
    entryPoint: string,
    constants: (value: unknown) => (value instanceof Map && !objects.acceptsMap ? MALFORMED : record(value)),
  };

  const attribute = dictionary({ format: string, offset: number, shaderLocation: number });
  const vertexBuffer = dictionary({ arrayStride: number, stepMode: string, attributes: sequence(attribute) });
  const stencilFace = dictionary({ compare: string, failOp: string, depthFailOp: string, passOp: string });
  const blendComponent = dictionary({ operation: string, srcFactor: string, dstFactor: string });
  const target = dictionary({
    format: string,
    blend: dictionary({ color: blendComponent, alpha: blendComponent }),
    writeMask: number,
  });
  const render = dictionary({
    layout,
    vertex: dictionary({ ...stage, buffers: sequence(vertexBuffer) }),
    primitive: dictionary({
      topology: string,
      stripIndexFormat: string,
      frontFace: string,
      cullMode: string,
      unclippedDepth: Boolean,
    }),
    depthStencil: dictionary({
      format: string,
      depthWriteEnabled: Boolean,
      depthCompare: string,
      stencilFront: stencilFace,
      stencilBack: stencilFace,
      stencilReadMask: number,
      stencilWriteMask: number,
      depthBias: number,
      depthBiasSlopeScale: number,
      depthBiasClamp: number,
    }),
    multisample: dictionary({ count: number, mask: number, alphaToCoverageEnabled: Boolean }),
    fragment: dictionary({ ...stage, targets: sequence(target) }),
  });
  return {
    compute: dictionary({ layout, compute: dictionary(stage) }),
    render,
    pipelineLayout,
    bindGroupLayout,
  };
}
