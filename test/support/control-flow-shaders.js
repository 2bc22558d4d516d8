// Random shaders that are valid but for their uniformity or their aliasing.

function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const below = (n) => Math.floor(next() * n);
  const pick = (items) => items[below(items.length)];
  return { below, pick, chance: (p) => next() < p, choose: (...makers) => pick(makers.filter(Boolean))() };
}

const times = (n, make) => Array.from({ length: n }, (_, i) => make(i));

const UNIFORMITY_PRELUDE = `enable subgroups;
@group(0) @binding(0) var<storage> fixed: array<u32, 4>;
@group(0) @binding(1) var<storage, read_write> changing: array<u32, 4>;
var<workgroup> tile: array<u32, 4>;
var<private> own: u32;
`;

/** Branches, loops, pointers and calls around a few collective calls, of which about half fail. */
export function uniformityShader(seed) {
  const { below, pick, chance, choose } = seeded(seed);
  const varyingShare = pick([0.03, 0.08, 0.2]);
  const usesSubgroups = chance(0.3);
  const helperCount = below(3);
  let names = 0;
  let callable = 0;

  const varying = (at) =>
    pick(['own', 'changing[0]', ...at.inputs, ...(usesSubgroups ? ['subgroupMax(1u)', 'tile[1]'] : [])]);

  const place = (at) =>
    choose(
      () => pick(at.scalars),
      () => pick(at.scalars),
      () => pick(at.scalars),
      () => `list[${chance(0.5) ? below(2) : `${pick(at.scalars)} % 2u`}]`,
    );

  function call(at) {
    const first = place(at);
    const others = at.scalars.filter((name) => name !== first && !name.startsWith('(*alias'));
    const second = first.startsWith('(*alias') ? 'spare' : pick(others);
    return `helper${below(callable)}(${value(at, 0)}, &${first}, &${second})`;
  }

  function value(at, depth = 1) {
    if (chance(varyingShare)) return varying(at);
    return choose(
      () => 'fixed[0]',
      () => place(at),
      () => place(at),
      () => pick(at.lets),
      () => `pair.${pick(['x', 'y'])}`,
      depth > 0 && (() => `(${value(at, depth - 1)} + ${value(at, depth - 1)})`),
      depth > 0 && (() => `fixed[${value(at, depth - 1)}]`),
      depth > 0 && callable > 0 && (() => call(at)),
    );
  }

  const test = (at) => `${value(at)} == ${below(3)}u`;
  const condition = (at) => (chance(0.8) ? test(at) : `${test(at)} ${pick(['&&', '||'])} ${test(at)}`);
  const filter = () =>
    usesSubgroups && chance(0.15)
      ? `@diagnostic(${pick(['off', 'warning', 'error'])}, subgroup_uniformity) `
      : '';

  const collective = (at) =>
    choose(
      () => 'workgroupBarrier();',
      () => `if ${place(at)} == 0u { workgroupBarrier(); }`,
      () => `${place(at)} = workgroupUniformLoad(&tile[${value(at)}]);`,
      usesSubgroups && (() => `if ${place(at)} == 0u { _ = subgroupAny(true); }`),
      usesSubgroups && (() => `_ = subgroupShuffleXor(1u, ${value(at)});`),
    );

  const update = (at) =>
    choose(
      () => `${place(at)} = ${value(at)}`,
      () => `${place(at)} = ${value(at)}`,
      () => `${place(at)} = 1u`,
      () => `${place(at)} += ${value(at)}`,
      () => `${place(at)}++`,
      () => `pair.${pick(['xy', 'yx'])} = vec2(${value(at)})`,
      () => `pair.x = ${value(at)}`,
      () => `list = array(${value(at)}, 1u)`,
      callable > 0 && (() => call(at)),
    );

  function declaration(at) {
    const name = `n${names++}`;
    const [text, list, use] = choose(
      () => [`let ${name} = ${value(at)};`, at.lets, name],
      () => [`var ${name} = ${value(at)};`, at.scalars, name],
      () => [`var ${name}: u32;`, at.scalars, name],
      () => [`let alias_${name} = &${place(at)};`, at.scalars, `(*alias_${name})`],
    );
    list.push(use);
    return text;
  }

  const jumps = (at) => [at.exit, at.canBreak && 'break;', at.canContinue && 'continue;'].filter(Boolean);

  function statements(outer, changes = {}) {
    const at = { ...outer, ...changes, lets: [...outer.lets], scalars: [...outer.scalars] };
    at.depth++;
    const list = times(below(at.depth === 1 ? 6 : 3) + (at.depth === 1 ? 1 : 0), () => statement(at));
    if (at.depth > 1 && jumps(at).length > 0 && chance(0.3)) list.push(pick(jumps(at)));
    return list.join('\n');
  }

  const block = (at, changes) => `${filter()}{\n${statements(at, changes)}\n}`;

  function loop(at) {
    const inLoop = { canBreak: true, canContinue: true };
    const inContinuing = { canBreak: false, canContinue: false, exit: undefined };
    return choose(
      () => `while ${condition(at)} ${block(at, inLoop)}`,
      () => `for (${update(at)}; ${condition(at)}; ${update(at)}) ${block(at, inLoop)}`,
      () => `loop {\n${statements(at, inLoop)}\nbreak;\n}`,
      () => `loop {\nif ${condition(at)} { break; }\n${statements(at, inLoop)}\n}`,
      () =>
        `loop ${filter()}{\n${statements(at, inLoop)}\ncontinuing ${filter()}{\n${statements(at, inContinuing)}\n` +
        `break if ${condition(at)};\n}\n}`,
    );
  }

  function compound(at) {
    const arms = () => times(1 + below(3), () => `if ${condition(at)} ${block(at)}`).join(' else ');
    const clause = (label) => `${label} ${block(at, { canBreak: true })}`;
    return choose(
      () => `if ${condition(at)} ${block(at)}`,
      () => (chance(0.5) ? arms() : `${arms()} else ${block(at)}`),
      () => `switch ${value(at)} ${filter()}{\n${clause('case 1u')}\n${clause('default')}\n}`,
      () => loop(at),
      () => loop(at),
    );
  }

  function statement(at) {
    if (chance(0.04)) return collective(at);
    if (at.depth < 4 && chance(0.7 / at.depth)) return filter() + compound(at);
    return chance(0.2) ? declaration(at) : `${update(at)};`;
  }

  const LOCALS = 'var a = 0u; var b = 0u; var spare = 0u; var pair: vec2u; var list: array<u32, 2>;';
  const helpers = times(helperCount, (i) => {
    callable = i;
    const at = { depth: 0, inputs: [], lets: ['given'], scalars: ['a', '(*p)', '(*q)'] };
    const exit = `return ${pick(['1u', 'given', 'a', '*p'])};`;
    return `${filter()}fn helper${i}(given: u32, p: ptr<function, u32>, q: ptr<function, u32>) -> u32 {
${LOCALS}\n${statements(at, { exit })}\nreturn ${value(at, 0)};\n}\n`;
  });
  callable = helperCount;
  const at = { depth: 0, inputs: ['lane', 'group'], lets: ['workgroup.x'], scalars: ['a', 'b'] };
  return `${UNIFORMITY_PRELUDE}${helpers.join('')}@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) lane: u32, @builtin(subgroup_id) group: u32,
        @builtin(workgroup_id) workgroup: vec3u) {
${LOCALS}\n${statements(at, { exit: 'return;' })}\n${collective(at)}\n}\n`;
}

/** A chain of functions that read, write and pass on pointers to module-scope variables. */
export function aliasingShader(seed) {
  const { below, pick, choose } = seeded(seed);
  const globals = times(6, (i) => `g${i}`);
  const functions = times(3 + below(3), (callable) => {
    const place = () => pick(['(*p)', '(*q)', '(*r)', pick(globals)]);
    const statement = () =>
      choose(
        () => `${place()}${pick(['', '.yx'])} = vec2(1u);`,
        () => `_ = ${place()}${pick(['', '.x', '.yx', '[1]'])};`,
        () => `_ = &${place()};`,
        () => `${place()}.x++;`,
        callable > 0 && (() => `f${below(callable)}(&${place()}, &${place()});`),
        callable > 0 && (() => `f${callable - 1}(&${place()}, &${place()});`),
      );
    return `fn f${callable}(p: ptr<private, vec2u>, q: ptr<private, vec2u>) {
let r = ${pick(['p', `&${pick(globals)}`])};\n${times(2 + below(3), statement).join('\n')}\n}`;
  });
  return [...globals.map((name) => `var<private> ${name}: vec2u;`), ...functions].join('\n');
}
