// Whether a resource suits an entry of a layout: #dom-gpudevice-createbindgroup.
import type { BindGroupLayoutEntry } from '../pipeline/descriptor-types.js';
import type { Capabilities } from './capabilities.js';
import type { BufferRange, Resource, Sampler, View } from './resources.js';

/** Reads as "VARIABLE needs `needs`, but RESOURCE `given`". */
export interface Mismatch {
  needs: string;
  given: string;
  /** Default: 'binding-mismatch'. */
  code?: string;
  /** Whether the layout of the variable's type explains it. */
  isShort?: boolean;
}

type Entry<Kind extends keyof BindGroupLayoutEntry> = NonNullable<BindGroupLayoutEntry[Kind]>;

const USAGES = {
  'GPUBufferUsage.UNIFORM': 0x40,
  'GPUBufferUsage.STORAGE': 0x80,
  'GPUTextureUsage.TEXTURE_BINDING': 0x4,
  'GPUTextureUsage.STORAGE_BINDING': 0x8,
};

export function mismatchesOf(
  entry: BindGroupLayoutEntry,
  resource: Resource,
  device: Capabilities,
): Mismatch[] {
  const kind = entry.buffer ? 'buffer' : entry.sampler ? 'sampler' : 'texture';
  if (resource.kind !== kind) return [{ needs: `a ${kind}`, given: 'is in its place' }];
  if (resource.kind === 'buffer') return [...checkBuffer(entry.buffer ?? {}, resource, device)];
  if (resource.kind === 'sampler') return [...checkSampler(entry.sampler ?? {}, resource)];
  // Dawn holds a view that stands in for an external texture to no rule of compatibility mode.
  const isCompatibility = device.featureLevel === 'compatibility' && !entry.externalTexture;
  return [...checkView(entry, resource, device), ...(isCompatibility ? checkCompatibility(resource) : [])];
}

function* checkUsage(name: keyof typeof USAGES, { usage }: BufferRange | View): Iterable<Mismatch> {
  if (!(usage & USAGES[name])) yield { needs: name, given: 'was created without it' };
}

export function sizeMismatch(
  minimum: number,
  { size, bufferSize, offset }: BufferRange,
): Mismatch | undefined {
  if (size >= minimum) return undefined;
  const given = size === bufferSize ? `has ${size}` : `is bound for ${size} from offset ${offset}`;
  return { needs: `at least ${minimum} ${minimum === 1 ? 'byte' : 'bytes'}`, given, isShort: true };
}

function* checkBuffer(
  entry: Entry<'buffer'>,
  range: BufferRange,
  { limits }: Capabilities,
): Iterable<Mismatch> {
  const { offset, size, bufferSize } = range;
  const space = (entry.type ?? 'uniform') === 'uniform' ? 'Uniform' : 'Storage';
  yield* checkUsage(space === 'Uniform' ? 'GPUBufferUsage.UNIFORM' : 'GPUBufferUsage.STORAGE', range);

  const [alignment, maximum] = [`min${space}BufferOffsetAlignment`, `max${space}BufferBindingSize`];
  if (offset % (limits[alignment] ?? 1) > 0) {
    yield {
      needs: `an offset that is a multiple of ${limits[alignment]} ('${alignment}')`,
      given: `is bound at ${offset}`,
    };
  }
  if (size < 0 || offset + size > bufferSize) {
    const end = offset + Math.max(size, 0);
    yield { needs: 'a range within its buffer', given: `has ${bufferSize} bytes and is bound up to ${end}` };
    return;
  }
  const short = sizeMismatch(Math.max(1, Math.trunc(entry.minBindingSize ?? 0)), range);
  if (short) yield short;
  if (size > (limits[maximum] ?? Infinity)) {
    const needs = `at most ${limits[maximum]} bytes ('${maximum}')`;
    yield { code: 'device-limit', needs, given: `is bound for ${size}` };
  }
  if (space === 'Storage' && size % 4 > 0) {
    yield { needs: 'a size that is a multiple of 4', given: `is bound for ${size} bytes` };
  }
}

function* checkSampler({ type = 'filtering' }: Entry<'sampler'>, sampler: Sampler): Iterable<Mismatch> {
  if (sampler.compares !== (type === 'comparison')) {
    yield { needs: `a '${type}' sampler`, given: sampler.compares ? "has 'compare'" : "has no 'compare'" };
  } else if (type === 'non-filtering' && sampler.filters) {
    yield { needs: `a '${type}' sampler`, given: "has a 'linear' filter" };
  }
}

/** #texture-format-caps. A format with both depth and stencil has none. */
function sampleTypesOf(format: string, features: string[]): string[] {
  if (format.endsWith('-stencil8')) return [];
  if (format.startsWith('depth')) return ['depth', 'unfilterable-float'];
  if (format === 'stencil8' || format.endsWith('uint')) return ['uint'];
  if (format.endsWith('sint')) return ['sint'];
  const filters = format.endsWith('32float')
    ? features.includes('float32-filterable')
    : !/16[us]norm$/.test(format);
  return filters ? ['float', 'unfilterable-float'] : ['unfilterable-float'];
}

function* checkSampleType(sampleType: string, { format }: View, features: string[]): Iterable<Mismatch> {
  const offered = sampleTypesOf(format, features);
  if (offered.includes(sampleType)) return;
  let gives =
    offered.length > 0 ? `gives '${offered.join("' or '")}'` : "has two aspects: give its view an 'aspect'";
  if (sampleType === 'float' && format.endsWith('32float') && !format.startsWith('depth')) {
    gives += " without the feature 'float32-filterable'";
  }
  yield { needs: `the sample type '${sampleType}'`, given: `has the format '${format}', which ${gives}` };
}

function* checkView(entry: BindGroupLayoutEntry, view: View, { features }: Capabilities): Iterable<Mismatch> {
  const { texture, storageTexture } = entry;
  yield* checkUsage(
    storageTexture ? 'GPUTextureUsage.STORAGE_BINDING' : 'GPUTextureUsage.TEXTURE_BINDING',
    view,
  );
  const dimension = (texture ?? storageTexture)?.viewDimension ?? '2d';
  if (view.dimension !== dimension) {
    yield { needs: `a view whose dimension is '${dimension}'`, given: `is viewed as '${view.dimension}'` };
  }
  if (view.sampleCount > 1 !== Boolean(texture?.multisampled)) {
    const needs = `a texture that is ${texture?.multisampled ? '' : 'not '}multisampled`;
    yield { needs, given: `has a 'sampleCount' of ${view.sampleCount}` };
  }
  if (texture) return yield* checkSampleType(texture.sampleType ?? 'float', view, features);

  const formats = storageTexture ? [storageTexture.format] : ['rgba8unorm', 'bgra8unorm', 'rgba16float'];
  if (!formats.includes(view.format)) {
    yield { needs: `the format '${formats.join("' or '")}'`, given: `has '${view.format}'` };
  }
  if (view.mipLevelCount !== 1) {
    yield { needs: "a view with a 'mipLevelCount' of 1", given: `is viewed with ${view.mipLevelCount}` };
  }
  if (storageTexture && view.swizzle !== 'rgba') {
    yield { needs: 'a view with no swizzle', given: `is viewed as '${view.swizzle}'` };
  }
}

function* checkCompatibility({
  dimension,
  bindingDimension = dimension,
  hasAllLayers,
}: View): Iterable<Mismatch> {
  const code = 'compatibility-mode';
  if (bindingDimension !== dimension) {
    const needs = `a 'textureBindingViewDimension' of '${dimension}' in compatibility mode`;
    yield { code, needs, given: `has '${bindingDimension}'` };
  } else if (!hasAllLayers) {
    yield { code, needs: 'a view of every layer in compatibility mode', given: 'is viewed in part' };
  }
}
