// What one declaration is, and the names that it takes from outside.
import { endOf } from '../mapped-text.js';
import { attributeAt } from './attributes.js';
import type { Declaration, Reference } from './declarations.js';
import {
  AT_FREE_NAME,
  BEFORE_DECLARED_NAME,
  BLANKS,
  endOfMatch,
  matchFrom,
  NAME,
  QUOTED,
  word,
} from './patterns.js';
import { Scopes } from './scopes.js';
import { NAMING } from './stretches.js';
import type { Token } from './tokens.js';

const DIRECTIVES = ['enable', 'requires', 'diagnostic'];
const STAGES = ['vertex', 'fragment', 'compute'];
/** Their arguments are words of their own, and no names in any scope. */
const WORD_ATTRIBUTES = ['builtin', 'interpolate', 'diagnostic'];
/** Nothing can declare these, and none bears on a scope. */
const IDLE_KEYWORD = word(
  'if|else|while|loop|switch|case|default|break|continue|continuing|return|discard|true|false',
);

/** Its group is what follows the first name. The bound keeps the matcher's stack from overflowing. */
const PATH = `(?:${NAME}|${QUOTED})((?:${BLANKS}::${BLANKS}${NAME}){1,1000})?`;
/** Numbers, operators, members and most keywords are passed over. */
const PIECE = RegExp(`[{};@]|(?:${AT_FREE_NAME}(?!${IDLE_KEYWORD})|(?="))${PATH}`, 'g');
const DECLARED_NAME = RegExp(`${BEFORE_DECLARED_NAME}(${NAME})?`, 'y');
const OVERRIDDEN = RegExp(`${BLANKS}(${PATH})`, 'y');
const BEFORE_COLON = RegExp(`${BLANKS}:(?!:)`, 'y');
const BEFORE_FN = RegExp(BLANKS + word('fn'), 'y');

/** `code` is the declaration's text without comments, and `offset` its place. Any text can be read. */
export function readDeclaration(code: string, offset: number): Declaration {
  const reader = new Reader(code, offset);
  reader.read();
  return reader.declaration;
}

class Reader {
  readonly declaration: Declaration;
  readonly #scopes = new Scopes();
  readonly #bySpelling = new Map<string, Reference>();
  #position = 0;
  #endOfAttribute = 0;
  /** A local comes into scope at the end of its statement. */
  #pending: string | undefined;
  #isInHeaderOfFor = false;

  constructor(
    private readonly code: string,
    offset: number,
  ) {
    this.declaration = {
      offset,
      length: code.length,
      keyword: '',
      name: undefined,
      isDirective: false,
      isEntryPoint: false,
      attributes: [],
      modifier: undefined,
      overrides: undefined,
      references: [],
      locals: new Set(),
    };
  }

  read(): void {
    const { code, declaration } = this;
    for (let match = matchFrom(PIECE, code, 0); match; match = matchFrom(PIECE, code, this.#position)) {
      const { 0: text, 1: restOfPath, index: offset } = match;
      this.#position = PIECE.lastIndex;
      if (text === ';') this.#endStatement();
      else if (text === '{') this.#openBlock();
      else if (text === '}') this.#scopes.close();
      else if (text === '@') this.#readAttribute(offset);
      else if (text === 'for') this.#isInHeaderOfFor = true;
      else if (declaration.keyword === '' && offset >= this.#endOfAttribute) this.#readHead(text, offset);
      else if (text === 'let' || text === 'var' || text === 'const') this.#readLocal();
      else if (restOfPath) this.#addUse(namesOf(text).join('::'), offset, true);
      else this.#readName(text, offset);
    }
  }

  #openBlock(): void {
    this.#scopes.open();
    this.#isInHeaderOfFor = false;
  }

  #endStatement(): void {
    if (this.#pending === undefined) return;
    if (this.#isInHeaderOfFor) this.#scopes.addToNext(this.#pending);
    else this.#scopes.add(this.#pending);
    this.#pending = undefined;
  }

  /** This leaves the arguments that may use names. */
  #readAttribute(offset: number): void {
    // One that is not closed ends at the next.
    const next = this.code.indexOf('@', offset + 1);
    const { length, name } = attributeAt(next < 0 ? this.code : this.code.slice(0, next), offset);
    if (this.#scopes.depth === 0) this.declaration.attributes.push({ offset, length });
    this.declaration.isEntryPoint ||= STAGES.includes(name.text);
    this.#endOfAttribute = offset + length;
    this.#position = WORD_ATTRIBUTES.includes(name.text) ? offset + length : endOf(name);
  }

  /** The keyword and the name. */
  #readHead(text: string, offset: number): void {
    const { code, declaration } = this;
    if ((text === 'virtual' || text === 'override') && endOfMatch(BEFORE_FN, code, this.#position) >= 0) {
      declaration.modifier = { text, offset, length: text.length };
      return;
    }
    declaration.keyword = text;
    declaration.isDirective = DIRECTIVES.includes(text);
    if (declaration.isDirective) this.#position = code.length;
    else if (declaration.modifier?.text === 'override') this.#readOverridden();
    else if (NAMING.includes(text)) declaration.name = this.#readDeclaredName();
  }

  /** The last name of the path is the function's own. */
  #readOverridden(): void {
    const written = matchFrom(OVERRIDDEN, this.code, this.#position)?.[1];
    if (!written) return;
    this.#position = OVERRIDDEN.lastIndex;
    const names = namesOf(written);
    const uses = [this.#tokenBefore(written)];
    this.declaration.overrides = {
      spelling: names.join('::'),
      path: names.length > 1 ? names : undefined,
      uses,
    };
    this.declaration.name = this.#tokenBefore(names.at(-1) as string);
  }

  #readLocal(): void {
    this.#pending = this.#readDeclaredName()?.text;
    if (this.#pending) this.declaration.locals.add(this.#pending);
  }

  #readDeclaredName(): Token | undefined {
    const text = matchFrom(DECLARED_NAME, this.code, this.#position)?.[1];
    this.#position = DECLARED_NAME.lastIndex;
    return text === undefined ? undefined : this.#tokenBefore(text);
  }

  #readName(name: string, offset: number): void {
    const { keyword, locals } = this.declaration;
    const isInBlock = this.#scopes.depth > 0;
    if ((!isInBlock || keyword === 'struct') && endOfMatch(BEFORE_COLON, this.code, this.#position) >= 0) {
      if (keyword === 'fn') this.#scopes.addToNext(name);
      locals.add(name);
    } else if (!isInBlock || !this.#scopes.has(name)) this.#addUse(name, offset, false);
  }

  #addUse(spelling: string, offset: number, isPath: boolean): void {
    const use = { offset, length: this.#position - offset };
    const known = this.#bySpelling.get(spelling);
    if (known) {
      known.uses.push(use);
      return;
    }
    const reference = { spelling, path: isPath ? spelling.split('::') : undefined, uses: [use] };
    this.#bySpelling.set(spelling, reference);
    this.declaration.references.push(reference);
  }

  /** `text` is what has just been read. */
  #tokenBefore(text: string): Token {
    return { text, offset: this.#position - text.length, length: text.length };
  }
}

const namesOf = (path: string): string[] => path.split('::').map((name) => name.trim());
