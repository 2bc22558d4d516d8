// Shaders that are put together from pieces, and the places in the pieces' own files.
import {
  expectArray,
  expectIterable,
  expectObject,
  expectString,
  expectU32,
  optional,
} from '../core/arguments.js';
import type { Origin, Span } from '../types.js';
import { Lines, lastAtMost } from './lines.js';

/** A part of a shader, and where it starts in its file. */
export interface Piece extends Omit<Origin, 'offset'> {
  code: string;
}

/**
 * Joins pieces into one source, each starting on a line of its own. Pass `origins` as the option of that
 * name, and every span in the result says which file and line it is from.
 */
export function assemble(pieces: Iterable<Piece>): { code: string; origins: Origin[] } {
  let code = '';
  let isLineOpen = false;
  const origins = Array.from(expectIterable(pieces, 'pieces'), (piece, index) => {
    const name = `pieces[${index}]`;
    const text = expectString(expectObject(piece, name).code, `${name}.code`);
    if (isLineOpen) code += '\n';
    const origin = checkOrigin({ ...piece, offset: code.length }, name);
    code += text;
    isLineOpen = !text.endsWith('\n');
    return origin;
  });
  return { code, origins };
}

type FullOrigin = { offset: number; file: string; line: number; column: number };

function checkOrigin(origin: Origin, name: string): FullOrigin {
  const { offset, file, line, column } = expectObject(origin, name);
  return {
    offset: expectU32(offset, `${name}.offset`),
    file: expectString(file, `${name}.file`),
    line: optional(expectU32, line, `${name}.line`) ?? 1,
    column: optional(expectU32, column, `${name}.column`) ?? 1,
  };
}

/** Gives each of `spans` its `origin`. `name` is what the caller knows `given` as. */
export function addOrigins(
  spans: readonly Span[],
  source: string,
  given: readonly Origin[],
  name: string,
): void {
  const origins = expectArray(given, name)
    .map((origin, index) => checkOrigin(origin, `${name}[${index}]`))
    .sort((a, b) => a.offset - b.offset);
  if (spans.length === 0) return;

  const lines = new Lines(source);
  for (const span of spans) {
    const origin = origins[lastAtMost(origins, (each) => each.offset, span.offset)];
    if (!origin || span.line === 0) continue;
    const linesDown = span.line - lines.at(origin.offset).number;
    span.origin = {
      file: origin.file,
      line: origin.line + linesDown,
      column: linesDown === 0 ? origin.column + span.offset - origin.offset : span.column,
    };
  }
}
