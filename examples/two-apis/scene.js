// The bytes that both APIs are given.

export const CUBE_COUNT = 12;
export const PATTERN_SIZE = 64;
/** @type {[number, number, number, number]} */
export const BACKGROUND = [0.09, 0.08, 0.07, 1];
/** The location, the number of floats and the byte offset of each attribute. */
export const ATTRIBUTES = [
  { location: 0, floats: 3, offset: 0 },
  { location: 1, floats: 3, offset: 12 },
  { location: 2, floats: 2, offset: 24 },
];
export const VERTEX_BYTES = 32;
export const VERTEX_COUNT = 36;

/** Two counter-clockwise triangles for each side of a cube. */
export const vertices = Float32Array.from(
  [0, 1, 2, 3, 4, 5].flatMap((side) => {
    const sign = side < 3 ? 1 : -1;
    /** @param {number[]} point Turns the side that faces z to face this one's axis. */
    const onSide = (point) => point.map((_, axis) => point[(axis + side) % 3] ?? 0);
    return [0, 2, 1, 1, 2, 3].flatMap((corner) => {
      const [u, v] = [corner & 1, corner >> 1];
      return [...onSide([sign * (2 * u - 1), 1 - 2 * v, sign]), ...onSide([0, 0, sign]), u, v];
    });
  }),
);

/** An `array<Cube>`. */
export const cubes = Float32Array.from(
  Array.from({ length: CUBE_COUNT }, (_, index) => {
    const angle = (2 * Math.PI * index) / CUBE_COUNT;
    const tint = [0, 2, 4].map((phase) => 0.7 + 0.3 * Math.cos(angle + phase));
    return [2.3 * Math.cos(angle), 0, 2.3 * Math.sin(angle), 0.36, ...tint, 0.4 + 0.2 * (index % 4)];
  }).flat(),
);

/** A letter F, which shows at once if anything is mirrored. */
export const pattern = Uint8Array.from({ length: 4 * PATTERN_SIZE ** 2 }, (_, index) => {
  const [column, row] = [(index >> 2) % PATTERN_SIZE, (index >> 2) / PATTERN_SIZE].map((at) => at >> 3);
  const rows = ['', '..####', '..#', '..###', '..#', '..#', '..#'];
  return index % 4 !== 3 && rows[row ?? 0]?.[column ?? 0] === '#' ? 60 : 255;
});
