// WGSL inside files of other languages. Nothing here runs the project's code.
import { isTooLong, TOO_LONG } from '../dialects/limits.js';
import { mayHoldShaders } from './detect.js';
import { allowForEngine } from './engines.js';
import { loadScripts } from './load-scripts.js';
import { languageOf } from './native/literals.js';
import { nativeShaders, nativeTemplates } from './native/shaders.js';
import { exemptions } from './recognize.js';
import type { Findings, HostReader, HostShader, Template } from './types.js';

export { isDirectiveOfHost, isHostFile, isSuppliedByHost, mayHoldShaders } from './detect.js';
export type { Findings, HostReader, HostShader, Template } from './types.js';

/** The result depends on `source` and on what is asked of `reader`, and on nothing else. */
export function findShaders(file: string, source: string, reader: HostReader): Findings {
  if (!mayHoldShaders(file, source)) return { shaders: [], problems: [] };
  if (isTooLong(source)) {
    const message = `${TOO_LONG}, so its shaders are not checked`;
    const at = { file, offset: 0, length: 0 };
    return { shaders: [], problems: [{ severity: 'warning', code: 'limit-exceeded', message, at }] };
  }
  const language = languageOf(file);
  const { shaders, problems } = language
    ? nativeShaders(language, file, source)
    : loadScripts().scriptShaders(file, source, reader);
  const isExempt = exemptions(source);
  // An exempt string stays so where `createShaderModule` or another string takes it in.
  const isKept = ({ at, includes }: HostShader) =>
    ![at, ...includes].some((range) => range.file === file && isExempt(range.offset));
  return { shaders: shaders.filter(isKept).map((shader) => allowForEngine(shader, reader)), problems };
}

/** The strings and elements of a file that hold WGSL, from its syntax alone. */
export function findTemplates(file: string, source: string): Template[] {
  if (isTooLong(source) || !mayHoldShaders(file, source)) return [];
  const language = languageOf(file);
  return language ? nativeTemplates(language, file, source) : loadScripts().scriptTemplates(file, source);
}
