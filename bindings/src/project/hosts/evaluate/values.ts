// What is known of a JavaScript value without running the program.
import type { FileRange } from '../../pieces.js';
import type { Module } from '../script/module.js';
import type { FunctionNode, Node, NodeOf } from '../script/syntax.js';
import { flatten, type Part, textOf } from '../text.js';

export type Primitive = number | boolean | null | undefined;

export interface Text {
  kind: 'text';
  parts: readonly Part[];
}

export interface Unknown {
  kind: 'unknown';
  /** The same for two values that are surely equal, so that one guess serves both. */
  key: string;
  reason: string;
  /** Whether it is truthy, where that follows from other guesses. */
  test?: () => boolean;
}

export interface ObjectValue {
  kind: 'object';
  /** `undefined` if it surely has no such member. */
  get(name: string, receiver: Value): Value | undefined;
  /** `undefined` if they are not all known. */
  keys(): string[] | undefined;
}

export interface FunctionValue {
  kind: 'function';
  node: FunctionNode;
  frame: Frame;
}

export interface ClassValue {
  kind: 'class';
  node: NodeOf<'ClassDeclaration' | 'ClassExpression'>;
  frame: Frame;
}

export type Value =
  | Text
  | Unknown
  | ObjectValue
  | FunctionValue
  | ClassValue
  | { kind: 'primitive'; value: Primitive }
  | { kind: 'array'; items: readonly Lazy[] }
  | { kind: 'pattern'; source: string; flags: string };

export type Lazy = () => Value;

/** One activation of a module, a class, a function or a loop's body. */
export interface Frame {
  module: Module;
  node: Node;
  parent: Frame | undefined;
  /** By the node that declares them. */
  values: Map<Node, Lazy>;
  /** A function's arguments or a loop's item. Absent in a frame that stands for every activation. */
  inputs?: Inputs | undefined;
  self?: Value | undefined;
}

/** The last of an open list, as after an unknown spread, stands for all that follow. */
export interface Inputs {
  values: readonly Lazy[];
  isOpen?: boolean;
}

export const primitive = (value: Primitive): Value => ({ kind: 'primitive', value });
export const UNDEFINED = primitive(undefined);

export const arrayOf = (values: readonly Value[]): Value => ({
  kind: 'array',
  items: values.map((value) => () => value),
});

export function known(value: Primitive | string, from: FileRange): Value {
  return typeof value === 'string'
    ? { kind: 'text', parts: [{ kind: 'computed', text: value, from }] }
    : primitive(value);
}

export const keyAt = (node: Node, { module }: Frame): string => `${module.file}:${node.start}-${node.end}`;

export function unknownAt(node: Node, frame: Frame, why = 'is not known until the program runs'): Unknown {
  return {
    kind: 'unknown',
    key: keyAt(node, frame),
    reason: `${frame.module.quote(node)} ${why}`,
  };
}

export const isNullish = (value: Value): boolean => value.kind === 'primitive' && value.value == null;

/** The value itself, if it is a primitive or a string without holes. */
export function plain(value: Value): { value: Primitive | string } | undefined {
  if (value.kind === 'primitive') return value;
  const isWhole = value.kind === 'text' && value.parts.every(({ kind }) => kind !== 'hole');
  return isWhole ? { value: flatten(value.parts) } : undefined;
}

/** What a value becomes in a string, where `from` puts it in. */
export function partsOf(value: Value, from: FileRange): readonly Part[] {
  if (value.kind === 'text') return value.parts;
  if (value.kind === 'unknown') return [{ kind: 'hole', from, reason: value.reason }];
  // No shader means to say `undefined`: the value is set in a way that is not seen here.
  if (value.kind !== 'primitive' || value.value == null || Number.isNaN(value.value)) {
    return [{ kind: 'hole', from, reason: 'its value is not seen to be a string or a number' }];
  }
  return [{ kind: 'computed', text: String(value.value), from }];
}

export const lengthOf = (parts: readonly Part[]): number =>
  parts.reduce((length, part) => length + textOf(part).length, 0);

/** The value of `node`, computed at most once. */
export function lazy(node: Node, frame: Frame, compute: () => Value): Lazy {
  let value: Value | undefined;
  let isComputing = false;
  return () => {
    if (value) return value;
    if (isComputing) return unknownAt(node, frame, 'depends on itself');
    isComputing = true;
    value = compute();
    return value;
  };
}
