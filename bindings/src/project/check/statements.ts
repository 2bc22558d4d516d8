// The statement that a finding is in, and whether another error could have silenced it.
import { endOf } from '../mapped-text.js';
import type { FileRange } from '../pieces.js';

export interface Statement extends FileRange {
  names: string[];
}

const namesIn = (code: string) => [...new Set(code.match(/[A-Za-z_]\w*/g))];

/** `code` is that of the place's file, without comments. */
export function statementAround(code: string, place: FileRange): Statement {
  let [start, end] = [place.offset, endOf(place)];
  while (start > 0 && !';{}'.includes(code[start - 1] as string)) start--;
  while (end < code.length && !';{}'.includes(code[end] as string)) end++;
  return { file: place.file, offset: start, length: end - start, names: namesIn(code.slice(start, end)) };
}

/** The core says nothing more of a value that came from an error, however many declarations lie between. */
export function dependsOnError(code: string, statement: Statement, errors: readonly FileRange[]): boolean {
  const start = Math.max(0, code.lastIndexOf('fn ', statement.offset));
  const earlier = errors.filter(
    ({ file, offset }) => file === statement.file && offset >= start && offset < statement.offset,
  );
  if (earlier.length === 0) return false;

  const spoiled = new Set<string>();
  const declarations = code.slice(start, statement.offset).matchAll(/\b(?:let|var|const)\s+(\w+)([^;]*)/g);
  for (const { 0: whole, 1: name = '', 2: rest = '', index } of declarations) {
    const hasError = earlier.some(
      ({ offset }) => offset >= start + index && offset < start + index + whole.length,
    );
    const hasOwnType = rest.trimStart().startsWith(':');
    if (!hasOwnType && (hasError || namesIn(rest).some((each) => spoiled.has(each)))) spoiled.add(name);
  }
  return statement.names.some((name) => spoiled.has(name));
}
