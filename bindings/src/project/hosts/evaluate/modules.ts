// Imports and exports.
import { isMarkup, isScript } from '../detect.js';
import type { Module } from '../script/module.js';
import { contains, isMember, type Node, type NodeOf, nameOf, parentOf } from '../script/syntax.js';
import { rangeOf, written } from '../text.js';
import { evaluate } from './expressions.js';
import { memberOf } from './objects.js';
import type { Run } from './run.js';
import { type Frame, unknownAt, type Value } from './values.js';
import { variable } from './variables.js';

type Specifier = NodeOf<'ImportSpecifier' | 'ImportDefaultSpecifier' | 'ImportNamespaceSpecifier'>;

const unknownImport = (key: string, reason: string): Value => ({ kind: 'unknown', key, reason });

export function importedValue(run: Run, specifier: Specifier, frame: Frame): Value {
  const { source } = parentOf(specifier) as NodeOf<'ImportDeclaration'>;
  const namespace = importModule(run, source.value, 'namespace', frame);
  if (specifier.type === 'ImportNamespaceSpecifier') return namespace;
  const name = specifier.type === 'ImportSpecifier' ? nameOf(specifier.imported) : 'default';
  return memberOf(run, namespace, name ?? '', specifier, frame);
}

export function importModule(
  run: Run,
  specifier: string,
  form: 'namespace' | 'require',
  { module }: Frame,
): Value {
  // Vite puts its options after the path, and webpack its loaders before it.
  const [, name = '', query = ''] = /([^!?]*)(\?[^!]*)?$/.exec(specifier.slice(0, 1000)) ?? [];
  const found = run.workspace.resolve(name, module.file);
  if (!found) return unknownImport(specifier, `'${specifier}' is not a file of the project`);
  const { file, source } = found;
  if (query === '?raw' || (file.endsWith('.wgsl') && /^(?:\?(?:inline|text|source))?$/.test(query))) {
    const owner = rangeOf(file, 0, source.length);
    const text: Value = { kind: 'text', parts: [{ ...written(file, source, 0, source.length), owner }] };
    const get = (member: string) =>
      member === 'default' ? text : unknownImport(`${file}.${member}`, 'a loader makes it');
    return form === 'require' ? text : { kind: 'object', get, keys: () => undefined };
  }
  if (!isScript(file) || query) return unknownImport(specifier, `a loader makes '${specifier}'`);
  const imported = run.workspace.moduleOf(file, source);
  const get = (member: string) =>
    exportOf(run, imported, member, new Set()) ??
    unknownImport(`${file}.${member}`, `'${specifier}' is not seen to export '${member}'`);
  return (
    (form === 'require' && commonExports(run, imported)) || { kind: 'object', get, keys: () => undefined }
  );
}

/** What the module assigns to `module.exports`, or to its member `name`. */
function commonExports(run: Run, module: Module, name?: string): Value | undefined {
  const [write, ...others] = module.scopes.memberWrites.get(name ?? 'exports') ?? [];
  if (write?.type !== 'AssignmentExpression' || others.length > 0 || !isMember(write.left)) return undefined;
  if (nameOf(write.left.object) !== (name === undefined ? 'module' : 'exports')) return undefined;
  const frame = run.frameAround(write, module);
  return run.remember(write, frame, () => evaluate(run, write.right, frame));
}

function exportOf(run: Run, module: Module, name: string, visited: Set<Module>): Value | undefined {
  if (visited.has(module)) return undefined;
  visited.add(module);
  run.spend(module.statements.length / 16);
  const frame = run.frameAround(module.root, module);
  for (const statement of module.statements) {
    const value = exportedBy(run, statement, name, frame);
    if (value) return value;
  }
  const stars = module.statements.flatMap((statement) => {
    const found =
      statement.type === 'ExportAllDeclaration' && run.workspace.resolve(statement.source.value, module.file);
    return found && isScript(found.file) ? [found] : [];
  });
  // Most files behind an index need no parsing: they neither name the export nor pass others on.
  for (const { file, source } of stars.filter(
    ({ source }) => source.includes(name) || /export\s*\*/.test(source),
  )) {
    const value = exportOf(run, run.workspace.moduleOf(file, source), name, visited);
    if (value) return value;
  }
  const whole = commonExports(run, module);
  if (whole) return name === 'default' ? whole : memberOf(run, whole, name, module.root, frame);
  return commonExports(run, module, name);
}

function exportedBy(run: Run, statement: Node, name: string, frame: Frame): Value | undefined {
  const { root, scopes } = frame.module;
  if (statement.type === 'ExportDefaultDeclaration' && name === 'default') {
    return run.remember(statement, frame, () => evaluate(run, statement.declaration, frame));
  }
  if (statement.type !== 'ExportNamedDeclaration') return undefined;
  const { declaration, specifiers, source } = statement;
  const id = declaration && scopes.find(name, root)?.id;
  if (id && contains(statement, id)) {
    return variable(run, name, root, frame);
  }
  const specifier = specifiers.find(({ exported }) => nameOf(exported) === name);
  if (!specifier) return undefined;
  const local = 'local' in specifier ? nameOf(specifier.local) : undefined;
  if (!source) return variable(run, local ?? '', root, frame);
  return run.remember(specifier, frame, () => {
    const namespace = importModule(run, source.value, 'namespace', frame);
    return local === undefined ? namespace : memberOf(run, namespace, local, specifier, frame);
  });
}

/** What another of a page's classic scripts declares, if just one does. */
export function sharedGlobal(run: Run, name: string, { module }: Frame): Value | undefined {
  if (!module.isClassic || name in globalThis) return undefined;
  const [home, ...others] = run.workspace
    .mentioning(name, /^(?:const|let|var|function|class) %\b/m)
    .filter((other) => other.isClassic && !isMarkup(other.file));
  return home && others.length === 0
    ? variable(run, name, home.root, run.frameAround(home.root, home))
    : undefined;
}

/** A TypeScript `namespace`. */
export function namespaceOf(run: Run, { id, body }: NodeOf<'TSModuleDeclaration'>, frame: Frame): Value {
  const get = (name: string) =>
    (body && frame.module.scopes.find(name, body)?.scope === body && variable(run, name, body, frame)) ||
    unknownAt(id, frame);
  return { kind: 'object', get, keys: () => undefined };
}
