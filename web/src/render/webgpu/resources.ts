// Makes whatever a shader binds, and owns it. Storage at one slot is shared, which is how a compute stage
// hands its results to a render stage.

import { type EntryPoint, pipelineLayout, type Reflection, type UsedBinding } from 'umber-wgsl';
import { sizeOf } from '../../inputs/memory.ts';
import { fillOf, firstContents, type Rows, rowsOf } from '../../inputs/storage.ts';
import type { State } from '../../state/state.ts';
import { createSampledTexture, createStorageTexture } from './textures.ts';

export interface StorageBuffer {
  binding: UsedBinding;
  buffer: GPUBuffer;
  tables: Rows[];
}

export interface Bindings {
  layout: GPUPipelineLayout;
  groups: GPUBindGroup[];
}

const MAX_BUFFER_BYTES = 64 << 20;

export const slotOf = ({ group, binding }: UsedBinding): string => `${group}:${binding}`;

export class Resources {
  /** By name. */
  readonly uniformBuffers = new Map<string, GPUBuffer>();
  /** By slot. */
  readonly storageBuffers = new Map<string, StorageBuffer>();
  readonly storageTextures = new Map<string, GPUTexture>();
  private readonly owned: (GPUBuffer | GPUTexture)[] = [];

  constructor(
    private readonly device: GPUDevice,
    private readonly reflection: Reflection,
    private readonly state: State,
  ) {}

  bind(entryPoints: EntryPoint[]): Bindings {
    const { device } = this;
    const { bindGroupLayouts, immediateSize } = pipelineLayout(entryPoints);
    const used = new Map(entryPoints.flatMap(({ bindings }) => bindings).map((item) => [slotOf(item), item]));
    const layouts = bindGroupLayouts.map((descriptor) => device.createBindGroupLayout(descriptor));
    const groups = layouts.map((layout, group) => {
      const members = [...used.values()].filter((item) => item.group === group);
      const entries = members.map((item) => ({ binding: item.binding, resource: this.resource(item) }));
      return device.createBindGroup({ layout, entries });
    });
    return { layout: device.createPipelineLayout({ bindGroupLayouts: layouts, immediateSize }), groups };
  }

  bufferWith(data: ArrayBuffer | Float32Array | Uint32Array, usage: GPUBufferUsageFlags): GPUBuffer {
    const buffer = this.own(
      this.device.createBuffer({ size: data.byteLength, usage: usage | GPUBufferUsage.COPY_DST }),
    );
    this.device.queue.writeBuffer(buffer, 0, data);
    return buffer;
  }

  destroy(): void {
    for (const resource of this.owned) resource.destroy();
  }

  private own<Resource extends GPUBuffer | GPUTexture>(resource: Resource): Resource {
    this.owned.push(resource);
    return resource;
  }

  private resource(binding: UsedBinding): GPUBindingResource {
    const { buffer, sampler, texture, storageTexture } = binding.layout;
    if (buffer)
      return {
        buffer: buffer.type === 'uniform' ? this.uniformBuffer(binding) : this.storageBuffer(binding),
      };
    if (sampler) {
      const filter = sampler.type === 'non-filtering' ? 'nearest' : 'linear';
      return this.device.createSampler({
        ...{ magFilter: filter, minFilter: filter, mipmapFilter: filter },
        ...{ addressModeU: 'repeat', addressModeV: 'repeat', addressModeW: 'repeat' },
        compare: sampler.type === 'comparison' ? 'less' : undefined,
      });
    }
    const slot = slotOf(binding);
    if (storageTexture && !this.storageTextures.has(slot)) {
      this.storageTextures.set(slot, this.own(createStorageTexture(this.device, storageTexture)));
    }
    const image = this.storageTextures.get(slot) ?? this.own(createSampledTexture(this.device, texture));
    return image.createView({ dimension: (storageTexture ?? texture)?.viewDimension });
  }

  private sizeFor({ name, type, layout }: UsedBinding): number {
    const size = Math.max(
      sizeOf(this.reflection.types, type, this.state.elements),
      layout.buffer?.minBindingSize ?? 0,
    );
    if (size > MAX_BUFFER_BYTES)
      throw new RangeError(`'${name}' needs more than the 64 MiB that the preview gives a buffer.`);
    return Math.ceil(size / 4) * 4;
  }

  private uniformBuffer(binding: UsedBinding): GPUBuffer {
    const buffer =
      this.uniformBuffers.get(binding.name) ??
      this.bufferWith(new ArrayBuffer(this.sizeFor(binding)), GPUBufferUsage.UNIFORM);
    this.uniformBuffers.set(binding.name, buffer);
    return buffer;
  }

  private storageBuffer(binding: UsedBinding): GPUBuffer {
    const existing = this.storageBuffers.get(slotOf(binding));
    if (existing) return existing.buffer;
    const size = this.sizeFor(binding);
    const tables = rowsOf(this.reflection.types, binding, this.state.elements);
    const contents = firstContents(size, tables, fillOf(binding, this.state));
    const buffer = this.bufferWith(contents, GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC);
    this.storageBuffers.set(slotOf(binding), { binding, buffer, tables });
    return buffer;
  }
}
