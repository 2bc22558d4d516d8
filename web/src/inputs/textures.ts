// What each texture holds. Depth, multisampled and storage ones hold zeros; the rest, a pattern of tiles or
// the user's image.

import type { LayoutEntry, UsedBinding, ViewDimension } from 'umber-wgsl';

export type Extent = [width: number, height: number, layers: number];

export interface Picture {
  name: string;
  /** From the largest mip level down. */
  levels: ImageData[];
}

export interface TexturePlan extends NonNullable<LayoutEntry['texture']> {
  extent: Extent;
  /** The texels of each mip level, which every layer repeats. None for a texture of zeros. */
  levels: ImageData[];
}

export const STORAGE_SIDE = 512;
/** Every WebGL 2 and WebGPU device takes this. */
const MAX_PICTURE_SIDE = 2048;
const SAMPLED_SIDE = 256;
const VOLUME_SIDE = 32;
const TILES = 4;
const PALETTE = ['#f3e3c6', '#b8501f', '#e9a64a', '#3d2a22', '#2f6f6a'];

function paint(
  width: number,
  height: number,
  draw: (context: OffscreenCanvasRenderingContext2D) => void,
): ImageData {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser gave no canvas to paint a texture on.');
  draw(context);
  return context.getImageData(0, 0, width, height);
}

/** Each tile is a quarter circle, so that a flipped or turned texture looks different. */
function drawTiles(context: OffscreenCanvasRenderingContext2D): void {
  const scale = context.canvas.width / TILES;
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
}

/** A large image is scaled down. Rejects if the browser cannot decode the file. */
export async function readPicture(file: File): Promise<Picture> {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, MAX_PICTURE_SIDE / Math.max(bitmap.width, bitmap.height));
  const sides = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)));
  const levels = Array.from({ length: 32 - Math.clz32(Math.max(...sides)) }, (_, level) => {
    const [width = 1, height = 1] = sides.map((side) => Math.max(1, side >> level));
    return paint(width, height, (context) => {
      context.imageSmoothingQuality = 'high';
      context.drawImage(bitmap, 0, 0, width, height);
    });
  });
  bitmap.close();
  return { name: file.name, levels };
}

export function takesPicture({ layout: { texture, externalTexture } }: UsedBinding): boolean {
  if (!texture) return externalTexture !== undefined;
  return texture.viewDimension === '2d' && !texture.multisampled && texture.sampleType !== 'depth';
}

export function textureExtent(view: ViewDimension, side: number): Extent {
  if (view === '1d') return [side, 1, 1];
  if (view === '3d') return [VOLUME_SIDE, VOLUME_SIDE, VOLUME_SIDE];
  return [side, side, view === '2d' ? 1 : 6];
}

/** For a binding that is sampled, or is an external texture. */
export function planTexture(binding: UsedBinding, pictures: ReadonlyMap<string, Picture>): TexturePlan {
  const { texture } = binding.layout;
  const layout = texture ?? { sampleType: 'float', viewDimension: '2d', multisampled: false };
  const extent = textureExtent(layout.viewDimension, SAMPLED_SIDE);
  if (layout.multisampled || layout.sampleType === 'depth') return { ...layout, extent, levels: [] };

  const hasLevels = texture && layout.viewDimension !== '1d' && layout.viewDimension !== '3d';
  const picture = takesPicture(binding) ? pictures.get(binding.name)?.levels : undefined;
  if (picture?.[0]) {
    return {
      ...layout,
      extent: [picture[0].width, picture[0].height, 1],
      levels: hasLevels ? picture : [picture[0]],
    };
  }
  const length = hasLevels ? Math.log2(SAMPLED_SIDE / TILES) + 1 : 1;
  const levels = Array.from({ length }, (_, level) =>
    paint(extent[0] >> level, extent[1] >> level, drawTiles),
  );
  return { ...layout, extent, levels };
}
