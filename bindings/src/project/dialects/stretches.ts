// Where declarations end, going by braces and semicolons.
import { endOf } from '../mapped-text.js';
import { beforeBlanks, endOfMatch, QUOTED } from './patterns.js';
import { endOfBlockComment, skipAttribute, type Token, tokenize } from './tokens.js';

/** The keywords that give a name at module scope. */
export const NAMING = ['fn', 'struct', 'alias', 'const', 'override', 'var'];

const MARK_AT_MODULE_SCOPE = RegExp(`[{};]|${QUOTED}|/[/*]`, 'g');
const MARK_IN_BLOCK = RegExp(`[{}]|${QUOTED}|/[/*]`, 'g');
const REST_OF_LINE = /.*/y;

/** After the next ';' or '}' at module scope. */
export function endOfStretch(code: string, start: number): number {
  for (let end = start, depth = 0; ; ) {
    end = endOfMatch(depth === 0 ? MARK_AT_MODULE_SCOPE : MARK_IN_BLOCK, code, end);
    if (end < 0) return code.length;
    const last = code[end - 1];
    if (last === '{') depth++;
    else if (last === '*') end = endOfBlockComment(code, end - 2);
    else if (last === '/') end = endOfMatch(REST_OF_LINE, code, end);
    else if (last === ';' || (last === '}' && --depth <= 0)) return end;
  }
}

/** Each after its last token. A stretch, here without comments, holds several only if one of them is not closed. */
export function endsOfDeclarations(stretch: string): number[] {
  const last = beforeBlanks(stretch, stretch.length);
  if (!mayHoldSeveral(stretch)) return last > 0 ? [last] : [];
  const tokens = tokenize(stretch);
  const ends: number[] = [];
  for (let next = 0; next < tokens.length; ) {
    next = endOfDeclaration(tokens, next);
    ends.push(endOf(tokens[next - 1] as Token));
  }
  return ends;
}

const ANY_NAMING = RegExp(String.raw`\b(?:${NAMING.join('|')})\b`, 'g');
const FUNCTION_OR_STRUCTURE = /\b(?:fn|struct)\b/g;

function mayHoldSeveral(stretch: string): boolean {
  const first = endOfMatch(ANY_NAMING, stretch, 0);
  const second = first < 0 ? -1 : endOfMatch(ANY_NAMING, stretch, first);
  if (second < 0) return false;
  return stretch.lastIndexOf('{', second) < 0 || endOfMatch(FUNCTION_OR_STRUCTURE, stretch, first) >= 0;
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
    if (NAMING.includes(text) && tokens[index + 1]?.text !== 'fn') {
      if (hasKeyword && (depth === 0 || text === 'fn' || text === 'struct')) return afterLastPart;
      hasKeyword = true;
    } else if (text === '{') depth++;
    else if (text === '}' ? --depth <= 0 : text === ';' && depth === 0) return index + 1;
    afterLastPart = index + 1;
  }
  return tokens.length;
}
