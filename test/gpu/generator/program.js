// A seeded generator of valid integer programs whose results WGSL fixes completely.
import { junk } from '../support/job.js';
import { Random } from './random.js';
import { FunctionScope, indent, Statements } from './statements.js';
import { arrayOf, BOOL, I32, lanesOf, partsOf, structOf, U32 } from './types.js';

// Invocations take different paths on different inputs. Each has its own element of every shared variable.
const INVOCATIONS = 8;
const MAX_LEAVES = 8;
// Enough for any type: a scalar, with its padding, takes at most 16 bytes.
const BUFFER_WORDS = INVOCATIONS * MAX_LEAVES * 4;
const BUDGET = { helper: 10, main: 36 };

/** Host-shareable types, each built from earlier ones. */
function makeTypes(random) {
  const types = [
    I32,
    U32,
    ...random.some(2, 2, () => lanesOf(random.pick(['i32', 'u32']), random.between(2, 4))),
  ];
  while (types.length < 7) {
    const members = random.some(1, 3, (index) => ({ name: `m${index}`, type: random.pick(types) }));
    const type = random.chance(0.5)
      ? structOf(`S${types.length}`, members)
      : arrayOf(random.pick(types), random.between(1, 4));
    if (type.leaves <= MAX_LEAVES) types.push(type);
  }
  return types;
}

function makeGlobals(random, types) {
  const composite = () => random.pick(types.slice(2));
  const global = (root, space, type) => ({
    name: space === 'private' ? root : `${root}[invocation]`,
    type,
    space,
    root,
    isGlobal: true,
  });
  return [
    global('own', 'private', composite()),
    global('spare', 'private', random.pick(types)),
    global('group', 'workgroup', composite()),
    global('state', 'storage', composite()),
    { name: 'fixed[invocation]', type: composite() },
  ];
}

function makeParameter(random, module, name) {
  if (random.chance(0.5)) return { name, type: random.pick(module.types) };
  const global = random.pick([undefined, undefined, ...module.variables.filter(({ space }) => space)]);
  let type = global?.type ?? random.pick(module.types);
  if (!type.scalar && random.chance(0.5)) type = random.pick(partsOf(type));
  return { name, type, space: global?.space ?? 'function', root: name, isPointer: true };
}

function spellParameter({ name, type, space }) {
  if (!space) return `${name}: ${type.name}`;
  return `${name}: ptr<${space}, ${type.name}${space === 'storage' ? ', read_write' : ''}>`;
}

function makeFunction(random, module, name) {
  const parameters = random.some(0, 3, (index) => makeParameter(random, module, `a${index}`));
  const result = random.chance(0.8) ? random.pick(module.types) : undefined;
  // A function that leaves a variable alone can be given a pointer into it.
  const globals = module.variables.filter(({ root }) => root === 'spare' || random.chance(0.4));
  const scope = new FunctionScope({
    ...module,
    variables: [...globals, ...parameters],
    result,
    budget: random.between(1, BUDGET.helper),
  });
  const statements = new Statements(random, scope);
  const body = [...statements.sequence(4, { nesting: 2, canReturn: true }), statements.return()];
  const header = `fn ${name}(${parameters.map(spellParameter).join(', ')})${result ? ` -> ${result.name}` : ''} {`;
  module.functions.push({ name, parameters, result, roots: scope.roots, cost: scope.cost + 1 });
  return [header, ...indent(body), '}'];
}

function makeMain(random, module) {
  const scope = new FunctionScope({ ...module, budget: BUDGET.main });
  const statements = new Statements(random, scope);
  const pointees = module.functions.flatMap(({ parameters }) =>
    parameters.filter(({ space }) => space === 'function'),
  );
  const body = [
    ...pointees.flatMap(({ type }) => statements.declaration(type, true)),
    ...module.functions
      .toReversed()
      .flatMap((callee) => [
        ...(statements.callStatement(callee) ?? []),
        ...statements.sequence(2, { nesting: 3 }),
      ]),
  ];
  const observed = scope.variables.filter(
    ({ space, isPointer }) => space && space !== 'storage' && !isPointer,
  );
  return [
    `@compute @workgroup_size(${INVOCATIONS})`,
    'fn main(@builtin(local_invocation_index) index: u32) {',
    ...indent([
      'invocation = index;',
      'noiseA = noise[2 * index];',
      'noiseB = noise[2 * index + 1];',
      ...body,
      ...observed.flatMap(({ name, type }) => statements.observe(name, type)),
      'checksums[index] = checksum;',
    ]),
    '}',
  ];
}

/** A job whose results are the `checksums` and `state` buffers. The same seed always gives the same job. */
export function generateProgram(seed) {
  const random = new Random(seed);
  const types = makeTypes(random);
  const variables = makeGlobals(random, types);
  const module = { types: [...types, I32, U32, BOOL], variables, functions: [] };
  const [own, spare, group, state, fixed] = variables.map(({ type }) => type.name);
  const code = [
    ...types
      .filter(({ members }) => members)
      .map(({ name, members }) => `struct ${name} { ${members.map(spellParameter).join(', ')} }`),
    `@group(0) @binding(0) var<storage> noise: array<vec4u>;`,
    `@group(0) @binding(1) var<uniform> fixed: array<${fixed}, ${INVOCATIONS}>;`,
    `@group(0) @binding(2) var<storage, read_write> state: array<${state}>;`,
    `@group(0) @binding(3) var<storage, read_write> checksums: array<u32>;`,
    `var<workgroup> group: array<${group}, ${INVOCATIONS}>;`,
    `var<private> own: ${own};`,
    `var<private> spare: ${spare};`,
    'var<private> invocation: u32;',
    'var<private> noiseA: vec4u;',
    'var<private> noiseB: vec4u;',
    'var<private> checksum: u32;',
    'fn observe(value: u32) { checksum = (checksum ^ (checksum >> 15) ^ value) * 16777619; }',
    ...random.some(2, 4, (index) => makeFunction(random, module, `f${index}`)).flat(),
    ...makeMain(random, module),
  ].join('\n');
  const words = (count) => Uint32Array.from({ length: count }, () => random.interestingWord());
  return {
    code,
    resources: {
      noise: words(8 * INVOCATIONS),
      fixed: words(BUFFER_WORDS),
      state: words(BUFFER_WORDS),
      checksums: junk(INVOCATIONS),
    },
  };
}
