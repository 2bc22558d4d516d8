// Random statements, as lists of lines. Every loop has a counter that nothing else assigns, so it ends.
import { Expressions } from './expressions.js';
import { BOOL, isInteger, lanesOf, leavesOf, partsOf, U32 } from './types.js';

const DEPTH = 2;

export const indent = (lines) => lines.map((line) => `  ${line}`);

const isWritable = (variable) => variable.space !== undefined;

/**
 * What one function can name, and what it has used. A variable is `{ name, type }`, and one in memory also has its
 * `space` and its `root` identifier. Drivers inline every call, so `budget` counts the statements of callees too.
 */
export class FunctionScope {
  cost = 0;
  roots = new Set();

  constructor({ variables, functions, types, result, budget }) {
    Object.assign(this, { variables: [...variables], functions, types, result, budget });
  }

  use({ root, isGlobal }) {
    if (isGlobal) this.roots.add(root);
  }

  afford(cost) {
    if (this.cost + cost > this.budget) return false;
    this.cost += cost;
    return true;
  }
}

export class Statements {
  #names = 0;

  constructor(random, scope) {
    this.random = random;
    this.scope = scope;
    this.expressions = new Expressions(random, scope);
  }

  #fresh(prefix) {
    return `${prefix}${this.#names++}`;
  }

  #condition() {
    return this.expressions.unknown(BOOL, this.random.between(1, DEPTH));
  }

  /** Runs `write`, and forgets the variables that it declared. */
  #scoped(write) {
    const { length } = this.scope.variables;
    const lines = write();
    this.scope.variables.length = length;
    return lines;
  }

  /** `context` has the nesting that is left, and says which jumps are allowed. */
  sequence(count, context) {
    const lines = [];
    for (let left = count; left > 0 && this.scope.afford(1); left--) lines.push(...this.#statement(context));
    return lines;
  }

  #block(context, mayJump = true) {
    return this.#scoped(() => {
      const inner = { ...context, nesting: context.nesting - 1 };
      const lines = this.sequence(this.random.between(1, 3), inner);
      const { name, type, isPointer } = this.scope.variables.at(-1);
      this.scope.use(this.scope.variables.at(-1));
      lines.push(this.random.pick(this.observe(isPointer ? `(*${name})` : name, type)));
      return indent(mayJump && this.random.chance(0.3) ? [...lines, ...this.#jump(inner)] : lines);
    });
  }

  #jump({ canBreak, canContinue, canReturn }) {
    const options = [canBreak && 'break', canContinue && 'continue', canReturn && 'return'].filter(Boolean);
    const jump = this.random.pick(options);
    if (jump === 'return') return [this.return()];
    return jump ? [`${jump};`] : [];
  }

  return() {
    const { result } = this.scope;
    return result ? `return ${this.expressions.any(result, DEPTH)};` : 'return;';
  }

  /** Mixes values into the invocation's checksum, so that they and their order are observed. */
  observe(value, type) {
    return leavesOf(value, type).map((leaf) => `observe(${leaf});`);
  }

  #statement(context) {
    const { random, expressions } = this;
    const nested = (weight) => (context.nesting > 0 ? weight : 0);
    return random.firstOf([
      [5, () => this.declaration()],
      [2, () => this.#pointer()],
      [9, () => this.#assignment()],
      [4, () => this.callStatement(random.pick(this.scope.functions))],
      [4, () => [`observe(u32(${expressions.unknown(expressions.integer(), DEPTH + 1)}));`]],
      [nested(6), () => this.#if(context)],
      [nested(2), () => this.#switch(context)],
      [nested(5), () => this.#scoped(() => this.#loop(context))],
      [nested(1), () => ['{', ...this.#block(context, false), '}']],
    ]);
  }

  declaration(type = this.random.pick(this.scope.types), isVariable = this.random.chance(0.7)) {
    const name = this.#fresh('v');
    // Never without an initializer: in a loop, Tint would not zero the variable again.
    const value = this.random.chance(0.2) ? `${type.name}()` : this.expressions.any(type, DEPTH);
    this.scope.variables.push({ name, type, ...(isVariable && { space: 'function', root: name }) });
    return [`${isVariable ? 'var' : 'let'} ${name} = ${value};`];
  }

  /** The type of some part of some writable variable. */
  #writableType() {
    let { type } = this.random.pick(this.scope.variables.filter(isWritable));
    while (partsOf(type).length > 0 && this.random.chance(0.7)) type = this.random.pick(partsOf(type));
    return type;
  }

  #pointer() {
    const type = this.#writableType();
    const place = this.expressions.place(type, DEPTH, isWritable, true);
    if (!place) return undefined;
    const name = this.#fresh('p');
    this.scope.variables.push({ ...place.variable, name, type, isPointer: true });
    return [`let ${name} = &${place.text};`];
  }

  #assignment() {
    const { random, expressions } = this;
    let type = this.#writableType();
    let target = expressions.place(type, DEPTH, isWritable).text;
    const isSwizzle = type.lanes > 1 && random.chance(0.3);
    if (isSwizzle) {
      const letters = random
        .shuffled([...'xyzw'.slice(0, type.lanes)])
        .slice(0, random.between(2, type.lanes));
      type = lanesOf(type.scalar, letters.length);
      target += `.${letters.join('')}`;
    }
    if (!isInteger(type) || random.chance(0.4)) return [`${target} = ${expressions.any(type, DEPTH)};`];
    if (type.lanes === 1 && random.chance(0.2)) return [`${target}${random.pick(['++', '--'])};`];
    const operation = expressions.operation(type, DEPTH).replace(' ', '= ');
    // Tint rejects a constant shift count after a swizzle.
    return [`${target} ${operation}${isSwizzle && /^[<>]/.test(operation) ? ' + invocation' : ''};`];
  }

  callStatement(callee) {
    const call = this.expressions.call(callee, DEPTH);
    if (!call) return undefined;
    if (!callee.result) return [`${call};`];
    const name = this.#fresh('v');
    this.scope.variables.push({ name, type: callee.result });
    return [`let ${name} = ${call};`, this.random.pick(this.observe(name, callee.result))];
  }

  // In `if` and `switch` one branch never jumps, so the statements after them stay reachable.
  #if(context) {
    const lines = [`if (${this.#condition()}) {`, ...this.#block(context)];
    while (this.random.chance(0.25))
      lines.push(`} else if (${this.#condition()}) {`, ...this.#block(context));
    if (this.random.chance(0.4)) lines.push('} else {', ...this.#block(context, false));
    return [...lines, '}'];
  }

  #switch(context) {
    const { random, expressions } = this;
    const lines = [`switch (${expressions.unknown(expressions.integer(), DEPTH)} & 3) {`];
    const selectors = random.shuffled([
      'default',
      ...random.shuffled([0, 1, 2, 3]).slice(random.between(0, 3)),
    ]);
    for (let isFirst = true; selectors.length > 0; isFirst = false) {
      const clause = [
        `case ${selectors.splice(0, random.between(1, 2)).join(', ')}: {`,
        ...this.#block({ ...context, canBreak: true }, !isFirst),
        '}',
      ];
      lines.push(...indent(clause));
    }
    return [...lines, '}'];
  }

  #loop(context) {
    const { random, expressions } = this;
    const name = this.#fresh('n');
    const limit = random.chance(0.5) ? `${random.between(1, 3)}u` : `(${expressions.input(U32)} % 4)`;
    this.scope.variables.push({ name, type: U32 });
    const body = () => this.#block({ ...context, canBreak: true, canContinue: true }, random.chance(0.3));
    const test = () =>
      random.chance(0.3) ? `(${name} < ${limit}) && ${this.#condition()}` : `${name} < ${limit}`;
    const continuing = () => this.#block({ nesting: context.nesting - 1 }, false);
    const declare = `var ${name} = 0u;`;
    return random.firstOf([
      [2, () => [`for (${declare} ${test()}; ${name}++) {`, ...body(), '}']],
      [1, () => [declare, `while (${test()}) {`, `  ${name}++;`, ...body(), '}']],
      [
        1,
        () => [
          declare,
          'loop {',
          `  if (!(${test()})) { break; }`,
          ...body(),
          ...indent(['continuing {', ...continuing(), `  ${name}++;`, '}']),
          '}',
        ],
      ],
      [
        1,
        () => [
          declare,
          'loop {',
          ...this.#block({ ...context, canBreak: true, canContinue: true }, false),
          ...indent(['continuing {', ...continuing(), `  ${name}++;`, `  break if !(${test()});`, '}']),
          '}',
        ],
      ],
    ]);
  }
}
