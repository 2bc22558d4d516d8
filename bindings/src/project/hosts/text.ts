// Strings of a host language, as pieces that remember where they were written.
import type { FileRange, Piece } from '../pieces.js';

export type Part = Piece & {
  /** The shader or the file whose text the piece is. */
  owner?: FileRange | undefined;
  /** For a single word, such as a type's name, the `${…}` that puts it into a shader. */
  slot?: FileRange;
};

/** Stands for a hole where parts are read as one string. */
export const HOLE = '\ufffc';

export const textOf = (part: Piece): string => (part.kind === 'hole' ? HOLE : part.text);

export const flatten = (parts: readonly Piece[]): string => parts.map(textOf).join('');

export function rangeOf(file: string, start: number, end: number): FileRange {
  return { file, offset: start, length: end - start };
}

export function written(file: string, source: string, start: number, end: number): Piece {
  return { kind: 'written', text: source.slice(start, end), from: rangeOf(file, start, end) };
}

/** The pieces of `source` from `start` to `end`, where `replace` gives one for each match of `special`. */
export function readLiteral(
  file: string,
  source: string,
  [start, end]: readonly [number, number],
  special: RegExp,
  replace: (match: string, from: FileRange) => Piece,
): Piece[] {
  const pieces: Piece[] = [];
  let next = start;
  for (const { 0: match, index } of source.slice(start, end).matchAll(special)) {
    const at = start + index;
    if (at > next) pieces.push(written(file, source, next, at));
    next = at + match.length;
    pieces.push(replace(match, rangeOf(file, at, next)));
  }
  if (next < end || pieces.length === 0) pieces.push(written(file, source, next, end));
  return pieces;
}

/** The backslash escapes that JavaScript, Rust, C++, Go and Python have in common. */
export const ESCAPE = /\\(?:u\{[\da-fA-F]+\}|u[\da-fA-F]{4}|x[\da-fA-F]{2}|\r\n|[\s\S])/g;

const CONTROLS: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f', v: '\v', 0: '\0' };

export function unescaped(sequence: string, from: FileRange): Piece {
  const body = sequence.slice(1);
  const code = /^[ux]\{?([\da-f]+)/i.exec(body)?.[1];
  if (code) {
    const text = String.fromCodePoint(Math.min(Number.parseInt(code, 16), 0x10ffff));
    return { kind: 'computed', text, from };
  }
  return { kind: 'computed', text: /^[\r\n\u2028\u2029]/.test(body) ? '' : (CONTROLS[body] ?? body), from };
}

/** Cuts `parts` at ascending positions of their flattened text: there is one stretch more than positions. */
export function cut(parts: readonly Part[], positions: readonly number[]): Part[][] {
  let stretch: Part[] = [];
  const stretches = [stretch];
  let start = 0;
  for (const part of parts) {
    const { length } = textOf(part);
    let taken = 0;
    for (;;) {
      const end = (positions[stretches.length - 1] ?? Infinity) - start;
      if (end >= length) break;
      if (end > taken) stretch.push(slicePart(part, taken, end));
      taken = end;
      stretch = [];
      stretches.push(stretch);
    }
    stretch.push(taken === 0 ? part : slicePart(part, taken, length));
    start += length;
  }
  while (stretches.length <= positions.length) stretches.push([]);
  return stretches;
}

function slicePart(part: Part, start: number, end: number): Part {
  if (part.kind === 'hole') return part;
  const { file, offset } = part.from;
  const from = part.kind === 'written' ? rangeOf(file, offset + start, offset + end) : part.from;
  return { ...part, text: part.text.slice(start, end), from };
}

/** A word that a guess may have chosen is not at fault where it is written, and so stands for its slot. */
export function toPieces(parts: readonly Part[], isGuessed: boolean): Piece[] {
  return parts
    .filter((part) => textOf(part) !== '')
    .map(({ owner: _, slot, ...piece }) =>
      slot && isGuessed && piece.kind !== 'hole' ? { kind: 'computed', text: piece.text, from: slot } : piece,
    );
}
