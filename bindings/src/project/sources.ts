// All that is known of a project's files, one by one. Each fact is remembered until its file changes.
import path from 'node:path';
import { type ReadConfiguration, readConfiguration } from './configuration/read.js';
import type { Configuration } from './configuration/types.js';
import { type Declaration, type KnownDeclarations, readDeclarations } from './dialects/declarations.js';
import { isTooLong } from './dialects/limits.js';
import type { Versions } from './dialects/module-text.js';
import { readSource, type Source } from './dialects/source.js';
import { globMatcher, isShaderFile, type Listing, listFiles } from './discovery.js';
import { Files, isInside, relativePath } from './files.js';
import { type Findings, findShaders, type HostReader, type HostShader, isHostFile } from './hosts/index.js';
import { MappedText } from './mapped-text.js';
import { Memo } from './memo.js';
import type { FileRange, Piece } from './pieces.js';
import { Resolver } from './resolver.js';
import type { Shader } from './types.js';

export interface Declarations {
  declarations: Declaration[];
  /** The first of each name. */
  byName: ReadonlyMap<string, Declaration>;
}

/** Of the declarations that are kept for one file, whose text also changes with what it includes. */
const MAX_KNOWN = 4096;

export class Sources {
  readonly memo = new Memo();
  readonly files = new Files(this.memo);
  readonly resolver: Resolver;
  readonly hostReader: HostReader = {
    read: (file) => {
      const text = this.resolver.mayRead(file) ? this.files.read(file) : undefined;
      return text !== undefined && isTooLong(text) ? undefined : text;
    },
    mentioning: (word) => this.memo.summary(`mentioning:${word}`, () => this.mentioning('hostFiles', word)),
  };
  /** For each file, the ways in which it has been read as a module. */
  readonly moduleVersions = this.memo.table((file): Versions => {
    this.of(file);
    return new Map();
  });
  readonly #sources = this.memo.table((file) =>
    readSource(file, MappedText.ofFile(file, this.files.read(file) ?? ''), this.configuration),
  );
  readonly #knownDeclarations = this.memo.table((file): KnownDeclarations => {
    this.files.read(file);
    return new Map();
  });
  /** What the listing held when it was last made. */
  #listed: Set<string> | undefined;

  constructor(
    readonly root: string,
    readonly configurationFile: string | undefined,
    private readonly fallback: Configuration,
  ) {
    this.resolver = new Resolver(this);
  }

  get settings(): ReadConfiguration {
    return this.memo.get('configuration', () =>
      this.configurationFile === undefined
        ? { configuration: this.fallback, problems: [] }
        : readConfiguration(this.configurationFile, this.files.read(this.configurationFile) ?? ''),
    );
  }

  get configuration(): Configuration {
    return this.settings.configuration;
  }

  /** With no configuration and no dialect, each file stands alone, and no other need be looked at. */
  get isPlain(): boolean {
    return this.configurationFile === undefined && this.configuration.dialects.length === 0;
  }

  /** Every file that is not ignored, whatever its kind, and those that only an editor has yet. */
  get listing(): Listing {
    return this.memo.get('listing', () => {
      const isIgnored = this.matcher(this.configuration.ignore);
      const listing = listFiles(this.root, isIgnored);
      const isUnsaved = (file: string) =>
        isInside(this.root, file) && !isIgnored(file) && !this.files.isOnDisk(file);
      listing.files.push(...this.files.overlaid.filter(isUnsaved));
      this.#listed = new Set(listing.files);
      return listing;
    });
  }

  /** The files that are searched for shaders. */
  get included(): { shaderFiles: string[]; hostFiles: string[] } {
    return this.memo.get('included', () => {
      const isIncluded = this.matcher(this.configuration.include);
      const { files } = this.listing;
      const hasPackages = !this.isPlain && files.some((file) => file.endsWith('wesl.toml'));
      const isLeftOut = (file: string) => hasPackages && this.resolver.packages.leavesOut(file);
      return {
        shaderFiles: files.filter((file) => isShaderFile(file) && isIncluded(file) && !isLeftOut(file)),
        hostFiles: files.filter((file) => isHostFile(file) && isIncluded(file)),
      };
    });
  }

  changed(file: string): void {
    const isSameListing = this.#listed?.has(file) === this.files.exists(file);
    if (!isSameListing || path.basename(file) === '.gitignore') this.memo.forget('listing');
    this.files.forget(file);
  }

  /** For messages. */
  nameOf(file: string): string {
    return relativePath(this.root, file);
  }

  matcher(globs: readonly string[]): (file: string) => boolean {
    return this.memo.get(`globs:${globs.join('\n')}`, () => globMatcher(this.root, globs));
  }

  /** A file that holds nothing but a shader's text. */
  of(file: string): Source {
    return this.#sources.get(file);
  }

  /** `code` is what has become of `file` once its directives are carried out. */
  declarationsOf(file: string, code: string): Declarations {
    const known = this.#knownDeclarations.get(file);
    if (known.size > MAX_KNOWN) known.clear();
    const declarations = readDeclarations(code, known);
    const byName = new Map<string, Declaration>();
    for (const each of declarations) {
      if (each.name && !byName.has(each.name.text)) byName.set(each.name.text, each);
    }
    return { declarations, byName };
  }

  /** The shaders inside a file of another language. */
  embeddedIn(file: string): Findings {
    return this.memo.get(`embedded:${file}`, () =>
      findShaders(file, this.files.read(file) ?? '', this.hostReader),
    );
  }

  /** What its host file says of an embedded shader, for as long as the shader is there. */
  hostShaderOf({ id, file, at }: Shader): HostShader | undefined {
    return at && this.embeddedIn(file).shaders[Number(id.slice(file.length + 1))];
  }

  /** The text of an embedded shader, for each way in which its host is seen to fill it in. */
  variantsOf(shader: Shader): Source[] {
    return this.memo.get(`variants:${shader.id}`, () =>
      (this.hostShaderOf(shader)?.variants ?? []).map((pieces) => {
        const start: Piece = { kind: 'written', text: '', from: { ...(shader.at as FileRange), length: 0 } };
        return readSource(shader.file, MappedText.ofPieces([start, ...pieces]), this.configuration);
      }),
    );
  }

  /** The included files of a kind whose text has `word` in it. */
  mentioning(kind: 'shaderFiles' | 'hostFiles', word: string): string[] {
    // A search that read each file itself would depend on each, and there are many searches.
    const texts = this.memo.get(`texts:${kind}`, () =>
      this.included[kind].map((file) => ({ file, text: this.files.read(file) ?? '' })),
    );
    return texts.filter(({ text }) => text.includes(word)).map(({ file }) => file);
  }
}
