// The replacement of what `#define` names, as in C but without `#` and variadic macros.
import { applyEdits } from '../../diagnostics/fixes.js';
import type { Edit } from '../../types.js';
import { endOf, type Range } from '../mapped-text.js';
import { closerOf, spanning, type Token, tokenize } from './tokens.js';

export interface Macro {
  /** `undefined` if it is not written as a function. */
  parameters: string[] | undefined;
  body: string;
}

export type Macros = ReadonlyMap<string, Macro>;

/** Is told of each replacement, with its size and how deep it lies in others, and throws if that is too much. */
type Charge = (size: number, depth: number, outermostUse: Range) => void;

/** The uses of macros in `text`, each with what it comes to. A macro is not replaced within itself. */
export function findReplacements(text: string, macros: Macros, charge: Charge): Edit[] {
  let outermostUse: Range;

  function find(source: string, active: readonly string[], depth: number): Edit[] {
    const replacements: Edit[] = [];
    const tokens = tokenize(source);
    for (let index = 0; index < tokens.length; index++) {
      const name = tokens[index] as Token;
      const macro = macros.get(name.text);
      if (!macro || active.includes(name.text)) continue;
      if (depth === 0) outermostUse = name;
      charge(macro.body.length, depth, outermostUse);
      let { body } = macro;
      if (macro.parameters) {
        const call = readArguments(source, tokens, index + 1);
        if (call?.values.length !== macro.parameters.length) continue;
        const values = call.values.map((value) => expand(value, active, depth + 1));
        body = substitute(body, macro.parameters, values);
        charge(body.length, depth, outermostUse);
        index = call.close;
      }
      const range = spanning(name, tokens[index] as Token);
      replacements.push({ text: expand(body, [...active, name.text], depth + 1), ...range });
    }
    return replacements;
  }

  function expand(source: string, active: readonly string[], depth: number): string {
    return applyEdits(source, find(source, active, depth));
  }

  return find(text, [], 0);
}

function readArguments(source: string, tokens: Token[], open: number) {
  if (tokens[open]?.text !== '(') return undefined;
  const close = closerOf(tokens, open);
  if (close === tokens.length) return undefined;
  const values: string[] = [];
  for (let index = open + 1, start = open; index <= close && close > open + 1; index++) {
    const token = tokens[index] as Token;
    if (token.text === '(') index = closerOf(tokens, index);
    else if (token.text === ',' || index === close) {
      const [first, last] = [tokens[start + 1] as Token, tokens[index - 1] as Token];
      values.push(source.slice(first.offset, endOf(last)));
      start = index;
    }
  }
  return { values, close };
}

function substitute(body: string, parameters: string[], values: string[]): string {
  const uses = tokenize(body).flatMap((token) => {
    const text = values[parameters.indexOf(token.text)];
    return text === undefined ? [] : { ...token, text };
  });
  return applyEdits(body, uses)
    .split('##')
    .map((part) => part.trim())
    .join('');
}
