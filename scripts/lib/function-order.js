// An order of a binary's functions in which gzip, which looks only 32 KB back, finds similar code side by side.

const GZIP_WINDOW_BYTES = 32_768;
const PIECE_BYTES = 5;
/** A long function shares more pieces merely for its length. This and PIECE_BYTES gave the smallest binaries. */
const LENGTH_EXPONENT = 0.75;

const HEADER_BYTES = 8;
const CUSTOM_SECTION = 0;
const CODE_SECTION = 10;
const FUNCTION_NAMES = 1;

/**
 * @param {Buffer} binary
 * @returns {Buffer[]} The code of each function that is not imported.
 */
export function functionBodies(binary) {
  let at = HEADER_BYTES;
  const readNumber = () => {
    let number = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = binary.readUInt8(at++);
      number |= (byte & 0x7f) << shift;
      if (byte < 0x80) return number;
    }
  };
  const readSized = () => {
    const size = readNumber();
    at += size;
    return binary.subarray(at - size, at);
  };
  while (binary.readUInt8(at++) !== CODE_SECTION) readSized();
  readNumber();
  return Array.from({ length: readNumber() }, readSized);
}

/** @typedef {{ owners: number, lastSeenAt: number }} Piece A run of bytes, and where the order so far last has it. */

/**
 * @param {Buffer[]} bodies
 * @returns {{ index: number, size: number, pieces: Piece[] }[]} Each body, with the pieces that another has too.
 */
function withSharedPieces(bodies) {
  /** @type {Map<number, Piece>} */
  const known = new Map();
  const piecesOf = (/** @type {Buffer} */ body) => {
    const starts = Array.from({ length: body.length - PIECE_BYTES + 1 }, (_, start) => start);
    return [...new Set(starts.map((start) => body.readUIntLE(start, PIECE_BYTES)))].map((bytes) => {
      const piece = known.get(bytes) ?? { owners: 0, lastSeenAt: -Infinity };
      known.set(bytes, piece);
      piece.owners++;
      return piece;
    });
  };
  return bodies
    .map((body, index) => ({ index, size: body.length, pieces: piecesOf(body) }))
    .map((body) => ({ ...body, pieces: body.pieces.filter(({ owners }) => owners > 1) }));
}

/**
 * Each next function is the one with the most pieces in gzip's window, where a rare piece counts for more.
 * @param {Buffer[]} bodies
 * @returns {number[]} The new place of each.
 */
export function placesBySimilarity(bodies) {
  const left = new Set(withSharedPieces(bodies));
  const places = bodies.map(() => 0);
  for (let place = 0, end = 0; left.size > 0; place++) {
    const scored = [...left].map((body) => {
      let score = 0;
      for (const { owners, lastSeenAt } of body.pieces) {
        if (end - lastSeenAt < GZIP_WINDOW_BYTES) score += 1 / owners;
      }
      return { body, score: score / body.size ** LENGTH_EXPONENT };
    });
    const { body } = scored.reduce((best, each) => (each.score > best.score ? each : best));
    left.delete(body);
    places[body.index] = place;
    end += body.size;
    for (const piece of body.pieces) piece.lastSeenAt = end;
  }
  return places;
}

/** @type {(number: number) => number[]} */
const numberBytes = (number) =>
  number < 0x80 ? [number] : [(number & 0x7f) | 0x80, ...numberBytes(number >>> 7)];
/** @type {(bytes: number[]) => number[]} */
const sized = (bytes) => [...numberBytes(bytes.length), ...bytes];
/** @type {(text: string) => number[]} */
const textBytes = (text) => sized([...Buffer.from(text)]);

/**
 * @param {Buffer<ArrayBuffer>} binary It has no names.
 * @returns {Buffer} The same, with names for its functions that sort them by similarity.
 */
export function withSortingNames(binary) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(binary));
  const firstIndex = imports.filter(({ kind }) => kind === 'function').length;
  const places = placesBySimilarity(functionBodies(binary));
  const names = places.flatMap((place, index) => [
    ...numberBytes(firstIndex + index),
    ...textBytes(`f${String(place).padStart(6, '0')}`),
  ]);
  const section = [...textBytes('name'), FUNCTION_NAMES, ...sized([...numberBytes(places.length), ...names])];
  return Buffer.concat([binary, Buffer.from([CUSTOM_SECTION, ...sized(section)])]);
}
