// WESL's imports, and its `@if`, `@elif` and `@else`, each of which governs the one node after it.
import { endOf, type Range } from '../mapped-text.js';
import { type Attribute, attributeAt } from './attributes.js';
import { FreeNames } from './conditional-blocks.js';
import { type Directive, type Directives, type Fault, MAX_OPEN_BRANCHES } from './directives.js';
import { parseExpression } from './expressions.js';
import { bringsUnknownNames, parseImports } from './imports.js';
import {
  afterBlanks,
  BLANKS,
  beforeBlanks,
  endOfBrackets,
  endOfMatch,
  matchFrom,
  QUOTED,
  word,
} from './patterns.js';
import { tokenize } from './tokens.js';

/** What the nodes at some place are: declarations, statements, or members and parameters. */
type Context = 'module' | 'body' | 'list';

/** One `@if`, `@elif` or `@else`, and its node. */
interface Link {
  /** Of the node's first attribute. */
  start: number;
  attribute: Attribute;
  end: number;
}

const CONDITIONALS = ['if', 'elif', 'else'];
/** What bears on the context or may start a directive. Parentheses that hold none of it go as one. */
const MARK = RegExp(String.raw`\([^(){}@"]*\)|[@(){}]|${word('import|fn|struct')}|${QUOTED}`, 'g');
const AFTER_IMPORT = RegExp(`[;@]|${word('import|fn|struct|const|var')}|${QUOTED}`, 'g');
const MAY_END_NODE = RegExp(`[(){}[;,]|<<|>>|[<>]=?|${QUOTED}`, 'g');
const ENDS_WITH_BLOCK = RegExp(
  String.raw`\{|${word('fn|struct|if|for|while|loop|switch|case|default|continuing')}`,
  'y',
);
const ELSE = RegExp(BLANKS + word('else'), 'y');

/** Reading stops at the first. */
class FaultFound extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

/** `code` has no comments. */
export function readWeslDirectives(code: string): Directives {
  const reader = new Reader(code);
  try {
    reader.readNodes(0, code.length, 'module', 0);
    return { directives: reader.directives };
  } catch (error) {
    if (error instanceof FaultFound) return { directives: [], fault: error.fault };
    throw error;
  }
}

class Reader {
  readonly directives: Directive[] = [];
  /** Of the function that is being read. */
  #freeNames: FreeNames;

  constructor(private readonly code: string) {
    this.#freeNames = new FreeNames(code, 0);
  }

  readNodes(start: number, end: number, outer: Context, depth: number): void {
    // A search for the next mark must not run on beyond the node.
    const code = this.code.slice(0, end);
    const enclosing: Context[] = [];
    let context = outer;
    let isInStruct = false;
    for (let position = start; position < end; ) {
      const match = matchFrom(MARK, code, position);
      if (!match) return;
      const { 0: mark, index: at } = match;
      position = at + mark.length;
      if (mark === '@') {
        position = this.#conditionalIn(at)
          ? this.#readChain(at, end, context, depth)
          : this.#afterAttributes(at);
      } else if (mark === 'import' && context === 'module') {
        position = this.#readImport(at, position);
      } else if (mark === 'fn' || mark === 'struct') {
        isInStruct = mark === 'struct';
        this.#freeNames = new FreeNames(this.code, at);
      } else if (mark === '{' || mark === '(') {
        enclosing.push(context);
        context = mark === '(' || (context === 'module' && isInStruct) ? 'list' : 'body';
      } else if (mark === '}' || mark === ')') context = enclosing.pop() ?? outer;
    }
  }

  /** Gives the position after it. */
  #readImport(start: number, afterKeyword: number): number {
    const { code } = this;
    let next = matchFrom(AFTER_IMPORT, code, afterKeyword);
    while (next?.[0].startsWith('"')) next = AFTER_IMPORT.exec(code);
    const end = next?.index ?? code.length;
    const tokens = tokenize(code.slice(afterKeyword, end), afterKeyword);
    const imports = parseImports(tokens);
    const last = tokens.at(-1) ?? between(start, afterKeyword);
    const isClosed = code[end] === ';';
    if (bringsUnknownNames(tokens, imports) && isClosed) {
      this.directives.push({ kind: 'unknown import', ...between(start, end + 1) });
      return end + 1;
    }
    if (typeof imports === 'number') {
      const at = tokens[imports] ?? (next ? between(end, end + next[0].length) : last);
      fail(at, "this import cannot be read: expected a form such as 'a::b::{c, d as e}'");
    }
    if (!isClosed) fail(last, "expected ';' after this import");
    this.directives.push({ kind: 'import', imports, ...between(start, end + 1) });
    return end + 1;
  }

  /** An `@if` and the `@elif` and `@else` that follow it. Gives the position after them. */
  #readChain(start: number, limit: number, context: Context, depth: number): number {
    const links = this.#linksOfChain(start, limit, context);
    const chainEnd = (links.at(-1) as Link).end;
    for (let count = 0; count < links.length; count++) {
      this.#readLink(links[count] as Link, chainEnd, context, depth + count);
    }
    this.directives.push({ kind: 'endif', offset: chainEnd, length: 0 });
    return chainEnd;
  }

  #readLink({ start, attribute, end }: Link, chainEnd: number, context: Context, depth: number): void {
    const { code } = this;
    if (depth >= MAX_OPEN_BRANCHES)
      fail(attribute.name, `this is nested or chained more than ${MAX_OPEN_BRANCHES} deep`);
    const open = afterBlanks(code, endOf(attribute));
    const isBlock = code[open] === '{' && code[end - 1] === '}';
    const dropsBraces = isBlock && (context !== 'body' || this.#freeNames.needsNameOf(open, chainEnd));
    const inside = dropsBraces ? open + 1 : endOf(attribute);
    // The branch starts before any other attribute of the node.
    this.directives.push(this.#readCondition(attribute, start));
    this.directives.push({ kind: 'skip', offset: attribute.offset, length: inside - attribute.offset });
    this.readNodes(inside, dropsBraces ? end - 1 : end, context, depth + 1);
    if (dropsBraces) this.directives.push({ kind: 'skip', offset: end - 1, length: 1 });
  }

  #linksOfChain(first: number, limit: number, context: Context): Link[] {
    const links: Link[] = [];
    for (let start = first; start < limit; ) {
      const attribute = this.#conditionalIn(start);
      if (!attribute) break;
      const keyword = attribute.name.text;
      if (keyword === 'if' && links.length > 0) break;
      if (keyword !== 'if' && links.length === 0)
        fail(attribute.name, `'@${keyword}' has no '@if' before it`);
      const node = this.#afterAttributes(start);
      const end = beforeBlanks(this.code, Math.min(this.#endOfNode(node, context), limit));
      if (end <= node) fail(attribute.name, `'@${keyword}' has nothing after it to apply to`);
      links.push({ start, attribute, end });
      if (keyword === 'else') break;
      start = afterBlanks(this.code, end);
    }
    return links;
  }

  #readCondition(attribute: Attribute, offset: number): Directive {
    const { name } = attribute;
    if (name.text === 'else') return { kind: 'else', offset, length: 0 };
    const condition = parseExpression(tokenize(this.code.slice(endOf(name), endOf(attribute)), endOf(name)));
    if (!condition) fail(name, `'@${name.text}' needs a condition in parentheses that can be read`);
    return { kind: name.text === 'if' ? 'if' : 'elif', offset, length: 0, condition };
  }

  #endOfNode(start: number, context: Context): number {
    const { code } = this;
    if (context === 'list' && code[start] === '{') return endOfBrackets(code, start);
    const endsWithBlock = context !== 'list' && endOfMatch(ENDS_WITH_BLOCK, code, start) >= 0;
    for (let position = start, templates = 0; ; ) {
      const match = matchFrom(MAY_END_NODE, code, position);
      if (!match) return code.length;
      const { 0: mark, index: at } = match;
      position = at + mark.length;
      if (mark === '}' || mark === ')') return at;
      if (mark === ';' || (context === 'list' && mark === ',' && templates === 0)) return position;
      if (mark === '<') templates++;
      else if (mark === '>' || mark === '>>') templates -= mark.length;
      else if (mark === '(' || mark === '[' || mark === '{') position = endOfBrackets(code, at);
      if (mark === '{' && endsWithBlock && endOfMatch(ELSE, code, position) < 0) return position;
    }
  }

  /** The conditional among the attributes that start here. */
  #conditionalIn(start: number): Attribute | undefined {
    for (let position = start; this.code[position] === '@'; ) {
      const attribute = attributeAt(this.code, position);
      if (CONDITIONALS.includes(attribute.name.text)) return attribute;
      position = afterBlanks(this.code, endOf(attribute));
    }
    return undefined;
  }

  #afterAttributes(start: number): number {
    let position = start;
    while (this.code[position] === '@')
      position = afterBlanks(this.code, endOf(attributeAt(this.code, position)));
    return position;
  }
}

const between = (start: number, end: number): Range => ({ offset: start, length: end - start });

function fail({ offset, length }: Range, message: string): never {
  throw new FaultFound({ offset, length, message });
}
