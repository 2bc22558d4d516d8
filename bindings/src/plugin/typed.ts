// `import … from './blur.typed.js'`. TypeScript finds no declarations for a path with a query, so the import names a
// file that is not there, and each bundler is told that it stands for `blur.wgsl?typed`.
import fs from 'node:fs';
import path from 'node:path';
import type { Reflection } from 'umber-wgsl';
import {
  isGenerated,
  moduleOf,
  needsWriting,
  reflectForTypes,
  shadersBehind,
  TYPED_NAME,
  typedFilesOf,
} from '../driver/typed-files.js';
import { attempt, FileError } from '../files/file-error.js';
import type { Form } from './forms.js';
import { loadMinifier } from './minifier.js';

const QUERY = '?typed';

export const TYPED_FORM: Form = {
  async load({ file }, chosen) {
    const shorten = await loadMinifier(chosen);
    return (text, options) => {
      const result = reflectForTypes(text, options);
      const module = () => {
        const { js, dts } = moduleOf(file, shorten(text, options), result.reflection as Reflection);
        if (!file.split(path.sep).includes('node_modules')) saveDeclarations(typedFilesOf(file).dts, dts);
        return js;
      };
      return { ...result, module };
    };
  },
};

/** A bundle does not need them, so a folder that cannot be written does not fail the build. */
function saveDeclarations(file: string, content: string): void {
  try {
    if (needsWriting(file, content)) attempt('write', file, () => fs.writeFileSync(file, content));
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    process.emitWarning(error.message);
  }
}

/** The shader that an import stands for, if any. `resolve` gives the path of a specifier. */
async function shaderFor(
  specifier: string,
  resolve: (specifier: string) => Promise<string | undefined>,
): Promise<string | undefined> {
  if (!TYPED_NAME.test(specifier)) return undefined;
  for (const candidate of shadersBehind(specifier)) {
    const shader = await resolve(candidate);
    if (!shader || !fs.existsSync(shader)) continue;
    // A module that the user wrote under this name comes first. One that `umber types` wrote may be stale.
    const { js } = typedFilesOf(shader);
    const isUsers = [js, js.replace(/js$/, 'ts')].some((file) => fs.existsSync(file) && !isGenerated(file));
    return isUsers ? undefined : shader;
  }
  return undefined;
}

export async function resolveForRollup(
  specifier: string,
  resolve: (specifier: string) => Promise<{ id: string } | null>,
): Promise<string | undefined> {
  const shader = await shaderFor(specifier, async (each) => (await resolve(each))?.id);
  return shader && shader + QUERY;
}

export function resolveForEsbuild(build: import('esbuild').PluginBuild): void {
  build.onResolve({ filter: TYPED_NAME }, async ({ path: specifier, kind, resolveDir }) => {
    const shader = await shaderFor(
      specifier,
      async (each) => (await build.resolve(each, { kind, resolveDir })).path,
    );
    return shader ? { path: shader, suffix: QUERY } : undefined;
  });
}

interface Resolver {
  resolve(
    context: object,
    folder: string,
    request: string,
    more: object,
    done: (error: unknown, found?: string | false) => void,
  ): void;
}

interface ModuleFactory {
  getResolver(type: 'normal', options: object): Resolver;
  hooks: {
    beforeResolve: {
      tapPromise(name: string, tap: (data: { context: string; request: string }) => Promise<void>): void;
    };
  };
}

export interface WebpackCompiler {
  hooks: { normalModuleFactory: { tap(name: string, tap: (factory: ModuleFactory) => void): void } };
}

export function resolveForWebpack(compiler: WebpackCompiler): void {
  compiler.hooks.normalModuleFactory.tap('umber', (factory) => {
    factory.hooks.beforeResolve.tapPromise('umber', async (data) => {
      const resolve = (request: string) =>
        new Promise<string | undefined>((done) => {
          factory
            .getResolver('normal', {})
            .resolve({}, data.context, request, {}, (_, found) => done(found || undefined));
        });
      const shader = await shaderFor(data.request, resolve);
      if (shader) data.request = shader + QUERY;
    });
  });
}
