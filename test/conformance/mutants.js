// Seeded mutations of shaders. They work on tokens and brackets, and know nothing of Umber's parser.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { Random } from '../gpu/generator/random.js';
import * as wgsl from './vocabulary.js';

const TOKEN =
  /@\w+|(?:\d|\.\d)(?:[eEpP][-+]\d|[\w.])*|\p{XID_Continue}+|<<=|>>=|->|\+\+|--|&&|\|\||<<|>>|[-+*/%&|^<>=!]=|\S/gu;
const TYPE = /^(?:bool|[iuf]32|f16|vec\d\w?|mat\dx\d\w?|array|atomic|ptr|buffer|sampler\w*|texture_\w+)$/;
const KEYWORD =
  /^(?:alias|break|case|const|const_assert|continue|continuing|default|diagnostic|discard|else|enable|fn|for|if|let|loop|override|requires|return|struct|switch|var|while)$/;
const STATEMENTS = [
  ...wgsl.words('break; continue; return; discard; workgroupBarrier(); _=dpdx(1.0); _=subgroupElect(); {} ;'),
  ...[
    'return $;',
    'break if $;',
    '_ = $;',
    '$ = $;',
    '$++;',
    '$ += $;',
    '$;',
    'const_assert $;',
    'continuing {}',
  ],
  ...['let # = $;', 'var # = $;', 'const # = $;', 'let # = &$;', 'if $ { return; }', 'if bool($) { break; }'],
];
const WRAPPERS = [
  ...[
    '{ % }',
    'if bool($) { % }',
    'if $ {} else { % }',
    'loop { % }',
    'loop { % break; }',
    'while bool($) { % }',
  ],
  ...['loop { continuing { % break if bool($); } }', 'for (;;) { % }', 'switch i32($) { default { % } }'],
  ...['if bool($) { return; } %', 'switch $ { case 1, $ { % } default {} }'],
];
const EXPRESSION_WRAPPERS = [
  ...wgsl.words(
    '(%) -% !% ~% &% *% *&% %.x %.xy %.zyx %.xx %[0] %[4] %[$] array(%,$)[0] vec2(%).y select(%,%,$)',
  ),
  ...['(false && bool(%))', '(bool($) || bool(%))'],
];
const SETS = [
  wgsl.BINARY_OPERATORS,
  wgsl.ASSIGNMENTS,
  wgsl.ADDRESS_SPACES,
  wgsl.ACCESS_MODES,
  wgsl.BUILTIN_VALUES,
  wgsl.BUILTINS,
  wgsl.words('let var const override'),
  wgsl.words('break continue return discard'),
  wgsl.words('if while switch const_assert'),
];

/** A shader as tokens, with the ranges [start, end) that mutations choose from. */
class Shader {
  constructor(code) {
    this.code = code.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, '').replace(/\n\s*/g, '\n');
    this.tokens = [...this.code.matchAll(TOKEN)].map(({ 0: text, index }) => ({ text, index }));
    for (const kind of wgsl.words('types names operands arguments attributes statements')) this[kind] = [];
    this.#pairBrackets();
    for (let i = 0; i < this.tokens.length; i++) this.#classify(i);
  }

  #pairBrackets() {
    const open = [];
    for (const [i, token] of this.tokens.entries()) {
      const isTemplate =
        token.text === '<' && (TYPE.test(this.at(i - 1)) || /^(var|bitcast|buffer\w+)$/.test(this.at(i - 1)));
      if (isTemplate || '([{'.includes(token.text)) open.push(token);
      else if (')]}'.includes(token.text) && open.length) open.pop().end = i + 1;
      else if (/^>+$/.test(token.text)) {
        for (let n = token.text.length; n > 0 && open.at(-1)?.text === '<'; n--) open.pop().end = i + 1;
      }
    }
  }

  at(i) {
    return this.tokens[i]?.text ?? '';
  }

  /** Just past token `i`, or past its closing bracket. */
  #skip(i) {
    return this.tokens[i].end ?? i + 1;
  }

  #skipWhile(i, goesOn) {
    while (i < this.tokens.length && goesOn(this.at(i), i)) i = this.#skip(i);
    return i;
  }

  #classify(i) {
    const [before, text] = [this.at(i - 1), this.at(i)];
    const withBrackets = (bracket) => (this.at(i + 1) === bracket ? this.#skip(i + 1) : i + 1);
    if (TYPE.test(text)) this.types.push([i, withBrackets('<')]);
    else if (text[0] === '@') this.attributes.push([i, withBrackets('(')]);
    else if (/^[a-z_]/i.test(text) && !KEYWORD.test(text)) this.names.push([i, i + 1]);

    const startsOperand = /^[\w.]./.test(`${text} `) && text !== '.' && !KEYWORD.test(text);
    if (
      startsOperand &&
      /^(?:[-+*/%&|^<>=!(,[]+|return|if|case)$/.test(before) &&
      before !== '->' &&
      this.at(i + 1) !== ':'
    ) {
      const isPostfix = (next, j) =>
        '([.'.includes(next) || this.at(j - 1) === '.' || (next === '<' && this.tokens[j].end);
      this.operands.push([i, this.#skipWhile(i + 1, isPostfix)]);
    }
    if ((before === '(' || before === ',') && !')}'.includes(text)) {
      this.arguments.push([i, this.#skipWhile(i, (next) => !',)};>'.includes(next))]);
    }
    if (/^[;{}]?$/.test(before) && text !== '}' && text !== 'else') {
      const last = this.#skipWhile(
        i,
        (next, j) => !';}'.includes(next) && (next !== '{' || this.at(this.#skip(j)) === 'else'),
      );
      if (last < this.tokens.length && this.at(last) !== '}') this.statements.push([i, this.#skip(last)]);
    }
  }

  #offsets([start, end]) {
    const from = this.tokens[start].index;
    return [from, end > start ? this.tokens[end - 1].index + this.at(end - 1).length : from];
  }

  text(range) {
    return this.code.slice(...this.#offsets(range));
  }

  /** The code after some [range, text] replacements. One that overlaps a later one is dropped. */
  edit(...edits) {
    let code = this.code;
    let limit = Infinity;
    for (const [range, text] of edits.sort(([a], [b]) => b[0] - a[0])) {
      const [from, to] = this.#offsets(range);
      if (to > limit) continue;
      code = `${code.slice(0, from)} ${text} ${code.slice(to)}`;
      limit = from;
    }
    return code;
  }
}

function mutate(shader, random) {
  const everyToken = () => shader.tokens.map((_, i) => [i, i + 1]);
  // What is near in the text is more likely to be in scope.
  const near = (ranges, [start]) => {
    const close = ranges.filter(([other]) => other < start + 10 && other > start - 80);
    return random.pick(close.length && random.chance(0.8) ? close : ranges);
  };
  const nearText = (ranges, range) => (ranges.length ? shader.text(near(ranges, range)) : '1');
  const fill = (pattern, range) =>
    pattern.replace(/[%$#]/g, (hole) => {
      if (hole === '%') return shader.text(range);
      if (hole === '#') return random.chance(0.5) ? 'added' : nearText(shader.names, range);
      return random.chance(0.2) ? random.pick(wgsl.LITERALS) : nearText(shader.operands, range);
    });
  const on = (ranges, edits) => () => {
    const list = typeof ranges === 'function' ? ranges() : ranges;
    return list.length > 0 && shader.edit(...edits(random.pick(list), list));
  };
  const replace = (ranges, make) => on(ranges, (range, list) => [[range, make(range, list)]]);
  const rewrite = (ranges, patterns) => replace(ranges, (range) => fill(random.pick(patterns), range));
  const copy = (ranges) => replace(ranges, (range, list) => nearText(list, range));
  const swap = (ranges) =>
    on(ranges, (range, list) => {
      const other = near(list, range);
      return [
        [range, shader.text(other)],
        [other, shader.text(range)],
      ];
    });
  const move = (ranges) =>
    on(ranges, (range, list) => {
      const [start] = near(list, range);
      return [
        [range, ''],
        [[start, start], shader.text(range)],
      ];
    });
  const withinSet = (set) =>
    replace(
      () => everyToken().filter(([i]) => set.includes(shader.at(i))),
      () => random.pick(set),
    );
  const { types, names, operands, attributes, statements } = shader;
  const anyAttribute = () => random.pick(wgsl.ATTRIBUTES);

  return random.firstOf([
    [8, rewrite(types, wgsl.VALUE_TYPES)],
    [4, rewrite(types, [...wgsl.MEMORY_TYPES, 'array<%,2>', 'array<%>', 'ptr<function,%>', 'array<%,$>'])],
    [2, rewrite(types, wgsl.TEXTURES)],
    [3, copy(types)],
    [6, withinSet(wgsl.BINARY_OPERATORS)],
    ...SETS.map((set) => [3, withinSet(set)]),
    [6, copy(names)],
    [8, copy(operands)],
    [8, rewrite(operands, wgsl.LITERALS)],
    [8, rewrite(operands, EXPRESSION_WRAPPERS)],
    [
      2,
      replace(operands, (range) =>
        fill(`${random.pick(wgsl.BUILTINS)}(%${', $'.repeat(random.between(0, 2))})`, range),
      ),
    ],
    [2, replace(operands, (range) => fill(`${random.pick(wgsl.VALUE_TYPES)}(%)`, range))],
    [4, swap(shader.arguments)],
    [2, rewrite(shader.arguments, ['', '%, %', '%,', '%, $'])],
    [2, rewrite(attributes, ['', '% %'])],
    [3, replace(attributes, (range) => `${random.chance(0.5) ? shader.text(range) : ''} ${anyAttribute()}`)],
    [2, move(attributes)],
    [
      2,
      replace(
        random.chance(0.5) ? statements : shader.arguments,
        (range) => `${anyAttribute()} ${shader.text(range)}`,
      ),
    ],
    [6, rewrite(statements, ['', '', '% %'])],
    [6, move(statements)],
    [6, rewrite(statements, WRAPPERS)],
    [8, replace(statements, (range) => fill(`% ${random.pick(STATEMENTS)}`, range))],
    [2, rewrite(everyToken, ['', '% %', '% ,', '% ;', '(%)'])],
    [1, copy(everyToken)],
  ]);
}

/** The shaders in the `.wgsl` files under some folders. A line that starts with "// ---" begins another. */
export function readShaders(folders) {
  return folders.flatMap((folder) =>
    fs
      .readdirSync(folder, { recursive: true })
      .filter((file) => file.endsWith('.wgsl'))
      .sort()
      .flatMap((file) =>
        fs
          .readFileSync(path.join(folder, file), 'utf8')
          .split(/^(?=\/\/ ---)/m)
          .map((code) => ({ origin: file, code })),
      ),
  );
}

/**
 * `count` different cases, each a seed with one mutation or a few. A mutant of a valid shader tests a rule by
 * itself, so most come from those, and some that stay valid become seeds in turn.
 */
export function* mutants(seeds, count, seed, isValid) {
  const random = new Random(seed);
  const all = seeds
    .map(({ origin, code }) => ({ origin, shader: new Shader(code) }))
    .filter(({ shader }) => shader.tokens.length > 3);
  const valid = all.filter(({ shader }) => isValid(shader.code));
  const seen = new Set();
  while (seen.size < count) {
    const { origin, shader } = random.pick(valid.length && random.chance(0.7) ? valid : all);
    let code = mutate(shader, random);
    while (random.chance(0.2) && /\w/.test(code)) code = mutate(new Shader(code), random);
    const digest = createHash('sha1').update(code).digest('base64');
    if (seen.has(digest)) continue;
    seen.add(digest);
    if (random.chance(0.05) && /\w/.test(code) && isValid(code))
      valid.push({ origin, shader: new Shader(code) });
    const entryPoint = /\boverride\b/.test(code) ? /@compute\b[^{]*?\bfn\s+(\w+)/.exec(code)?.[1] : undefined;
    yield { origin, code, entryPoint };
  }
}
