// Describes what a bind group entry holds. Buffers and textures tell their own properties, and samplers and views
// do not, so those are noted when they are created.
import { afterwards, attempt, labelOf, type Shadows } from './shadows.js';

export interface BufferRange {
  kind: 'buffer';
  label: string;
  usage: number;
  bufferSize: number;
  offset: number;
  size: number;
}

export interface Sampler {
  kind: 'sampler';
  label: string;
  filters: boolean;
  compares: boolean;
}

export interface View {
  kind: 'texture';
  label: string;
  usage: number;
  format: string;
  dimension: string;
  sampleCount: number;
  mipLevelCount: number;
  swizzle: string;
  hasAllLayers: boolean;
  /** The one dimension in which compatibility mode binds the texture. */
  bindingDimension: string | undefined;
}

export type Resource = BufferRange | Sampler | View;

interface Buffer {
  size: number;
  usage: number;
}

interface Texture {
  usage: number;
  format: string;
  dimension: string;
  sampleCount: number;
  mipLevelCount: number;
  depthOrArrayLayers: number;
  textureBindingViewDimension?: string | undefined;
}

type ViewDescriptor = Partial<
  Record<'label' | 'format' | 'dimension' | 'aspect' | 'swizzle', string> &
    Record<'usage' | 'baseMipLevel' | 'mipLevelCount' | 'baseArrayLayer' | 'arrayLayerCount', number>
>;

type SamplerDescriptor = Partial<Record<'label' | 'compare' | `${'mag' | 'min' | 'mipmap'}Filter`, string>>;

export class Resources {
  readonly #noted = new WeakMap<object, Resource | undefined>();
  /** A core device ignores this member of the descriptor, and the options may ask what another would do. */
  readonly #bindingDimensions = new WeakMap<object, string>();

  constructor(device: object, shadows: Shadows) {
    const note = (describe: (descriptor: object) => Resource) =>
      afterwards((created, descriptor) =>
        this.#noted.set(
          created,
          attempt(() => describe(descriptor ?? {})),
        ),
      );
    shadows.intercept(device, 'createSampler', note(describeSampler));
    const watchTexture = afterwards((created, descriptor) => {
      const texture = created as Texture;
      const { textureBindingViewDimension = defaultDimension(texture) } = descriptor as Texture;
      this.#bindingDimensions.set(texture, textureBindingViewDimension);
      shadows.interceptForLife(
        texture,
        'createView',
        note((view) => this.#describeView(texture, view)),
      );
    });
    shadows.intercept(device, 'createTexture', watchTexture);
  }

  /** Undefined for what cannot be seen into: an external texture, or a sampler or view that was not noted. */
  describe(resource: object): Resource | undefined {
    if ('mapAsync' in resource) return describeRange({ buffer: resource });
    if ('buffer' in resource) return describeRange(resource);
    if ('createView' in resource) return this.#describeView(resource as unknown as Texture, {});
    return this.#noted.get(resource);
  }

  // #abstract-opdef-resolving-gputextureviewdescriptor-defaults
  #describeView(texture: Texture, view: ViewDescriptor): View {
    const {
      dimension = defaultDimension(texture),
      baseMipLevel = 0,
      baseArrayLayer = 0,
      swizzle = 'rgba',
    } = view;
    const layers = texture.dimension === '2d' ? texture.depthOrArrayLayers : 1;
    const defaultLayers = dimension.endsWith('array')
      ? layers - baseArrayLayer
      : dimension === 'cube'
        ? 6
        : 1;
    return {
      kind: 'texture',
      label: labelOf(view) || labelOf(texture),
      usage: view.usage || texture.usage,
      format: view.format ?? formatOfAspect(texture.format, view.aspect),
      dimension,
      sampleCount: texture.sampleCount,
      mipLevelCount: Number(view.mipLevelCount ?? texture.mipLevelCount - baseMipLevel),
      swizzle,
      hasAllLayers: Number(view.arrayLayerCount ?? defaultLayers) === layers,
      bindingDimension: texture.textureBindingViewDimension ?? this.#bindingDimensions.get(texture),
    };
  }
}

function defaultDimension({ dimension, depthOrArrayLayers }: Texture): string {
  return dimension === '2d' && depthOrArrayLayers > 1 ? '2d-array' : dimension;
}

function formatOfAspect(format: string, aspect = 'all'): string {
  if (aspect === 'all' || !format.endsWith('-stencil8')) return format;
  return aspect === 'stencil-only' ? 'stencil8' : format.replace('-stencil8', '');
}

function describeSampler(sampler: SamplerDescriptor): Sampler {
  const filters = [sampler.magFilter, sampler.minFilter, sampler.mipmapFilter].includes('linear');
  return { kind: 'sampler', label: labelOf(sampler), filters, compares: sampler.compare !== undefined };
}

function describeRange(binding: {
  buffer: unknown;
  offset?: number;
  size?: number;
}): BufferRange | undefined {
  const { size: bufferSize, usage } = binding.buffer as Buffer;
  if (typeof usage !== 'number') return undefined;
  const offset = Math.trunc(binding.offset ?? 0);
  const size = binding.size === undefined ? bufferSize - offset : Math.trunc(binding.size);
  return { kind: 'buffer', label: labelOf(binding.buffer), usage, bufferSize, offset, size };
}
