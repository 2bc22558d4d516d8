// Reads what a comment beside a declaration says about its control, such as `default 2, range 0..10`.

export interface Hints {
  values?: number[];
  isColour?: boolean;
  range?: [min: number, max: number];
  /** What looked like a hint, but could not be read. */
  problems: string[];
}

/** A dot that another follows belongs to a range. */
const NUMBER = String.raw`[-+]?(?:\d+(?:\.(?!\.)\d*)?|\.\d+)(?:e[-+]?\d+)?[fhiu]?`;
const VALUE = `(?:${NUMBER}|true|false)`;
const LIST = String.raw`${VALUE}(?:(?:\s*,\s*|\s+)${VALUE})*`;
/** Prose may follow a hint, but not more of a number or of an expression. */
const END = String.raw`(?=[.,;:]?\s*$|[.,;:]?\s+(?:[\p{L}(]|[-–—]\s+\p{L}))`;

const VALUES = new RegExp(String.raw`^(?:(?:vec\d\S*?)?[([]\s*(${LIST})\s*[)\]]|(${LIST}))${END}`, 'iu');
const COLOUR = new RegExp(String.raw`^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})${END}`, 'iu');
const RANGE = new RegExp(String.raw`^(${NUMBER})\s*(?:\.\.=?|\.\.\.\s|to\s)\s*(${NUMBER})${END}`, 'iu');
/** A run of separators is tried from its start alone, which keeps the time linear. */
const CLAUSE = /\b(default|range)\b\s*[:=]?\s*(.*?)(?:(?<![\s,;])[\s,;]+)?(?=\b(?:default|range)\b|$)/gi;
/** "The default is fine" is no hint. */
const LOOKS_LIKE_VALUE = /^([-+.]*\d|[#([]|vec\d|true\b|false\b)/i;

const numberOf = (text: string): number =>
  ({ true: 1, false: 0 })[text.toLowerCase()] ?? Number.parseFloat(text);

/** The channels of `#rgb`, `#rrggbb`, or either with alpha, from 0 to 1. */
export function parseColour(hex: string): number[] {
  const digits = hex.replace('#', '');
  const pairs = digits.length > 4 ? (digits.match(/../g) ?? []) : [...digits].map((digit) => digit + digit);
  return pairs.map((pair) => Number.parseInt(pair, 16) / 255);
}

function readDefault(text: string): Partial<Hints> | undefined {
  const [, hex] = text.match(COLOUR) ?? [];
  if (hex) return { values: parseColour(hex), isColour: true };
  const [, bracketed, list = bracketed] = text.match(VALUES) ?? [];
  return list ? { values: list.split(/[\s,]+/).map(numberOf) } : undefined;
}

function readRange(text: string): Partial<Hints> | undefined {
  const [, min = '', max = ''] = text.match(RANGE) ?? [];
  const range: Hints['range'] = [numberOf(min), numberOf(max)];
  return range[0] < range[1] && range.every(Number.isFinite) ? { range } : undefined;
}

export function readHints(comment: string): Hints {
  const hints: Hints = { problems: [] };
  for (const [, word = '', text = ''] of comment.matchAll(CLAUSE)) {
    if (!LOOKS_LIKE_VALUE.test(text)) continue;
    const isDefault = word.toLowerCase() === 'default';
    const read = isDefault ? readDefault(text) : readRange(text);
    const example = isDefault ? 'default 1, 0.5 or default #d9772b' : 'range 0..10, from low to high';
    if (read) Object.assign(hints, read);
    else hints.problems.push(`“${word} ${text}” cannot be read. Write it as ${example}.`);
  }
  return hints;
}

/** The comment on the first line, from `start` on, in which `name` is declared. */
export function commentBeside(source: string, name: string, start: number): string {
  const declaration = new RegExp(String.raw`(?<!\p{XID_Continue})${name}(?<!//.*)\s*[:=].*`, 'gu');
  declaration.lastIndex = start;
  const [, line, block] = declaration.exec(source)?.[0].match(/\/\/(.*)|\/\*(.*?)\*\//) ?? [];
  return line ?? block ?? '';
}
