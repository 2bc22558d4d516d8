// The value of a variable: what its declaration gives it, and what the statements before a use make of that.
import type { Binding } from '../script/scopes.js';
import {
  contains,
  enclosing,
  isFunction,
  isLoop,
  isMember,
  type Node,
  type NodeOf,
  nameOf,
  parentOf,
} from '../script/syntax.js';
import { argumentsOf } from './callers.js';
import { evaluate } from './expressions.js';
import { inputsOf } from './functions.js';
import { importedValue, namespaceOf } from './modules.js';
import { changed, enumeration, memberOf } from './objects.js';
import { operate } from './operators.js';
import type { Run } from './run.js';
import { roundsOf, statementsReached } from './statements.js';
import { type Frame, keyAt, partsOf, UNDEFINED, unknownAt, type Value } from './values.js';

/** The value that `name` has at `use`, or `undefined` if the file does not declare it. */
export function variable(run: Run, name: string, use: Node, inner: Frame): Value | undefined {
  const binding = inner.module.scopes.find(name, use);
  if (!binding) return undefined;
  let frame = inner;
  while (frame.parent && !contains(frame.node, binding.scope)) frame = frame.parent;
  const initial = () => run.remember(binding.id, frame, () => declaredValue(run, binding.id, frame));
  // A loop's own step is in its frame already.
  const writes = binding.writes.filter((write) => parentOf(write) !== binding.scope);
  if (writes.length === 0) return initial();
  // While a write is replayed, its frame holds the value from before it.
  const current = writes.find((write) => contains(write, use));
  const before = current && frame.values.get(current);
  return before
    ? before()
    : (replay(run, { ...binding, writes }, use, frame, initial()) ?? changed(binding.id, frame));
}

/** The value that a declaration gives to `node`, which is a name or a pattern. */
function declaredValue(run: Run, node: Node, frame: Frame): Value {
  const parent = parentOf(node);
  const outer = (pattern: Node) => run.remember(pattern, frame, () => declaredValue(run, pattern, frame));
  if (isFunction(parent) && (parent.params as Node[]).includes(node))
    return parameter(run, node, parent.params, frame);
  switch (parent?.type) {
    case 'VariableDeclarator':
      return initialValue(run, parent, frame);
    case 'TSParameterProperty':
      return outer(parent);
    case 'AssignmentPattern': {
      const given = outer(parent);
      return given.kind === 'primitive' && given.value === undefined
        ? evaluate(run, parent.right, frame)
        : given;
    }
    case 'ObjectProperty': {
      const [name, pattern] = [nameOf(parent), parentOf(parent)];
      return name && pattern ? memberOf(run, outer(pattern), name, node, frame) : unknownAt(node, frame);
    }
    case 'ArrayPattern':
      return memberOf(run, outer(parent), String((parent.elements as Node[]).indexOf(node)), node, frame);
    case 'RestElement':
      return isFunction(parentOf(parent)) ? outer(parent) : unknownAt(node, frame);
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
      return evaluate(run, parent, frame);
    case 'TSEnumDeclaration':
      return enumeration(run, parent, frame);
    case 'TSModuleDeclaration':
      return namespaceOf(run, parent, frame);
    case 'ImportSpecifier':
    case 'ImportDefaultSpecifier':
    case 'ImportNamespaceSpecifier':
      return importedValue(run, parent, frame);
    default:
      return unknownAt(node, frame);
  }
}

function parameter(run: Run, node: Node, all: readonly Node[], frame: Frame): Value {
  const inputs = argumentsOf(run, frame);
  if (!inputs) return unknownAt(node, frame, 'is a parameter, and no call that sets it is seen');
  const { values, isOpen } = inputs;
  const index = all.indexOf(node) - (nameOf(all[0]) === 'this' ? 1 : 0);
  if (isOpen && (node.type === 'RestElement' || index >= values.length - 1)) return unknownAt(node, frame);
  return node.type === 'RestElement'
    ? { kind: 'array', items: values.slice(index) }
    : (values[index]?.() ?? UNDEFINED);
}

function initialValue(run: Run, declarator: NodeOf<'VariableDeclarator'>, frame: Frame): Value {
  const { node: loop, parent } = frame;
  const declaration = parentOf(declarator);
  if (isLoop(loop) && parent && declaration && parentOf(declaration) === loop) {
    // Where no round made the frame, each item is a variant. Counting gives too many that are alike.
    const items =
      frame.inputs?.values ?? (loop.type === 'ForStatement' ? undefined : roundsOf(run, loop, parent));
    return run.choose(keyAt(loop, frame), items ?? [])?.() ?? changed(declarator.id, frame);
  }
  if (declarator.init) return evaluate(run, declarator.init, frame);
  const isAmbient = declaration?.type === 'VariableDeclaration' && declaration.declare;
  return isAmbient ? unknownAt(declarator.id, frame) : UNDEFINED;
}

function replay(
  run: Run,
  { id, scope, writes }: Binding,
  use: Node,
  frame: Frame,
  initial: Value,
): Value | undefined {
  const body = isFunction(scope) ? scope.body : scope;
  const homeOf = (node: Node) => enclosing(node, isFunction);
  // A function inside the variable's scope is taken to run after the scope's own statements.
  const goal =
    contains(scope, use) && homeOf(use) === (isFunction(scope) ? scope : homeOf(scope)) ? use : undefined;
  const isOwn = (write: Node) => homeOf(write) === (isFunction(scope) ? scope : homeOf(scope));
  if (writes.some((write) => !isOwn(write) && !(appends(write) && isInCallback(write)))) return undefined;
  let value: Value | undefined = initial;
  for (const { statement, frame: inner } of statementsReached(run, body, frame, writes, goal)) {
    const write = statement.type === 'ExpressionStatement' ? statement.expression : statement;
    const before: Value = value ?? changed(id, frame);
    if (writes.includes(write)) {
      frame.values.set(write, () => before);
      value = afterWrite(run, write, id, before, inner);
      frame.values.delete(write);
    } else {
      const onlyAppends = writes.every((other) => !contains(statement, other) || appends(other));
      value = onlyAppends ? withUnknownEnd(run, before, statement, inner) : undefined;
    }
  }
  return value;
}

function appends(write: Node): boolean {
  if (write.type === 'AssignmentExpression')
    return write.operator === '+=' && write.left.type === 'Identifier';
  return write.type === 'CallExpression' && isMember(write.callee) && nameOf(write.callee) === 'push';
}

/** As in `items.forEach(() => …)`, which runs where it stands. */
function isInCallback(write: Node): boolean {
  const call = parentOf(enclosing(write, isFunction) ?? write);
  return call?.type === 'CallExpression' && /^(?:forEach|map)$/.test(nameOf(call.callee) ?? '');
}

function withUnknownEnd(run: Run, value: Value, statement: Node, frame: Frame): Value | undefined {
  const from = frame.module.rangeOf(statement);
  const rest = { ...unknownAt(statement, frame), reason: 'a loop adds it, whose rounds are not known' };
  return value.kind === 'text' ? run.join([value.parts, partsOf(rest, from)]) : undefined;
}

function afterWrite(run: Run, write: Node, id: Node, before: Value, frame: Frame): Value | undefined {
  if (write.type === 'AssignmentExpression' && write.left.type === 'Identifier') {
    const right = { value: evaluate(run, write.right, frame), from: frame.module.rangeOf(write.right) };
    const left = { value: before, from: frame.module.rangeOf(write.left) };
    return write.operator === '=' ? right.value : operate(run, write.operator.slice(0, -1), left, right);
  }
  if (write.type !== 'CallExpression' || !appends(write) || before.kind !== 'array') return undefined;
  if (!isMember(write.callee) || nameOf(write.callee.object) !== nameOf(id)) return undefined;
  const { values, isOpen } = inputsOf(run, write.arguments, frame);
  run.spend(before.items.length / 16);
  return isOpen ? undefined : { kind: 'array', items: [...before.items, ...values] };
}
