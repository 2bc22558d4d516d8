// Where the modules of a package lie, going by the configuration, `wesl.toml`, Cargo and npm.
import path from 'node:path';
import { parse, TomlError } from 'smol-toml';
import { globMatcher } from './discovery.js';
import { below, isInside } from './files.js';
import type { Sources } from './sources.js';

type Table = Record<string, unknown>;

/** Where shaders are kept under a package that has no `wesl.toml` to say so. */
const USUAL_ROOTS = ['src', 'shaders', 'src/shaders', 'assets/shaders', ''];

const asTable = (value: unknown): Table =>
  typeof value === 'object' && value !== null ? (value as Table) : {};
const asString = (value: unknown) => (typeof value === 'string' ? value : undefined);

/** A folder and those above it, the nearest first, up to `limit` or else to the top. */
export function ancestorsOf(folder: string, limit?: string): string[] {
  const parent = path.dirname(folder);
  return folder === limit || parent === folder ? [folder] : [folder, ...ancestorsOf(parent, limit)];
}

export class Packages {
  constructor(private readonly sources: Sources) {}

  /** The folders that `package::` may stand for in a folder's files, the likeliest first. */
  rootsOfOwn(folder: string): string[] {
    return this.sources.memo.get(`own package:${folder}`, () => {
      const configured = this.configuredFolders.find((each) => isInside(each, folder));
      if (configured) return [configured];
      const ancestors = this.foldersAbove(folder);
      const declared = ancestors
        .map((each) => this.#declaredRoot(each))
        .find((root) => root && isInside(root, folder));
      if (declared) return [declared];
      const manifest = ancestors.findIndex((each) => this.#hasManifest(each));
      return ancestors.slice(0, manifest < 0 ? undefined : manifest + 1).reverse();
    });
  }

  /** The same for a package by name. `null` if only the host has it, and none if nothing knows of it. */
  rootsOf(name: string, folder: string): string[] | null {
    return this.sources.memo.get(`package:${folder}:${name}`, () => this.#findRoots(name, folder));
  }

  #findRoots(name: string, folder: string): string[] | null {
    const configured = this.configured(name);
    if (configured !== undefined) return configured === null ? null : [configured];
    const dependency = this.#dependency(name, folder);
    const home =
      dependency?.folder ??
      this.crate(dependency?.name ?? name) ??
      this.#installed(dependency?.name ?? name, folder);
    if (home) return this.#rootsUnder(home);
    return dependency ? null : [];
  }

  /**
   * Whether the nearest `wesl.toml` leaves a file out of its package. Plain WGSL may lie beside a package, so
   * `include` speaks only for `.wesl` files.
   */
  leavesOut(file: string): boolean {
    const folder = path.dirname(file);
    const isLeftOut = this.sources.memo.get(`left out:${folder}`, () => {
      const home = this.foldersAbove(folder).find((each) => this.#weslPackage(each));
      if (!home) return undefined;
      const [includes, excludes] = ['include', 'exclude'].map((key) => {
        const globs = this.#weslPackage(home)?.[key];
        return Array.isArray(globs) ? globMatcher(home, globs.filter(asString)) : undefined;
      });
      return (each: string) => excludes?.(each) || (each.endsWith('.wesl') && includes?.(each) === false);
    });
    return isLeftOut?.(file) ?? false;
  }

  /** What the configuration says of a package. */
  configured(name: string): string | null | undefined {
    const { configuration, root } = this.sources;
    const folder = Object.hasOwn(configuration.packages, name) ? configuration.packages[name] : undefined;
    return typeof folder === 'string' ? path.resolve(root, folder) : folder;
  }

  /** The folder of the project's own Cargo crate of that name. */
  crate(name: string): string | undefined {
    const { memo } = this.sources;
    const crates = () =>
      memo.get('crates', () => {
        const manifests = this.sources.listing.files.filter((file) => path.basename(file) === 'Cargo.toml');
        return new Map(manifests.map((file) => [this.#crateName(file), path.dirname(file)]));
      });
    return memo.summary(`crate:${name}`, () => crates().get(name.replaceAll('-', '_')));
  }

  get configuredFolders(): string[] {
    const { configuration, root } = this.sources;
    return Object.values(configuration.packages).flatMap((each) =>
      each === null ? [] : path.resolve(root, each),
    );
  }

  /** Inside the project, these end at its root. */
  foldersAbove(folder: string): string[] {
    return ancestorsOf(folder, this.sources.root);
  }

  #crateName(manifest: string): string | undefined {
    // A workspace has many long manifests, and parsing them whole would take longer than its shaders do.
    const tables = this.sources.files.read(manifest)?.split(/^(?=\[)/m) ?? [];
    const nameIn = (header: string) =>
      /^\s*name\s*=\s*["'](.+?)["']/m.exec(tables.find((each) => each.startsWith(header)) ?? '')?.[1];
    return (nameIn('[lib]') ?? nameIn('[package]'))?.replaceAll('-', '_');
  }

  #rootsUnder(home: string): string[] {
    const declared = this.#declaredRoot(home);
    return declared ? [declared] : USUAL_ROOTS.map((each) => path.join(home, each));
  }

  /** Older files have these settings at the top, and not under `[package]`. */
  #weslPackage(folder: string): Table | undefined {
    const toml = this.#toml(below(folder, 'wesl.toml'));
    return toml && { ...toml, ...asTable(toml.package) };
  }

  #declaredRoot(folder: string): string | undefined {
    const settings = this.#weslPackage(folder);
    const root = settings && (asString(settings.root) ?? 'shaders');
    return root === undefined ? undefined : path.resolve(folder, root).replace(/\.w[ge]sl$/, '');
  }

  #dependency(name: string, folder: string): { name: string; folder: string | undefined } | undefined {
    for (const home of this.foldersAbove(folder)) {
      const dependencies = asTable(this.#toml(below(home, 'wesl.toml'))?.dependencies);
      if (!Object.hasOwn(dependencies, name)) continue;
      const entry = asTable(dependencies[name]);
      const relative = asString(entry.path);
      return { name: asString(entry.package) ?? name, folder: relative && path.resolve(home, relative) };
    }
    return undefined;
  }

  /** An npm package: an installed one, or that of the folder itself. WESL has '_' for '-', and `a__b` for `@a/b`. */
  #installed(name: string, folder: string): string | undefined {
    const scoped = name.replace(/^(\w+?)__/, '@$1/');
    const spellings = [scoped, scoped.replaceAll('_', '-')];
    const manifestOf = (home: string) => this.sources.files.read(path.join(home, 'package.json'));
    const own = this.foldersAbove(folder).find((home) =>
      spellings.includes(/"name"\s*:\s*"(.*?)"/.exec(manifestOf(home) ?? '')?.[1] ?? ''),
    );
    const homes = ancestorsOf(folder).flatMap((each) =>
      spellings.map((spelling) => path.join(each, 'node_modules', spelling)),
    );
    return own ?? homes.find((home) => manifestOf(home) !== undefined);
  }

  #hasManifest(folder: string): boolean {
    return ['Cargo.toml', 'package.json', 'deno.json'].some(
      (name) => this.sources.files.read(below(folder, name)) !== undefined,
    );
  }

  /** A file that is not valid is its own tool's to report, and counts as empty. */
  #toml(file: string): Table | undefined {
    return this.sources.memo.get(`toml:${file}`, () => {
      const text = this.sources.files.read(file);
      try {
        return text === undefined ? undefined : parse(text);
      } catch (error) {
        if (error instanceof TomlError) return {};
        throw error;
      }
    });
  }
}
