// Calls, and the calls that a function gets anywhere in the project.
import type { Module } from '../script/module.js';
import {
  contains,
  declaredName,
  enclosing,
  type FunctionNode,
  isCall,
  isClass,
  isFunction,
  type Node,
  nameOf,
} from '../script/syntax.js';
import { evaluate } from './expressions.js';
import { Run, TooLong, TooMuchWork } from './run.js';
import { statementsReached } from './statements.js';
import {
  type Frame,
  type FunctionValue,
  type Inputs,
  type Lazy,
  lazy,
  UNDEFINED,
  unknownAt,
  type Value,
} from './values.js';
import type { CallSite } from './workspace.js';

const MAX_CALLS = 500;

/** The values of a list of arguments or elements, each worked out when it is needed. */
export function inputsOf(run: Run, nodes: readonly (Node | null)[], frame: Frame): Inputs {
  run.spend(nodes.length / 16);
  const values: Lazy[] = [];
  for (const node of nodes) {
    if (node?.type === 'SpreadElement') {
      const spread = evaluate(run, node.argument, frame);
      if (spread.kind !== 'array') return { values: [...values, () => unknownAt(node, frame)], isOpen: true };
      run.spend(spread.items.length);
      for (const item of spread.items) values.push(item);
    } else {
      values.push(
        node
          ? lazy(
              () => evaluate(run, node, frame),
              () => unknownAt(node, frame),
            )
          : () => UNDEFINED,
      );
    }
  }
  return { values };
}

const returnStatements = new WeakMap<Module, Map<Node | undefined, Node[]>>();

function returnsOf(node: FunctionNode, module: Module): Node[] {
  let byFunction = returnStatements.get(module);
  if (!byFunction) {
    byFunction = new Map();
    for (const statement of module.nodes) {
      if (statement.type !== 'ReturnStatement') continue;
      const owner = enclosing(statement, isFunction);
      byFunction.set(owner, [...(byFunction.get(owner) ?? []), statement]);
    }
    returnStatements.set(module, byFunction);
  }
  return byFunction.get(node) ?? [];
}

export function callFunction(run: Run, callee: FunctionValue, inputs: Inputs, self?: Value): Value {
  const { node, frame: parent } = callee;
  const { module } = parent;
  const frame: Frame = { module, node, parent, values: new Map(), inputs, self: self && (() => self) };
  if (node.body.type !== 'BlockStatement') return evaluate(run, node.body, frame);
  const [first] = statementsReached(run, node.body, frame, returnsOf(node, module));
  if (first?.statement.type !== 'ReturnStatement' || node.generator) {
    return unknownAt(first?.statement ?? node, frame, 'is not seen to return a value');
  }
  return first.statement.argument ? evaluate(run, first.statement.argument, first.frame) : UNDEFINED;
}

/** The arguments of the function that `frame` is for. If no call made the frame, each call of it is a variant. */
export function argumentsOf(run: Run, frame: Frame): Inputs | undefined {
  if (frame.inputs || !run.seeksCallers) return frame.inputs;
  const site = run.choose(unknownAt(frame.node, frame).key, callSitesOf(run, frame));
  frame.inputs = site && inputsOf(run, site.call.arguments, run.frameAround(site.call, site.module));
  return frame.inputs;
}

function callSitesOf({ workspace }: Run, { node, module }: Frame): CallSite[] {
  const known = workspace.callSites.get(node);
  if (known) return known;
  const isConstructor = node.type === 'ClassMethod' && node.kind === 'constructor';
  const target = (isConstructor && enclosing(node, isClass)) || node;
  const name = declaredName(target) ?? '';
  const modules = new Set([module]);
  if (/^[\w$]+$/.test(name) && isVisibleOutside(target, name, module)) {
    const usage = RegExp(`\\b${name.replaceAll('$', '\\$')}\\s*(?:[(<]|as\\b)`);
    for (const other of workspace.mentioning(name, usage)) modules.add(other);
  }
  const callsTarget = ({ call, module: caller }: CallSite) => {
    const probe = new Run(workspace, { choices: new Map(), guess: true }, false);
    try {
      const callee = evaluate(probe, call.callee, probe.frameAround(call, caller));
      return (callee.kind === 'function' || callee.kind === 'class') && callee.node === target;
    } catch (error) {
      if (error instanceof TooLong || error instanceof TooMuchWork) return false;
      throw error;
    }
  };
  const sites = [...modules]
    .flatMap((caller) => callsByName(caller, name))
    .filter((site) => site.module !== module || !contains(node, site.call))
    .slice(0, MAX_CALLS)
    .filter(callsTarget);
  workspace.callSites.set(node, sites);
  return sites;
}

function isVisibleOutside(target: Node, name: string, module: Module): boolean {
  if (enclosing(target, isFunction)) return false;
  const isExported = enclosing(target, ({ type }) => type.startsWith('Export')) !== undefined;
  const isListed = (statement: Node) =>
    statement.type === 'ExportNamedDeclaration' &&
    statement.specifiers.some((specifier) => 'local' in specifier && specifier.local.name === name);
  return isExported || 'key' in target || module.statements.some(isListed);
}

function callsByName(module: Module, name: string): CallSite[] {
  const names = new Set([name]);
  for (const statement of module.statements) {
    for (const specifier of statement.type === 'ImportDeclaration' ? statement.specifiers : []) {
      if (specifier.type === 'ImportSpecifier' && nameOf(specifier.imported) === name)
        names.add(specifier.local.name);
    }
  }
  return module.nodes
    .filter(isCall)
    .filter(({ callee }) => name !== '' && names.has(nameOf(callee) ?? ''))
    .sort((a, b) => (a.start ?? 0) - (b.start ?? 0))
    .map((call) => ({ call, module }));
}
