// Puts one fault into a valid shader: a slip of the finger, or a habit from another language.
const TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|\d[\w.]*|\w+|->|&&|\|\||\+\+|--|<<|[-+*/%&|^<>=!]=|\S/g;
const isComment = (text) => /^\/[/*]/.test(text);
const ARGUMENT = String.raw`(?:[^(),]|\([^()]*\))+`;
const pattern = (...parts) => new RegExp(String.raw(...parts), 'g');

/** For each kind, what it finds and what it writes there. */
const HABITS = {
  'let for var': [/\bvar(?= \w+(?::[^=;]*)? =)/g, 'let'],
  'const for let': [/\blet\b/g, 'const'],
  'let for const': [/\bconst\b/g, 'let'],
  'no suffix': [/\b(\d+)[uif]\b/g, '$1'],
  'float literal': [/(?<![\w.])(\d+)u?(?![\w.])/g, '$1.0'],
  'integer literal': [/(?<![\w.])(\d+)\.0(?!\w)/g, '$1u'],
  'no conversion': [pattern`\b[fiu]32\((${ARGUMENT})\)`, '($1)'],
  'no splat': [pattern`\bvec[234](?:f|<f32>)?\((${ARGUMENT})\)`, '$1'],
  'no swizzle': [/\.(?:[xyzw]{1,4}|[rgba]{1,4})\b/g, ''],
  'no reduction': [pattern`\b(?:all|any)\((${ARGUMENT})\)`, '($1)'],
  'no element type': [/\b(vec[234]|mat[234]x[234])(?:[fiu]\b|<\w+>)/g, '$1'],
  'no attribute': [/@\w+(?:\([^()]*\))?/g, ''],
  'no return type': [/->[^{]*/g, ''],
  'no default': [/\bdefault:? \{\s*\}/g, ''],
  'no address space': [/\bvar<[^>]*>/g, 'var'],
  'no directive': [/\benable \w+;/g, ''],
  'no declaration': [/^(?:const|alias|override) [^;]*;|^(?:@.*\n)*(?:fn|struct) [\s\S]*?^\}/gm, ''],
  'other order': [pattern`\((${ARGUMENT}), (${ARGUMENT})(?=[,)])`, '($2, $1'],
  'atomic as a variable': [pattern`\batomicAdd\(&(${ARGUMENT}), (${ARGUMENT})\);`, '$1 += $2;'],
  'atomic as a value': [pattern`\batomicLoad\(&(${ARGUMENT})\)`, '$1'],
  ternary: [pattern`\bselect\((${ARGUMENT}), (${ARGUMENT}), (${ARGUMENT})\)`, '($3 ? $2 : $1)'],
  'C declaration': [/\bvar (\w+): (\w+) =/g, '$2 $1 ='],
  'HLSL type': [/\bvec([234])(?:f\b|<f32>)/g, 'float$1'],
  'HLSL function': [/\bmix\(/g, 'lerp('],
  'no braces': [/(?<=\bif \(.*\) )\{\s*([^{};]*;)\s*\}/g, '$1'],
};

export function seededRandom(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

function misspell(word, randomBelow) {
  const at = randomBelow(word.length);
  const [before, letter, next, after] = [word.slice(0, at), word[at], word[at + 1] ?? '', word.slice(at + 2)];
  const slips = [next, letter + letter + next, next + letter, `q${next}`];
  return before + slips[randomBelow(slips.length)] + after;
}

/** Each token left out, doubled and misspelt. A fault has the `text` that replaces `old` at `index`. */
export function* slipsIn(source, randomBelow) {
  for (const { 0: old, index } of source.matchAll(TOKEN)) {
    if (isComment(old)) continue;
    yield { kind: 'lost token', index, old, text: '' };
    yield { kind: 'doubled token', index, old, text: `${old} ${old}` };
    if (/^[a-z]/i.test(old)) yield { kind: 'misspelling', index, old, text: misspell(old, randomBelow) };
  }
}

export function* habitsIn(source) {
  const code = source.replace(TOKEN, (token) => (isComment(token) ? ' '.repeat(token.length) : token));
  for (const [kind, [search, template]] of Object.entries(HABITS)) {
    for (const match of code.matchAll(search)) {
      const text = template.replace(/\$(\d)/g, (_, group) => match[group]);
      yield { kind, index: match.index, old: source.substr(match.index, match[0].length), text };
    }
  }
}

export const withFault = (source, { index, old, text }) =>
  source.slice(0, index) + text + source.slice(index + old.length);

export const describeFault = (source, { kind, index, old, text }) =>
  `${source.slice(0, index).split('\n').length}: ${kind}: '${old.slice(0, 60)}' became '${text.slice(0, 60)}'`;

export const commentsOf = (source) => source.match(TOKEN)?.filter(isComment) ?? [];

/** Puts a comment after some of the words and spaces near `index`. Each has marks that a careless search would find. */
export function withCommentsNear(source, index, randomBelow) {
  let count = 0;
  return source.replace(TOKEN, (token, at) => {
    const isApart = /^\w/.test(token) || /\s/.test(source[at + token.length] ?? '');
    const isChosen = Math.abs(at - index) < 40 && !isComment(token) && isApart && randomBelow(3) === 0;
    return isChosen ? `${token} /* ${count++}: +=, (;) */` : token;
  });
}
