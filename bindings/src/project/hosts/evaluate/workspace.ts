// The other files that working out one file's shaders may need. It lives as long as that work.
import path from 'node:path';
import { isBuildOutput, isMarkup, isScript } from '../detect.js';
import { isTestFile } from '../recognize.js';
import { type Module, parseModule } from '../script/module.js';
import { Resolver, type SourceFile } from '../script/resolve.js';
import type { Call, Node } from '../script/syntax.js';
import type { HostReader } from '../types.js';

const MAX_STEPS = 2_000_000;
/** A name that more files use is too common to be worth parsing them all. */
const MAX_MENTIONS = 40;

export interface CallSite {
  call: Call;
  module: Module;
}

export class Workspace {
  steps = 0;
  readonly callSites = new Map<Node, CallSite[]>();
  private readonly resolver: Resolver;
  private readonly modules = new Map<string, Module>();
  private readonly mentions = new Map<string, SourceFile[]>();
  private readonly imports = new Map<string, SourceFile | undefined>();

  constructor(
    private readonly reader: HostReader,
    start: Module,
  ) {
    this.resolver = new Resolver(reader);
    this.modules.set(start.file, start);
  }

  get isSpent(): boolean {
    return this.steps > MAX_STEPS;
  }

  resolve(specifier: string, importer: string): SourceFile | undefined {
    const key = `${path.dirname(importer)}\0${specifier}`;
    if (!this.imports.has(key)) this.imports.set(key, this.resolver.resolve(specifier, importer));
    return this.imports.get(key);
  }

  /** Always the same tree for a file, so that nodes can be compared. */
  moduleOf(file: string, source: string): Module {
    const module = this.modules.get(file) ?? parseModule(file, source);
    this.modules.set(file, module);
    return module;
  }

  /** The modules that match `usage`, whose `%` is `name`. */
  mentioning(name: string, usage: RegExp): Module[] {
    const found = this.filesMatching(name, usage);
    return found.length > MAX_MENTIONS ? [] : found.map(({ file, source }) => this.moduleOf(file, source));
  }

  /** Whether any script assigns to a member of that name. */
  assignsTo(name: string): boolean {
    return this.filesMatching(name, /\.%\s*[-+*]?=[^=]/).length > 0;
  }

  /** Tests are left out: they pass wrong values too. */
  private filesMatching(name: string, usage: RegExp): SourceFile[] {
    const key = `${name} ${usage.source}`;
    const known = this.mentions.get(key);
    if (known || !/^[\w$]+$/.test(name)) return known ?? [];
    const pattern = RegExp(usage.source.split('%').join(name.replaceAll('$', '\\$')), usage.flags);
    const found = (this.reader.mentioning?.(name) ?? [])
      .filter((file) => (isScript(file) || isMarkup(file)) && !isTestFile(file))
      .map((file) => ({ file, source: this.reader.read(file) ?? '' }))
      .filter(({ file, source }) => pattern.test(source) && !isBuildOutput(file, source));
    this.mentions.set(key, found);
    return found;
  }
}
