// The module-scope declarations of a text without directives, and the names that each takes from outside.
import { endOf, type Range } from '../mapped-text.js';
import { isQuoted } from './imports.js';
import {
  declaredNameIndex,
  endOfBlockComment,
  isName,
  skipAttribute,
  spanning,
  type Token,
  tokenize,
} from './tokens.js';

/** All the places in one declaration where the same name or path stands for something not local. */
export interface Reference {
  path: string[];
  /** The path, with '::' between its names. */
  spelling: string;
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
  isEntryPoint: boolean;
  /** Those of a function's header. */
  attributes: Range[];
  /** naga_oil's `virtual` or `override` before `fn`. */
  modifier: Token | undefined;
  /** The function that an `override fn` takes the place of. */
  overrides: Reference | undefined;
  /** By their spelling. */
  references: Map<string, Reference>;
  locals: Set<string>;
}

const DIRECTIVES = new Set(['enable', 'requires', 'diagnostic']);
const NAMING = new Set(['fn', 'struct', 'alias', 'const', 'override', 'var']);
const STAGES = new Set(['vertex', 'fragment', 'compute']);
/** Their arguments are words of their own, and no names in any scope. */
const WORD_ATTRIBUTES = new Set(['builtin', 'interpolate', 'diagnostic']);
const STATEMENT_KEYWORDS = new Set(
  'if else for while loop switch case default break continue continuing return discard true false'.split(' '),
);

export const isDirective = ({ keyword }: Declaration): boolean => DIRECTIVES.has(keyword);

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
    for (const each of read) declarations.push({ ...each, offset: start + each.offset });
    start += text.length;
  }
  return declarations;
}

const BOUNDARY = /[{};]|"[^"\n]*"|\/\/.*|\/\*/g;

/** After the next ';' or '}' at module scope. This takes far less time than making tokens does. */
function endOfStretch(code: string, start: number): number {
  let depth = 0;
  BOUNDARY.lastIndex = start;
  for (let match = BOUNDARY.exec(code); match; match = BOUNDARY.exec(code)) {
    const [mark] = match;
    if (mark === '{') depth++;
    else if (mark === '/*') BOUNDARY.lastIndex = endOfBlockComment(code, match.index);
    else if (mark === '}' ? --depth <= 0 : mark === ';' && depth === 0) return BOUNDARY.lastIndex;
  }
  return code.length;
}

/** It holds several declarations only if one of them is not closed. */
function readStretch(code: string): Declaration[] {
  const tokens = tokenize(code);
  const declarations: Declaration[] = [];
  for (let [start, offset] = [0, 0]; start < tokens.length; ) {
    const end = endOfDeclaration(tokens, start);
    const own = tokens.slice(start, end);
    if (offset > 0) for (const token of own) token.offset -= offset;
    const length = endOf(own.at(-1) as Token);
    declarations.push(readDeclaration(own, { offset, length }));
    [start, offset] = [end, offset + length];
  }
  return declarations;
}

/** Where a range inside a declaration lies in the whole text. */
export function placeIn(declaration: Range, { offset, length }: Range): Range {
  return { offset: declaration.offset + offset, length };
}

/** A keyword that cannot be part of the declaration ends it too, so that one mistake hides no others. */
function endOfDeclaration(tokens: Token[], start: number): number {
  let [depth, hasKeyword, afterLastPart] = [0, false, start];
  for (let index = start; index < tokens.length; index++) {
    const { text } = tokens[index] as Token;
    if (text === '@') {
      index = skipAttribute(tokens, index) - 1;
      continue;
    }
    if (NAMING.has(text) && tokens[index + 1]?.text !== 'fn') {
      if (hasKeyword && (depth === 0 || text === 'fn' || text === 'struct')) return afterLastPart;
      hasKeyword = true;
    } else if (text === '{') depth++;
    else if (text === '}' ? --depth <= 0 : text === ';' && depth === 0) return index + 1;
    afterLastPart = index + 1;
  }
  return tokens.length;
}

function readDeclaration(tokens: Token[], range: Range): Declaration {
  const declaration: Declaration = {
    offset: range.offset,
    length: range.length,
    keyword: '',
    name: undefined,
    isEntryPoint: false,
    attributes: [],
    modifier: undefined,
    overrides: undefined,
    references: new Map(),
    locals: new Set(),
  };
  /** The names of each open block. */
  const scopes: string[][] = [];
  /** Parameters, and the variable of a `for`: they belong to the block that is about to open. */
  let opening: string[] = [];
  /** A local comes into scope at the end of its statement. */
  let pending: string | undefined;
  let parentheses = 0;

  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    const { text } = token;
    const next = tokens[index + 1]?.text;
    if (text === '.') {
      if (isName(tokens[index + 1])) index++;
    } else if (text === '(') parentheses++;
    else if (text === ')') parentheses--;
    else if (text === '}') scopes.pop();
    else if (text === '{') {
      scopes.push(opening);
      opening = [];
    } else if (text === ';') {
      if (pending) (parentheses > 0 ? opening : scopes.at(-1))?.push(pending);
      pending = undefined;
    } else if (text === '@') {
      const end = Math.min(skipAttribute(tokens, index), tokens.length);
      if (scopes.length === 0) declaration.attributes.push(spanning(token, tokens[end - 1] as Token));
      declaration.isEntryPoint ||= STAGES.has(next ?? '');
      index = WORD_ATTRIBUTES.has(next ?? '') ? end - 1 : index + 1;
    } else if (STATEMENT_KEYWORDS.has(text) || !(isName(token) || isQuoted(text))) {
      // Nothing that a module could declare.
    } else if (!declaration.keyword && parentheses === 0) {
      index = readHead(declaration, tokens, index);
    } else if (text === 'let' || text === 'var' || text === 'const') {
      index = declaredNameIndex(tokens, index);
      pending = tokens[index]?.text;
      if (pending) declaration.locals.add(pending);
    } else if (next === ':' && (declaration.keyword === 'struct' || scopes.length === 0)) {
      if (declaration.keyword === 'fn') opening.push(text);
      declaration.locals.add(text);
    } else {
      const isInBody = scopes.length > 0 && declaration.locals.has(text) && next !== '::';
      if (isInBody && (opening.includes(text) || scopes.some((scope) => scope.includes(text)))) continue;
      index = readReference(declaration.references, tokens, index);
    }
  }
  return declaration;
}

/** The keyword and the name. Gives the index of the last token that it took. */
function readHead(declaration: Declaration, tokens: Token[], start: number): number {
  const token = tokens[start] as Token;
  if ((token.text === 'virtual' || token.text === 'override') && tokens[start + 1]?.text === 'fn') {
    declaration.modifier = token;
    return start;
  }
  declaration.keyword = token.text;
  if (isDirective(declaration)) return tokens.length;
  if (!NAMING.has(token.text)) return start;

  let index = declaredNameIndex(tokens, start);
  if (declaration.modifier?.text === 'override' && tokens[index]) {
    const overridden = new Map<string, Reference>();
    index = readReference(overridden, tokens, index);
    [declaration.overrides] = overridden.values();
  }
  if (!isName(tokens[index])) return index - 1;
  declaration.name = tokens[index];
  return index;
}

/** Gives the index of the path's last token. */
function readReference(references: Map<string, Reference>, tokens: Token[], start: number): number {
  const first = tokens[start] as Token;
  let end = start;
  let spelling = first.text;
  while (tokens[end + 1]?.text === '::' && isName(tokens[end + 2])) {
    end += 2;
    spelling += `::${tokens[end]?.text}`;
  }
  const use = end === start ? first : spanning(first, tokens[end] as Token);
  const known = references.get(spelling);
  if (known) known.uses.push(use);
  else
    references.set(spelling, {
      path: end === start ? [spelling] : spelling.split('::'),
      spelling,
      uses: [use],
    });
  return end;
}
