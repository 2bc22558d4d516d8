// The module-scope declarations of a text without directives, and the names that each takes from outside.
import type { Range } from '../mapped-text.js';
import { readDeclaration } from './declaration-reader.js';
import { endOfStretch, endsOfDeclarations } from './stretches.js';
import { type Token, withoutComments } from './tokens.js';

/** All the places in one declaration where the same name or path stands for something not local. */
export interface Reference {
  /** With '::' between the names of a path. */
  spelling: string;
  /** Its names, if it has several. */
  path: string[] | undefined;
  /** Each whole path. */
  uses: Range[];
}

/**
 * Its range starts where the declaration before it ends, so that it has its comments. The ranges inside it
 * count from that start.
 */
export interface Declaration extends Range {
  /** Such as 'fn', 'var' or 'enable'. Empty for text that is no declaration. */
  keyword: string;
  name: Token | undefined;
  /** `enable`, `requires` or `diagnostic`. */
  isDirective: boolean;
  isEntryPoint: boolean;
  /** Those of a function's header. */
  attributes: Range[];
  /** naga_oil's `virtual` or `override` before `fn`. */
  modifier: Token | undefined;
  /** The function that an `override fn` takes the place of. */
  overrides: Reference | undefined;
  references: Reference[];
  locals: Set<string>;
}

/** What has been read, by its text. However a file's conditions fall, most of its declarations stay the same. */
export type KnownDeclarations = Map<string, Declaration[]>;

/** The declarations cover the text, up to its last token. Any text can be read. */
export function readDeclarations(code: string, known: KnownDeclarations = new Map()): Declaration[] {
  const declarations: Declaration[] = [];
  for (let start = 0; start < code.length; ) {
    const text = code.slice(start, endOfStretch(code, start));
    let read = known.get(text);
    if (!read) {
      read = readStretch(text);
      known.set(text, read);
    }
    for (const each of read) declarations.push(movedTo(start + each.offset, each));
    start += text.length;
  }
  return declarations;
}

function readStretch(text: string): Declaration[] {
  const code = withoutComments(text);
  let start = 0;
  return endsOfDeclarations(code).map((end) => {
    const declaration = readDeclaration(code.slice(start, end), start);
    start = end;
    return declaration;
  });
}

/** A spread would take several times as long. */
function movedTo(offset: number, declaration: Declaration): Declaration {
  const { length, keyword, name, isDirective, isEntryPoint } = declaration;
  const { attributes, modifier, overrides, references, locals } = declaration;
  return {
    offset,
    length,
    keyword,
    name,
    isDirective,
    isEntryPoint,
    attributes,
    modifier,
    overrides,
    references,
    locals,
  };
}

/** Where a range inside a declaration lies in the whole text. */
export function placeIn(declaration: Range, { offset, length }: Range): Range {
  return { offset: declaration.offset + offset, length };
}
