// The meshes that feed a vertex stage's inputs.

import type { EntryPoint, ReflectedVertexBufferLayout, StageValue, VertexFormat } from 'umber-wgsl';
import type { MeshName } from '../state/state.ts';

type Vector = [number, number, number];
type Surface = (u: number, v: number) => { position: Vector; normal: Vector };

const TURN = 2 * Math.PI;
const scaled = ([x, y, z]: Vector, factor: number): Vector => [x * factor, y * factor, z * factor];

const onSphere = (around: number, up: number): Vector => [
  Math.sin(around) * Math.cos(up),
  Math.sin(up),
  Math.cos(around) * Math.cos(up),
];

const sphere: Surface = (u, v) => {
  const normal = onSphere(u * TURN, (0.5 - v) * Math.PI);
  return { position: normal, normal };
};

const torus: Surface = (u, v) => {
  const normal = onSphere(u * TURN, (0.5 - v) * TURN);
  const [[x, , z], [dx, dy, dz]] = [scaled(onSphere(u * TURN, 0), 0.88), scaled(normal, 0.4)];
  return { position: [x + dx, dy, z + dz], normal };
};

const plane: Surface = (u, v) => ({ position: [2 * u - 1, 1 - 2 * v, 0], normal: [0, 0, 1] });

const FACE_TURNS: ((vector: Vector) => Vector)[] = [
  ([x, y, z]) => [x, y, z],
  ([x, y, z]) => [-x, y, -z],
  ([x, y, z]) => [z, y, -x],
  ([x, y, z]) => [-z, y, x],
  ([x, y, z]) => [x, z, -y],
  ([x, y, z]) => [x, -z, y],
];

const cube = FACE_TURNS.map(
  (turn): Surface =>
    (u, v) => ({ position: scaled(turn([2 * u - 1, 1 - 2 * v, 1]), 0.65), normal: turn([0, 0, 1]) }),
);

const SHAPES: Record<MeshName, { surfaces: Surface[]; divisions: number }> = {
  torus: { surfaces: [torus], divisions: 56 },
  sphere: { surfaces: [sphere], divisions: 48 },
  plane: { surfaces: [plane], divisions: 48 },
  cube: { surfaces: cube, divisions: 1 },
};

/** The words that name each attribute. Each is four floats, so that it feeds an input of any width. */
const ATTRIBUTES = [
  /pos(ition)?s?$/,
  /norm(al)?s?$/,
  /^uv|uvs?$|^tex(ture)?$|tex(ture)?coord/,
  /col(ou?r)?s?$/,
];
const ATTRIBUTE_BYTES = 16;

/** By the last word of its name that says, so that `texColor` is a colour, or else by location. */
function attributeIndex({ name, location = 0 }: StageValue): number {
  if (/^vert(ex)?$/i.test(name)) return 0;
  const words = name
    .replace(/(?<=[a-z])(?=[A-Z])/g, '_')
    .toLowerCase()
    .split(/[_\d]+/);
  const indices = words.map((word) => ATTRIBUTES.findIndex((pattern) => pattern.test(word)));
  return indices.findLast((index) => index >= 0) ?? location % ATTRIBUTES.length;
}

/** `undefined` if the entry point reads no vertex buffer. Integer inputs read zeros. */
export function meshLayout({ inputs }: EntryPoint): ReflectedVertexBufferLayout | undefined {
  const attributes = inputs.flatMap((input) => {
    if (input.location === undefined) return [];
    const integer = input.type.includes('u32')
      ? 'uint32x4'
      : input.type.includes('i32')
        ? 'sint32x4'
        : undefined;
    const format: VertexFormat = integer ?? 'float32x4';
    const index = integer ? ATTRIBUTES.length : attributeIndex(input);
    return { shaderLocation: input.location, format, offset: index * ATTRIBUTE_BYTES };
  });
  return attributes.length > 0
    ? { arrayStride: (ATTRIBUTES.length + 1) * ATTRIBUTE_BYTES, stepMode: 'vertex', attributes }
    : undefined;
}

export function buildMesh(name: MeshName): { vertices: Float32Array; indices: Uint32Array } {
  const { surfaces, divisions } = SHAPES[name];
  const side = divisions + 1;
  const vertices: number[] = [];
  const indices: number[] = [];
  let index = 0;
  for (const surface of surfaces) {
    for (let row = 0; row < side; row++) {
      for (let column = 0; column < side; column++, index++) {
        const [u, v] = [column / divisions, row / divisions];
        const { position, normal } = surface(u, v);
        const colour = normal.map((component) => 0.5 + 0.5 * component);
        vertices.push(...position, 1, ...normal, 0, u, v, 0, 1, ...colour, 1, 0, 0, 0, 0);
        if (row < divisions && column < divisions) {
          indices.push(index, index + side, index + 1, index + 1, index + side, index + side + 1);
        }
      }
    }
  }
  return { vertices: Float32Array.from(vertices), indices: Uint32Array.from(indices) };
}
