// The string literals of Rust, C, C++, Go and Python. Finding them takes no parser: only comments and quotes matter.

export type Bounds = readonly [number, number];
/** Whether a string's fields stand in braces or after percent signs. */
export type Format = 'braces' | 'percent';

export interface Language {
  /** Matches what may hide a quote, or else a string's opening as group 1. */
  tokens: RegExp;
  /** Where the text that starts at `start` ends, and the length of what closes it. */
  close(source: string, start: number, opening: string): { end: number; length: number };
  isRaw(opening: string): boolean;
  interpolates?(opening: string): boolean;
  /** What the code on either side of a string says of it. */
  formatOf(before: string, after: string): Format | undefined;
}

function closeRaw(source: string, start: number, closing: string) {
  const end = source.indexOf(closing, start);
  return { end: end < 0 ? source.length : end, length: closing.length };
}

/** A string of one line ends with it, so that a stray quote does not turn the rest of the file inside out. */
function closeEscaped(source: string, start: number, closing: string, isOneLine: boolean) {
  let end = start;
  while (end < source.length && !source.startsWith(closing, end) && !(isOneLine && source[end] === '\n')) {
    end += source[end] !== '\\' ? 1 : source.startsWith('\r\n', end + 1) ? 3 : 2;
  }
  return { end, length: closing.length };
}

function closeParenthesis(source: string, start: number) {
  const marks = /\/\/.*|[()]/g;
  marks.lastIndex = start;
  for (let depth = 1, mark = marks.exec(source); mark; mark = marks.exec(source)) {
    depth += mark[0] === '(' ? 1 : mark[0] === ')' ? -1 : 0;
    if (depth === 0) return { end: mark.index, length: 1 };
  }
  return { end: source.length, length: 1 };
}

const printf = (before: string) => (/printf\w*\([^;"`]*$/i.test(before) ? 'percent' : undefined);

const RUST: Language = {
  tokens: /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|'(?:\\.[^'\n]*|[^'\\])'|(\b[bc]?r#*"|")/g,
  close: (source, start, opening) =>
    opening === '"'
      ? closeEscaped(source, start, '"', false)
      : closeRaw(source, start, `"${opening.replace(/[^#]/g, '')}`),
  isRaw: (opening) => opening !== '"',
  formatOf: (before) =>
    /\b(?:format\w*!\s*[({]|write\w*!\s*[({][^,]*,|print\w*!\s*\()\s*$/.test(before) ? 'braces' : undefined,
};

/** Repeated groups are bounded, here and elsewhere, because each turn of one takes room on the engine's stack. */
const CHARACTER = /'(?:\\.|[^'\\\n]){0,1000}'/;

/** A macro such as `CODE(…)` that makes a string of its argument shows itself by the WGSL that follows. */
const QUOTING_MACRO =
  /\b[A-Z][A-Z_]+\((?=\s*(?:\/\/.*\s+){0,20}(?:@\w|struct \w+ \{|fn \w+\(|var<|enable \w|const \w+ ?[:=]))/;

const CPP: Language = {
  tokens: RegExp(
    String.raw`//.*|/\*[\s\S]*?(?:\*/|$)|\\\r?\n|(?<!\w)${CHARACTER.source}|(R"[^\s()\\"]{0,16}\(|"|${QUOTING_MACRO.source})`,
    'g',
  ),
  close(source, start, opening) {
    if (opening === '"') return closeEscaped(source, start, '"', true);
    return opening.includes('"')
      ? closeRaw(source, start, `)${opening.slice(2, -1)}"`)
      : closeParenthesis(source, start);
  },
  isRaw: (opening) => opening !== '"',
  formatOf: (before) => (/\bv?format\(\s*$/.test(before) ? 'braces' : printf(before)),
};

const GO: Language = {
  tokens: RegExp(String.raw`//.*|/\*[\s\S]*?(?:\*/|$)|${CHARACTER.source}|([\x60"])`, 'g'),
  close: (source, start, opening) =>
    opening === '`' ? closeRaw(source, start, '`') : closeEscaped(source, start, '"', true),
  isRaw: (opening) => opening === '`',
  formatOf: printf,
};

const PYTHON: Language = {
  tokens: /#.*|\\\r?\n|((?:\b[rfbu]{1,2})?(?:"""|'''|"|'))/gi,
  // Even in a raw string, a backslash keeps a quote from closing it.
  close(source, start, opening) {
    const quotes = opening.replace(/\w/g, '');
    return closeEscaped(source, start, quotes, quotes.length === 1);
  },
  isRaw: (opening) => /r/i.test(opening),
  interpolates: (opening) => /f/i.test(opening),
  formatOf: (_, after) =>
    /^\s*\.format\b/.test(after) ? 'braces' : /^ *%/.test(after) ? 'percent' : undefined,
};

export function languageOf(file: string): Language | undefined {
  if (/\.(?:c|cc|cpp|cxx|h|hh|hpp|hxx|inl|mm)$/i.test(file)) return CPP;
  return file.endsWith('.rs') ? RUST : file.endsWith('.go') ? GO : file.endsWith('.py') ? PYTHON : undefined;
}

export interface Literal {
  opening: string;
  /** With its quotes. */
  outer: Bounds;
  inner: Bounds;
  isRaw: boolean;
}

export interface Scan {
  literals: Literal[];
  /** The source with spaces for its comments, characters and line continuations. */
  code: string;
  /** Where a string starts that runs to the end of the file. */
  unclosed: number | undefined;
}

export function literalsOf(language: Language, source: string): Scan {
  const literals: Literal[] = [];
  const tokens = RegExp(language.tokens);
  let code = '';
  let unclosed: number | undefined;
  for (let match = tokens.exec(source); match; match = tokens.exec(source)) {
    const { 0: token, 1: opening, index } = match;
    if (opening === undefined) {
      code += source.slice(code.length, index) + ' '.repeat(token.length);
      continue;
    }
    const start = tokens.lastIndex;
    const { end, length } = language.close(source, start, opening);
    tokens.lastIndex = end + length;
    if (end >= source.length) unclosed = index;
    else
      literals.push({
        opening,
        outer: [index, end + length],
        inner: [start, end],
        isRaw: language.isRaw(opening),
      });
  }
  return { literals, code: code + source.slice(code.length), unclosed };
}
