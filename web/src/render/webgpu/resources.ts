// Makes whatever a shader binds, and owns it. Storage at one slot is shared, which is how a compute stage
// hands its results to a render stage.

import { type EntryPoint, pipelineLayout, type UsedBinding } from 'umber-wgsl';
import { slotOf } from '../../inputs/stages.ts';
import { bufferSize, firstContents } from '../../inputs/storage.ts';
import { planTexture } from '../../inputs/textures.ts';
import type { SceneSetup, StorageBuffer } from '../scene.ts';
import { createSampledTexture, createStorageTexture } from './textures.ts';

export interface Bindings {
  layout: GPUPipelineLayout;
  groups: GPUBindGroup[];
}

async function readBack(device: GPUDevice, buffer: GPUBuffer, from: number, to: number): Promise<DataView> {
  // Copies go by whole words, but 16-bit values need not.
  const start = from - (from % 4);
  const size = Math.ceil((to - start) / 4) * 4;
  const staging = device.createBuffer({ size, usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ });
  const commands = device.createCommandEncoder();
  commands.copyBufferToBuffer(buffer, start, staging, 0, size);
  device.queue.submit([commands.finish()]);
  await staging.mapAsync(GPUMapMode.READ);
  const bytes = staging.getMappedRange().slice(0);
  staging.destroy();
  return new DataView(bytes, from - start);
}

export class Resources {
  /** By name. */
  readonly uniformBuffers = new Map<string, GPUBuffer>();
  /** By slot. */
  readonly storageBuffers = new Map<string, StorageBuffer & { buffer: GPUBuffer }>();
  readonly storageTextures = new Map<string, GPUTexture>();
  private readonly owned: (GPUBuffer | GPUTexture)[] = [];

  constructor(
    private readonly device: GPUDevice,
    private readonly setup: SceneSetup,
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
    const image =
      this.storageTextures.get(slot) ??
      this.own(createSampledTexture(this.device, planTexture(binding, this.setup.pictures)));
    return image.createView({ dimension: (storageTexture ?? texture)?.viewDimension });
  }

  private uniformBuffer(binding: UsedBinding): GPUBuffer {
    const buffer =
      this.uniformBuffers.get(binding.name) ??
      this.bufferWith(
        new ArrayBuffer(bufferSize(this.setup.shader.reflection.types, binding, 1)),
        GPUBufferUsage.UNIFORM,
      );
    this.uniformBuffers.set(binding.name, buffer);
    return buffer;
  }

  private storageBuffer(binding: UsedBinding): GPUBuffer {
    const existing = this.storageBuffers.get(slotOf(binding));
    if (existing) return existing.buffer;
    const contents = firstContents(this.setup.shader.reflection.types, binding, this.setup.state);
    const buffer = this.bufferWith(contents, GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC);
    // Mapping fails only when the device is lost, which the pane reports.
    const read: StorageBuffer['read'] = (from, to) =>
      readBack(this.device, buffer, from, to).catch(() => undefined);
    this.storageBuffers.set(slotOf(binding), { binding, buffer, read });
    return buffer;
  }
}
