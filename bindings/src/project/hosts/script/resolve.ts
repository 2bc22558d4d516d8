// The file that an import names, found as bundlers and TypeScript find it.
import path from 'node:path';
import { parse } from 'jsonc-parser';
import { exports as exportedFiles, imports as importedFiles, type Package } from 'resolve.exports';
import type { HostReader } from '../types.js';

const ENDINGS = [
  '.ts',
  '.js',
  '.tsx',
  '.jsx',
  '.mts',
  '.mjs',
  '.cjs',
  '/index.ts',
  '/index.js',
  '/index.tsx',
];
const CONDITIONS = { conditions: ['source', 'development'], browser: true };
const MAX_EXTENDS = 8;

export interface SourceFile {
  file: string;
  source: string;
}

interface Manifest extends Package {
  source?: string;
}

interface CompilerConfig {
  extends?: unknown;
  references?: { path?: unknown }[];
  compilerOptions?: { baseUrl?: unknown; paths?: Record<string, unknown> };
}

const stringsIn = (value: unknown): string[] => [value].flat().filter((item) => typeof item === 'string');

function* foldersAbove(file: string): Generator<string> {
  for (let inner = file; inner !== path.dirname(inner); inner = path.dirname(inner))
    yield path.dirname(inner);
}

/** What `pattern`'s star stands for in `specifier`. */
function matchStar(pattern: string, specifier: string): string | undefined {
  const [prefix = '', suffix] = pattern.split('*');
  if (suffix === undefined) return pattern === specifier ? '' : undefined;
  const fits = specifier.startsWith(prefix) && specifier.endsWith(suffix);
  return fits ? specifier.slice(prefix.length, specifier.length - suffix.length) : undefined;
}

/** Both functions of resolve.exports throw for a name that the manifest does not list. */
function listed(
  find: typeof exportedFiles | typeof importedFiles,
  manifest: Manifest,
  name: string,
): string[] {
  try {
    return stringsIn(find(manifest, name, CONDITIONS));
  } catch {
    return [];
  }
}

export class Resolver {
  private readonly documents = new Map<string, unknown>();

  constructor(private readonly reader: HostReader) {}

  resolve(specifier: string, importer: string): SourceFile | undefined {
    for (const base of this.bases(specifier, importer)) {
      const typed = base.replace(/\.([cm]?)js(x?)$/, '.$1ts$2');
      const exact = path.extname(base) ? [base, typed] : [];
      for (const file of new Set([...exact, ...ENDINGS.map((ending) => path.normalize(base + ending))])) {
        const source = this.reader.read(file);
        if (source !== undefined) return { file, source };
      }
    }
    return undefined;
  }

  /** The paths that a specifier may mean, the likeliest first. They may lack their endings. */
  private *bases(specifier: string, importer: string): Generator<string> {
    if (specifier.startsWith('.')) {
      yield path.resolve(path.dirname(importer), specifier);
      return;
    }
    if (/^\w+:/.test(specifier)) return;
    for (const folder of foldersAbove(importer)) {
      // A page's server may have any folder above it as its root.
      if (specifier.startsWith('/')) yield path.join(folder, specifier);
      else yield* this.basesIn(folder, specifier);
    }
  }

  private *basesIn(folder: string, specifier: string): Generator<string> {
    for (const name of ['tsconfig.json', 'jsconfig.json'])
      yield* this.aliases(path.join(folder, name), specifier, 0);
    const manifest = this.json<Manifest>(path.join(folder, 'package.json'));
    if (!manifest) return;
    for (const file of listed(importedFiles, manifest, specifier)) yield path.join(folder, file);
    // The aliases that Vite's templates and SvelteKit set in code.
    const conventional = specifier.replace(/^[@~]\//, 'src/').replace(/^\$lib\b/, 'src/lib');
    if (conventional !== specifier) yield path.join(folder, conventional);
    const [, name = '', rest = ''] = /^((?:@[^/]*\/)?[^/]*)(.*)$/s.exec(specifier) ?? [];
    yield* this.packageFiles(
      manifest.name === name ? folder : path.join(folder, 'node_modules', name),
      `.${rest}`,
    );
  }

  private *packageFiles(folder: string, subpath: string): Generator<string> {
    const manifest = this.json<Manifest>(path.join(folder, 'package.json'));
    if (!manifest) return;
    const { source, module, main } = manifest;
    const plain = subpath === '.' ? [...stringsIn([source, module, main]), 'index', 'src/index'] : [subpath];
    for (const file of [...listed(exportedFiles, manifest, subpath), ...plain]) yield path.join(folder, file);
  }

  private *aliases(file: string, specifier: string, depth: number): Generator<string> {
    const config = this.json<CompilerConfig>(file);
    if (!config || depth > MAX_EXTENDS) return;
    const folder = path.dirname(file);
    const [baseUrl] = stringsIn(config.compilerOptions?.baseUrl);
    const paths = Object.entries(config.compilerOptions?.paths ?? {}).sort(([a], [b]) => b.length - a.length);
    for (const [pattern, targets] of paths) {
      const star = matchStar(pattern, specifier);
      if (star === undefined) continue;
      for (const target of stringsIn(targets))
        yield path.resolve(folder, baseUrl ?? '', target.split('*').join(star));
    }
    if (baseUrl !== undefined) yield path.resolve(folder, baseUrl, specifier);
    const references =
      depth === 0 ? [config.references ?? []].flat().map((reference) => reference?.path) : [];
    for (const other of stringsIn([config.extends, references].flat()).slice(
      0,
      depth === 0 ? undefined : 2,
    )) {
      const named = path.resolve(folder, other.startsWith('.') ? '' : 'node_modules', other);
      yield* this.aliases(named.endsWith('.json') ? named : `${named}.json`, specifier, depth + 1);
    }
  }

  private json<Document>(file: string): Document | undefined {
    if (!this.documents.has(file)) this.documents.set(file, parse(this.reader.read(file) ?? '') ?? undefined);
    return this.documents.get(file) as Document | undefined;
  }
}
