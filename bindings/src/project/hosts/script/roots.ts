// The expressions of a module whose values are shaders.
import type { FileRange } from '../../pieces.js';
import { isGlsl, isPlainlyWgsl } from '../recognize.js';
import { HOLE } from '../text.js';
import type { Module } from './module.js';
import type { Binding, Scopes } from './scopes.js';
import {
  endOf,
  isCall,
  isLiteral,
  isMember,
  isWrapper,
  type Literal,
  type Node,
  nameOf,
  parentOf,
  startOf,
} from './syntax.js';

export interface Root {
  node: Node;
  at: FileRange;
  /** `module` is what `createShaderModule` gets, and `part` is appended to some larger text. */
  role: 'module' | 'text' | 'part';
  /** The value is an object, whose `code` is the shader. */
  isDescriptor: boolean;
}

export interface Roots {
  all: Root[];
  /** The strings that are marked as WGSL or plainly hold it. */
  literals: Literal[];
  /** For each string, the `at` of the root that it is written in. */
  owners: Map<Node, FileRange>;
}

const MARK = /(?:\/\*+\s*wgsl\s*\*\/|\/\/\s*(?:language=)?wgsl[ \t]*\r?\n)\s*$/i;
const OTHER_MARK = /\/\*+\s*(?:glsl|hlsl|html|css|js|ts|md|rust)\s*\*\/\s*$/i;
const OTHER_TAG = /^(?:glsl|hlsl|html|css|js|ts|md|rust)$/i;
const STRING_METHODS = /^(?:replace|replaceAll|concat|join|trim|trimStart|trimEnd)$/;

function holdsWgsl({ source }: Module, literal: Literal): boolean {
  const parent = parentOf(literal);
  const tag = (parent?.type === 'TaggedTemplateExpression' && nameOf(parent.tag)) || '';
  const before = source.slice(Math.max(0, startOf(literal) - 60), startOf(literal));
  const text =
    literal.type === 'StringLiteral'
      ? literal.value
      : literal.quasis.map(({ value }) => value.cooked).join(HOLE);
  if (/^wgsl$/i.test(tag) || MARK.test(before)) return !isGlsl(text);
  return isPlainlyWgsl(text) && !OTHER_TAG.test(tag) && !OTHER_MARK.test(before);
}

/** The expression that makes a larger string of `node`. */
function builderOf(node: Node): Node | undefined {
  const parent = parentOf(node);
  if (!parent) return undefined;
  if (isWrapper(parent) || parent.type === 'TaggedTemplateExpression') return parent;
  if (parent.type === 'TemplateLiteral') return parent;
  if (parent.type === 'BinaryExpression') return parent.operator === '+' ? parent : undefined;
  if (parent.type === 'ConditionalExpression' || parent.type === 'ArrayExpression') return builderOf(parent);
  const call = isMember(parent) && parent.object === node ? parentOf(parent) : parent;
  return isCall(call) && isMember(call.callee) && STRING_METHODS.test(nameOf(call.callee) ?? '')
    ? call
    : undefined;
}

/** `outermost` remembers the answers, since a long sum asks once for each term. */
function wholeOf(node: Node, outermost: Map<Node, Node>): Node {
  const path = [node];
  let whole = outermost.get(node);
  for (let inner = node; !whole; ) {
    const outer = builderOf(inner);
    whole = outer ? outermost.get(outer) : inner;
    inner = outer ?? inner;
    path.push(inner);
  }
  for (const step of path) outermost.set(step, whole);
  return whole;
}

/** The variable or member that `node` is appended to, or that starts as `node` and is then changed. */
function accumulatorOf(scopes: Scopes, node: Node): Node | undefined {
  const parent = parentOf(node);
  if (isCall(parent) && isMember(parent.callee) && nameOf(parent.callee) === 'push')
    return parent.callee.object;
  if (parent?.type === 'ArrayExpression') return accumulatorOf(scopes, parent);
  if (parent?.type === 'AssignmentExpression' && parent.operator === '+=') return parent.left;
  const target =
    parent?.type === 'VariableDeclarator'
      ? parent.id
      : parent?.type === 'AssignmentExpression' && parent.left;
  if (!target) return undefined;
  const name = nameOf(target) ?? '';
  const writes = isMember(target) ? scopes.memberWrites.get(name) : scopes.find(name, target)?.writes;
  const buildsOn = (write: Node) =>
    write.type !== 'AssignmentExpression' || write.operator === '+=' || !isLiteral(write.right);
  return writes?.some((write) => write !== parent && buildsOn(write)) ? target : undefined;
}

/** The last place that takes each variable's value, if that is after all changes to it. */
function finalReads({ nodes, scopes }: Module, variables: Set<Binding>): Node[] {
  const names = new Set(Array.from(variables, ({ id }) => nameOf(id)));
  const reads = new Map<Binding, Node>();
  for (const node of nodes) {
    if (node.type !== 'Identifier' || !names.has(node.name)) continue;
    const parent = parentOf(node);
    const isKey =
      parent && (isMember(parent) ? parent.object !== node : 'key' in parent && parent.key === node);
    const binding = isKey ? undefined : scopes.find(node.name, node);
    if (!binding || !variables.has(binding) || binding.writes.some((write) => endOf(write) > startOf(node)))
      continue;
    if (startOf(node) > startOf(reads.get(binding) ?? binding.id)) reads.set(binding, node);
  }
  return [...reads.values()];
}

export function findRoots(module: Module): Roots {
  const strings = module.nodes.filter(isLiteral).sort((a, b) => startOf(a) - startOf(b));
  const literals = strings.filter((literal) => holdsWgsl(module, literal));
  const roots = new Map<Node, Root>();
  const add = (node: Node, role: Root['role'], isDescriptor = false) =>
    roots.set(node, { node, role, isDescriptor, at: module.rangeOf(node) });
  const outermost = new Map<Node, Node>();
  const variables = new Set<Binding>();
  for (const whole of new Set(literals.map((literal) => wholeOf(literal, outermost)))) {
    const accumulator = accumulatorOf(module.scopes, whole);
    const variable = accumulator?.type === 'Identifier' && module.scopes.find(accumulator.name, accumulator);
    if (variable) variables.add(variable);
    add(whole, accumulator ? 'part' : 'text');
  }
  if (variables.size > 0)
    for (const read of finalReads(module, variables)) add(wholeOf(read, outermost), 'text');
  for (const { arguments: given } of module.scopes.calls.get('createShaderModule') ?? []) {
    const [descriptor] = given;
    const properties = descriptor?.type === 'ObjectExpression' ? descriptor.properties : [];
    const code = properties.find((property) => nameOf(property) === 'code');
    if (code?.type === 'ObjectProperty') add(code.value, 'module');
    else if (descriptor && given.length === 1 && !roots.has(descriptor)) add(descriptor, 'module', true);
  }

  const owners = new Map<Node, FileRange>();
  for (const literal of strings) {
    const root = roots.get(wholeOf(literal, outermost));
    if (root) owners.set(literal, root.at);
  }
  return { all: [...roots.values()].sort((a, b) => a.at.offset - b.at.offset), literals, owners };
}
