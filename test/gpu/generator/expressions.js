// Random expressions. Two rules keep them valid and their results fixed by WGSL:
// - Where a constant operand could be a shader-creation error, the operand is `unknown`: not a const-expression.
// - Indices are in range, because WGSL leaves the result of a stray one open.
import { BOOL, holds, I32, isInteger, lanesOf, partsOf, U32 } from './types.js';

const UNARY_FUNCTIONS = [
  'abs',
  'countOneBits',
  'countLeadingZeros',
  'countTrailingZeros',
  'firstLeadingBit',
  'firstTrailingBit',
  'reverseBits',
];

const join = (...parts) => parts.flat().join(', ');

/** Writes the expressions of one function. `scope` is its `FunctionScope`. */
export class Expressions {
  constructor(random, scope) {
    this.random = random;
    this.scope = scope;
  }

  integer(lanes = 1) {
    return lanesOf(this.random.pick(['i32', 'u32']), lanes);
  }

  literal(type) {
    if (type.name === 'bool') return String(this.random.chance(0.5));
    if (type.name === 'u32') return `${this.random.interestingWord()}u`;
    if (type.name === 'i32') return `i32(${this.random.interestingWord() | 0})`;
    if (this.random.chance(0.2)) return `${type.name}()`;
    return `${type.name}(${join(partsOf(type).map((part) => this.literal(part)))})`;
  }

  /** A value that differs between invocations. */
  input(type) {
    if (!type.scalar) return `${type.name}(${join(partsOf(type).map((part) => this.input(part)))})`;
    const words = `${this.random.pick(['noiseA', 'noiseB'])}.${this.swizzle(4, type.lanes)}`;
    if (type.scalar === 'bool') return `${type.name}(${words} % 2)`;
    return `${type.name}(${words})`;
  }

  swizzle(width, lanes) {
    const letters = this.random.pick(['xyzw', 'rgba']).slice(0, width);
    return Array.from({ length: lanes }, () => this.random.pick(letters)).join('');
  }

  index(count, depth) {
    if (depth <= 0 || this.random.chance(0.5)) return this.random.between(0, count - 1);
    const index = `${this.any(U32, depth - 1)} % ${count}`;
    return this.random.chance(0.5) ? index : `i32(${index})`;
  }

  /** The indices and members that lead from a `type` to a `wanted` inside it. */
  path(type, wanted, depth, needsAddress = false) {
    if (type.name === wanted.name) return '';
    if (type.members) {
      const member = this.random.pick(type.members.filter((each) => holds(each.type, wanted, needsAddress)));
      return `.${member.name}${this.path(member.type, wanted, depth, needsAddress)}`;
    }
    if (type.scalar && this.random.chance(0.5)) return `.${this.swizzle(type.lanes, 1)}`;
    return `[${this.index(type.count, depth)}]${this.path(type.element, wanted, depth, needsAddress)}`;
  }

  /** A `wanted` inside one of the variables that `accept` takes, if there is any. */
  place(wanted, depth, accept = () => true, needsAddress = false) {
    const variable = this.random.pick(
      this.scope.variables.filter((each) => holds(each.type, wanted, needsAddress) && accept(each)),
    );
    if (!variable) return undefined;
    this.scope.use(variable);
    const path = this.path(variable.type, wanted, depth, needsAddress);
    const needsStar = variable.isPointer && (path === '' || this.random.chance(0.5));
    return { variable, text: `${needsStar ? `(*${variable.name})` : variable.name}${path}` };
  }

  /** A call whose pointer arguments cannot alias each other, or a module-scope variable that the callee uses. */
  call(callee, depth) {
    if (!callee || !this.scope.afford(callee.cost)) return undefined;
    const taken = new Set(callee.roots);
    const values = [];
    for (const { type, space } of callee.parameters) {
      if (!space) {
        values.push(this.any(type, depth - 1));
        continue;
      }
      const place = this.place(
        type,
        depth - 1,
        (each) => each.space === space && !taken.has(each.root),
        true,
      );
      if (!place) return undefined;
      taken.add(place.variable.root);
      values.push(`&${place.text}`);
    }
    for (const root of callee.roots) this.scope.roots.add(root);
    return `${callee.name}(${join(values)})`;
  }

  /** Any expression of the type, constants included. */
  any(type, depth) {
    return this.random.chance(0.2) ? this.literal(type) : this.unknown(type, depth);
  }

  /** An expression that is not a const-expression. */
  unknown(type, depth) {
    const read = () => this.place(type, depth)?.text;
    if (depth <= 0) return (this.random.chance(0.8) && read()) || this.input(type);
    const below = depth - 1;
    return this.random.firstOf([
      [5, read],
      [5, () => this.callFor(type, depth)],
      [2, () => partsOf(type).length > 0 && `${type.name}(${join(this.operands(partsOf(type), below))})`],
      [2, () => type.scalar && this.reshape(type, below)],
      [12, () => isInteger(type) && this.arithmetic(type, below)],
      [12, () => type.scalar === 'bool' && this.logic(type, below)],
    ]);
  }

  callFor(type, depth) {
    const callee = this.random.pick(
      this.scope.functions.filter(({ result }) => result && holds(result, type)),
    );
    const call = this.call(callee, depth);
    return call && call + this.path(callee.result, type, depth - 1);
  }

  /** One expression for each type, of which at least one is unknown. */
  operands(types, depth) {
    const forced = this.random.between(0, types.length - 1);
    return types.map((type, index) => (index === forced ? this.unknown(type, depth) : this.any(type, depth)));
  }

  reshape(type, depth) {
    const { random } = this;
    const width = random.between(2, 4);
    const condition = () => random.pick([BOOL, lanesOf('bool', type.lanes)]);
    return random.firstOf([
      [2, () => `select(${join(this.operands([type, type, condition()], depth))})`],
      [
        2,
        () =>
          `${type.name}(${this.unknown(lanesOf(random.pick(['i32', 'u32', 'bool']), type.lanes), depth)})`,
      ],
      [2, () => `${this.unknown(lanesOf(type.scalar, width), depth)}.${this.swizzle(width, type.lanes)}`],
      [1, () => type.lanes > 1 && `${type.name}(${this.unknown(type.element, depth)})`],
      [
        1,
        () =>
          type.lanes > 2 &&
          `${type.name}(${join(this.operands(random.shuffled([type.element, lanesOf(type.scalar, type.lanes - 1)]), depth))})`,
      ],
      [1, () => `array(${join(this.operands([type, type], depth))})[${this.index(2, depth + 1)}]`],
    ]);
  }

  /** An operator that compound assignment also has, and a right operand that is valid for it. */
  operation(type, depth) {
    const { random } = this;
    const operator = random.pick(['+', '+', '-', '*', '/', '%', '&', '|', '^', '^', '<<', '>>']);
    const small = (operand) => random.chance(0.3) && `${operand.name}(${random.between(1, 31)})`;
    if (operator === '<<' || operator === '>>') {
      const count = lanesOf('u32', type.lanes);
      return `${operator} ${small(count) || this.unknown(count, depth)}`;
    }
    const operand = '+-*/%'.includes(operator) && random.chance(0.3) ? lanesOf(type.scalar, 1) : type;
    return `${operator} ${'/%'.includes(operator) ? small(operand) || this.unknown(operand, depth) : this.any(operand, depth)}`;
  }

  arithmetic(type, depth) {
    const { random } = this;
    const unknown = (operand = type) => this.unknown(operand, depth);
    const apply = (name, ...types) => `${name}(${join(this.operands(types, depth))})`;
    const isSigned = type.scalar === 'i32';
    const [sign, vector] = [isSigned ? 'I' : 'U', lanesOf(type.scalar, random.between(2, 4))];
    const bitRange = () => [unknown(U32), this.any(U32, 0)].map((bound) => `${bound} % 40`);
    return random.firstOf([
      [16, () => `(${unknown()} ${this.operation(type, depth)})`],
      [
        2,
        () =>
          `(${this.literal(random.pick([type, lanesOf(type.scalar, 1)]))} ${random.pick('+-*/%')} ${unknown()})`,
      ],
      [2, () => `(${isSigned ? random.pick('-~') : '~'}${unknown()})`],
      [3, () => apply(random.pick(isSigned ? [...UNARY_FUNCTIONS, 'sign'] : UNARY_FUNCTIONS), type)],
      [2, () => apply(random.pick(['min', 'max']), type, type)],
      [1, () => `clamp(${join(this.any(type, depth), this.operands([type, type], depth))})`],
      [1, () => `extractBits(${join(unknown(), bitRange())})`],
      [1, () => `insertBits(${join(this.operands([type, type], depth), bitRange())})`],
      [1, () => `bitcast<${type.name}>(${unknown(this.integer(type.lanes))})`],
      [1, () => type.lanes === 1 && apply('dot', vector, vector)],
      [1, () => type.lanes === 1 && apply(`dot4${sign}8Packed`, U32, U32)],
      [1, () => type.lanes === 4 && apply(`unpack4x${sign}8`, U32)],
      [1, () => type.name === 'u32' && this.packing(depth)],
    ]);
  }

  packing(depth) {
    const [sign, { name }] = this.random.pick([
      ['I', I32],
      ['U', U32],
    ]);
    return `pack4x${sign}8${this.random.pick(['', 'Clamp'])}(${this.unknown(lanesOf(name, 4), depth)})`;
  }

  logic(type, depth) {
    const { random } = this;
    // Parentheses keep `a < b, c > d` from reading as a template list.
    const infix = (operator, operand) =>
      `(${this.operands([operand, operand], depth).join(` ${operator} `)})`;
    // Tint takes `false && x` for a constant, whatever `x` is.
    const keepUnknown = (text) =>
      text.replace(/^\(false &&/, '(false ||').replace(/^\(true \|\|/, '(true &&');
    return random.firstOf([
      [6, () => infix(random.pick(['<', '<=', '>', '>=', '==', '!=']), this.integer(type.lanes))],
      [4, () => type.lanes === 1 && keepUnknown(infix(random.pick(['&&', '||']), BOOL))],
      [2, () => infix(random.pick(['&', '|', '==', '!=']), type)],
      [1, () => `(!${this.unknown(type, depth)})`],
      [
        1,
        () =>
          type.lanes === 1 &&
          `${random.pick(['all', 'any'])}(${this.unknown(lanesOf('bool', random.between(1, 4)), depth)})`,
      ],
    ]);
  }
}
