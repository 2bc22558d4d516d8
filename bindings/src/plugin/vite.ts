// `umber-wgsl/vite`. Rollup can use it too.
import path from 'node:path';
import { createVitePlugin } from 'unplugin';
import { CONFIGURATION_FILE } from '../project/index.js';
import forEsbuild from './esbuild.js';
import { READING_HOOKS, umberPlugin } from './factory.js';
import { parseImport, SHADER_ID } from './forms.js';
import forRollup from './rollup.js';
import type { PluginOptions, UmberPlugin } from './types.js';

export type { PluginOptions, ShaderOptions, UmberPlugin } from './types.js';

// The parts of Vite's own types that are used.
interface ModuleNode {
  id: string | null;
  isSelfAccepting?: boolean;
}
interface Environment {
  moduleGraph: { getModuleById(id: string): ModuleNode | undefined };
}
type Bundle = Record<
  string,
  { fileName: string; names?: string[]; code?: string; source?: string | Uint8Array }
>;

export default function umber(options: PluginOptions = {}): UmberPlugin {
  const filesBehind = new Map<string, string[]>();
  const listener = { onDependencies: (id: string, files: string[]) => filesBehind.set(id, files) };
  const plugin = createVitePlugin<PluginOptions, false>((_, meta) => umberPlugin(options, meta, listener))(
    options,
  );
  let isServing = false;

  return Object.assign(plugin, {
    // Workers and pre-bundled dependencies are built apart, with plugins of their own.
    config(this: { meta?: { rolldownVersion?: string } } | undefined) {
      const preBundling = this?.meta?.rolldownVersion
        ? { rolldownOptions: { plugins: [forRollup(options)] } }
        : { esbuildOptions: { plugins: [forEsbuild(options)] } };
      // Pre-bundling would part the library from its binary.
      const optimizeDeps = { ...preBundling, exclude: ['umber-wgsl'] };
      return { optimizeDeps, worker: { plugins: () => [umber(options)] } };
    },

    configResolved(config: { command: string; assetsInclude(file: string): boolean }) {
      isServing = config.command === 'serve';
      // An asset would reach this plugin as its URL. `?url` still gives that.
      const isAsset = config.assetsInclude;
      config.assetsInclude = (file) => !SHADER_ID.test(file) && isAsset(file);
    },

    // Ahead of Vite's own resolver, which would take a stale file that `umber types` wrote.
    resolveId: { order: 'pre', handler: READING_HOOKS.resolveId },

    // The server must read files itself, because only it knows which it may serve.
    load(this: ThisParameterType<typeof READING_HOOKS.load>, id: string) {
      return isServing ? null : READING_HOOKS.load.call(this, id);
    },

    // Vite knows neither the files behind a module that failed, nor those that were missing.
    hotUpdate(this: { environment: Environment }, update: { file: string; modules: ModuleNode[] }) {
      const file = path.resolve(update.file);
      const dependents = [...filesBehind]
        .filter(([, files]) => files.includes(file) || path.basename(file) === CONFIGURATION_FILE)
        .flatMap(([id]) => this.environment.moduleGraph.getModuleById(id) ?? []);
      const modules = [...new Set([...update.modules, ...dependents])];
      // It also ignores changes to a module that it has never loaded, which would keep the overlay up.
      for (const module of modules) if (parseImport(module.id ?? '')) module.isSelfAccepting ??= false;
      return modules;
    },

    // Vite copies a binary as soon as it sees the code that loads it, even if that code is then dropped.
    generateBundle(_: unknown, bundle: Bundle) {
      const texts = Object.values(bundle).map(({ code, source }) => code ?? source);
      for (const { fileName, names } of Object.values(bundle)) {
        const isOurs = names?.some((name) => /^umber(-\w+)?\.wasm$/.test(name));
        const isNamedIn = (text: unknown) =>
          typeof text === 'string' && text.includes(path.basename(fileName));
        if (isOurs && !texts.some(isNamedIn)) delete bundle[fileName];
      }
    },
  });
}
