// Generates a struct's `RunWriter`: the loop that one would write by hand, with a quick test of each value. It
// explains nothing, and leaves whatever fails a test to the general writer.
import type { ScalarName, ScalarShape, Shape, StructShape, VectorShape } from '../runtime/shape.js';
import { flatLengths } from '../runtime/write.js';
import { block } from './syntax.js';

/** Nested structs are written out in place, which could grow without bound. A larger struct gets no writer. */
const MAX_PARTS = 64;

/** One sum of squares bounds a whole vector, somewhat short of the type's range. */
const outsideFloats = (bound: string) => (names: string[]) => [
  ...names.map((name) => `typeof ${name} !== "number"`),
  `!(${names.map((name) => `${name} * ${name}`).join(' + ')} < ${bound})`,
];

/** Conditions on some variables, none of which holds if they are all plain values of the type. */
const UNUSUAL: Record<ScalarName, (names: string[]) => string[]> = {
  f32: outsideFloats('1e77'),
  f16: outsideFloats('4e9'),
  i32: (names) => names.map((name) => `(${name} | 0) !== ${name}`),
  u32: (names) => names.map((name) => `${name} >>> 0 !== ${name}`),
};

/** A byte offset: a constant, plus a multiple of each loop's variable. */
interface Place {
  loops: { index: string; stride: number }[];
  offset: number;
}

function isSmall(root: Shape): boolean {
  const parts = [root];
  for (const shape of parts) {
    if (shape.kind === 'struct') parts.push(...shape.members.map((member) => member.shape));
    if (shape.kind === 'array') parts.push(shape.element);
    if (parts.length > MAX_PARTS || (shape.kind === 'array' && shape.count === null)) return false;
  }
  return true;
}

/** The writer, as a method of the struct's shape. */
export function runWriter(shape: StructShape): string | undefined {
  if (!isSmall(shape)) return undefined;
  const statements = new Statements();
  const body = statements.write(shape, 'value', 'values[i]', {
    loops: [{ index: 'i', stride: shape.size }],
    offset: 0,
  });
  // Catching what a missing part throws costs less than testing for one.
  return block(`writeRun({ ${[...statements.scalars].join(', ')} }, values, i)`, [
    `${block('try', [block('for (const count = values.length; i < count; i++)', body)])} catch {}`,
    'return i;',
  ]);
}

class Statements {
  readonly scalars = new Set<ScalarName>();
  #locals = 0;

  #local(hint: string): string {
    return `${hint}$${++this.#locals}`;
  }

  /** Writes the value of the expression `source`. `hint` names its variable. */
  write(shape: Shape, hint: string, source: string, place: Place): string[] {
    if (shape.kind === 'scalar') return this.#store(shape, [this.#local(hint)], [source], place);
    const value = this.#local(hint);
    const start = `const ${value} = ${source};`;
    if (shape.kind === 'struct') return [start, ...this.#struct(shape, value, place)];

    const lengths = shape.kind === 'matrix' ? flatLengths(shape) : [shape.count];
    const test = `if (${lengths.map((length) => `${value}.length !== ${length}`).join(' && ')}) return i;`;
    if (shape.kind === 'vector') return [start, test, ...this.#components(shape, value, '', place)];

    const index = this.#local('i');
    const inner = { ...place, loops: [...place.loops, { index, stride: shape.stride }] };
    const body =
      shape.kind === 'matrix'
        ? this.#components(shape.element, value, `(${value}.length / ${shape.count}) * ${index} + `, inner)
        : this.write(shape.element, 'element', `${value}[${index}]`, inner);
    return [start, test, block(`for (let ${index} = 0; ${index} < ${shape.count}; ${index}++)`, body)];
  }

  #struct({ members }: StructShape, value: string, place: Place): string[] {
    const keys = this.#local('keys');
    return [
      ...members.flatMap(({ name, offset, shape }) =>
        this.write(shape, name, `${value}.${name}`, { ...place, offset: place.offset + offset }),
      ),
      `let ${keys} = 0;`,
      `for (const _ in ${value}) ${keys} = (${keys} + 1) | 0;`,
      `if (${keys} !== ${members.length}) return i;`,
    ];
  }

  #components({ element, count }: VectorShape, list: string, first: string, place: Place): string[] {
    const names = [...'xyzw'.slice(0, count)].map((letter) => this.#local(letter));
    const sources = names.map((_, i) => `${list}[${first}${i}]`);
    return this.#store(element, names, sources, place);
  }

  #store({ name: scalar, size }: ScalarShape, names: string[], sources: string[], place: Place): string[] {
    this.scalars.add(scalar);
    const base = place.loops.map(({ index, stride }) => `${stride / size} * ${index}`).join(' + ');
    return [
      `const ${names.map((name, i) => `${name} = ${sources[i]}`).join(', ')};`,
      `if (${UNUSUAL[scalar](names).join(' || ')}) return i;`,
      ...names.map((name, i) => {
        const stored = scalar === 'f16' ? `$.toHalf(${name})` : name;
        return `${scalar}[(${base} + ${place.offset / size + i}) | 0] = ${stored};`;
      }),
    ];
  }
}
