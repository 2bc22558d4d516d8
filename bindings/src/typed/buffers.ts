// The part of a typed module that serves buffers: its structs, and the type of each buffer variable.
import type { Reflection } from '../pipeline/reflection-types.js';
import { TYPED_ARRAYS } from '../runtime/read.js';
import { type Shape, type StructShape, scalarOf, shapesOf } from '../runtime/shape.js';
import { flatLengths } from '../runtime/write.js';
import { runWriter } from './run-writer.js';
import { block, bracket, exportName, type Part, quote } from './syntax.js';

/** The TypeScript type of a value in each of its four roles, in the order of `BufferType`'s parameters. */
const ROLES = {
  Value(shape: Shape): string {
    if (shape.kind === 'scalar') return 'number';
    if (shape.kind === 'struct') return exportName(shape.name);
    if (shape.kind === 'vector') return `$.Vec${shape.count}`;
    const element = ROLES.Value(shape.element);
    return shape.kind === 'matrix' ? `[${Array(shape.count).fill(element).join(', ')}]` : `${element}[]`;
  },
  Input(shape: Shape): string {
    if (shape.kind === 'scalar') return 'number';
    if (shape.kind === 'struct') return `${exportName(shape.name)}.Input`;
    const element = ROLES.Input(shape.element);
    if (shape.count === null) return `ArrayLike<${element}>`;
    const flat = shape.kind === 'matrix' ? `$.Sized<number, ${flatLengths(shape).join(' | ')}> | ` : '';
    return `${flat}$.Sized<${element}, ${shape.count}>`;
  },
  Patch(shape: Shape): string {
    if (shape.kind === 'struct') return `${exportName(shape.name)}.Patch`;
    return shape.kind === 'array' ? `$.Sparse<${ROLES.Patch(shape.element)}>` : ROLES.Input(shape);
  },
  Views(shape: Shape): string {
    const scalar = scalarOf(shape);
    if (scalar) return TYPED_ARRAYS[scalar].name;
    return shape.kind === 'array' ? `${ROLES.Views(shape.element)}[]` : `${exportName(shape.name)}.Views`;
  },
};

function declaredType(shape: Shape): string {
  const roles = Object.values(ROLES).map((role) => role(shape));
  return `$.BufferType<${roles.join(', ')}>`;
}

function declareStruct(shape: StructShape): string {
  const name = exportName(shape.name);
  const members = (role: keyof typeof ROLES, mark = '', orElse = '') =>
    shape.members.map((member) => `${member.name}${mark}: ${ROLES[role](member.shape)}${orElse};`);
  const layout = shape.members.map(
    (member) => ` * - ${member.offset}: \`${member.name}: ${member.shape.name}\``,
  );
  return [
    ['/**', ` * The struct \`${shape.name}\`, of ${shape.size} bytes:`, ...layout, ' */'].join('\n'),
    `export declare const ${name}: ${declaredType(shape)};`,
    block(`export interface ${name}`, members('Value')),
    block(`export declare namespace ${name}`, [
      block('interface Input', members('Input')),
      block('interface Patch', members('Patch', '?', ' | undefined')),
      block('interface Views', members('Views')),
    ]),
  ].join('\n');
}

/** Declares each shape once, after its parts. */
class ShapeConstants {
  readonly #names = new Map<Shape, string>();
  readonly #taken = new Set<string>();
  readonly #declarations: string[] = [];

  nameOf(shape: Shape): string {
    const known = this.#names.get(shape);
    if (known) return known;
    const fields = [`kind: ${quote(shape.kind)}`, `name: ${quote(shape.name)}`, `size: ${shape.size}`];
    if (shape.kind === 'struct') {
      const members = shape.members.map(
        (member) =>
          `{ name: ${quote(member.name)}, offset: ${member.offset}, shape: ${this.nameOf(member.shape)} }`,
      );
      const writer = runWriter(shape);
      fields.push(`members: ${bracket('[]', members)}`, ...(writer ? [writer] : []));
    } else if (shape.kind !== 'scalar') {
      fields.push(
        `element: ${this.nameOf(shape.element)}`,
        `count: ${shape.count}`,
        `stride: ${shape.stride}`,
      );
    }
    let name = `$${shape.name.match(/\p{ID_Continue}+/gu)?.join('_')}`;
    while (this.#taken.has(name)) name += '$';
    this.#taken.add(name);
    this.#names.set(shape, name);
    this.#declarations.push(`const ${name} = ${bracket('{}', fields)};`);
    return name;
  }

  /** The declarations that have been needed since the last call. */
  flush(): string[] {
    return this.#declarations.splice(0);
  }
}

export function bufferParts({ types, bindings, entryPoints }: Reflection): Part[] {
  const shapeOf = shapesOf(types);
  const shapes = new ShapeConstants();
  const define = (shape: Shape) => `/* @__PURE__ */ $.$bufferType(${shapes.nameOf(shape)})`;

  // Names that start with two underscores are those of the structs that built-in functions return.
  const structs = Object.keys(types)
    .map((name) => (name.startsWith('__') ? undefined : shapeOf(name)))
    .filter((shape) => shape?.kind === 'struct')
    .map((shape) => {
      const definition = `export const ${exportName(shape.name)} = ${define(shape)};`;
      return { js: [...shapes.flush(), definition].join('\n'), dts: declareStruct(shape) };
    });

  const variables = new Map<string, Shape>();
  for (const { name, type } of [...bindings, ...entryPoints.flatMap(({ immediate }) => immediate ?? [])]) {
    const shape = shapeOf(type);
    if (shape) variables.set(name, shape);
  }
  const values = Array.from(
    variables,
    ([name, shape]) => `${name}: ${shape.kind === 'struct' ? exportName(shape.name) : define(shape)}`,
  );
  const members = Array.from(variables, ([name, shape]) => `readonly ${name}: ${declaredType(shape)};`);
  const buffers = {
    js: [...shapes.flush(), `export const buffers = ${bracket('{}', values)};`].join('\n'),
    dts: `/** The type of each buffer variable. */\n${block('export declare const buffers:', members)};`,
  };
  return [...structs, buffers];
}
