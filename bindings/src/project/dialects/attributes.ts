// Where an attribute such as `@group(0)` ends, and what it is called.
import type { Range } from '../mapped-text.js';
import { afterBlanks, BLANKS, endOfBrackets, matchFrom, WORD_PART } from './patterns.js';
import type { Token } from './tokens.js';

export interface Attribute extends Range {
  /** Whatever comes after the '@'. */
  name: Token;
}

const NAME_AFTER_AT = RegExp(String.raw`${BLANKS}(${WORD_PART}+|[^\0- ])`, 'y');

/** `code` has no comments, and an '@' at `offset`. */
export function attributeAt(code: string, offset: number): Attribute {
  const match = matchFrom(NAME_AFTER_AT, code, offset + 1);
  const text = match?.[1] ?? '';
  const afterName = match ? NAME_AFTER_AT.lastIndex : offset + 1;
  const next = afterBlanks(code, afterName);
  const end = code[next] === '(' ? endOfBrackets(code, next) : afterName;
  return {
    offset,
    length: end - offset,
    name: { text, offset: afterName - text.length, length: text.length },
  };
}
