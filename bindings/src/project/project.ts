import fs from 'node:fs';
import path from 'node:path';
import type { Diagnostic, Span } from '../types.js';
import { catalogOf, embeddedShadersOf, groupsOf, shaderOfFile } from './catalog.js';
import { cover, holds } from './check/assumptions.js';
import { Checker, variantsOf } from './check/checker.js';
import { findMissingPaths } from './configuration/paths.js';
import { CONFIGURATION_FILE, type Configuration, UNCONFIGURED } from './configuration/types.js';
import { definesOf, expand, isSpliced, startsOf } from './expand.js';
import type { Expansion } from './expansion.js';
import { isFolder, isInside, unreadable } from './files.js';
import { isHostFile } from './hosts/index.js';
import { ancestorsOf } from './packages.js';
import type { FileRange, Problem } from './pieces.js';
import { locate, mapDiagnostic, mapSpan, reportProblem, summarize } from './report.js';
import { Sources } from './sources.js';
import type { Analysis, CheckResult, ExpandOptions, FileDiagnostic, Shader, ShaderResult } from './types.js';

export interface OpenOptions {
  /** The configuration's file, in place of the one that walking up would find. */
  configurationFile?: string | undefined;
  /** Settings for a project that has no configuration. Default: plain WGSL in `.wgsl` files. */
  fallback?: Partial<Configuration> | undefined;
}

/** The nearest `umber.config.json` at or above a file or folder. */
export function findConfiguration(start: string): string | undefined {
  const candidates = ancestorsOf(path.resolve(start)).map((folder) => path.join(folder, CONFIGURATION_FILE));
  return candidates.find((file) => fs.existsSync(file));
}

/** The project that a file or folder belongs to. It reads nothing else until it is asked something. */
export function openProject(start: string, options: OpenOptions = {}): Project {
  const file = options.configurationFile ? path.resolve(options.configurationFile) : findConfiguration(start);
  const root = file ? path.dirname(file) : path.resolve(isFolder(start) ? start : path.dirname(start));
  return new Project(root, file, { ...UNCONFIGURED, ...options.fallback });
}

/** All paths are absolute. Each answer is remembered until a file that it came from is said to change. */
export class Project {
  readonly #sources: Sources;
  readonly #checkers = new Map<Analysis, Checker>();

  constructor(
    readonly root: string,
    readonly configurationFile: string | undefined,
    fallback: Configuration,
  ) {
    this.#sources = new Sources(root, configurationFile, fallback);
  }

  get configuration(): Configuration {
    return this.#sources.configuration;
  }

  /** What is wrong with the configuration. While there is anything, `check` reports that alone. */
  get configurationErrors(): FileDiagnostic[] {
    const { settings, files } = this.#sources;
    return [...settings.problems, ...findMissingPaths(this.#sources)].map((each) =>
      reportProblem(files, each),
    );
  }

  /** The folders in which a new file could become part of the project, and those of nested projects. */
  get folders(): string[] {
    return this.#sources.listing.folders;
  }

  /** The folders that could not be searched. */
  get listingErrors(): FileDiagnostic[] {
    return this.#sources.listing.problems.map((problem) => reportProblem(this.#sources.files, problem));
  }

  /** The files that are searched for shaders: `.wgsl`, `.wesl`, and those of host languages. */
  get files(): string[] {
    const { shaderFiles, hostFiles } = this.#sources.included;
    return [...shaderFiles, ...hostFiles];
  }

  /** The text that offsets count in: an overlay as it was given, or else the disk's with no BOM or CRLF. */
  read(file: string): string | undefined {
    return this.#sources.files.read(file);
  }

  /** Gives a file text that wins over the disk's, or with `undefined` takes that back. */
  overlay(file: string, text: string | undefined): void {
    this.#sources.files.setOverlay(file, text);
    this.changed(file);
  }

  /** Says that a file or folder was changed, made or removed. */
  changed(file: string): void {
    this.#sources.changed(file);
  }

  /** All shaders, or those that these files and folders are part of. A named file need not be included. */
  shaders(paths?: readonly string[]): Shader[] {
    if (!paths) return catalogOf(this.#sources).shaders;
    const shaders = paths.flatMap((given) => {
      if (this.#sources.files.isFolder(given)) {
        return [...catalogOf(this.#sources).byFile].flatMap(([file, each]) =>
          isInside(given, file) ? each : [],
        );
      }
      if (this.#sources.isPlain) return shaderOfFile(given);
      const known = catalogOf(this.#sources).byFile.get(given) ?? [];
      if (known.length > 0) return known;
      return isHostFile(given)
        ? embeddedShadersOf(this.#sources, given).map(({ shader }) => shader)
        : shaderOfFile(given);
    });
    return [...new Map(shaders.map((shader) => [shader.id, shader])).values()];
  }

  /** The shader that starts from a file, even if others include the file. For a group's file, the group. */
  shaderAt(file: string): Shader {
    const groups = groupsOf(this.#sources).filter(({ files }) => files.includes(file));
    return groups.find((group) => group.file === file) ?? groups[0] ?? shaderOfFile(file);
  }

  /** Whether the host takes the text of its files one by one, to join them or to put them into a function. */
  isInPieces(shader: Shader): boolean {
    return shader.files.length > 1 || isSpliced(this.#sources, shader);
  }

  /** The names of the configured variants that a shader has. */
  variantsOf(shader: Shader): string[] {
    return variantsOf(this.#sources, shader);
  }

  /** One text of a shader. */
  expand(shader: Shader, { variant, defines, isBare, showing }: ExpandOptions = {}): Expansion {
    if (showing) {
      const all = this.expansions(shader);
      const found = all.find((expansion) => holds(expansion, { ...showing, length: 0 })) ?? all[0];
      if (found) return found;
    }
    const choices = {
      defines: { ...definesOf(this.#sources, variant), ...defines },
      answer: undefined,
      isBare,
    };
    return expand(this.#sources, shader, startsOf(this.#sources, shader)[0] ?? [], choices);
  }

  /** Texts that between them hold every branch of the shader's own files that can be taken. */
  expansions(shader: Shader): Expansion[] {
    const sources = this.#sources;
    return startsOf(sources, shader).flatMap((start) =>
      cover((answer) => expand(sources, shader, start, { defines: definesOf(sources), answer })),
    );
  }

  /** The files, there or missing, whose change could alter the shader. */
  dependenciesOf(shader: Shader): string[] {
    const { files, memo } = this.#sources;
    const key = `dependencies:${shader.id}`;
    memo.get(key, () => {
      this.expansions(shader);
      for (const variant of this.variantsOf(shader)) this.expand(shader, { variant });
    });
    return files.behind(key);
  }

  /** Gives a range its line and column. */
  locate(at: FileRange): Span & { file: string } {
    return locate(this.#sources.files, at);
  }

  /** Where a span of an expanded text, such as one of a reflection, was written. */
  mapSpan(expansion: Expansion, span: Span): Span & { file: string } {
    return mapSpan(this.#sources.files, expansion, span);
  }

  /** The expansion's own problems, and then these diagnostics of its text, in the author's terms. */
  mapDiagnostics(expansion: Expansion, diagnostics: readonly Diagnostic[]): FileDiagnostic[] {
    const { files } = this.#sources;
    return [
      ...expansion.problems.map((problem) => reportProblem(files, problem)),
      ...(expansion.isBroken
        ? []
        : diagnostics.map((diagnostic) => mapDiagnostic(files, expansion, diagnostic))),
    ];
  }

  /** Checks a shader in every variant. `analysis` gets the configuration's device in its options. */
  checkShader(shader: Shader, analysis: Analysis): ShaderResult {
    const checker = this.#checkers.get(analysis) ?? new Checker(this.#sources, analysis, this.#checkers.size);
    this.#checkers.set(analysis, checker);
    return checker.check(shader);
  }

  /** Checks `shaders(paths)`. To show progress, call `checkShader` on each first. */
  check(analysis: Analysis, paths?: readonly string[]): CheckResult {
    const { files } = this.#sources;
    const errors = this.configurationErrors;
    if (errors.length > 0) return summarize(files, [], errors);
    const results = this.shaders(paths).map((shader) => this.checkShader(shader, analysis));
    const faults = (paths ?? [this.root]).flatMap((given) => this.#problemsUnder(given));
    return summarize(
      files,
      results,
      faults.map((problem) => reportProblem(files, problem)),
    );
  }

  /** What keeps shaders from being found. */
  #problemsUnder(given: string): Problem[] {
    const sources = this.#sources;
    const inHostFile = (file: string) => {
      const fault = sources.files.faultOf(file);
      return fault ? [unreadable(file, fault)] : sources.embeddedIn(file).problems;
    };
    if (!sources.files.isFolder(given)) return !sources.isPlain && isHostFile(given) ? inHostFile(given) : [];
    return [
      ...sources.listing.problems.filter(({ at }) => isInside(given, at.file)),
      ...sources.included.hostFiles.filter((file) => isInside(given, file)).flatMap(inHostFile),
    ];
  }
}
