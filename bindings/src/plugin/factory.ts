// The one plugin. unplugin gives it the shape that each bundler wants.
import fs from 'node:fs';
import type { UnpluginBuildContext, UnpluginContext, UnpluginContextMeta, UnpluginOptions } from 'unplugin';
import { TextFile } from '../files/text-file.js';
import { exporting, parseImport, SHADER_ID } from './forms.js';
import { type Log, ShaderModules } from './shader-modules.js';
import { resolveForEsbuild, resolveForRollup, resolveForWebpack, type WebpackCompiler } from './typed.js';
import type { PluginOptions } from './types.js';

export interface Listener {
  /** Hears of the files behind each module, whether or not it could be made. */
  onDependencies?(id: string, files: string[]): void;
}

export function umberPlugin(
  options: PluginOptions,
  { framework }: Pick<UnpluginContextMeta, 'framework'>,
  listener: Listener = {},
) {
  const modules = new ShaderModules(options);
  // The others print nothing of a log but its message.
  const isRollupKin = ['vite', 'rollup', 'rolldown'].includes(framework);
  const forBundler = (log: Log) =>
    isRollupKin || !log.frame ? log : { ...log, message: `${log.message}\n${log.frame}` };

  async function transform(this: UnpluginBuildContext & UnpluginContext, input: string, id: string) {
    const shader = parseImport(id);
    if (!shader) return null;
    const { code, error, warnings, dependencies } = await modules.make(shader, input);
    listener.onDependencies?.(id, dependencies);
    // Vite takes a watched file for an import, which must be there.
    for (const file of dependencies) if (framework !== 'vite' || fs.existsSync(file)) this.addWatchFile(file);
    for (const warning of warnings) this.warn(forBundler(warning));
    // Only Rollup's kin throw here. The others go on to parse the module.
    if (error) this.error(forBundler(error));
    const module = error ? exporting('undefined') : code;
    return module === undefined
      ? null
      : { code: module, map: isRollupKin ? { mappings: '' } : null, moduleType: 'js' };
  }

  return {
    name: 'umber',
    enforce: 'post',
    buildStart: () => modules.forget(),
    watchChange: () => modules.forget(),
    transform: { filter: { id: SHADER_ID }, handler: transform },
    esbuild: { onLoadFilter: SHADER_ID, loader: 'js', setup: resolveForEsbuild },
    webpack: claimShaders,
    rspack: claimShaders,
  } as UnpluginOptions;
}

/** For Rollup's kin, which would take a query for part of the file's name, and any file for UTF-8. */
export const READING_HOOKS = {
  async resolveId(
    this: { resolve(source: string, importer?: string): Promise<{ id: string } | null> },
    source: string,
    importer?: string,
  ) {
    const shader = parseImport(source);
    const resolved = shader?.query && (await this.resolve(shader.file, importer));
    return resolved
      ? resolved.id + shader.query
      : resolveForRollup(source, (each) => this.resolve(each, importer));
  },

  load(this: { addWatchFile(file: string): void }, id: string) {
    const file = parseImport(id)?.file;
    if (!file || !fs.existsSync(file)) return null;
    this.addWatchFile(file);
    return TextFile.decode(fs.readFileSync(file)).source;
  },
};

/** Imported shaders are JavaScript whatever other rules say, and those in `new URL(…)` stay as they are. */
function claimShaders(compiler: WebpackCompiler & { options: { module: { rules: object[] } } }): void {
  resolveForWebpack(compiler);
  const { module } = compiler.options;
  const dependency = { not: ['url'] };
  // unplugin has just put its own rule first.
  Object.assign(module.rules[0] ?? {}, { dependency });
  const resourceQuery = (query: string) => parseImport(`.wgsl${query}`) !== undefined;
  module.rules.push({ test: SHADER_ID, resourceQuery, dependency, type: 'javascript/auto' });
}
