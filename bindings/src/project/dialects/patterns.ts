// Parts of patterns, for the readers that go through whole files. Most of a check's JavaScript runs before it is
// optimized, while a pattern is machine code at once, so those readers let a pattern pass over all that they can.

/** ASCII letters, '_', and anything beyond ASCII but for blanks and punctuation. */
export const LETTERS = String.raw`A-Za-z_\u00aa-\u1fff\u2070-\uffff`;
export const WORD_PART = String.raw`[\d${LETTERS}]`;
export const NAME = `[${LETTERS}]${WORD_PART}*`;
export const QUOTED = String.raw`"[^"\n]*"`;
export const BLANKS = String.raw`[\0- ]*`;

/** Any of these alternatives, as a whole word. */
export const word = (alternatives: string): string => `(?<!${WORD_PART})(?:${alternatives})(?!${WORD_PART})`;

/** A name starts here, and is no member. */
export const AT_FREE_NAME = String.raw`(?=[${LETTERS}])(?<!${WORD_PART})(?<!\.${BLANKS})`;

/** What lies between a keyword and the name that it declares, which may be the template list of a `var`. */
export const BEFORE_DECLARED_NAME = `${BLANKS}(?:<[^<>;]*>${BLANKS})?`;

/** The match of a sticky pattern at `offset`, or that of a global one from there on. */
export function matchFrom(pattern: RegExp, code: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(code);
}

/** Where that match ends, or -1. This makes no object. */
export function endOfMatch(pattern: RegExp, code: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(code) ? pattern.lastIndex : -1;
}

const ANY_BLANKS = RegExp(BLANKS, 'y');

export const afterBlanks = (code: string, offset: number): number => endOfMatch(ANY_BLANKS, code, offset);

export function beforeBlanks(code: string, offset: number): number {
  let start = offset;
  while (start > 0 && code.charCodeAt(start - 1) <= 0x20) start--;
  return start;
}

const BRACKETS = {
  '(': RegExp(`[()]|${QUOTED}`, 'g'),
  '[': RegExp(String.raw`[[\]]|${QUOTED}`, 'g'),
  '{': RegExp(`[{}]|${QUOTED}`, 'g'),
};

/** After the bracket that closes the one at `open`, or after the last token if none does. */
export function endOfBrackets(code: string, open: number): number {
  const opener = code[open] as keyof typeof BRACKETS;
  let end = open + 1;
  for (let depth = 1; depth > 0; ) {
    end = endOfMatch(BRACKETS[opener], code, end);
    if (end < 0) return beforeBlanks(code, code.length);
    if (code[end - 1] !== '"') depth += code[end - 1] === opener ? 1 : -1;
  }
  return end;
}
