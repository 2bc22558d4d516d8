// Reads a string out of a JavaScript module without running it.
import type { Node, Statement } from '@babel/types';
import { loadScripts } from '../project/hosts/load-scripts.js';

/** `undefined` if `code` is not JavaScript. */
export function parseModule(code: string): Statement[] | undefined {
  const { parse } = loadScripts();
  try {
    return parse(code, { sourceType: 'module' }).program.body;
  } catch {
    return undefined;
  }
}

/** The string that a module exports, directly or through one variable. */
export function defaultString(statements: Statement[]): string | undefined {
  const exported = statements.map(defaultExportOf).find(Boolean);
  const variables = statements
    .map((statement) => (statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement))
    .flatMap((statement) => (statement?.type === 'VariableDeclaration' ? statement.declarations : []));
  const value =
    exported?.type === 'Identifier' ? variables.find(({ id }) => isNamed(id, exported.name))?.init : exported;
  if (value?.type === 'StringLiteral') return value.value;
  return value?.type === 'TemplateLiteral' && value.quasis.length === 1
    ? value.quasis[0]?.value.cooked
    : undefined;
}

function defaultExportOf(statement: Statement): Node | undefined {
  if (statement.type === 'ExportDefaultDeclaration') return statement.declaration;
  if (statement.type === 'ExportNamedDeclaration') {
    const specifier = statement.specifiers.find(({ exported }) => isNamed(exported, 'default'));
    return specifier?.type === 'ExportSpecifier' ? specifier.local : undefined;
  }
  if (statement.type !== 'ExpressionStatement' || statement.expression.type !== 'AssignmentExpression')
    return undefined;
  const { left, right } = statement.expression;
  const isExports =
    left.type === 'MemberExpression' && isNamed(left.object, 'module') && isNamed(left.property, 'exports');
  return isExports ? right : undefined;
}

function isNamed(node: Node, name: string): boolean {
  return node.type === 'Identifier' && node.name === name;
}
