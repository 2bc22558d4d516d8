// Which declaration a name means, what changes it, and where it is called.
import {
  type Call,
  enclosing,
  isCall,
  isClass,
  isFunction,
  isLoop,
  isMember,
  type Node,
  type NodeOf,
  nameOf,
  parentOf,
} from './syntax.js';

export interface Binding {
  /** The identifier that declares it. */
  id: Node;
  scope: Node;
  /** The expressions that assign to it or may change its array or object, in no order. */
  writes: Node[];
}

const MUTATORS = new Set(['push', 'unshift', 'pop', 'shift', 'splice', 'sort', 'reverse', 'set', 'add']);
const BLOCKS = new Set(['Program', 'BlockStatement', 'SwitchStatement', 'CatchClause', 'TSModuleBlock']);

const isScope = (node: Node) => BLOCKS.has(node.type) || isFunction(node) || isLoop(node);
const holdsVars = (node: Node) => node.type === 'Program' || isFunction(node);

function identifiersOf(pattern: Node | null | undefined): Node[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern];
    case 'ObjectPattern':
      return pattern.properties.flatMap(identifiersOf);
    case 'ArrayPattern':
      return pattern.elements.flatMap(identifiersOf);
    case 'ObjectProperty':
      return identifiersOf(pattern.value);
    case 'AssignmentPattern':
      return identifiersOf(pattern.left);
    case 'RestElement':
      return identifiersOf(pattern.argument);
    case 'TSParameterProperty':
      return identifiersOf(pattern.parameter);
    default:
      return [];
  }
}

/** An array or an empty object that a variable starts as, and that a callee may fill. */
function isCollector({ id }: Binding): boolean {
  const declarator = parentOf(id);
  const init = declarator?.type === 'VariableDeclarator' ? declarator.init : undefined;
  if (init?.type === 'ArrayExpression') return init.elements.length === 0;
  return init?.type === 'ObjectExpression' && init.properties.length === 0;
}

function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

export class Scopes {
  private readonly tables = new Map<Node, Map<string, Binding>>();
  /** By the name of a member, each expression that assigns to it or changes it, on whatever object. */
  readonly memberWrites = new Map<string, Node[]>();
  /** By the last name of what they call. */
  readonly calls = new Map<string | undefined, Call[]>();
  /** By the name of the class that they extend. */
  readonly subclasses = new Map<string | undefined, NodeOf<'ClassDeclaration' | 'ClassExpression'>[]>();
  /** By their function. */
  readonly returns = new Map<Node | undefined, Node[]>();

  /** `nodes` starts with the root, whose children are the file's scripts. */
  constructor(private readonly nodes: readonly Node[]) {
    for (const node of nodes) this.declareIn(node);
    for (const node of nodes) this.noteUse(node);
  }

  find(name: string, from: Node): Binding | undefined {
    for (let scope: Node | undefined = from; scope; scope = parentOf(scope)) {
      const binding = this.tables.get(scope)?.get(name);
      if (binding) return binding;
    }
    return undefined;
  }

  private declare(pattern: Node | null | undefined, scope: Node | undefined): void {
    if (!scope) return;
    for (const id of identifiersOf(pattern)) {
      const name = nameOf(id) ?? '';
      const earlier = this.tableOf(scope).get(name);
      earlier?.writes.push(id);
      const binding = earlier ?? { id, scope, writes: [] };
      this.tableOf(scope).set(name, binding);
      // The scripts of a page see one another's declarations.
      if (scope.type === 'Program' && this.nodes[0]) this.tableOf(this.nodes[0]).set(name, binding);
    }
  }

  private tableOf(scope: Node): Map<string, Binding> {
    const table = this.tables.get(scope) ?? new Map<string, Binding>();
    this.tables.set(scope, table);
    return table;
  }

  private declareIn(node: Node): void {
    if (isFunction(node)) for (const parameter of node.params) this.declare(parameter, node);
    if (node.type === 'VariableDeclaration') {
      const isHoisted = node.kind === 'var' && !isLoop(parentOf(node));
      const scope = enclosing(node, isHoisted ? holdsVars : isScope);
      for (const { id } of node.declarations) this.declare(id, scope);
    } else if (node.type === 'CatchClause') {
      this.declare(node.param, node);
    } else if (node.type === 'ImportDeclaration') {
      for (const { local } of node.specifiers) this.declare(local, enclosing(node, isScope));
    } else if (/^(?:Function|Class|TSEnum|TSModule)Declaration$/.test(node.type) && 'id' in node) {
      this.declare(node.id, enclosing(node, isScope));
    }
  }

  private noteUse(node: Node): void {
    if (node.type === 'AssignmentExpression') this.write(node.left, node);
    else if (node.type === 'UpdateExpression') this.write(node.argument, node);
    else if (node.type === 'ReturnStatement') append(this.returns, enclosing(node, isFunction), node);
    else if (isClass(node)) append(this.subclasses, nameOf(node.superClass), node);
    else if (isCall(node)) {
      const { callee } = node;
      append(this.calls, nameOf(callee), node);
      if (isMember(callee) && MUTATORS.has(nameOf(callee) ?? '')) this.write(callee.object, node);
      for (const argument of node.arguments) {
        const binding = argument.type === 'Identifier' && this.find(argument.name, node);
        if (binding && isCollector(binding)) binding.writes.push(node);
      }
    }
  }

  private write(target: Node, writer: Node): void {
    if (!isMember(target)) {
      for (const id of identifiersOf(target)) this.find(nameOf(id) ?? '', id)?.writes.push(writer);
      return;
    }
    const name = nameOf(target);
    if (name === undefined || target.computed) this.write(target.object, writer);
    else append(this.memberWrites, name, writer);
  }
}
