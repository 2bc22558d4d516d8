// `umber-wgsl/vite`: a plugin for Vite and Rollup that checks shaders while bundling.
import fs from 'node:fs/promises';
import path from 'node:path';
import {
  type CompileOptions,
  compile,
  type Diagnostic,
  formatDiagnostics,
  init,
  reflect,
  type ValidateResult,
  validate,
} from 'umber-wgsl';
import { TextFile } from '../files/text-file.js';

/** The library's options, or a function that chooses them by the shader's absolute path. */
export type PluginOptions = CompileOptions | ((file: string) => CompileOptions | undefined);

interface Log {
  message: string;
  id: string;
  loc?: { file: string; line: number; column: number };
  frame?: string;
}

/** The part of Rollup's plugin context that is used, so that the declarations depend on no bundler. */
interface Context {
  resolve(source: string, importer?: string): Promise<{ id: string } | null>;
  addWatchFile(file: string): void;
  warn(log: Log): void;
  error(log: Log): never;
}

export interface UmberPlugin {
  name: string;
  enforce: 'pre';
  resolveId(this: Context, source: string, importer: string | undefined): Promise<string | null>;
  load(this: Context, id: string): Promise<{ code: string; map: { mappings: '' }; moduleType: 'js' } | null>;
  hotUpdate(update: { modules: { id: string | null; isSelfAccepting?: boolean }[] }): void;
}

type Translation = (source: string, options: CompileOptions) => ValidateResult & { expression: string };

/** What an import gives, by its query. Other queries, such as Vite's `?raw` and `?url`, are left alone. */
const TRANSLATIONS: Record<string, Translation> = {
  '': (source, options) => ({ ...validate(source, options), expression: JSON.stringify(source) }),
  '?spirv': (source, options) => {
    const result = compile(source, options);
    return { ...result, expression: `/* @__PURE__ */ new Uint32Array([${result.spirv}])` };
  },
  '?reflect': (source, options) => {
    const result = reflect(source, options);
    const json = JSON.stringify(JSON.stringify(result.reflection));
    return { ...result, expression: `/* @__PURE__ */ JSON.parse(${json})` };
  },
};

function parseId(id: string): { file: string; query: string; translate: Translation } | undefined {
  const [, file, query = ''] = /^([^\0]*\.wgsl)(\?[^?]*)?$/i.exec(id) ?? [];
  const translate = TRANSLATIONS[query];
  return file && translate ? { file, query, translate } : undefined;
}

function toLog(file: string, source: string, diagnostics: Diagnostic[]): Log {
  const { message, line, column } = diagnostics[0] as Diagnostic;
  return {
    message: diagnostics.length > 1 ? `${message} (and ${diagnostics.length - 1} more)` : message,
    id: file,
    // Rollup counts columns from 0.
    ...(line > 0 && { loc: { file, line, column: column - 1 } }),
    frame: formatDiagnostics(source, diagnostics, { file: path.relative('.', file) }),
  };
}

export default function umber(options: PluginOptions = {}): UmberPlugin {
  return {
    name: 'umber',
    enforce: 'pre',

    // Rollup's own resolver would take the query for part of the file's name.
    async resolveId(source, importer) {
      const shader = parseId(source);
      const resolved = shader?.query && (await this.resolve(shader.file, importer));
      return resolved ? resolved.id + shader.query : null;
    },

    async load(id) {
      const shader = parseId(id);
      if (!shader) return null;
      const { file, translate } = shader;
      this.addWatchFile(file);
      const [bytes] = await Promise.all([fs.readFile(file), init()]);
      const { source } = TextFile.decode(bytes);
      const chosen = typeof options === 'function' ? (options(file) ?? {}) : options;
      const { ok, diagnostics, expression } = translate(source, chosen);
      const errors = diagnostics.filter(({ severity }) => severity === 'error');
      for (const other of diagnostics.filter(({ severity }) => severity !== 'error')) {
        this.warn(toLog(file, source, [other]));
      }
      if (!ok) return this.error(toLog(file, source, errors));
      return { code: `export default ${expression};\n`, map: { mappings: '' }, moduleType: 'js' };
    },

    // Vite ignores changes to a module that it has never loaded, so a shader that was broken from the
    // start would keep its overlay after being mended.
    hotUpdate({ modules }) {
      for (const module of modules) {
        if (parseId(module.id ?? '')) module.isSelfAccepting ??= false;
      }
    },
  };
}
