// The other files that working out one file's shaders may need. It lives as long as that work.
import path from 'node:path';
import { isMarkup } from '../markup.js';
import { isTestFile } from '../recognize.js';
import { isScript, type Module, parseModule } from '../script/module.js';
import { Resolver } from '../script/resolve.js';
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
  private readonly imports = new Map<string, ReturnType<Resolver['resolve']>>();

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

  resolve(specifier: string, importer: string): ReturnType<Resolver['resolve']> {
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

  /** The modules that have `word` in their text and match `usage`. Tests are left out: they pass wrong values too. */
  mentioning(word: string, usage: RegExp): Module[] {
    const files = (this.reader.mentioning?.(word) ?? []).filter(
      (file) => (isScript(file) || isMarkup(file)) && !isTestFile(file),
    );
    if (files.length > MAX_MENTIONS) return [];
    return files.flatMap((file) => {
      const source = this.reader.read(file);
      return source !== undefined && usage.test(source) ? [this.moduleOf(file, source)] : [];
    });
  }
}
