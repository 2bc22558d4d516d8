// The rules of Metal that Clang does not know: attributes, and where an address space must be written.

const VALUE = /^(float|half|int|uint)[234]?$/;
const GRID = /^uint[23]?$/;
const INTERPOLATION = /^(flat|(center|centroid|sample)_(no_)?perspective)$/;

/** For each attribute: the places that it may stand in, its declaration's type, and its argument or bound. */
const ATTRIBUTES = {
  stage_in: ['vertex fragment', /^\w+$/],
  buffer: ['vertex fragment kernel', /^(constant|(const )?device) .*[&*]$/, 31],
  texture: ['vertex fragment kernel', /^(texture|depth)\w+<.*>$/, 128],
  sampler: ['vertex fragment kernel', /^sampler$/, 16],
  threadgroup: ['kernel', /^threadgroup .*[&*]$/, 31],
  vertex_id: ['vertex', /^uint$/],
  instance_id: ['vertex', /^uint$/],
  attribute: ['vertex-in', VALUE, 31],
  position: ['vertex-out fragment fragment-in', /^float4$/],
  invariant: ['vertex-out', /^float4$/],
  point_size: ['vertex-out', /^float$/],
  clip_distance: ['vertex-out', /^float$/],
  user: ['vertex-out fragment-in', VALUE, /^\w+$/],
  front_facing: ['fragment', /^bool$/],
  primitive_id: ['fragment', /^uint$/],
  sample_id: ['fragment', /^uint$/],
  sample_mask: ['fragment fragment-out', /^uint$/],
  color: ['fragment-out', VALUE, 8],
  index: ['fragment-out', VALUE, 2],
  depth: ['fragment-out', /^float$/, /^(any|less|greater)$/],
  thread_position_in_grid: ['kernel', GRID],
  thread_position_in_threadgroup: ['kernel', GRID],
  threadgroup_position_in_grid: ['kernel', GRID],
  threadgroups_per_grid: ['kernel', GRID],
  thread_index_in_threadgroup: ['kernel', /^uint$/],
  thread_index_in_simdgroup: ['kernel fragment', /^uint$/],
  threads_per_simdgroup: ['kernel fragment', /^uint$/],
  simdgroup_index_in_threadgroup: ['kernel', /^uint$/],
  simdgroups_per_threadgroup: ['kernel', /^uint$/],
};

const ENTRY_POINT =
  /^(?:\[\[max_total_threads_per_threadgroup\(\d+\)\]\]\s)?(vertex|fragment|kernel) (\w+) (\w+)\(([^{]*)\) \{/gm;
const SIGNATURE = /^\w[^\n=;(]* \w+\(([^{;]*)\) \{$/gm;
const DECLARATION = /^(.*?[ &*])(\w+)(?: \[\[(.*)\]\])?(?: \[\d+\])?$/;

/** Splits at the commas that no bracket holds. */
function splitList(text) {
  const items = [''];
  let depth = 0;
  for (const character of text) {
    depth += '<(['.includes(character) - '>)]'.includes(character);
    if (character === ',' && depth === 0) items.push('');
    else items[items.length - 1] += character;
  }
  return items.map((item) => item.trim()).filter(Boolean);
}

function parseDeclaration(text) {
  const [, type = '', name = text, list = ''] = text.match(DECLARATION) ?? [];
  const attributes = [...list.matchAll(/(\w+)(?:\((.*?)\))?/g)].map((match) => match.slice(1));
  return { type: type.trim(), name, attributes };
}

/** With the type that a `typedef` of the code stands for. */
function parseResolved(text, code) {
  const declaration = parseDeclaration(text);
  const alias = [...code.matchAll(/^typedef (\S+) (\w+);/gm)].find((match) => match[2] === declaration.type);
  return { ...declaration, type: alias?.[1] ?? declaration.type };
}

/** Each has its `parameters`, and where its body starts and ends. */
export function entryPointsOf(code) {
  return [...code.matchAll(ENTRY_POINT)].map(
    ({ 0: header, 1: stage, 2: result, 3: name, 4: list, index }) => ({
      stage,
      result,
      name,
      parameters: splitList(list).map((item) => parseResolved(item, code)),
      start: index + header.length,
      end: code.indexOf('\n}', index),
    }),
  );
}

function fieldsOf(code, struct) {
  const body = code.match(new RegExp(`^struct ${struct} \\{([^}]*)\\}`, 'm'))?.[1] ?? '';
  return body
    .split(';')
    .slice(0, -1)
    .map((field) => parseResolved(field.trim(), code));
}

function* attributeFaults(declarations, place) {
  const seen = new Set();
  for (const { type: written, name, attributes } of declarations) {
    const type = written.replaceAll('metal::', '');
    if (attributes.length === 0) yield `'${name}' has no attribute`;
    for (const [attribute, argument] of attributes) {
      const isInterpolation = INTERPOLATION.test(attribute);
      const interpolated = ['fragment-in vertex-out', attribute === 'flat' ? VALUE : /^(float|half)/];
      const [places = '', types, bound] = isInterpolation ? interpolated : (ATTRIBUTES[attribute] ?? []);
      const fits =
        bound instanceof RegExp ? bound.test(argument ?? '') : bound ? argument < bound : !argument;
      if (!places.split(' ').includes(place)) yield `'${attribute}' is no attribute of ${place}`;
      else if (!types.test(type)) yield `'${attribute}' cannot have the type '${type}'`;
      else if (!fits) yield `'${attribute}' cannot take '${argument}'`;
    }
    const key = attributes.filter(([attribute]) => !INTERPOLATION.test(attribute)).join();
    if (seen.has(key)) yield `'${name}' has the attribute of another`;
    seen.add(key);
  }
}

function* faults(code) {
  const entryPoints = entryPointsOf(code);
  if (entryPoints.length === 0) yield 'there is no entry point';
  for (const { stage, result, name, parameters } of entryPoints) {
    if (name === 'main') yield "no function may be named 'main'";
    if (stage === 'kernel' && result !== 'void') yield 'a kernel returns nothing';
    yield* attributeFaults(parameters, stage);
    const input = parameters.find(({ attributes }) => attributes[0]?.[0] === 'stage_in');
    if (input) yield* attributeFaults(fieldsOf(code, input.type), `${stage}-in`);
    const outputs = fieldsOf(code, result);
    yield* attributeFaults(outputs, `${stage}-out`);
    if (stage === 'vertex' && !outputs.some(({ attributes }) => attributes[0]?.[0] === 'position')) {
      yield 'a vertex function gives no position';
    }
  }
  for (const [, list] of code.matchAll(SIGNATURE)) {
    for (const { type, name } of splitList(list).map(parseDeclaration)) {
      if (/[&*]$/.test(type) && !/\b(constant|device|thread|threadgroup)\b/.test(type)) {
        yield `'${name}' has no address space`;
      }
    }
  }
  const variable = code.match(/^(?!constant |using |typedef |struct )\w[^(\n]*(=|;$)/m);
  if (variable) yield `a variable at program scope must be constant: '${variable[0]}'`;
  const word = code.match(/\b(double|goto|new|delete|virtual|long long)\b/);
  if (word) yield `Metal has no '${word[0]}'`;
}

/** The first rule that the code breaks, if any. */
export const brokenRule = (code) => faults(code).next().value;
