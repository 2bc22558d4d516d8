// A project as it checks under a draft of its configuration.
import path from 'node:path';
import { catalogOf } from '../catalog.js';
import { Checker } from '../check/checker.js';
import { type Configuration, DEFAULTS } from '../configuration/types.js';
import type { Source } from '../dialects/source.js';
import type { Findings } from '../hosts/index.js';
import { endOf } from '../mapped-text.js';
import type { FileRange } from '../pieces.js';
import { unique } from '../report.js';
import { Sources } from '../sources.js';
import type { Analysis, FileDiagnostic, Shader, ShaderResult } from '../types.js';

export type Draft = Partial<Configuration>;

/** What one step of `init` adds to the draft, and says about it. */
export interface Discovery {
  settings: Draft;
  findings: string[];
}

export type Step = (survey: Survey) => Discovery | undefined;

const isError = ({ severity }: FileDiagnostic) => severity === 'error';

/** What no setting of `init` changes, and so is kept from one draft to the next. */
interface Settled {
  /** The results without errors, by shader. No later setting can spoil one. */
  sound: Map<string, ShaderResult>;
  embedded: Map<string, Findings>;
}

class DraftSources extends Sources {
  constructor(
    root: string,
    draft: Draft,
    private readonly embedded: Settled['embedded'],
  ) {
    super(root, undefined, { ...DEFAULTS, ...draft });
  }

  override embeddedIn(file: string): Findings {
    const findings = this.embedded.get(file) ?? super.embeddedIn(file);
    this.embedded.set(file, findings);
    return findings;
  }
}

export class Survey {
  readonly sources: Sources;
  readonly #checker: Checker;

  constructor(
    readonly root: string,
    readonly draft: Draft,
    private readonly validate: Analysis,
    private readonly settled: Settled = { sound: new Map(), embedded: new Map() },
  ) {
    this.sources = new DraftSources(root, draft, settled.embedded);
    this.#checker = new Checker(this.sources, validate, 0);
  }

  with(settings: Draft): Survey {
    return new Survey(this.root, { ...this.draft, ...settings }, this.validate, this.settled);
  }

  /** For settings that may not be kept. */
  trying(settings: Draft): Survey {
    return new Survey(this.root, { ...this.draft, ...settings }, this.validate, {
      ...this.settled,
      sound: new Map(),
    });
  }

  get shaders(): Shader[] {
    return catalogOf(this.sources).shaders;
  }

  /** Every shader file, and every text that is embedded in another file. */
  get texts(): Source[] {
    return [
      ...this.sources.included.shaderFiles.map((file) => this.sources.of(file)),
      ...this.shaders.flatMap((shader) => (shader.at ? this.sources.variantsOf(shader) : [])),
    ];
  }

  check(shader: Shader): ShaderResult {
    const result = this.settled.sound.get(shader.id) ?? this.#checker.check(shader);
    if (!result.diagnostics.some(isError)) this.settled.sound.set(shader.id, result);
    return result;
  }

  errorsIn(shaders: readonly Shader[] = this.shaders): FileDiagnostic[] {
    const all = unique(shaders.map((shader) => this.check(shader).diagnostics));
    return all.filter(isError);
  }

  /** The shaders that these files are part of. */
  shadersOf(files: string[]): Shader[] {
    const { byFile } = catalogOf(this.sources);
    return [...new Set(files.flatMap((file) => byFile.get(file) ?? []))];
  }

  unknownNamesIn(shader: Shader): { name: string; error: FileDiagnostic }[] {
    return this.errorsIn([shader])
      .flatMap((error) => (error.code === 'unknown-name' ? { name: this.textAt(error), error } : []))
      .filter(({ name }) => /^\w+$/.test(name));
  }

  /** A module has imports to say what it needs, and is not joined to others. */
  isModule(file: string): boolean {
    const { dialect, directives } = this.sources.of(file);
    return dialect === 'wesl' || directives.some(({ kind }) => kind === 'import' || kind === 'module');
  }

  /** Where host files name a shader file, but for paths that lead to another of the same name. */
  mentionsOf(file: string): { file: string; offset: number }[] {
    const { memo, files } = this.sources;
    const name = path.basename(file);
    return memo.get(`mentions:${file}`, () =>
      this.mentioning(name).flatMap((host) =>
        [...(files.read(host) ?? '').matchAll(/(?<![\w./-])[\w./-]+\.w[ge]sl/g)].flatMap(
          ({ 0: written, index }) => {
            const target = path.join(path.dirname(host), written);
            const isIt = path.basename(written) === name && (target === file || !files.exists(target));
            return isIt ? { file: host, offset: index } : [];
          },
        ),
      ),
    );
  }

  /** A glob that matches this file alone. */
  globOf(file: string): string {
    return this.sources.nameOf(file).replace(/[()[\]{}*?!+@]/g, '\\$&');
  }

  textAt(range: FileRange): string {
    return this.sources.files.read(range.file)?.slice(range.offset, endOf(range)) ?? '';
  }

  /** The host files that hold a word. */
  mentioning(word: string): string[] {
    return this.sources.hostReader.mentioning?.(word) ?? [];
  }
}
