// A shader's entry points in another language. The translator's binary is loaded only for this.
import { type CompileOptions, reflect, type ValidateResult } from 'umber-wgsl';
import type { TranslateOptions, Translation } from 'umber-wgsl/translate';
import { distinct } from './distinct.js';

/** Each language, with the extension of its files. */
export const LANGUAGES = { glsl: '.glsl', hlsl: '.hlsl', msl: '.metal' };
export type Language = keyof typeof LANGUAGES;

export interface LanguageOptions {
  version?: string | undefined;
  surface?: string | undefined;
}

export type Translator = (
  text: string,
  options: CompileOptions & LanguageOptions,
) => ValidateResult & { translations: Record<string, Translation> };

/** It gives the entry point that the options name, or else all of them, by their names in the source. */
export async function loadTranslator(target: Language): Promise<Translator> {
  const { init, translate } = await import('umber-wgsl/translate');
  await init();
  return (text, options) => {
    // A command line or a query is easier to write without the space of '300 es'.
    const version = options.version?.replace(/^(\d{3})\W?(?:es)?$/, '$1 es');
    const all = options.entryPoint === undefined ? reflect(text, options).reflection?.entryPoints : undefined;
    // Where none is known, the translator says why.
    const names = all?.length ? all.map(({ name }) => name) : [options.entryPoint];
    const results = names.map((entryPoint) =>
      translate(text, { ...options, target, version, entryPoint } as TranslateOptions),
    );
    const translations = results.flatMap(({ ok, diagnostics, requirements, ...translation }, index) =>
      ok ? [[names[index], translation]] : [],
    );
    return {
      ok: results.every(({ ok }) => ok),
      diagnostics: distinct(results.flatMap(({ diagnostics }) => diagnostics)),
      requirements: results[0]?.requirements ?? [],
      translations: Object.fromEntries(translations),
    };
  };
}
