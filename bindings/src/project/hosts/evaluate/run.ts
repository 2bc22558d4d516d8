// One attempt at working out a shader: the choices that it makes, and its budget.
import type { Module } from '../script/module.js';
import { enclosing, isClass, isField, isFunction, isLoop, type Node } from '../script/syntax.js';
import type { Part } from '../text.js';
import { type Frame, type Lazy, lazy, lengthOf, type Text, type Value } from './values.js';
import type { Workspace } from './workspace.js';

export const MAX_CHARACTERS = 4_000_000;
const MAX_STEPS = 100_000;
/** Copying a part costs far less than working out an expression. */
const PARTS_PER_STEP = 32;

export class TooLong extends Error {}
export class TooMuchWork extends Error {}

/** Which way each choice goes. */
export interface Plan {
  /** By their keys. A guess is 1 for true, and a choice among calls is the call's index. */
  choices: ReadonlyMap<string, number>;
  /** The guess for every other condition. */
  guess: boolean;
}

export const hasFrame = (node: Node): boolean =>
  isFunction(node) || isLoop(node) || isClass(node) || isField(node);

export class Run {
  /** The number of ways that each choice among real alternatives had, in the order met. */
  readonly alternatives = new Map<string, number>();
  readonly guesses = new Set<string>();
  /** The unknown values that were guessed to equal none of the constants that they were compared with. */
  readonly unmatched = new Set<string>();
  /** Conditions that hold wherever the shader is built. */
  private readonly assumed = new Map<string, boolean>();
  private assuming: boolean | undefined;
  /** The constant that each unknown value was guessed to equal. */
  private readonly equalities = new Map<string, string>();
  private readonly openFrames = new Map<Node, Frame>();
  steps = 0;
  depth = 0;

  constructor(
    readonly workspace: Workspace,
    private readonly plan: Plan,
    /** Off while a call is tested for what it calls, which must not start further searches. */
    readonly seeksCallers = true,
  ) {}

  spend(steps = 1): void {
    this.steps += steps;
    this.workspace.steps += steps;
    if (this.steps > MAX_STEPS || this.workspace.isSpent) throw new TooMuchWork();
  }

  join(texts: readonly (readonly Part[])[]): Text {
    this.spend(texts.reduce((count, { length }) => count + length, 0) / PARTS_PER_STEP);
    const parts: Part[] = [];
    for (const text of texts) for (const part of text) parts.push(part);
    if (lengthOf(parts) > MAX_CHARACTERS) throw new TooLong();
    return { kind: 'text', parts };
  }

  choose<Item>(key: string, items: readonly Item[]): Item | undefined {
    if (items.length > 1) this.alternatives.set(key, items.length);
    return items[this.plan.choices.get(key) ?? 0];
  }

  isTruthy(value: Value): boolean {
    if (value.kind === 'primitive') return Boolean(value.value);
    if (value.kind === 'unknown') return value.test?.() ?? this.guess(value.key);
    if (value.kind !== 'text') return true;
    if (value.parts.some((part) => part.kind !== 'hole' && part.text !== '')) return true;
    const hole = value.parts.find(({ kind }) => kind === 'hole');
    return hole !== undefined && this.guess(JSON.stringify(hole.from));
  }

  /** An unknown value is guessed to equal one constant at most. */
  guessEqual(key: string, constant: string): boolean {
    const equal = this.equalities.get(key);
    if (equal !== undefined) return equal === constant;
    this.unmatched.add(key);
    if (!this.guess(`${key}=${constant}`)) return false;
    this.unmatched.delete(key);
    this.equalities.set(key, constant);
    return true;
  }

  /** Settles the guesses behind a condition so that it comes out as `truth`, and says whether that can be. */
  assume(condition: Value, truth: boolean): boolean {
    const before = { assumed: [...this.assumed], equalities: [...this.equalities] };
    for (const guess of [truth, !truth]) {
      this.assuming = guess;
      const holds = this.isTruthy(condition) === truth;
      this.assuming = undefined;
      if (holds) return true;
      restore(this.assumed, before.assumed);
      restore(this.equalities, before.equalities);
    }
    return condition.kind === 'unknown';
  }

  private guess(key: string): boolean {
    if (this.assuming !== undefined && !this.assumed.has(key) && !this.guesses.has(key)) {
      this.assumed.set(key, this.assuming);
    }
    const assumed = this.assumed.get(key);
    if (assumed !== undefined) return assumed;
    this.guesses.add(key);
    return Boolean(this.plan.choices.get(key) ?? this.plan.guess);
  }

  /** The frame around `node` that stands for every time that the program gets there. */
  frameAround(node: Node, module: Module): Frame {
    const owner = enclosing(node, hasFrame) ?? module.root;
    let frame = this.openFrames.get(owner);
    if (!frame) {
      const parent = owner === module.root ? undefined : this.frameAround(owner, module);
      frame = { module, node: owner, parent, values: new Map() };
      this.openFrames.set(owner, frame);
    }
    return frame;
  }

  /** What `frame` holds for `node`, computed on first use. */
  remember(node: Node, frame: Frame, compute: () => Value): Value {
    const value: Lazy = frame.values.get(node) ?? lazy(node, frame, compute);
    frame.values.set(node, value);
    return value();
  }
}

function restore<Key, Item>(map: Map<Key, Item>, entries: [Key, Item][]): void {
  map.clear();
  for (const [key, item] of entries) map.set(key, item);
}
