// Seeded structs, with a value for each. The generator's own model of a type owes nothing to reflection.
import { Random } from '../gpu/generator/random.js';

export class RandomStructs extends Random {
  declarations = [];

  /** A struct that ends in a runtime-sized array of structs. */
  root() {
    this.declarations = [];
    const element = this.struct(2);
    const tail = { name: `array<${element.name}>`, element, count: 5 };
    return this.struct(2, tail);
  }

  struct(depth, ...last) {
    const members = [...this.some(1, 4, () => this.type(depth - 1)), ...last];
    const name = `S${this.declarations.length}`;
    const lines = members.map((type, i) => {
      const align = !type.members && !type.element && this.chance(0.15) ? '@align(32) ' : '';
      const size = type.scalar && this.chance(0.15) ? '@size(20) ' : '';
      return `${align}${size}m${i}: ${type.name}`;
    });
    this.declarations.push(`struct ${name} { ${lines.join(', ')} }`);
    return { name, members };
  }

  type(depth) {
    const kind = this.pick([
      'scalar',
      'vector',
      'vector',
      'matrix',
      'atomic',
      ...(depth >= 0 ? ['array', 'struct'] : []),
    ]);
    const scalar = this.pick(
      { matrix: ['f32', 'f16'], atomic: ['i32', 'u32'] }[kind] ?? ['f32', 'f16', 'i32', 'u32'],
    );
    const [count, rows] = [this.between(2, 4), this.between(2, 4)];
    if (kind === 'struct') return this.struct(depth);
    if (kind === 'scalar') return { name: scalar, scalar };
    if (kind === 'atomic') return { name: `atomic<${scalar}>`, scalar, isAtomic: true };
    if (kind === 'vector') return { name: `vec${count}<${scalar}>`, count, element: { scalar } };
    if (kind === 'matrix') {
      return {
        name: `mat${count}x${rows}<${scalar}>`,
        count,
        element: { count: rows, element: { scalar } },
        isMatrix: true,
      };
    }
    const element = this.type(depth - 1);
    return { name: `array<${element.name}, ${count}>`, count, element };
  }

  /**
   * `{ given, plain }`: a value with its matrices in any of their forms, and as `read` gives it. `leaves` gets each
   * scalar, with the WGSL that reads it.
   */
  value(type, path, leaves) {
    if (type.scalar) {
      const word = this.word();
      const number = { u32: word, i32: word | 0, f32: (word >> 9) / 8, f16: (word >> 22) / 4 }[type.scalar];
      leaves.push({ ...type, number, expression: type.isAtomic ? `atomicLoad(&${path})` : path });
      return { given: number, plain: number };
    }
    const parts = type.members
      ? type.members.map((member, i) => this.value(member, `${path}.m${i}`, leaves))
      : Array.from({ length: type.count }, (_, i) => this.value(type.element, `${path}[${i}]`, leaves));
    const [given, plain] = ['given', 'plain'].map((form) =>
      type.members
        ? Object.fromEntries(parts.map((part, i) => [`m${i}`, part[form]]))
        : parts.map((part) => part[form]),
    );
    if (!type.isMatrix) return { given, plain };
    const padded = plain.flatMap((column) => (column.length === 3 ? [...column, 99] : column));
    return { given: this.pick([given, plain.flat(), new Float32Array(padded)]), plain };
  }
}
