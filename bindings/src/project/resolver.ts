// From what an include or an import says to a file.
import fs from 'node:fs';
import path from 'node:path';
import { isQuoted } from './dialects/imports.js';
import { isShaderFile, listFiles } from './discovery.js';
import { below, isFolder, isInside, nearestTo, stepsBetween } from './files.js';
import { append } from './lists.js';
import { HOLE } from './mapped-text.js';
import type { ModulePath } from './module-path.js';
import { ancestorsOf, Packages } from './packages.js';
import type { Sources } from './sources.js';

export interface NotFound {
  /** The diagnostic's. Without one, this is no mistake: the host has what the project lacks. */
  code?: string;
  reason: string;
}

export type Found = { file: string } | NotFound;

const EXTENSIONS = ['.wesl', '.wgsl'];

/** The files that could hold the module whose path is `stem`. */
const spellingsOf = (stem: string) => EXTENSIONS.map((extension) => stem + extension);

/** The first segment of an include's path, and the rest. */
export function splitPath(written: string): [first: string, rest: string] {
  const [first = '', ...rest] = written.split('/');
  return [first, rest.join('/')];
}

export class Resolver {
  readonly packages: Packages;

  /** The `node_modules` that the project can see, the nearest first. */
  readonly #installed: string[];

  constructor(private readonly sources: Sources) {
    this.#installed = ancestorsOf(sources.root).map((folder) => path.join(folder, 'node_modules'));
    this.packages = new Packages(sources);
  }

  /** Whether a file lies in the project or one of its packages, even when links are followed. */
  mayRead(file: string): boolean {
    const { root } = this.sources;
    if (this.#installed.some((folder) => isInside(folder, file))) return true;
    const real = realPath(file);
    const folders = this.sources.memo.get('bounds', () =>
      [root, ...this.#includePaths, ...this.packages.configuredFolders].flatMap((each) => [
        each,
        realPath(each),
      ]),
    );
    return folders.some((folder) => isInside(folder, real));
  }

  /** For `#include`, the preprocessor's `#import`, and naga_oil's quoted paths. */
  findInclude(from: string, written: string): Found {
    return this.sources.memo.get(`include:${from}:${written}`, () => {
      if (written.includes(HOLE)) return { reason: 'the host chooses the file' };
      if (written.includes('::')) {
        return this.#declaring(from, written) ?? this.#noModule(from, written.split('::'));
      }
      const names = path.extname(written) ? [written] : [`${written}.wgsl`, written];
      const candidates = this.#includeFolders(from, written).flatMap((folder) =>
        names.map((name) => path.join(folder, name)),
      );
      const home = this.packages.configured(splitPath(written)[0]);
      if (home) candidates.push(...names.map((name) => path.join(home, splitPath(name)[1])));
      return this.#firstOf(candidates) ?? this.#noFile(written);
    });
  }

  findModule({ from, dialect, names, key }: ModulePath): Found {
    return this.sources.memo.get(key, () => {
      const [first = ''] = names;
      if (names.some((name) => name.includes(HOLE))) return { reason: 'the host chooses the module' };
      if (isQuoted(first) && names.length === 1) return this.#findAsset(from, first.slice(1, -1));
      if (names.length === 0) return this.#noModule(from, names);
      // A path with no import before it looks the same in both dialects.
      const mayBeNagaOil =
        this.sources.configuration.dialects.includes('naga_oil') && !from.endsWith('.wesl');
      const found =
        (dialect === 'wesl' ? this.#findWesl(from, names) : undefined) ??
        (dialect !== 'wesl' || mayBeNagaOil ? this.#declaring(from, names.join('::')) : undefined);
      return found ?? this.#noModule(from, names);
    });
  }

  /** Whether a path that is no module leads on to some. */
  isNamespace({ from, dialect, names }: ModulePath): boolean {
    const prefix = `${names.join('::')}::`;
    if (dialect === 'wesl') return this.#stemsOf(path.dirname(from), names).some(isFolder);
    return this.sources.memo.summary(`namespace:${prefix}`, () =>
      [...this.#index.keys()].some((name) => name.startsWith(prefix)),
    );
  }

  get #includePaths(): string[] {
    return this.sources.configuration.includePaths.map((folder) => path.resolve(this.sources.root, folder));
  }

  /** As in vite-plugin-glsl, a path that starts with '/' starts at the project's root. */
  #includeFolders(from: string, written: string): string[] {
    const { root } = this.sources;
    if (written.startsWith('/')) return [root, ...this.#includePaths];
    const stepsTo = (folder: string) => stepsBetween(from, path.join(folder, written));
    const nearestFirst = this.#includePaths.sort((a, b) => stepsTo(a) - stepsTo(b));
    const installed = written.startsWith('.') ? [] : this.#installed;
    return [path.dirname(from), ...nearestFirst, ...installed];
  }

  /** Bevy's paths start at a folder of assets, or with `embedded://` at a crate's sources. */
  #findAsset(from: string, written: string): Found {
    const [, crate, rest = written] = /^\w+:\/\/([^/]+)\/(.*)/.exec(written) ?? [];
    const folder = path.dirname(from);
    const above = this.packages.foldersAbove(folder).flatMap((each) => [path.join(each, 'assets'), each]);
    const folders = crate ? this.packages.rootsOf(crate, folder) : [...above, ...this.#includePaths];
    if (crate && !folders?.length) return { reason: `the host has the files of '${crate}'` };
    const found = this.#firstOf((folders ?? []).map((each) => path.join(each, rest)));
    return found ?? this.#noFile(written);
  }

  #findWesl(from: string, names: readonly string[]): Found | undefined {
    const candidates = this.#stemsOf(path.dirname(from), names).flatMap((stem) =>
      (names.length === 1 ? [below(stem, 'package'), below(stem, 'lib'), stem] : [stem]).flatMap(spellingsOf),
    );
    return this.#firstOf(candidates, names[0] !== 'super' && names[0] !== 'package');
  }

  /** Where a WESL path may lead, without the file's extension. */
  #stemsOf(folder: string, names: readonly string[]): string[] {
    const [first = '', ...rest] = names;
    const steps = rest.map((name) => (name === 'super' ? '..' : name));
    if (first === 'super') return [path.join(folder, ...steps)];
    const roots =
      first === 'package' ? this.packages.rootsOfOwn(folder) : this.packages.rootsOf(first, folder);
    return (roots ?? []).map((root) => below(root, ...rest));
  }

  #noFile(written: string): NotFound {
    const [name] = splitPath(written);
    if (this.packages.configured(name) === null) return { reason: `the host has '${written}'` };
    return { code: 'missing-file', reason: `there is no file '${written}'` };
  }

  #noModule(from: string, names: readonly string[]): NotFound {
    const [first = ''] = names;
    const module = names.join('::');
    if (this.packages.configured(module) === null) return { reason: `the host has the module '${module}'` };
    const isOwn = first === 'package' || first === 'super' || isQuoted(first);
    const roots = isOwn ? [] : this.packages.rootsOf(first, path.dirname(from));
    // npm packages of WESL often ship their modules only inside JavaScript.
    const isBundled = roots?.some((root) => root.split(path.sep).includes('node_modules'));
    if (roots === null || isBundled || (first === 'constants' && names.length === 1)) {
      return { reason: `the host has the package '${first}'` };
    }
    return { code: 'unknown-module', reason: `there is no module '${module}'` };
  }

  /** `isPackage` says that a manifest led to the candidates, which may then lie anywhere. */
  #firstOf(candidates: readonly string[], isPackage = false): Found | undefined {
    const { files } = this.sources;
    for (const file of candidates) {
      if (!isPackage && files.exists(file) && !this.mayRead(file)) {
        const advice = "to allow it, add its folder to 'includePaths'";
        return {
          code: 'outside-project',
          reason: `'${this.sources.nameOf(file)}' lies outside the project; ${advice}`,
        };
      }
      if (files.read(file) !== undefined) return { file };
      const fault = files.faultOf(file);
      if (fault) return { code: 'unreadable-file', reason: fault };
    }
    return undefined;
  }

  /** The nearest naga_oil module of this name, and of those the longest: the host may swap it for a stub. */
  #declaring(from: string, name: string): Found | undefined {
    const all = this.sources.memo.summary(`declaring:${name}`, () => this.#index.get(name) ?? []);
    const candidates = all.filter((each) => each !== from || name.includes('::'));
    const lengthOf = (file: string) => this.sources.files.read(file)?.length ?? 0;
    const file = nearestTo(
      from,
      candidates.sort((a, b) => lengthOf(b) - lengthOf(a)),
    );
    return file === undefined ? undefined : { file };
  }

  /** A module with no `#define_import_path` gets its name from the host, which mostly goes by its path. */
  get #index(): Map<string, string[]> {
    const { memo, files } = this.sources;
    return memo.get('modules', () => {
      const ofPackages = this.packages.configuredFolders.flatMap(
        (folder) => listFiles(folder, () => false).files,
      );
      const index = new Map<string, string[]>();
      for (const file of new Set([...this.sources.listing.files, ...ofPackages].filter(isShaderFile))) {
        const name = memo.summary(`module name:${file}`, () =>
          /^[ \t]*#[ \t]*define_import_path[ \t]+([^\s;/]+)/m.exec(files.read(file) ?? '')?.at(1),
        );
        const segments = this.sources
          .nameOf(file)
          .replace(/\.\w+$/, '')
          .split('/');
        for (const each of name ? [name] : segments.map((_, start) => segments.slice(start).join('::'))) {
          append(index, each, file);
        }
      }
      return index;
    });
  }
}

function realPath(file: string): string {
  return fs.existsSync(file) ? fs.realpathSync.native(file) : file;
}
