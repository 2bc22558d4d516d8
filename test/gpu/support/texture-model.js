// WebGPU's texel addressing for nearest filtering and repeating coordinates, to predict what a call returns.
import { levelSize, texture } from './job.js';

const DEPTH_STEP = 32 / 65535;

const SHAPES = {
  '1d': { size: [16, 1, 1], levels: 1, axes: 1 },
  '2d': { size: [16, 8, 1], levels: 3, axes: 2 },
  '2d-array': { size: [16, 8, 3], levels: 3, axes: 2, layers: 3 },
  '3d': { size: [16, 8, 4], levels: 3, axes: 3 },
  cube: { size: [8, 8, 6], levels: 3, axes: 2, isCube: true },
  'cube-array': { size: [8, 8, 12], levels: 3, axes: 2, isCube: true, layers: 2 },
};

export const DIMENSIONS = Object.keys(SHAPES);

/** The face that a direction points at, and the coordinates on it. */
function cubeFace([x, y, z]) {
  const major = Math.max(...[x, y, z].map(Math.abs));
  const faces = [
    [x, -z, -y],
    [-x, z, -y],
    [y, x, z],
    [-y, x, -z],
    [z, x, -y],
    [-z, -x, -y],
  ];
  const face = faces.findIndex(([axis]) => axis === major);
  return { face, point: faces[face].slice(1).map((value) => (value / major + 1) / 2) };
}

/** A texture in which no two channels are equal, and none is zero. `scalar` is f32, i32, u32 or depth. */
export class TextureModel {
  constructor(dimension, scalar) {
    Object.assign(this, SHAPES[dimension], { dimension, scalar, isDepth: scalar === 'depth' });
    const shape = dimension.replace('-', '_');
    this.type = this.isDepth ? `texture_depth_${shape}` : `texture_${shape}<${scalar}>`;
    this.format = { f32: 'rgba32float', i32: 'rgba32sint', u32: 'rgba32uint', depth: 'depth16unorm' }[scalar];
  }

  resource() {
    return texture({ ...this, texel: (...address) => this.texel(...address) });
  }

  texel(x, y, slice, level) {
    const [width, height] = levelSize(this, level);
    let serial = 1 + x + width * (y + height * slice);
    for (let earlier = 0; earlier < level; earlier++)
      serial += levelSize(this, earlier).reduce((a, b) => a * b);
    if (this.isDepth) return [serial * DEPTH_STEP];
    return [0, 1, 2, 3].map((channel) => (4 * serial + channel) * (this.scalar === 'i32' ? -1 : 1));
  }

  /** A depth between this one and the next that a texel can have: above it for 1, below it for -1. */
  beside(depth, side) {
    return depth + (side * DEPTH_STEP) / 2;
  }

  /** `shift` is in texels, for each axis. */
  sample({ coords, layer = 0, level = 0, shift = [] }) {
    const size = levelSize(this, level);
    const { face, point } = this.isCube ? cubeFace(coords) : { face: 0, point: coords };
    const wrap = (value, axis) =>
      (Math.floor(value * size[axis] + (shift[axis] ?? 0)) + size[axis]) % size[axis];
    const firstSlice = Math.min(Math.max(layer, 0), (this.layers ?? 1) - 1) * (this.isCube ? 6 : 1);
    const [x, y = 0, slice = firstSlice + face] = point.map(wrap);
    return this.texel(x, y, slice, level);
  }

  gather(component, { shift: [dx, dy] = [0, 0], ...address }) {
    const corners = [
      [-0.5, 0.5],
      [0.5, 0.5],
      [0.5, -0.5],
      [-0.5, -0.5],
    ];
    return corners.map(([x, y]) => this.sample({ ...address, shift: [x + dx, y + dy] })[component]);
  }
}
