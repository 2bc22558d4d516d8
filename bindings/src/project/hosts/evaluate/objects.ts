// Object and array literals, and the members of any value.
import {
  endOf,
  isCall,
  isField,
  type Node,
  type NodeOf,
  nameOf,
  parentOf,
  startOf,
} from '../script/syntax.js';
import { builtInMember } from './built-ins.js';
import { staticMember } from './classes.js';
import { evaluate } from './expressions.js';
import { callFunction, inputsOf } from './functions.js';
import type { Run } from './run.js';
import {
  type Frame,
  known,
  type ObjectValue,
  plain,
  primitive,
  UNDEFINED,
  unknownAt,
  type Value,
} from './values.js';

/** `at` is the expression or pattern that takes the member. */
export function memberOf(run: Run, object: Value, name: string, at: Node, frame: Frame): Value {
  switch (object.kind) {
    case 'unknown':
      return (
        builtInMember(object, name) ?? {
          kind: 'unknown',
          key: `${object.key}.${name}`,
          reason: object.reason,
        }
      );
    case 'object':
      return object.get(name, object) ?? (isAssigned(name, frame) ? changed(at, frame) : UNDEFINED);
    case 'class':
      return staticMember(run, object, name) ?? unknownAt(at, frame);
    case 'array':
      if (name === 'length') return primitive(object.items.length);
      return object.items[Number(name)]?.() ?? unknownAt(at, frame);
    default: {
      const text = plain(object)?.value;
      const member =
        typeof text !== 'string' ? undefined : name === 'length' ? text.length : text[Number(name)];
      return member === undefined ? unknownAt(at, frame) : known(member, frame.module.rangeOf(at));
    }
  }
}

const isAssigned = (name: string, { module }: Frame) => module.scopes.memberWrites.has(name);

export const changed = (node: Node, frame: Frame): Value =>
  unknownAt(node, frame, 'changes as the program runs');

/** An empty array or object that is kept as a member is there to be filled, perhaps from another file. */
function isKeptEmpty(node: Node, count: number): boolean {
  const parent = parentOf(node);
  if (count > 0 || !parent) return false;
  if (parent.type === 'ObjectProperty') return !isCall(parentOf(parentOf(parent) ?? parent));
  return isField(parent) || parent.type === 'AssignmentExpression';
}

export function arrayLiteral(run: Run, node: NodeOf<'ArrayExpression'>, frame: Frame): Value | undefined {
  if (isKeptEmpty(node, node.elements.length)) return undefined;
  const { values, isOpen } = inputsOf(run, node.elements, frame);
  return isOpen ? undefined : { kind: 'array', items: values };
}

export function objectLiteral(run: Run, node: NodeOf<'ObjectExpression'>, frame: Frame): Value | undefined {
  if (isKeptEmpty(node, node.properties.length)) return undefined;
  const once = (of: Node) => run.remember(of, frame, () => evaluate(run, of, frame));
  const keyOf = (property: NodeOf<'ObjectProperty' | 'ObjectMethod'>) => {
    const key = property.computed ? plain(once(property.key)) : { value: nameOf(property) };
    return key && String(key.value);
  };
  const get: ObjectValue['get'] = (name, receiver) => {
    run.spend(node.properties.length / 16);
    for (const property of node.properties.toReversed()) {
      if (property.type === 'SpreadElement') {
        const spread = once(property.argument);
        if (spread.kind === 'unknown') return memberOf(run, spread, name, property, frame);
        const value = spread.kind === 'object' && spread.get(name, spread);
        if (value) return value;
        continue;
      }
      const key = keyOf(property);
      if (key === undefined) return unknownAt(property.key, frame);
      if (key !== name) continue;
      if (property.type === 'ObjectProperty') {
        // A literal that is passed straight to a call is taken as it stands.
        if (isCall(parentOf(node))) return once(property.value);
        return isSetLater(run, name, property.value, frame)
          ? changed(property.key, frame)
          : once(property.value);
      }
      const method = { kind: 'function', node: property, frame } as const;
      if (property.kind === 'method') return method;
      if (property.kind === 'get') return callFunction(run, method, { values: [] }, receiver);
    }
    return isAssigned(name, frame) ? changed(node, frame) : undefined;
  };
  const keys = () => {
    const lists = node.properties.map((property) => {
      if (property.type !== 'SpreadElement') return keyOf(property);
      const spread = once(property.argument);
      return spread.kind === 'object' ? spread.keys() : undefined;
    });
    const names = lists.flat();
    return names.every((name) => name !== undefined) ? [...new Set(names)] : undefined;
  };
  return { kind: 'object', get, keys };
}

/**
 * Whether a member's first value must not be used. One that another file replaces is still a fair variant, unless
 * it only holds the place, as 0, -1 and '' do.
 */
export function isSetLater(run: Run, name: string, first: Node, frame: Frame): boolean {
  return isAssigned(name, frame) || (isPlaceholder(first, frame) && run.workspace.assignsTo(name));
}

export function isPlaceholder(node: Node, { module }: Frame): boolean {
  return /^(?:0|-1|''|"")$/.test(module.source.slice(startOf(node), endOf(node)));
}

export function enumeration(run: Run, node: NodeOf<'TSEnumDeclaration'>, frame: Frame): Value {
  const names = node.members.map(({ id }) => nameOf(id) ?? '');
  const get = (name: string): Value | undefined => {
    const index = names.indexOf(name);
    if (index < 0) return unknownAt(node.id, frame);
    const from = node.members.findLastIndex(({ initializer }, i) => i <= index && initializer);
    const initializer = node.members[from]?.initializer;
    if (!initializer) return primitive(index);
    const value = evaluate(run, initializer, frame);
    return value.kind === 'primitive' ? primitive(Number(value.value) + index - from) : value;
  };
  return { kind: 'object', get, keys: () => undefined };
}
