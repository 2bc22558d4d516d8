import type { LayoutEntry, ViewDimension } from 'umber-wgsl';
import { STORAGE_SIDE, type TexturePlan, textureExtent } from '../../inputs/textures.ts';

const FORMATS: Record<string, GPUTextureFormat> = {
  depth: 'depth16unorm',
  sint: 'rgba8sint',
  uint: 'rgba8uint',
};

const dimensionOf = (view: ViewDimension): GPUTextureDimension =>
  view === '1d' || view === '3d' ? view : '2d';

export function createStorageTexture(
  device: GPUDevice,
  { format, viewDimension }: NonNullable<LayoutEntry['storageTexture']>,
): GPUTexture {
  return device.createTexture({
    size: textureExtent(viewDimension, STORAGE_SIDE),
    dimension: dimensionOf(viewDimension),
    format,
    usage: GPUTextureUsage.STORAGE_BINDING | GPUTextureUsage.TEXTURE_BINDING,
  });
}

export function createSampledTexture(device: GPUDevice, plan: TexturePlan): GPUTexture {
  const { extent, levels } = plan;
  const texture = device.createTexture({
    size: extent,
    dimension: dimensionOf(plan.viewDimension),
    format: FORMATS[plan.sampleType] ?? 'rgba8unorm',
    sampleCount: plan.multisampled ? 4 : 1,
    mipLevelCount: levels.length || 1,
    usage:
      GPUTextureUsage.TEXTURE_BINDING |
      (levels.length > 0 ? GPUTextureUsage.COPY_DST : GPUTextureUsage.RENDER_ATTACHMENT),
  });
  for (const [mipLevel, { data, width, height }] of levels.entries()) {
    for (let z = 0; z < texture.depthOrArrayLayers; z++) {
      device.queue.writeTexture({ texture, mipLevel, origin: { z } }, data, { bytesPerRow: 4 * width }, [
        width,
        height,
      ]);
    }
  }
  return texture;
}
