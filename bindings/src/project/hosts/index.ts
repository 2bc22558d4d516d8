// WGSL inside files of other languages. Nothing here runs the project's code.
import { isMarkup } from './markup.js';
import { languageOf } from './native/literals.js';
import { nativeShaders, nativeTemplates } from './native-shaders.js';
import { exemptions, hasSignsOfWgsl, namesStage } from './recognize.js';
import { isScript, parseModule } from './script/module.js';
import { scriptShaders, scriptTemplates } from './script-shaders.js';
import type { Findings, HostReader, Template } from './types.js';

export type { Findings, HostReader, HostShader, Template } from './types.js';

const GENERATED = /\.(?:min\.[cm]?js|d\.[cm]?ts)$/i;

export function isHostFile(file: string): boolean {
  return (isScript(file) || isMarkup(file) || languageOf(file) !== undefined) && !GENERATED.test(file);
}

/** A quick test that parses nothing, and errs towards yes. */
export function mayHoldShaders(file: string, source: string): boolean {
  if (!isHostFile(file)) return false;
  if (languageOf(file)) return namesStage(source);
  return (
    hasSignsOfWgsl(source) || buildsShaders(source) || (isMarkup(file) && /<script[^>]*wgsl/i.test(source))
  );
}

/** Whether a module is made of anything but a `.wgsl` file as it is imported. */
function buildsShaders(source: string): boolean {
  if (!source.includes('createShaderModule')) return false;
  const files = new Set(
    Array.from(source.matchAll(/import (\w+) from ['"][^'"]*\.wgsl\b/g), ([, name]) => name),
  );
  const calls = source.matchAll(/createShaderModule\((?:\s*\{[^{}]{0,200}?\bcode: (\w+)\s*[,}])?/g);
  return Array.from(calls).some(([, name]) => !files.has(name));
}

/** The result depends on `source` and on what is asked of `reader`, and on nothing else. */
export function findShaders(file: string, source: string, reader: HostReader): Findings {
  if (!mayHoldShaders(file, source)) return { shaders: [], problems: [] };
  const language = languageOf(file);
  const { shaders, problems } = language
    ? nativeShaders(language, file, source)
    : scriptShaders(parseModule(file, source), reader);
  const isExempt = exemptions(source);
  return { shaders: shaders.filter(({ at }) => !isExempt(at.offset)), problems };
}

/** The strings and elements of a file that hold WGSL, from its syntax alone. */
export function findTemplates(file: string, source: string): Template[] {
  if (!mayHoldShaders(file, source)) return [];
  const language = languageOf(file);
  return language ? nativeTemplates(language, file, source) : scriptTemplates(parseModule(file, source));
}
