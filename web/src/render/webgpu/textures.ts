// A texture for any texture binding. Depth, multisampled and storage ones hold zeros; the rest, a pattern of tiles.

import type { LayoutEntry, ViewDimension } from 'umber-wgsl';

export const STORAGE_TEXTURE_SIZE = 512;
const SAMPLED_SIZE = 256;
const VOLUME_SIZE = 32;
const TILES = 4;
const PALETTE = ['#f3e3c6', '#b8501f', '#e9a64a', '#3d2a22', '#2f6f6a'];
const FORMATS = { depth: 'depth16unorm', sint: 'rgba8sint', uint: 'rgba8uint' } as const;

/** Each tile is a quarter circle, so that a flipped or turned texture looks different. */
function paintTiles(size: number): ImageData | undefined {
  const context = new OffscreenCanvas(size, size).getContext('2d', { willReadFrequently: true });
  if (!context) return undefined;
  const scale = size / TILES;
  for (let tile = 0; tile < TILES * TILES; tile++) {
    const [x, y] = [tile % TILES, Math.floor(tile / TILES)];
    const ground = (x + 2 * y) % PALETTE.length;
    context.setTransform(scale, 0, 0, scale, (x + 0.5) * scale, (y + 0.5) * scale);
    context.rotate(((3 * x + y * y) * Math.PI) / 2);
    context.fillStyle = PALETTE[ground] ?? '';
    context.fillRect(-0.5, -0.5, 1, 1);
    context.fillStyle = PALETTE[(ground + 1 + (tile % 3)) % PALETTE.length] ?? '';
    context.beginPath();
    context.moveTo(-0.5, -0.5);
    context.arc(-0.5, -0.5, 1, 0, Math.PI / 2);
    context.fill();
  }
  return context.getImageData(0, 0, size, size);
}

function shapeOf(view: ViewDimension, side: number): Pick<GPUTextureDescriptor, 'size' | 'dimension'> {
  if (view === '1d') return { dimension: '1d', size: [side] };
  if (view === '3d') return { dimension: '3d', size: [VOLUME_SIZE, VOLUME_SIZE, VOLUME_SIZE] };
  return { dimension: '2d', size: [side, side, view === '2d' ? 1 : 6] };
}

export function createStorageTexture(
  device: GPUDevice,
  { format, viewDimension }: NonNullable<LayoutEntry['storageTexture']>,
): GPUTexture {
  const usage = GPUTextureUsage.STORAGE_BINDING | GPUTextureUsage.TEXTURE_BINDING;
  return device.createTexture({ ...shapeOf(viewDimension, STORAGE_TEXTURE_SIZE), format, usage });
}

/** `layout` is missing for an external texture. */
export function createSampledTexture(device: GPUDevice, layout: LayoutEntry['texture']): GPUTexture {
  const { sampleType = 'float', viewDimension = '2d', multisampled = false } = layout ?? {};
  const shape = shapeOf(viewDimension, SAMPLED_SIZE);
  const format = FORMATS[sampleType as keyof typeof FORMATS] ?? 'rgba8unorm';
  const isPainted = !multisampled && sampleType !== 'depth';
  const texture = device.createTexture({
    ...shape,
    format,
    sampleCount: multisampled ? 4 : 1,
    mipLevelCount: layout && isPainted && shape.dimension === '2d' ? Math.log2(SAMPLED_SIZE / TILES) + 1 : 1,
    usage:
      GPUTextureUsage.TEXTURE_BINDING |
      (isPainted ? GPUTextureUsage.COPY_DST : GPUTextureUsage.RENDER_ATTACHMENT),
  });
  for (let mipLevel = 0; isPainted && mipLevel < texture.mipLevelCount; mipLevel++) {
    const [width, height] = [texture.width >> mipLevel, texture.height >> mipLevel];
    const image = paintTiles(width);
    for (let z = 0; image && z < texture.depthOrArrayLayers; z++) {
      device.queue.writeTexture(
        { texture, mipLevel, origin: { z } },
        image.data,
        { bytesPerRow: 4 * width },
        [width, height],
      );
    }
  }
  return texture;
}
