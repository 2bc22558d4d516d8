// The lines that start with '#', for the C-like preprocessor and for naga_oil.
import type { Range } from '../mapped-text.js';
import { didYouMean } from '../wording.js';
import type { Directive, Directives, Fault } from './directives.js';
import { type Expression, negated, parseExpression } from './expressions.js';
import { bringsUnknownNames, parseImports } from './imports.js';
import { isName, type Token, tokenize } from './tokens.js';

type HashDialect = 'preprocessor' | 'naga_oil';

const KEYWORDS = [
  ...['if', 'ifdef', 'ifndef', 'elif', 'elseif', 'elifdef', 'elifndef', 'else', 'endif'],
  ...['include', 'import', 'define', 'undef', 'define_import_path', 'pragma', 'error'],
];

/** A directive at the start of a line, or naga_oil's `#{NAME}` or `#NAME` anywhere. */
const HASH = /#(?:\{[ \t]*(?<braced>\w+)[ \t]*\}|(?<gap>[ \t]*)(?<word>[A-Za-z_]\w*))/g;
/** A line break that no backslash undoes. */
const LINE_END = /(?<!\\\r?)\n|(?<!\\)\r|\r(?!\n)|[\u2028\u2029]|$/g;

/** `code` has no comments. */
export function readHashDirectives(code: string, dialect: HashDialect): Directives {
  const directives: Directive[] = [];
  HASH.lastIndex = 0;
  for (let match = HASH.exec(code); match; match = HASH.exec(code)) {
    const { braced, gap, word = '' } = match.groups ?? {};
    const head = { offset: match.index, length: match[0].length };
    const isLineStart = startsLine(code, head.offset);
    if (isLineStart && KEYWORDS.includes(word)) {
      const rest = word === 'import' ? restOfImport(code, HASH.lastIndex) : restOfLine(code, HASH.lastIndex);
      const directive = readDirective(word, rest, head, dialect);
      if (!('kind' in directive)) return { directives, fault: directive };
      directives.push(directive);
      HASH.lastIndex += rest.length;
    } else if (braced || (dialect === 'naga_oil' && !gap && !(isLineStart && /^[a-z_]+$/.test(word)))) {
      directives.push({ kind: 'value', name: braced ?? word, ...head });
    } else if (isLineStart) {
      const message = `unknown directive '#${word}'${didYouMean(word, KEYWORDS).replace("'", "'#")}`;
      return { directives, fault: { ...head, message } };
    }
  }
  return { directives };
}

function startsLine(code: string, offset: number): boolean {
  let before = offset - 1;
  while (code[before] === ' ' || code[before] === '\t') before--;
  return before < 0 || code[before] === '\n' || code[before] === '\r';
}

function restOfLine(code: string, offset: number): string {
  LINE_END.lastIndex = offset;
  return code
    .slice(offset, LINE_END.exec(code)?.index)
    .trimEnd()
    .replace(/\\(?=\r?\n)/g, ' ');
}

/** An import goes on over lines while a brace is open, but not into what no import can hold. */
function restOfImport(code: string, offset: number): string {
  let [end, depth] = [offset, 0];
  for (; end < code.length && !(depth > 0 ? ';#@(' : '\r\n').includes(code[end] as string); end++) {
    if (code[end] === '{') depth++;
    else if (code[end] === '}') depth--;
  }
  return code.slice(offset, end).trimEnd();
}

function readDirective(keyword: string, rest: string, head: Range, dialect: HashDialect): Directive | Fault {
  const range = { offset: head.offset, length: head.length + rest.length };
  const restOffset = head.offset + head.length;
  const tokens = tokenize(rest, restOffset);
  const [first] = tokens;
  const needs = (what: string): Fault => ({ ...range, message: `'#${keyword}' needs ${what}` });

  switch (keyword) {
    case 'endif':
      return { kind: 'endif', ...range };
    case 'else': {
      // naga_oil lets `#else #ifdef A` by.
      const [chained, ...test] = first?.text === '#' ? tokens.slice(1) : tokens;
      if (!chained?.text.startsWith('if')) return { kind: 'else', ...range };
      const condition = readCondition(chained.text, test);
      return condition ? { kind: 'elif', condition, ...range } : needs('a condition that can be read');
    }
    case 'define':
      return isName(first)
        ? readDefine(first, rest.slice(first.offset + first.length - restOffset), range)
        : needs('a name');
    case 'undef':
      return isName(first) ? { kind: 'undef', name: first.text, ...range } : needs('a name');
    case 'define_import_path':
      return first
        ? { kind: 'module', name: rest.replace(/[\s;]/g, ''), ...range }
        : needs("a module's name");
    case 'pragma':
      return { kind: first?.text === 'once' ? 'once' : 'skip', ...range };
    case 'error':
      return { kind: 'error', message: rest.trim().replace(/^"(.*)"$/, '$1') || '#error', ...range };
    case 'import':
    case 'include': {
      if (keyword === 'import' && dialect === 'naga_oil') return readImport(tokens, range);
      const path = /^\s*\(?(?:["'<](.+?)["'>]|([^\s;"'<]+))\)?\s*;?$/.exec(rest)?.slice(1).join('');
      if (!path) return needs("one file's path");
      const pathAt = { offset: restOffset + rest.indexOf(path), length: path.length };
      return { kind: 'include', path, pathAt, isOnce: keyword === 'import', ...range };
    }
    default: {
      const condition = readCondition(keyword, tokens);
      if (!condition) return needs(keyword.endsWith('def') ? 'a name' : 'a condition that can be read');
      return { kind: keyword.startsWith('el') ? 'elif' : 'if', condition, ...range };
    }
  }
}

function readCondition(keyword: string, tokens: Token[]): Expression | undefined {
  if (!keyword.endsWith('def')) return parseExpression(tokens);
  // As in C and naga_oil, what follows the name is not looked at.
  const operand = parseExpression(tokens.slice(0, 1));
  // `#ifdef 0` is a way to comment out.
  if (operand?.kind === 'number') return { ...operand, value: Number(keyword.endsWith('ndef')) };
  if (operand?.kind !== 'name' && operand?.kind !== 'hole') return undefined;
  const isDefined: Expression = operand.kind === 'hole' ? operand : { kind: 'defined', name: operand.name };
  return keyword.endsWith('ndef') ? negated(isDefined) : isDefined;
}

function readDefine({ text: name }: Token, afterName: string, range: Range): Directive {
  const list = /^\(([\w\s,]*)\)/.exec(afterName);
  const parameters = list ? (list[1]?.match(/\w+/g) ?? []) : undefined;
  const body = afterName.slice(list?.[0].length).trim();
  return { kind: 'define', name, macro: { parameters, body }, ...range };
}

function readImport(tokens: Token[], range: Range): Directive | Fault {
  const imports = parseImports(tokens.filter(({ text }) => text !== ';'));
  if (bringsUnknownNames(tokens, imports)) return { kind: 'unknown import', ...range };
  if (typeof imports !== 'number') return { kind: 'import', imports, ...range };
  const { offset, length } = tokens[imports] ?? range;
  return {
    offset,
    length,
    message: "this import cannot be read: expected a form such as 'a::b::{c, d as e}'",
  };
}
