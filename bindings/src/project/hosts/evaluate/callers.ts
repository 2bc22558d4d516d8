// The calls that a function gets anywhere in the project.
import type { Module } from '../script/module.js';
import {
  contains,
  declaredName,
  enclosing,
  isClass,
  isFunction,
  type Node,
  nameOf,
} from '../script/syntax.js';
import { evaluate } from './expressions.js';
import { inputsOf } from './functions.js';
import { Run, TooLong, TooMuchWork } from './run.js';
import { type Frame, type Inputs, keyAt } from './values.js';
import type { CallSite, Workspace } from './workspace.js';

const MAX_CALLS = 500;

/** The arguments of the function that `frame` is for. If no call made the frame, each call of it is a variant. */
export function argumentsOf(run: Run, frame: Frame): Inputs | undefined {
  if (frame.inputs || !run.seeksCallers) return frame.inputs;
  const { workspace } = run;
  const sites = workspace.callSites.get(frame.node) ?? callSitesOf(workspace, frame);
  workspace.callSites.set(frame.node, sites);
  const site = run.choose(keyAt(frame.node, frame), sites);
  frame.inputs = site && inputsOf(run, site.call.arguments, run.frameAround(site.call, site.module));
  return frame.inputs;
}

function callSitesOf(workspace: Workspace, { node, module }: Frame): CallSite[] {
  const isConstructor = node.type === 'ClassMethod' && node.kind === 'constructor';
  const target = (isConstructor && enclosing(node, isClass)) || node;
  const name = declaredName(target);
  if (name === undefined) return [];
  const others = isVisibleOutside(target, name, module)
    ? workspace.mentioning(name, /\b%\s*(?:[(<]|as\b)/)
    : [];
  return [...new Set([module, ...others])]
    .flatMap((caller) => callsByName(caller, name))
    .filter((site) => site.module !== module || !contains(node, site.call))
    .slice(0, MAX_CALLS)
    .filter((site) => calleeOf(workspace, site) === target);
}

function calleeOf(workspace: Workspace, { call, module }: CallSite): Node | undefined {
  const probe = new Run(workspace, { choices: new Map(), guess: true }, false);
  try {
    const callee = evaluate(probe, call.callee, probe.frameAround(call, module));
    return callee.kind === 'function' || callee.kind === 'class' ? callee.node : undefined;
  } catch (error) {
    if (error instanceof TooLong || error instanceof TooMuchWork) return undefined;
    throw error;
  }
}

function isVisibleOutside(target: Node, name: string, module: Module): boolean {
  if (enclosing(target, isFunction)) return false;
  const isExported = enclosing(target, ({ type }) => type.startsWith('Export')) !== undefined;
  const isListed = (statement: Node) =>
    statement.type === 'ExportNamedDeclaration' &&
    statement.specifiers.some((specifier) => 'local' in specifier && specifier.local.name === name);
  return isExported || 'key' in target || module.isClassic || module.statements.some(isListed);
}

function callsByName(module: Module, name: string): CallSite[] {
  const aliases = module.statements
    .flatMap((statement) => (statement.type === 'ImportDeclaration' ? statement.specifiers : []))
    .filter((specifier) => specifier.type === 'ImportSpecifier' && nameOf(specifier.imported) === name)
    .map(({ local }) => local.name);
  return [...new Set([name, ...aliases])]
    .flatMap((alias) => module.scopes.calls.get(alias) ?? [])
    .sort((a, b) => (a.start ?? 0) - (b.start ?? 0))
    .map((call) => ({ call, module }));
}
