// Bevy lets the declarations of an `@if` block out of it, where WESL keeps them in. The two differ only if
// such a name is used after the block, and if it has no other declaration only Bevy's reading is valid.
import { closerOf, declaredNameIndex, type Token } from './tokens.js';

/** Positions are indices of tokens. */
export interface ConditionalBlock {
  functionStart: number;
  /** Its '{'. */
  open: number;
  /** After the last `@elif` or `@else` that goes with it. */
  chainEnd: number;
}

export function letsNameOut(
  tokens: readonly Token[],
  { functionStart, open, chainEnd }: ConditionalBlock,
): boolean {
  const names = new Set<string>();
  for (let index = open, close = closerOf(tokens, open); index < close; index++) {
    if (declaresLocal(tokens, index)) names.add(tokens[declaredNameIndex(tokens, index)]?.text ?? '');
  }
  if (names.size === 0) return false;

  const locals = new Locals(tokens);
  for (let index = functionStart; index < open; ) index = locals.pass(index);
  for (let index = chainEnd; index < tokens.length; index = locals.pass(index)) {
    const { text } = tokens[index] as Token;
    if (text === 'fn') break;
    if (names.has(text) && tokens[index - 1]?.text !== '.' && !locals.has(text)) return true;
  }
  return false;
}

function declaresLocal(tokens: readonly Token[], index: number): boolean {
  return ['let', 'var', 'const'].includes(tokens[index]?.text ?? '');
}

/** The locals in scope, but for those with a condition of their own: they may be the block's alternatives. */
class Locals {
  readonly #scopes = [new Set<string>()];

  constructor(private readonly tokens: readonly Token[]) {}

  has(name: string): boolean {
    return this.#scopes.some((scope) => scope.has(name));
  }

  /** Takes in the token at `index`, and gives the index to go on from. */
  pass(index: number): number {
    const { tokens } = this;
    if (tokens[index]?.text === '{') this.#scopes.push(new Set());
    if (tokens[index]?.text === '}') this.#scopes.pop();
    if (!declaresLocal(tokens, index)) return index + 1;
    const name = declaredNameIndex(tokens, index);
    const followsAttribute = [')', 'else'].includes(tokens[index - 1]?.text ?? '');
    if (!followsAttribute) this.#scopes.at(-1)?.add(tokens[name]?.text ?? '');
    return name + 1;
  }
}
