import fs from 'node:fs';
import path from 'node:path';
import type { Diagnostic, Span } from '../types.js';
import { readConfiguration } from './configuration/read.js';
import { CONFIGURATION_FILE, type Configuration, UNCONFIGURED } from './configuration/types.js';
import { globMatcher, isShaderFile, listFiles } from './discovery.js';
import { Expansion } from './expansion.js';
import { Files, isInside } from './files.js';
import { MappedText } from './mapped-text.js';
import { Memo } from './memo.js';
import { mapDiagnostic, mapSpan, reportProblem, summarize } from './report.js';
import type { Analysis, CheckResult, ExpandOptions, FileDiagnostic, Shader, ShaderResult } from './types.js';

export interface OpenOptions {
  /** The configuration's file, in place of the one that walking up would find. */
  configurationFile?: string | undefined;
  /** Settings for a project that has no configuration. Default: plain WGSL in `.wgsl` files. */
  fallback?: Partial<Configuration> | undefined;
}

/** The nearest `umber.config.json` at or above a file or folder. */
export function findConfiguration(start: string): string | undefined {
  for (let folder = path.resolve(start); ; folder = path.dirname(folder)) {
    const file = path.join(folder, CONFIGURATION_FILE);
    if (fs.existsSync(file)) return file;
    if (folder === path.dirname(folder)) return undefined;
  }
}

/** The project that a file or folder belongs to. It reads nothing else until it is asked something. */
export function openProject(start: string, options: OpenOptions = {}): Project {
  const file = options.configurationFile ? path.resolve(options.configurationFile) : findConfiguration(start);
  const isFolder = fs.statSync(start, { throwIfNoEntry: false })?.isDirectory();
  const root = file ? path.dirname(file) : path.resolve(isFolder ? start : path.dirname(start));
  return new Project(root, file, { ...UNCONFIGURED, ...options.fallback });
}

/** All paths are absolute. Each answer is remembered until a file that it came from is said to change. */
export class Project {
  readonly #memo = new Memo();
  readonly #files = new Files(this.#memo);
  readonly #analyses = new Map<Analysis, number>();

  constructor(
    readonly root: string,
    readonly configurationFile: string | undefined,
    private readonly fallback: Configuration,
  ) {}

  get configuration(): Configuration {
    return this.#settings.configuration;
  }

  /** What is wrong with the configuration. While there is anything, `check` reports that alone. */
  get configurationErrors(): FileDiagnostic[] {
    return this.#settings.problems.map((problem) => reportProblem(this.#files, problem));
  }

  /** The folders in which a new file could become part of the project. */
  get folders(): string[] {
    return listFiles(this.root).folders;
  }

  /** The files that are searched for shaders: `.wgsl`, `.wesl`, and those of host languages. */
  get files(): string[] {
    return this.#memo.get('listing', () => {
      const { include, ignore } = this.configuration;
      const isIncluded = globMatcher(this.root, include);
      const { files } = listFiles(this.root, globMatcher(this.root, ignore));
      return files.filter((file) => isShaderFile(file) && isIncluded(file));
    });
  }

  /** The text that offsets count in: an overlay as it was given, or else the disk's with no BOM or CRLF. */
  read(file: string): string | undefined {
    return this.#files.read(file);
  }

  /** Gives a file text that wins over the disk's, or with `undefined` takes that back. */
  overlay(file: string, text: string | undefined): void {
    this.#files.setOverlay(file, text);
    this.changed(file);
  }

  /** Says that a file or folder was changed, made or removed. */
  changed(file: string): void {
    this.#files.forget(file);
    this.#memo.forget('listing');
  }

  /** All shaders, or those that these files and folders are part of. A named file need not be included. */
  shaders(paths: readonly string[] = [this.root]): Shader[] {
    const files = paths.flatMap((given) =>
      this.read(given) === undefined ? this.files.filter((file) => isInside(given, file)) : given,
    );
    return [...new Set(files)].map((file) => this.shaderAt(file));
  }

  /** The shader that starts from a file, as when a bundler imports it, even if others include the file. */
  shaderAt(file: string): Shader {
    return { id: file, file, files: [file] };
  }

  /** The names of the configured variants that a shader has. */
  variantsOf(shader: Shader): string[] {
    return Object.entries(this.configuration.variants).flatMap(([name, { files }]) =>
      !files || shader.files.some(globMatcher(this.root, files)) ? name : [],
    );
  }

  /** One text of a shader. */
  expand(shader: Shader, _options: ExpandOptions = {}): Expansion {
    const source = MappedText.ofFile(shader.file, this.read(shader.file) ?? '');
    const expansion = new Expansion();
    expansion.add('written', source.text, source.toFile({ offset: 0, length: source.text.length }));
    return expansion;
  }

  /** Texts that between them hold every branch of the shader's own files that can be taken. */
  expansions(shader: Shader): Expansion[] {
    return [this.expand(shader)];
  }

  /** The files, there or missing, whose change could alter the shader. */
  dependenciesOf(shader: Shader): string[] {
    return this.#files.behind(this.#memo.track(() => this.expansions(shader)).inputs);
  }

  /** Where a span of an expanded text, such as one of a reflection, was written. */
  mapSpan(expansion: Expansion, span: Span): Span & { file: string } {
    return mapSpan(this.#files, expansion, span);
  }

  /** The expansion's own problems, and then these diagnostics of its text, in the author's terms. */
  mapDiagnostics(expansion: Expansion, diagnostics: readonly Diagnostic[]): FileDiagnostic[] {
    return [
      ...expansion.problems.map((problem) => reportProblem(this.#files, problem)),
      ...diagnostics.map((diagnostic) => mapDiagnostic(this.#files, expansion, diagnostic)),
    ];
  }

  /** Checks a shader in every variant. `analysis` gets the configuration's device in its options. */
  checkShader(shader: Shader, analysis: Analysis): ShaderResult {
    if (!this.#analyses.has(analysis)) this.#analyses.set(analysis, this.#analyses.size);
    return this.#memo.get(`check:${this.#analyses.get(analysis)}:${shader.id}`, () => {
      const expansion = this.expand(shader);
      const { diagnostics, requirements } = analysis(expansion.text, { ...this.configuration.device });
      return {
        shader,
        diagnostics: this.mapDiagnostics(expansion, diagnostics),
        requirements: requirements.map((each) => ({ ...each, ...this.mapSpan(expansion, each) })),
        holes: expansion.holes,
        files: shader.files,
      };
    });
  }

  /** Checks `shaders(paths)`. To show progress, call `checkShader` on each first. */
  check(analysis: Analysis, paths?: readonly string[]): CheckResult {
    const errors = this.configurationErrors;
    const shaders = errors.length > 0 ? [] : this.shaders(paths);
    const results = shaders.map((shader) => this.checkShader(shader, analysis));
    return summarize(this.#files, results, errors);
  }

  get #settings() {
    return this.#memo.get('configuration', () =>
      this.configurationFile === undefined
        ? { configuration: this.fallback, problems: [] }
        : readConfiguration(this.configurationFile, this.read(this.configurationFile) ?? ''),
    );
  }
}
