// The value of an expression. Only what the result needs is looked at, and nothing has an effect.
import { type Call, isMember, isWrapper, type Member, type Node, nameOf } from '../script/syntax.js';
import { builtInCall, builtInValue } from './built-ins.js';
import { construct, selfIn } from './classes.js';
import { callFunction, inputsOf } from './functions.js';
import { callMethod } from './methods.js';
import { importModule, sharedGlobal } from './modules.js';
import { arrayLiteral, memberOf, objectLiteral } from './objects.js';
import { binary, logical, unary } from './operators.js';
import type { Run } from './run.js';
import { stringLiteral } from './templates.js';
import { type Frame, isNullish, plain, primitive, UNDEFINED, unknownAt, type Value } from './values.js';
import { variable } from './variables.js';

const MAX_DEPTH = 250;

export function evaluate(run: Run, node: Node, frame: Frame): Value {
  run.spend();
  if (run.depth >= MAX_DEPTH) return unknownAt(node, frame, 'is nested too deeply');
  run.depth++;
  const value = evaluateByType(run, node, frame);
  run.depth--;
  return value ?? unknownAt(node, frame);
}

function evaluateByType(run: Run, node: Node, frame: Frame): Value | undefined {
  if (isWrapper(node)) return evaluate(run, node.expression, frame);
  switch (node.type) {
    case 'StringLiteral':
    case 'TemplateLiteral':
      return stringLiteral(run, node, frame);
    case 'TaggedTemplateExpression':
      return stringLiteral(run, node.quasi, frame, nameOf(node.tag) ?? '');
    case 'NumericLiteral':
    case 'BooleanLiteral':
      return primitive(node.value);
    case 'NullLiteral':
      return primitive(null);
    case 'RegExpLiteral':
      return { kind: 'pattern', source: node.pattern, flags: node.flags };
    case 'Identifier':
      return (
        variable(run, node.name, node, frame) ??
        sharedGlobal(run, node.name, frame) ??
        builtInValue(node.name)
      );
    case 'ThisExpression':
      return selfIn(run, frame);
    case 'ArrayExpression':
      return arrayLiteral(run, node, frame);
    case 'ObjectExpression':
      return objectLiteral(run, node, frame);
    case 'FunctionDeclaration':
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
      return { kind: 'function', node, frame };
    case 'ClassDeclaration':
    case 'ClassExpression':
      return { kind: 'class', node, frame };
    case 'MemberExpression':
    case 'OptionalMemberExpression':
      return access(run, evaluate(run, node.object, frame), node, frame);
    case 'CallExpression':
    case 'OptionalCallExpression':
    case 'NewExpression':
      return call(run, node, frame);
    case 'ConditionalExpression':
      return evaluate(
        run,
        run.isTruthy(evaluate(run, node.test, frame)) ? node.consequent : node.alternate,
        frame,
      );
    case 'LogicalExpression':
      return logical(run, node, frame);
    case 'BinaryExpression':
      return binary(run, node, frame);
    case 'UnaryExpression':
      return unary(run, node, frame);
    case 'AwaitExpression':
      return evaluate(run, node.argument, frame);
    default:
      return undefined;
  }
}

function access(run: Run, object: Value, node: Member, frame: Frame): Value | undefined {
  if (node.type === 'OptionalMemberExpression' && isNullish(object)) return UNDEFINED;
  const key = node.computed ? plain(evaluate(run, node.property, frame)) : { value: nameOf(node) };
  return key && memberOf(run, object, String(key.value), node, frame);
}

function call(run: Run, node: Call, frame: Frame): Value | undefined {
  const { callee } = node;
  const inputs = inputsOf(run, node.arguments, frame);
  if (callee.type === 'Import' || (callee.type === 'Identifier' && callee.name === 'require')) {
    const specifier = plain(inputs.values[0]?.() ?? UNDEFINED)?.value;
    const form = callee.type === 'Import' ? 'namespace' : 'require';
    return typeof specifier === 'string' ? importModule(run, specifier, form, frame) : undefined;
  }
  const site = { run, node, frame, inputs };
  const self = isMember(callee) ? evaluate(run, callee.object, frame) : undefined;
  if (self?.kind === 'text' || self?.kind === 'array' || self?.kind === 'primitive') {
    return callMethod(site, self, nameOf(callee) ?? '');
  }
  const target = self && isMember(callee) ? access(run, self, callee, frame) : evaluate(run, callee, frame);
  if (target?.kind === 'class') return construct(run, target, inputs);
  if (target?.kind === 'function' && node.type !== 'NewExpression')
    return callFunction(run, target, inputs, self);
  return target?.kind === 'unknown' ? builtInCall(site, target) : undefined;
}
