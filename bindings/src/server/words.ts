// Where a word is written in a file's WGSL, whether or not any expansion has that text.
import { type Token, tokenize } from '../project/dialects/tokens.js';
import { findTemplates, isHostFile } from '../project/hosts/index.js';
import type { FileRange, Project } from '../project/index.js';
import { contains } from '../project/mapped-text.js';

export interface Word extends FileRange {
  /** The tokens on either side. */
  before: string | undefined;
  after: string | undefined;
}

function tokensOf(file: string, text: string): Token[] {
  if (!isHostFile(file)) return tokenize(text);
  return findTemplates(file, text).flatMap(({ at, slots }) =>
    tokenize(text.slice(at.offset, at.offset + at.length), at.offset).filter(
      (token) => !slots.some((slot) => contains(slot, { file, ...token })),
    ),
  );
}

/** The names of modules are left out. */
export function findWords(project: Project, file: string, spelling: string): Word[] {
  const text = project.read(file) ?? '';
  const tokens = text.includes(spelling) ? tokensOf(file, text) : [];
  return tokens.flatMap(({ text: word, offset, length }, index) => {
    if (word !== spelling) return [];
    let first = index;
    while (tokens[first - 1]?.text === '::') first -= 2;
    const [before, after] = [tokens[index - 1]?.text, tokens[index + 1]?.text];
    const isModule = after === '::' || tokens[first - 1]?.text === 'define_import_path';
    return isModule ? [] : { file, offset, length, before, after };
  });
}

/** Whether a word stands where a member's name can, or else where another name can. */
export function suits({ before, after }: Word, isMember: boolean): boolean {
  return isMember ? before === '.' || after === ':' : before !== '.';
}

/** Whether the file has `… as word`, as an import does. */
export function isAlias(project: Project, { file, offset, length }: FileRange): boolean {
  const word = project.read(file)?.slice(offset, offset + length) ?? '';
  return findWords(project, file, word).some(({ before }) => before === 'as');
}
