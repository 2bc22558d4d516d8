// The string literals of Rust, C++, Go and Python. Finding them takes no parser: only comments and quotes matter.

export interface Language {
  /** Matches what may hide a quote, or else a string's opening as group 1. */
  tokens: RegExp;
  closing(opening: string): string;
  isRaw(opening: string): boolean;
  /** How the string, or the code on either side of it, shows that it has fields in braces or after percent signs. */
  formatOf(opening: string, before: string, after: string): 'braces' | 'percent' | undefined;
}

const printf = (before: string) => (/printf\w*\([^;"]*$/i.test(before) ? 'percent' : undefined);

const RUST: Language = {
  tokens: /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|'(?:\\.[^'\n]*|[^'\\])'|(\b[bc]?r#*"|")/g,
  closing: (opening) => `"${opening.replace(/[^#]/g, '')}`,
  isRaw: (opening) => opening !== '"',
  formatOf: (_, before) =>
    /\b(?:format\w*!\s*[({]|write\w*!\s*[({][^,]*,|print\w*!\s*\()\s*$/.test(before) ? 'braces' : undefined,
};

const CPP: Language = {
  tokens: /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|(?<!\w)'(?:\\.|[^'\\\n])*'|(R"[^\s()\\"]{0,16}\(|")/g,
  closing: (opening) => (opening === '"' ? '"' : `)${opening.slice(2, -1)}"`),
  isRaw: (opening) => opening !== '"',
  formatOf: (_, before) => (/\bv?format\(\s*$/.test(before) ? 'braces' : printf(before)),
};

const GO: Language = {
  tokens: /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|'(?:\\.|[^'\\\n])*'|([`"])/g,
  closing: (opening) => opening,
  isRaw: (opening) => opening === '`',
  formatOf: (_, before) => printf(before),
};

const PYTHON: Language = {
  tokens: /#.*|((?:\b[rfbu]{1,2})?(?:"""|'''|"|'))/gi,
  closing: (opening) => opening.replace(/\w/g, ''),
  isRaw: (opening) => /r/i.test(opening),
  formatOf(opening, _, after) {
    if (/f/i.test(opening) || /^\s*\.format\b/.test(after)) return 'braces';
    return /^\s*%/.test(after) ? 'percent' : undefined;
  },
};

export function languageOf(file: string): Language | undefined {
  if (/\.(?:c|cc|cpp|cxx|h|hh|hpp|hxx|inl|mm)$/i.test(file)) return CPP;
  return file.endsWith('.rs') ? RUST : file.endsWith('.go') ? GO : file.endsWith('.py') ? PYTHON : undefined;
}

export interface Literal {
  opening: string;
  /** With its quotes. */
  outer: readonly [number, number];
  inner: readonly [number, number];
  isRaw: boolean;
}

/** `unclosed` is where a string starts that runs to the end of the file. */
export function literalsOf(language: Language, source: string): { literals: Literal[]; unclosed?: number } {
  const literals: Literal[] = [];
  const tokens = RegExp(language.tokens);
  for (let match = tokens.exec(source); match; match = tokens.exec(source)) {
    const [, opening] = match;
    if (opening === undefined) continue;
    const start = tokens.lastIndex;
    const [closing, isRaw] = [language.closing(opening), language.isRaw(opening)];
    const isOneLine = language !== RUST && (closing === '"' || closing === "'");
    // Even in Python's raw strings, a backslash keeps a quote from closing.
    const hasEscapes = !isRaw || language === PYTHON;
    let end = start;
    while (end < source.length && !source.startsWith(closing, end) && !(isOneLine && source[end] === '\n')) {
      end += hasEscapes && source[end] === '\\' ? (source.startsWith('\r\n', end + 1) ? 3 : 2) : 1;
    }
    if (end >= source.length) return { literals, unclosed: match.index };
    tokens.lastIndex = end + closing.length;
    literals.push({ opening, outer: [match.index, tokens.lastIndex], inner: [start, end], isRaw });
  }
  return { literals };
}
