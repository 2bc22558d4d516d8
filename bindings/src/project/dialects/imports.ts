// The tree of an import, such as `a::{b, c::d as e}`, which WESL and naga_oil share.
import { HOLE } from '../mapped-text.js';
import { isName, type Token } from './tokens.js';

export interface Import {
  /** In naga_oil, the first segment may be a file's path in quotes. */
  path: Token[];
  /** What it is called in the file that imports it. */
  alias: string;
}

const MAX_SEGMENTS = 64;

export const isQuoted = (segment: string): boolean => segment.length > 1 && segment.startsWith('"');

/** Whether only the host knows which names an import with these tokens brings in. */
export function bringsUnknownNames(tokens: readonly Token[], imports: Import[] | number): boolean {
  return typeof imports === 'number'
    ? tokens.some(({ text }) => text === HOLE)
    : imports.some(({ alias }) => alias === HOLE);
}

/** Reads a list of trees. Gives the index of the token at fault if they are anything else. */
export function parseImports(tokens: readonly Token[]): Import[] | number {
  const imports: Import[] = [];
  let index = 0;
  const accept = (text: string) => tokens[index]?.text === text && ++index > 0;

  function list(prefix: Token[], closer: string | undefined): boolean {
    do {
      if (!tree(prefix)) return false;
    } while (accept(',') && tokens[index]?.text !== closer);
    return closer === undefined || accept(closer);
  }

  function tree(prefix: Token[]): boolean {
    if ((index === 0 || tokens[index - 1]?.text === '::') && accept('{')) return list(prefix, '}');
    const segment = tokens[index];
    if (!segment || prefix.length > MAX_SEGMENTS) return false;
    if (!(prefix.length === 0 && isQuoted(segment.text)) && segment.text !== HOLE && !isName(segment))
      return false;
    index++;
    const path = [...prefix, segment];
    if (accept('::')) return tree(path);
    if (!accept('as')) {
      // naga_oil's older form lists items after a space: `#import a::b c, d`.
      if (isName(tokens[index]) && index === 2 * path.length - 1) return list(path, undefined);
      return imports.push({ path, alias: segment.text }) > 0;
    }
    const alias = tokens[index];
    if (!isName(alias)) return false;
    index++;
    return imports.push({ path, alias: alias.text }) > 0;
  }

  return list([], undefined) && index === tokens.length ? imports : index;
}
