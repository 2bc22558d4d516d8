// WESL's imports, and its `@if`, `@elif` and `@else`, each of which governs the one node after it.
import { endOf } from '../mapped-text.js';
import { letsNameOut } from './conditional-blocks.js';
import { type Directive, type Directives, type Fault, MAX_OPEN_BRANCHES } from './directives.js';
import { parseExpression } from './expressions.js';
import { bringsUnknownNames, parseImports } from './imports.js';
import { closerOf, skipAttribute, spanning, type Token, tokenize } from './tokens.js';

/** What the nodes at some place are: declarations, statements, or members and parameters. */
type Context = 'module' | 'body' | 'list';

const CONDITIONALS = ['if', 'elif', 'else'];
const ENDS_WITH_BLOCK = [
  '{',
  'fn',
  'struct',
  'if',
  'for',
  'while',
  'loop',
  'switch',
  'case',
  'default',
  'continuing',
];

/** Reading stops at the first. */
class FaultFound extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

export function readWeslDirectives(code: string): Directives {
  const reader = new Reader(tokenize(code));
  try {
    reader.readNodes(0, reader.tokens.length, 'module', 0);
    return { directives: reader.directives };
  } catch (error) {
    if (error instanceof FaultFound) return { directives: [], fault: error.fault };
    throw error;
  }
}

/** Positions are indices of tokens. */
class Reader {
  readonly directives: Directive[] = [];
  /** Where the function that is being read starts. */
  #functionStart = 0;

  constructor(readonly tokens: Token[]) {}

  readNodes(start: number, end: number, outer: Context, depth: number): void {
    const contexts = [outer];
    let keyword = '';
    for (let index = start; index < end; ) {
      const text = this.#textAt(index);
      const context = contexts.at(-1) ?? outer;
      if (text === '@') {
        const isConditional = this.#conditionalIn(index) !== undefined;
        index = isConditional ? this.#readChain(index, end, context, depth) : this.#afterAttributes(index);
      } else if (text === 'import' && context === 'module') {
        index = this.#readImport(index);
      } else {
        if (text === 'fn' || text === 'struct') [keyword, this.#functionStart] = [text, index];
        else if (text === '{') contexts.push(context === 'module' && keyword === 'struct' ? 'list' : 'body');
        else if (text === '(') contexts.push('list');
        else if (text === '}' || text === ')') contexts.pop();
        index++;
      }
    }
  }

  #readImport(start: number): number {
    let end = start + 1;
    while (end < this.tokens.length && !/^(?:;|@|import|fn|struct|const|var)$/.test(this.#textAt(end))) end++;
    const tokens = this.tokens.slice(start + 1, end);
    const imports = parseImports(tokens);
    if (bringsUnknownNames(tokens, imports) && this.#textAt(end) === ';') {
      this.directives.push({ kind: 'unknown import', ...this.#range(start, end + 1) });
      return end + 1;
    }
    if (typeof imports === 'number') {
      this.#fail(
        start + 1 + imports,
        "this import cannot be read: expected a form such as 'a::b::{c, d as e}'",
      );
    }
    if (this.#textAt(end) !== ';') this.#fail(end - 1, "expected ';' after this import");
    this.directives.push({ kind: 'import', imports, ...this.#range(start, end + 1) });
    return end + 1;
  }

  /** An `@if` and the `@elif` and `@else` that follow it. Gives the position after them. */
  #readChain(start: number, limit: number, context: Context, depth: number): number {
    const links = this.#linksOfChain(start, limit, context);
    const end = links.at(-1)?.end ?? start;
    for (const [count, link] of links.entries()) {
      const { attribute } = link;
      if (depth + count >= MAX_OPEN_BRANCHES) {
        this.#fail(attribute + 1, `this is nested or chained more than ${MAX_OPEN_BRANCHES} deep`);
      }
      const after = skipAttribute(this.tokens, attribute);
      const isBlock = this.#textAt(after) === '{' && this.#textAt(link.end - 1) === '}';
      const block = { functionStart: this.#functionStart, open: after, chainEnd: end };
      const dropsBraces = isBlock && (context !== 'body' || letsNameOut(this.tokens, block));
      // The branch starts before any other attribute of the node.
      this.directives.push(this.#readCondition(attribute, (this.tokens[link.start] as Token).offset));
      this.directives.push({ kind: 'skip', ...this.#range(attribute, after + Number(dropsBraces)) });
      this.readNodes(after + Number(dropsBraces), link.end - Number(dropsBraces), context, depth + count + 1);
      if (dropsBraces) this.directives.push({ kind: 'skip', ...this.#range(link.end - 1, link.end) });
    }
    this.directives.push({ kind: 'endif', offset: endOf(this.#range(start, end)), length: 0 });
    return end;
  }

  #linksOfChain(first: number, limit: number, context: Context) {
    const links: { start: number; attribute: number; end: number }[] = [];
    for (let start = first; start < limit; ) {
      const attribute = this.#conditionalIn(start);
      const keyword = attribute === undefined ? 'if' : this.#textAt(attribute + 1);
      if (attribute === undefined || (keyword === 'if' && links.length > 0)) break;
      if (keyword !== 'if' && links.length === 0)
        this.#fail(attribute + 1, `'@${keyword}' has no '@if' before it`);
      const node = this.#afterAttributes(start);
      const end = Math.min(this.#endOfNode(node, context), limit);
      if (end <= node) this.#fail(attribute + 1, `'@${keyword}' has nothing after it to apply to`);
      links.push({ start, attribute, end });
      if (keyword === 'else') break;
      start = end;
    }
    return links;
  }

  #readCondition(attribute: number, offset: number): Directive {
    const keyword = this.#textAt(attribute + 1);
    if (keyword === 'else') return { kind: 'else', offset, length: 0 };
    const condition = parseExpression(
      this.tokens.slice(attribute + 2, skipAttribute(this.tokens, attribute)),
    );
    if (!condition)
      this.#fail(attribute + 1, `'@${keyword}' needs a condition in parentheses that can be read`);
    return { kind: keyword === 'if' ? 'if' : 'elif', offset, length: 0, condition };
  }

  #endOfNode(start: number, context: Context): number {
    const first = this.#textAt(start);
    if (context === 'list' && first === '{') return closerOf(this.tokens, start) + 1;
    const endsWithBlock = context !== 'list' && ENDS_WITH_BLOCK.includes(first);
    let templates = 0;
    for (let index = start; index < this.tokens.length; index++) {
      const text = this.#textAt(index);
      if (text === '}' || text === ')') return index;
      if (text === ';' || (context === 'list' && text === ',' && templates === 0)) return index + 1;
      if (text === '<') templates++;
      else if (text === '>' || text === '>>') templates -= text.length;
      else if (text === '(' || text === '[' || text === '{') index = closerOf(this.tokens, index);
      if (text === '{' && endsWithBlock && this.#textAt(index + 1) !== 'else') return index + 1;
    }
    return this.tokens.length;
  }

  /** The '@' of the conditional among the attributes that start here. */
  #conditionalIn(start: number): number | undefined {
    for (let index = start; this.#textAt(index) === '@'; index = skipAttribute(this.tokens, index)) {
      if (CONDITIONALS.includes(this.#textAt(index + 1))) return index;
    }
    return undefined;
  }

  #afterAttributes(start: number): number {
    let index = start;
    while (this.#textAt(index) === '@') index = skipAttribute(this.tokens, index);
    return index;
  }

  #textAt(index: number): string {
    return this.tokens[index]?.text ?? '';
  }

  #range(start: number, end: number) {
    return spanning(this.tokens[start] as Token, this.tokens[Math.min(end, this.tokens.length) - 1] as Token);
  }

  #fail(index: number, message: string): never {
    const { offset, length } = this.tokens[Math.min(index, this.tokens.length - 1)] as Token;
    throw new FaultFound({ offset, length, message });
  }
}
