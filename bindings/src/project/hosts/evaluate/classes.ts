// Classes: their static members, their instances, and `this`.
import {
  declaredName,
  enclosing,
  isClass,
  isField,
  isFunction,
  isMember,
  type Node,
  type NodeOf,
  nameOf,
  parentOf,
} from '../script/syntax.js';
import { evaluate } from './expressions.js';
import { callFunction, inputsOf } from './functions.js';
import { changed, isPlaceholder, isSetLater } from './objects.js';
import type { Run } from './run.js';
import { type ClassValue, type Frame, type Inputs, keyAt, type ObjectValue, type Value } from './values.js';
import { variable } from './variables.js';

const MAX_BASES = 16;

type Constructor = NodeOf<'ClassMethod'>;

function constructorOf({ node }: ClassValue): Constructor | undefined {
  return node.body.body.find(
    (member): member is Constructor => member.type === 'ClassMethod' && member.kind === 'constructor',
  );
}

const frameIn = (parent: Frame, node: Node, self: Value, inputs?: Inputs): Frame => ({
  module: parent.module,
  node,
  parent,
  values: new Map(),
  inputs,
  self,
});

/** The method, getter or initialized field that the class's body declares. */
function declaredMember(
  run: Run,
  owner: ClassValue,
  name: string,
  isStatic: boolean,
  self: Value,
): Value | undefined {
  const { node, frame } = owner;
  for (const member of node.body.body) {
    if (!(isField(member) || isFunction(member)) || member.static !== isStatic || nameOf(member) !== name)
      continue;
    if (isFunction(member)) {
      const method = { kind: 'function', node: member, frame } as const;
      if (member.kind === 'set') continue;
      return member.kind === 'get' ? callFunction(run, method, { values: [] }, self) : method;
    }
    if (!member.value) continue;
    if (isSetLater(run, name, member.value, frame)) return changed(member.key, frame);
    return evaluate(run, member.value, frameIn(frame, member, self));
  }
  return undefined;
}

function baseOf(run: Run, { node, frame }: ClassValue): Value | undefined {
  const { superClass } = node;
  return superClass ? run.remember(superClass, frame, () => evaluate(run, superClass, frame)) : undefined;
}

export function staticMember(run: Run, self: ClassValue, name: string): Value | undefined {
  let owner: Value | undefined = self;
  for (let count = 0; owner?.kind === 'class' && count < MAX_BASES; count++) {
    const member = declaredMember(run, owner, name, true, self);
    if (member) return member;
    owner = baseOf(run, owner);
  }
  return undefined;
}

/** A member that only the constructor sets, once and whatever the conditions. */
function constructedMember(run: Run, name: string, frame: Frame, build: Constructor): Value | undefined {
  const writes = frame.module.scopes.memberWrites.get(name) ?? [];
  const isParameter = build.params.some((parameter) => {
    const id = parameter.type === 'TSParameterProperty' ? parameter.parameter : undefined;
    return nameOf(id?.type === 'AssignmentPattern' ? id.left : id) === name;
  });
  if (isParameter && writes.length === 0) return variable(run, name, build.body, frame);
  // Other classes of the file have members of the same name.
  const isOwn = (write: Node) =>
    !assignsToThis(write) || enclosing(write, isClass) === enclosing(build, isClass);
  const [write, ...others] = writes.filter(isOwn);
  if (!write) return undefined;
  const isSure = others.length === 0 && parentOf(parentOf(write) ?? write) === build.body;
  if (!isSure || !assignsToThis(write) || write.operator !== '=') {
    return changed(write.type === 'AssignmentExpression' ? write.left : write, frame);
  }
  const holdsPlace = isPlaceholder(write.right, frame);
  return holdsPlace
    ? changed(write.left, frame)
    : run.remember(write, frame, () => evaluate(run, write.right, frame));
}

function assignsToThis(write: Node): write is NodeOf<'AssignmentExpression'> {
  return (
    write.type === 'AssignmentExpression' &&
    isMember(write.left) &&
    write.left.object.type === 'ThisExpression'
  );
}

function superInputs(run: Run, build: Constructor, frame: Frame): Inputs | undefined {
  for (const statement of build.body.body) {
    const call = statement.type === 'ExpressionStatement' ? statement.expression : undefined;
    if (call?.type === 'CallExpression' && call.callee.type === 'Super')
      return inputsOf(run, call.arguments, frame);
  }
  return undefined;
}

/** Without `inputs`, it stands for every instance. */
export function construct(run: Run, made: ClassValue, inputs: Inputs | undefined): Value {
  const frames = new Map<Node, Frame>();
  const self: ObjectValue = {
    kind: 'object',
    keys: () => undefined,
    get(name) {
      let owner: Value | undefined = made;
      let given = inputs;
      for (let count = 0; owner?.kind === 'class' && count < MAX_BASES; count++) {
        const build = constructorOf(owner);
        let member: Value | undefined;
        if (build) {
          const frame: Frame = given
            ? (frames.get(build) ?? frameIn(owner.frame, build, self, given))
            : run.frameAround(build.body, owner.frame.module);
          frames.set(build, frame);
          member = constructedMember(run, name, frame, build);
          given = superInputs(run, build, frame);
        }
        member ??= declaredMember(run, owner, name, false, self);
        if (member) return member;
        owner = baseOf(run, owner);
      }
      const key = keyAt(made.node, made.frame);
      return {
        kind: 'unknown',
        key: `${key}.${name}`,
        reason: `the member '${name}' is set as the program runs`,
      };
    },
  };
  return self;
}

/** Whether a class that extends this one has a member of that name, or assigns to one. */
function mayBeOverridden(run: Run, { node, frame }: ClassValue, name: string): boolean {
  const base = declaredName(node);
  if (base === undefined) return false;
  const modules = [frame.module, ...run.workspace.mentioning(base, /\bextends %\b/)];
  return modules.some(({ scopes }) =>
    scopes.subclasses
      .get(base)
      ?.some(
        (other) =>
          other.body.body.some((member) => nameOf(member) === name) ||
          scopes.memberWrites.get(name)?.some((write) => enclosing(write, isClass) === other),
      ),
  );
}

function anyInstance(run: Run, of: ClassValue): Value {
  const instance = construct(run, of, undefined);

  const get: ObjectValue['get'] = (name, receiver) => {
    if (!mayBeOverridden(run, of, name))
      return instance.kind === 'object' ? instance.get(name, receiver) : undefined;
    const key = keyAt(of.node, of.frame);
    return { kind: 'unknown', key: `${key}.${name}`, reason: `a subclass has its own '${name}'` };
  };
  return { kind: 'object', get, keys: () => undefined };
}

export function selfIn(run: Run, inner: Frame): Value | undefined {
  let frame: Frame | undefined = inner;
  const bindsThis = ({ node }: Frame) =>
    isField(node) || (isFunction(node) && node.type !== 'ArrowFunctionExpression');
  while (frame && !bindsThis(frame)) frame = frame.parent;
  if (!frame || frame.self) return frame?.self;
  const { node, module } = frame;
  const holder = enclosing(node, (outer) => outer.type !== 'ClassBody' && outer.type !== 'ObjectProperty');
  if (!isClass(holder) && holder?.type !== 'ObjectExpression') return undefined;
  const around = run.frameAround(holder, module);
  if (!isClass(holder)) return evaluate(run, holder, around);
  const owner: ClassValue = { kind: 'class', node: holder, frame: around };
  return 'static' in node && node.static
    ? owner
    : run.remember(holder.body, around, () => anyInstance(run, owner));
}
