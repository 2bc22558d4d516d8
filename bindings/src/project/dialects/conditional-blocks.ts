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
import { Scopes } from './scopes.js';

/** Its one group is the name. */
const LOCAL = `${word('let|var|const')}${BEFORE_DECLARED_NAME}(${NAME})`;
const ANY_LOCAL = RegExp(LOCAL, 'g');
const BRACE_OR_NAME = RegExp(`[{}]|${LOCAL}|${AT_FREE_NAME}${NAME}`, 'g');
const AFTER_ATTRIBUTE = RegExp(String.raw`(?<=(?:\)|${word('else')})${BLANKS})`, 'y');

/** The names that one function uses where none of its locals is in scope. It is read at the first question. */
export class FreeNames {
  #lastUses: Map<string, number> | undefined;

  /** `code` has no comments, and the function's `fn` is at `start`. */
  constructor(
    private readonly code: string,
    private readonly start: number,
  ) {}

  /** Whether the block whose '{' is at `open` declares a name that is used from `chainEnd` on. */
  needsNameOf(open: number, chainEnd: number): boolean {
    const block = this.code.slice(open, endOfBrackets(this.code, open));
    for (const [, name] of block.matchAll(ANY_LOCAL)) {
      this.#lastUses ??= lastFreeUses(this.code, this.start);
      if ((this.#lastUses.get(name as string) ?? -1) >= chainEnd) return true;
    }
    return false;
  }
}

/** A local with a condition of its own binds nothing here, as it may be a block's alternative. */
function lastFreeUses(code: string, start: number): Map<string, number> {
  const lastUses = new Map<string, number>();
  const scopes = new Scopes();
  // For the declarations between this function and the next. No brace closes it.
  scopes.open();
  for (let match = matchFrom(BRACE_OR_NAME, code, start); match; match = BRACE_OR_NAME.exec(code)) {
    const { 0: text, 1: declared, index } = match;
    if (text === 'fn' && index > start) break;
    if (text === '{') scopes.open();
    else if (text === '}') {
      if (scopes.depth > 1) scopes.close();
    } else if (!declared && !scopes.has(text)) lastUses.set(text, index);
    else if (declared && endOfMatch(AFTER_ATTRIBUTE, code, index) < 0) scopes.add(declared);
  }
  return lastUses;
}
