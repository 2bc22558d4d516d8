// Bevy lets the declarations of an `@if` block out of it, where WESL keeps them in. The two differ only if
// such a name is used after the block, and if it has no other declaration only Bevy's reading is valid.
import {
  AT_FREE_NAME,
  BEFORE_DECLARED_NAME,
  BLANKS,
  endOfBrackets,
  endOfMatch,
  matchFrom,
  NAME,
  word,
} from './patterns.js';

/** Positions are offsets. */
export interface ConditionalBlock {
  functionStart: number;
  /** Its '{'. */
  open: number;
  /** After the last `@elif` or `@else` that goes with it. */
  chainEnd: number;
}

/** Its one group is the name. */
const LOCAL = `${word('let|var|const')}${BEFORE_DECLARED_NAME}(${NAME})`;
const ANY_LOCAL = RegExp(LOCAL, 'g');
const BRACE_OR_LOCAL = RegExp(`[{}]|${LOCAL}`, 'g');
const BRACE_OR_NAME = RegExp(`[{}]|${LOCAL}|${AT_FREE_NAME}${NAME}`, 'g');
const AFTER_ATTRIBUTE = RegExp(String.raw`(?<=(?:\)|${word('else')})${BLANKS})`, 'y');

/** `code` has no comments. */
export function letsNameOut(code: string, { functionStart, open, chainEnd }: ConditionalBlock): boolean {
  const block = code.slice(open, endOfBrackets(code, open));
  const names = new Set(Array.from(block.matchAll(ANY_LOCAL), (match) => match[1]));
  if (names.size === 0) return false;

  const locals = new Locals();
  for (const match of code.slice(functionStart, open).matchAll(BRACE_OR_LOCAL)) locals.pass(match);
  for (let match = matchFrom(BRACE_OR_NAME, code, chainEnd); match; match = BRACE_OR_NAME.exec(code)) {
    if (match[0] === 'fn') break;
    if (names.has(match[0]) && !locals.has(match[0])) return true;
    locals.pass(match);
  }
  return false;
}

/** The locals in scope, but for those with a condition of their own: they may be the block's alternatives. */
class Locals {
  readonly #scopes = [new Set<string>()];

  has(name: string): boolean {
    return this.#scopes.some((scope) => scope.has(name));
  }

  /** Takes in a brace or a declaration. */
  pass({ 0: text, 1: declared, index, input }: RegExpExecArray): void {
    if (text === '{') this.#scopes.push(new Set());
    else if (text === '}') this.#scopes.pop();
    else if (declared && endOfMatch(AFTER_ATTRIBUTE, input, index) < 0) this.#scopes.at(-1)?.add(declared);
  }
}
