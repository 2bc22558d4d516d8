// Babel's syntax tree, with the links and the small questions that the rest of the folder needs.
import type * as babel from '@babel/types';

export type Node = babel.Node;
export type NodeOf<Type extends Node['type']> = Extract<Node, { type: Type }>;
export type FunctionNode = babel.Function;
export type Call = NodeOf<'CallExpression' | 'OptionalCallExpression' | 'NewExpression'>;
export type Member = NodeOf<'MemberExpression' | 'OptionalMemberExpression'>;
export type Loop = babel.Loop;
export type Literal = NodeOf<'StringLiteral' | 'TemplateLiteral'>;

const PARENT = Symbol('parent');
type Linked = Node & { [PARENT]?: Node };

export const parentOf = (node: Node): Node | undefined => (node as Linked)[PARENT];
export const startOf = (node: Node): number => node.start ?? 0;
export const endOf = (node: Node): number => node.end ?? 0;

export const contains = (outer: Node, inner: Node): boolean =>
  startOf(outer) <= startOf(inner) && endOf(inner) <= endOf(outer);

function oneOf<Type extends Node['type']>(...types: Type[]) {
  const set = new Set<string>(types);
  return (node: Node | null | undefined): node is NodeOf<Type> => !!node && set.has(node.type);
}

export const isFunction = oneOf(
  'FunctionDeclaration',
  'FunctionExpression',
  'ArrowFunctionExpression',
  'ObjectMethod',
  'ClassMethod',
  'ClassPrivateMethod',
);
export const isClass = oneOf('ClassDeclaration', 'ClassExpression');
export const isField = oneOf('ClassProperty', 'ClassPrivateProperty');
export const isLoop = oneOf(
  'ForStatement',
  'ForOfStatement',
  'ForInStatement',
  'WhileStatement',
  'DoWhileStatement',
);
export const isCall = oneOf('CallExpression', 'OptionalCallExpression', 'NewExpression');
export const isMember = oneOf('MemberExpression', 'OptionalMemberExpression');
export const isLiteral = oneOf('StringLiteral', 'TemplateLiteral');
/** An expression whose value is that of its `expression`. */
export const isWrapper = oneOf(
  'TSAsExpression',
  'TSSatisfiesExpression',
  'TSNonNullExpression',
  'TSTypeAssertion',
);

const NOT_CODE = new Set(['loc', 'extra', 'typeAnnotation', 'returnType', 'typeParameters']);

/** Every node under `root`, each before its children, and now linked to its parent. */
export function linkNodes(root: Node): Node[] {
  const nodes = [root];
  for (const parent of nodes) {
    const link = (child: Linked | null | undefined) => {
      if (!child?.type) return;
      child[PARENT] = parent;
      nodes.push(child);
    };
    for (const key in parent) {
      const value = (parent as unknown as Record<string, Node | Node[] | null>)[key];
      if (typeof value !== 'object' || NOT_CODE.has(key)) continue;
      if (Array.isArray(value)) value.forEach(link);
      else link(value);
    }
  }
  return nodes;
}

export function enclosing<Found extends Node>(
  node: Node,
  is: (node: Node) => node is Found,
): Found | undefined;
export function enclosing(node: Node, is: (node: Node) => boolean): Node | undefined;
export function enclosing(node: Node, is: (node: Node) => boolean): Node | undefined {
  let outer = parentOf(node);
  while (outer && !is(outer)) outer = parentOf(outer);
  return outer;
}

/** The name that an identifier, a key or a member access spells out. */
export function nameOf(node: Node | null | undefined): string | undefined {
  if (!node) return undefined;
  if (node.type === 'Identifier') return node.name;
  if (node.type === 'PrivateName') return `#${node.id.name}`;
  if (node.type === 'StringLiteral' || node.type === 'NumericLiteral') return String(node.value);
  const key = isMember(node) ? node.property : 'key' in node ? node.key : undefined;
  return 'computed' in node && node.computed && key?.type === 'Identifier' ? undefined : nameOf(key);
}

/** The name under which a function, a class or any other value is declared. */
export function declaredName(node: Node): string | undefined {
  if (node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration') return node.id?.name;
  if ('key' in node) return nameOf(node);
  const parent = parentOf(node);
  if (parent?.type === 'VariableDeclarator') return nameOf(parent.id);
  if (parent?.type === 'AssignmentExpression') return nameOf(parent.left);
  return parent && (isWrapper(parent) || 'key' in parent) ? declaredName(parent) : undefined;
}
