// A parsed JavaScript or TypeScript file, or the scripts of a page taken as one.
import { type ParserPlugin, parse } from '@babel/parser';
import type { FileRange, Problem } from '../../pieces.js';
import { isMarkup } from '../detect.js';
import { type ScriptElement, scriptElements } from '../markup.js';
import { hasSignsOfWgsl } from '../recognize.js';
import { rangeOf } from '../text.js';
import { findRoots, type Roots } from './roots.js';
import { Scopes } from './scopes.js';
import { endOf, linkNodes, type Node, type NodeOf, startOf } from './syntax.js';

/** Trees take some 40 times the memory of their text. The least recently used go first. */
const CACHED_CHARACTERS = 2_000_000;

const PLUGINS: Partial<Record<ScriptElement['language'], ParserPlugin[]>> = {
  js: ['jsx', 'flow'],
  ts: ['typescript'],
  tsx: ['typescript', 'jsx'],
};

/** One with no place is an overflow of the stack. */
type ParseError = Error & { loc?: { index: number } };

function parseProgram(
  text: string,
  startIndex: number,
  plugins: ParserPlugin[],
): NodeOf<'Program'> | ParseError {
  try {
    // With recovery, only what breaks the grammar is thrown: the rest is for the host's own tools.
    return parse(text, {
      sourceType: 'module',
      errorRecovery: true,
      attachComment: false,
      startIndex,
      startColumn: 0,
      startLine: 2,
      plugins: [...plugins, 'decorators', 'decoratorAutoAccessors', 'deprecatedImportAssert'],
    }).program;
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof RangeError) return error;
    throw error;
  }
}

export class Module {
  readonly elements: ScriptElement[];
  /** Syntax errors in scripts that hold WGSL. */
  readonly problems: Problem[] = [];
  /** A program whose statements are the programs of the scripts. */
  readonly root: NodeOf<'Program'>;
  readonly statements: Node[];
  readonly nodes: Node[];
  /** It neither imports nor exports, so its declarations are globals of a page. */
  readonly isClassic: boolean;
  readonly scopes: Scopes;
  private foundRoots: Roots | undefined;

  constructor(
    readonly file: string,
    readonly source: string,
  ) {
    const language = /\.tsx$/i.test(file) ? 'tsx' : /ts$/i.test(file) ? 'ts' : 'js';
    this.elements = isMarkup(file)
      ? scriptElements(source)
      : [{ start: 0, end: source.length, id: undefined, language }];
    const programs = this.elements.flatMap((element) => this.parse(element) ?? []);
    this.root = {
      type: 'Program',
      body: programs,
      start: 0,
      end: source.length,
    } as unknown as NodeOf<'Program'>;
    this.statements = programs.flatMap(({ body }) => body);
    this.isClassic = !this.statements.some(({ type }) => /^(?:Import|Export)/.test(type));
    this.nodes = linkNodes(this.root);
    this.scopes = new Scopes(this.nodes);
  }

  get roots(): Roots {
    this.foundRoots ??= findRoots(this);
    return this.foundRoots;
  }

  rangeOf(node: Node): FileRange {
    return rangeOf(this.file, startOf(node), endOf(node));
  }

  /** The code of a node, short enough for a message. */
  quote(node: Node): string {
    const code =
      node.type === 'Identifier'
        ? node.name
        : this.source.slice(startOf(node), Math.min(endOf(node), startOf(node) + 100));
    const line = code.replace(/\s+/g, ' ');
    return `'${line.length > 40 ? `${line.slice(0, 39)}…` : line}'`;
  }

  private parse({ start, end, language }: ScriptElement): NodeOf<'Program'> | undefined {
    const plugins = PLUGINS[language];
    if (!plugins) return undefined;
    const code = this.source.slice(start, end);
    // Babel searches the first comments for a pragma in quadratic time, unless it has found one.
    const pragma = code.includes('@flow') ? '/*@flow*/' : '/*@noflow*/';
    const text = pragma + code.replace(/^#!/, '//');
    const origin = start - pragma.length;
    const parsed = parseProgram(text, origin, plugins);
    if (!(parsed instanceof Error)) return { ...parsed, start };
    // Babel leaves the start out of the places of some errors, so they are found again without one.
    const error = hasSignsOfWgsl(code) && parseProgram(text, 0, plugins);
    if (error instanceof Error)
      this.problems.push(this.syntaxProblem(error, origin + (error.loc?.index ?? pragma.length)));
    return undefined;
  }

  private syntaxProblem(error: ParseError, offset: number): Problem {
    const fault = error.loc ? error.message.replace(/\.? \(\d+:\d+\)$/, '') : 'it is nested too deeply';
    return {
      code: 'host-syntax',
      message: `the shaders of this script cannot be checked: ${fault.replace(/^[A-Z](?=[a-z])/, (c) => c.toLowerCase())}`,
      at: rangeOf(this.file, offset, Math.min(offset + 1, this.source.length)),
    };
  }
}

const cache = new Map<string, Module>();
let cachedCharacters = 0;

function forget(module: Module): void {
  cache.delete(module.file);
  cachedCharacters -= module.source.length;
}

/** A module depends on nothing but its text, so the cache is never stale. */
export function parseModule(file: string, source: string): Module {
  const cached = cache.get(file);
  if (cached) forget(cached);
  const module = cached?.source === source ? cached : new Module(file, source);
  for (const oldest of cache.values()) {
    if (cachedCharacters + source.length <= CACHED_CHARACTERS) break;
    forget(oldest);
  }
  cache.set(file, module);
  cachedCharacters += source.length;
  return module;
}
