// Generates a struct's `RunWriter`: the loop that one would write by hand, with a quick test of each value. It
// explains nothing, and leaves whatever fails a test to the general writer.
import type { ScalarName, Shape, StructShape } from '../runtime/shape.js';
import { flatLengths } from '../runtime/write.js';
import { block } from './syntax.js';

/** Nested structs are written out in place, which could grow without bound. A larger struct gets no writer. */
const MAX_PARTS = 64;

const STORES: Record<ScalarName, (at: string, value: string) => string> = {
  f32: (at, value) => `view.setFloat32(${at}, ${value}, true);`,
  i32: (at, value) => `view.setInt32(${at}, ${value}, true);`,
  u32: (at, value) => `view.setUint32(${at}, ${value}, true);`,
  f16: (at, value) => `view.setUint16(${at}, $.toHalf(${value}), true);`,
};

/** A place in the buffer: an expression, and a constant to add to it. */
type Place = [base: string, offset: number];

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
  const loop = `for (let i = from; i < values.length; i++, at += ${shape.size})`;
  const body = new Statements().value(shape, 'value', 'values[i]', ['at', 0]);
  return block('writeRun(view, at, values, from)', [block(loop, body), 'return values.length;']);
}

class Statements {
  #locals = 0;

  #local(hint: string): string {
    return `${hint}$${++this.#locals}`;
  }

  /** Writes the value of `source`. `hint` names its local variable. */
  value(shape: Shape, hint: string, source: string, [base, offset]: Place): string[] {
    if (shape.kind === 'scalar') return this.#scalars(shape, hint, [source], [base, offset]);
    const value = this.#local(hint);
    const begin = (isUnusual: string) => [`const ${value} = ${source};`, `if (${isUnusual}) return i;`];
    if (shape.kind === 'struct') {
      return [
        ...begin(`$.$countKeys(${value}) !== ${shape.members.length}`),
        ...shape.members.flatMap(({ name, ...member }) =>
          this.value(member.shape, name, `${value}.${name}`, [base, offset + member.offset]),
        ),
      ];
    }
    const components = (count: number, first = '') =>
      Array.from({ length: count }, (_, i) => `${value}[${first}${i}]`);
    const lengths = shape.kind === 'matrix' ? flatLengths(shape) : [shape.count];
    const start = begin(lengths.map((length) => `${value}?.length !== ${length}`).join(' && '));
    if (shape.kind === 'vector') {
      return [...start, ...this.#scalars(shape.element, 'x', components(shape.count), [base, offset])];
    }

    const index = this.#local('i');
    const place: Place = [`${base} + ${shape.stride} * ${index}`, offset];
    const step =
      lengths.length > 1 ? `(${value}.length / ${shape.count})` : Number(lengths[0]) / Number(shape.count);
    const body =
      shape.kind === 'matrix'
        ? this.#scalars(
            shape.element.element,
            'x',
            components(shape.element.count, `${step} * ${index} + `),
            place,
          )
        : this.value(shape.element, 'element', `${value}[${index}]`, place);
    return [...start, block(`for (let ${index} = 0; ${index} < ${shape.count}; ${index}++)`, body)];
  }

  #scalars(
    { name, size }: Shape & { kind: 'scalar' },
    hint: string,
    sources: string[],
    [base, offset]: Place,
  ) {
    const locals = sources.map(() => this.#local(hint));
    const at = (bytes: number) => (bytes ? `${base} + ${bytes}` : base);
    return [
      `const ${locals.map((local, i) => `${local} = ${sources[i]}`).join(', ')};`,
      `if (${locals.map((local) => `!$.$is${name.toUpperCase()}(${local})`).join(' || ')}) return i;`,
      ...locals.map((local, i) => STORES[name](at(offset + i * size), local)),
    ];
  }
}
