// What an import gives, by its query.
import { compile, type Reflection, reflect, validate } from 'umber-wgsl';
import type { Maker } from '../driver/build.js';
import { type Language, loadTranslator } from '../driver/translation.js';
import { loadMinifier } from './minifier.js';
import { TYPED_FORM } from './typed.js';
import type { ShaderOptions } from './types.js';

export interface Made {
  /** The JavaScript module. Asked for late, since a reflection's spans are first mapped to their files. */
  module(): string;
  reflection?: Reflection | undefined;
}

export interface Form {
  /** Loads what it needs beyond the library. */
  load(shader: ShaderImport, chosen: ShaderOptions): Promise<Maker<Made>>;
}

export const exporting = (expression: string) => `export default ${expression};\n`;
const parsed = (value: unknown) => `/* @__PURE__ */ JSON.parse(${JSON.stringify(JSON.stringify(value))})`;

const FORMS: Record<string, Form> = {
  text: {
    async load(_, chosen) {
      const shorten = await loadMinifier(chosen);
      return (text, options) => ({
        ...validate(text, options),
        module: () => exporting(JSON.stringify(shorten(text, options))),
      });
    },
  },
  spirv: {
    load: async () => (text, options) => {
      const result = compile(text, options);
      return { ...result, module: () => exporting(`/* @__PURE__ */ new Uint32Array([${result.spirv}])`) };
    },
  },
  reflect: {
    load: async () => (text, options) => {
      const result = reflect(text, options);
      return { ...result, module: () => exporting(parsed(result.reflection)) };
    },
  },
  typed: TYPED_FORM,
  glsl: language('glsl'),
  hlsl: language('hlsl'),
  msl: language('msl'),
};

function language(target: Language): Form {
  return {
    async load({ parameters: { version, surface } }, chosen) {
      const translate = await loadTranslator(target);
      const own = { version: version ?? chosen[target]?.version, surface: surface ?? chosen.glsl?.surface };
      return (text, options) => {
        const { translations, ...result } = translate(text, { ...options, ...own });
        return { ...result, module: () => exporting(parsed(translations)) };
      };
    },
  };
}

export interface ShaderImport {
  file: string;
  /** With its question mark, or empty. */
  query: string;
  form: Form;
  /** Whether the form is the shader's text, which the host may go on to join or fill in. */
  isText: boolean;
  parameters: { variant?: string; version?: string; surface?: string };
}

export const SHADER_ID = /\.w[ge]sl(?:\?|$)/i;
/** Ours, and those that Vite adds. */
const PARAMETERS = ['variant', 'version', 'surface', 'import', 't', 'v'];

/** Other queries, such as Vite's `?raw` and `?url`, are left alone. */
export function parseImport(id: string): ShaderImport | undefined {
  const [, file, query = ''] = /^([^\0]*\.w[ge]sl)(\?[^?]*)?$/i.exec(id) ?? [];
  const parameters = new URLSearchParams(query);
  const [name = 'text', ...others] = [...parameters.keys()].filter((key) => !PARAMETERS.includes(key));
  const form = Object.hasOwn(FORMS, name) && others.length === 0 ? FORMS[name] : undefined;
  if (!file || !form) return undefined;
  return { file, query, form, isText: name === 'text', parameters: Object.fromEntries(parameters) };
}
