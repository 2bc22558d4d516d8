// Enough of WGSL's lexical structure to find directives and names. Judging the text is left to the core.
import { endOf, HOLE, type Range } from '../mapped-text.js';
import { LETTERS, QUOTED, WORD_PART } from './patterns.js';

export interface Token extends Range {
  text: string;
}

const COMMENT = RegExp(String.raw`//.*|/\*|${QUOTED}`, 'g');
const NAME_START = RegExp(`^[${LETTERS}]`);
const HAS_WORD_PART = RegExp(WORD_PART);
/** A word, a line comment, a path in quotes, an operator, or any other character but a blank. */
const PIECE = RegExp(String.raw`${WORD_PART}+|//.*|${QUOTED}|::|&&|\|\||[=!<>]=|<<|>>|##|[^\0- ]`, 'g');

export function isName(token: Token | undefined): token is Token {
  return token !== undefined && NAME_START.test(token.text);
}

/** The offsets at which `word` stands by itself. */
export function findWord(code: string, word: string): number[] {
  const offsets: number[] = [];
  for (let at = word ? code.indexOf(word) : -1; at >= 0; at = code.indexOf(word, at + word.length)) {
    if (!HAS_WORD_PART.test(code.charAt(at - 1) + code.charAt(at + word.length))) offsets.push(at);
  }
  return offsets;
}

/** Block comments nest. One that is not closed takes the rest. */
export function endOfBlockComment(text: string, start: number): number {
  const marks = /\/\*|\*\//g;
  marks.lastIndex = start + 2;
  for (let depth = 1; depth > 0; ) {
    const mark = marks.exec(text);
    if (!mark) return text.length;
    depth += mark[0] === '/*' ? 1 : -1;
  }
  return marks.lastIndex;
}

/** `base` is added to each offset. */
export function tokenize(whole: string, base = 0): Token[] {
  const code = whole.includes('/*') ? withoutComments(whole) : whole;
  const tokens: Token[] = [];
  let offset = 0;
  for (const text of code.match(PIECE) ?? []) {
    offset = code.indexOf(text, offset);
    if (!text.startsWith('//')) tokens.push({ text, offset: base + offset, length: text.length });
    offset += text.length;
  }
  return tokens;
}

/** The text, with `HOLE` and spaces in place of whatever each hole holds. Offsets stay as they are. */
export function withHolesMarked(text: string, holes: readonly Range[]): string {
  let result = '';
  let position = 0;
  for (const hole of holes) {
    result += text.slice(position, hole.offset) + HOLE.padEnd(hole.length);
    position = endOf(hole);
  }
  return result + text.slice(position);
}

/** The text with spaces in place of comments. Offsets stay as they are, and a comment's lines become one. */
export function withoutComments(text: string): string {
  let result = '';
  let position = 0;
  COMMENT.lastIndex = 0;
  for (let match = COMMENT.exec(text); match; match = COMMENT.exec(text)) {
    if (match[0].startsWith('"')) continue;
    if (match[0] === '/*') COMMENT.lastIndex = endOfBlockComment(text, match.index);
    result += text.slice(position, match.index) + ' '.repeat(COMMENT.lastIndex - match.index);
    position = COMMENT.lastIndex;
  }
  return result + text.slice(position);
}

const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

/** The index of the bracket that closes the one at `open`, or the number of tokens if none does. */
export function closerOf(tokens: readonly Token[], open: number): number {
  const opener = (tokens[open] as Token).text;
  const closer = CLOSERS[opener];
  let [index, depth] = [open, 0];
  for (; index < tokens.length; index++) {
    const { text } = tokens[index] as Token;
    if (text === opener) depth++;
    else if (text === closer && --depth === 0) break;
  }
  return index;
}

/** The index after the attribute whose '@' is at `at`. */
export function skipAttribute(tokens: readonly Token[], at: number): number {
  return tokens[at + 2]?.text === '(' ? closerOf(tokens, at + 2) + 1 : at + 2;
}

export function spanning(first: Range, last: Range): Range {
  return { offset: first.offset, length: endOf(last) - first.offset };
}

export const hasEntryPoint = (code: string): boolean => /@\s*(?:vertex|fragment|compute)\b/.test(code);
