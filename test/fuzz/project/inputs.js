// A seed's project after a few mutations, and one more change to make once it has been checked.
import { Random } from '../../gpu/generator/random.js';
import { SEEDS } from './seeds.js';

const PROJECTS = Object.values(SEEDS).map(({ settings, ...files }) => ({
  'umber.config.json': JSON.stringify(settings),
  ...files,
}));
const TEXTS = PROJECTS.flatMap((files) => Object.values(files));
const NAMES = PROJECTS.flatMap((files) => Object.keys(files));
const LINES = TEXTS.flatMap((text) => text.split('\n'));

const TOKEN = /\w+|\s+|::|\$\{|./gs;
const ODD = [
  ...[
    '\r\n',
    '\r',
    '\0',
    '\u2028',
    '\ufeff',
    '\ud800',
    '😀',
    'é',
    '…',
    '\ufffc',
    '\\',
    '\\\n',
    '/*',
    '*/',
    '//',
  ],
  ...['__proto__', 'constructor', 'toString', '../', '4294967296', '1e999', '-1', '$&', 'scale__1'],
];

const MUTATIONS = [
  (random, tokens, at) => tokens.splice(at, random.between(1, 4)),
  (random, tokens, at) => tokens.splice(at, random.between(0, 1), random.pick(tokens) ?? ''),
  (random, tokens, at) =>
    tokens.splice(at, random.between(0, 1), random.pick(random.pick(TEXTS).match(TOKEN))),
  (random, tokens, at) => tokens.splice(at, random.between(0, 1), random.pick(ODD)),
  (random, tokens, at) => tokens.splice(at, 0, `\n${random.pick(LINES)}\n`),
  (random, tokens, at, names) => tokens.splice(at, 0, `\n#include "${random.pick(names)}"\n`),
  (random, tokens, at) => tokens.splice(at, 0, ...tokens.slice(at, at + random.between(0, 30))),
  // Deep nesting, and long chains.
  (random, tokens, at) => {
    const stretch = tokens.slice(at, at + random.between(1, 8)).join('');
    tokens.splice(at, 0, stretch.repeat(random.pick([2, 5, 70, 600])));
  },
  // A comment becomes blanks, over which a careless pattern takes quadratic time.
  (random, tokens, at) =>
    tokens.splice(at, 0, random.chance(1 / 10) ? `/*${' '.repeat(200_000)}*/` : '// A note.\n'),
  // A word for another keeps the text readable, and so reaches further.
  (random, tokens) => {
    const words = [...tokens.keys()].filter((index) => /^\w/.test(tokens[index]));
    if (words.length > 0) tokens[random.pick(words)] = tokens[random.pick(words)];
  },
  (_, tokens, at) => tokens.splice(at),
];

function mutate(random, files) {
  // A wrong configuration ends the check at once, so it is seldom chosen.
  const names = Object.keys(files);
  const name = random.pick(random.chance(1 / 20) ? names : names.slice(1));
  const tokens = files[name].match(TOKEN) ?? [];
  random.pick(MUTATIONS)(random, tokens, random.between(0, tokens.length), names);
  return { [name]: tokens.join('') };
}

export function inputOf(seed) {
  const random = new Random(seed);
  const files = { ...random.pick(PROJECTS) };
  if (random.chance(1 / 6)) Object.assign(files, random.pick(PROJECTS));
  if (random.chance(1 / 10)) files[random.pick(NAMES)] = random.pick(TEXTS);
  for (let count = random.between(0, 5); count > 0; count--) Object.assign(files, mutate(random, files));
  return { files, change: mutate(random, files), triesInit: random.chance(1 / 10) };
}
