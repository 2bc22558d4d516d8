// Literals that the code joins into one string, and what the code around them says of their use.
import { type Bounds, type Language, type Literal, literalsOf } from './literals.js';

export interface Chain {
  bounds: Bounds;
  /** The literals, and the bounds of the expressions that stand between and beside them. */
  links: (Literal | Bounds)[];
  first: Literal;
  /** The constant, variable or macro that is set to it. */
  name: string | undefined;
  /** The code on either side. */
  before: string;
  after: string;
}

export const isLiteral = (link: Literal | Bounds): link is Literal => 'opening' in link;

/** How far from a string the code is read. */
const CONTEXT = 300;
const OPERAND = String.raw`[\w:.]+(?:\([^;{}"]*?\))?`;
const MACRO = String.raw`\b[A-Z][A-Z\d_]+(?:\([\w ]*\))?`;
const SUM = /^\)?\s*(?:\+|<<)\s*(?:([^;{}=]+?)\s*(?:\+|<<)\s*)?(?:std::string\()?$/d;
const MACROS_BETWEEN = RegExp(String.raw`^\s*((?:${MACRO}\s*){0,1000})$`, 'd');
const MACROS_BEFORE = RegExp(String.raw`[=,(]\s*((?:${MACRO}\s+)+)$`, 'd');
const MACROS_AFTER = RegExp(String.raw`^\s*((?:${MACRO}\s*)+)[;,)]`, 'd');
const TERM_BEFORE = RegExp(String.raw`(?<![\w:.])(${OPERAND})\s*\+\s*$`, 'd');
const TERM_AFTER = RegExp(String.raw`^\)?\s*(?:\+|<<)\s*&?(${OPERAND})`, 'd');
const DECLARED =
  /#define (\w+)\s*$|\b(\w+)(?:\[\])?\s*(?::[^=;\n]*|\bstring\s*)?:?=\s*(?:\w+!\s*[({]\s*|\(\s*)?$/;

export function chainsOf(
  language: Language,
  source: string,
): { chains: Chain[]; unclosed: number | undefined } {
  const { literals, code, unclosed } = literalsOf(language, source);
  const around = (start: number, end: number) => code.slice(Math.max(0, start), end);

  /** What group 1 of a pattern matches in the code from `start` to `end`: one expression, or a row of macros. */
  const operands = (pattern: RegExp, start: number, end: number, isRow = false): Bounds[] | undefined => {
    const match = pattern.exec(around(start, end));
    const offset = Math.max(0, start) + (match?.indices?.[1]?.[0] ?? 0);
    const items = (match?.[1] ?? '').matchAll(isRow ? RegExp(MACRO, 'g') : /.+/gs);
    return match
      ? Array.from(items, ({ 0: item, index }) => [offset + index, offset + index + item.length])
      : undefined;
  };
  const between = ({ outer: [, start], opening }: Literal, { outer: [end] }: Literal) => {
    if (end - start > CONTEXT) return undefined;
    // In Python, a string on a line after a block of text is a comment.
    const mayTouch = !(/"""|'''/.test(opening) && around(start, end).includes('\n'));
    return operands(SUM, start, end) ?? (mayTouch ? operands(MACROS_BETWEEN, start, end, true) : undefined);
  };

  const chains: Chain[] = [];
  let links: Chain['links'] = [];
  let first: Literal | undefined;
  literals.forEach((literal, i) => {
    first ??= literal;
    const next = literals[i + 1];
    const joint = next && between(literal, next);
    links.push(literal, ...(joint ?? []));
    if (joint) return;
    const [start, end] = [first.outer[0], literal.outer[1]];
    const [before, after] = [around(start - CONTEXT, start), around(end, end + CONTEXT)];
    const near = start - CONTEXT / 2;
    const prefix = operands(TERM_BEFORE, near, start) ?? operands(MACROS_BEFORE, near, start, true) ?? [];
    const suffix =
      operands(TERM_AFTER, end, end + CONTEXT) ?? operands(MACROS_AFTER, end, end + CONTEXT, true) ?? [];
    const declared = DECLARED.exec(around(near, prefix[0]?.[0] ?? start).trimEnd());
    const name = declared?.[1] ?? declared?.[2];
    chains.push({
      bounds: [start, end],
      links: [...prefix, ...links, ...suffix],
      first,
      name,
      before,
      after,
    });
    [links, first] = [[], undefined];
  });
  return { chains, unclosed };
}

/** The arguments that follow a format string, as far as they are plain to see. */
export function argumentsOf({ after }: Chain): string[] {
  const list = /^\s*(?:,|\.format\(|%\s*\(?)([^;"'`]*)/.exec(after)?.[1] ?? '';
  const found: string[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: mark, index } of list.matchAll(/[()[\]{},]/g)) {
    if (mark !== ',') depth += '([{'.includes(mark) ? 1 : -1;
    if (depth > 0 || (depth === 0 && mark !== ',')) continue;
    found.push(list.slice(start, index).trim());
    if (depth < 0) break;
    start = index + 1;
  }
  return found;
}
