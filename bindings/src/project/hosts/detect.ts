// Which files may hold shaders. These tests parse nothing, and load no parser.
import { languageOf } from './native/literals.js';
import { hasSignsOfWgsl, namesStage } from './recognize.js';
import type { HostReader } from './types.js';

const GENERATED = /\.(?:(?:min|umd|bundle)\.[cm]?js|d\.[cm]?ts)$/i;
const MINIFIED_LINE = { length: 2000, functions: 10 };

export const isScript = (file: string): boolean => /\.(?:[cm]?[jt]s|[jt]sx)$/i.test(file);
export const isMarkup = (file: string): boolean => /\.(?:html?|vue|svelte)$/i.test(file);

export function isHostFile(file: string): boolean {
  return (isScript(file) || isMarkup(file) || languageOf(file) !== undefined) && !GENERATED.test(file);
}

/** A build's output repeats the shaders of its sources, at lines that nobody wrote. */
export function isBuildOutput(file: string, source: string): boolean {
  if (!/\.[cm]?js$/i.test(file)) return false;
  if (/^\/\/# sourceMappingURL=/m.test(source.slice(source.trimEnd().lastIndexOf('\n') + 1))) return true;
  const isMinified = (line: string) =>
    line.length > MINIFIED_LINE.length && line.split(/function\b|=>/).length > MINIFIED_LINE.functions;
  return source.split('\n').some(isMinified);
}

/** Errs towards yes. */
export function mayHoldShaders(file: string, source: string): boolean {
  if (!isHostFile(file)) return false;
  if (languageOf(file)) return namesStage(source);
  const hasElement = isMarkup(file) && /<script[^<>]*wgsl/i.test(source);
  return (hasElement || hasSignsOfWgsl(source) || buildsShaders(source)) && !isBuildOutput(file, source);
}

/** Whether a module is made of anything but a `.wgsl` file as it is imported. */
function buildsShaders(source: string): boolean {
  if (!source.includes('createShaderModule')) return false;
  const imports = source.matchAll(/import (\w+) from ['"][^'"\n]*\.wgsl\b/g);
  const files = new Set(Array.from(imports, ([, name]) => name));
  const calls = source.matchAll(/createShaderModule\((?:\s*\{[^{}]{0,200}?\bcode: (\w+)\s*[,}])?/g);
  return Array.from(calls).some(([, name]) => !files.has(name));
}

/**
 * Whether a name that a shader lacks may come from its host: some host file declares it in a string, or has it as a
 * whole string or as the key of an object, from which engines generate bindings.
 */
export function isSuppliedByHost(name: string, reader: HostReader): boolean {
  if (!/^\w+$/.test(name)) return false;
  const declared = String.raw`\b(?:fn |struct |alias |override |var<[\w, ]*> ?)${name}\b`;
  // JavaScript has `const` and `var` too, but not with WGSL's types.
  const typed = String.raw`\b(?:const|var) +${name} *(?::|= *(?:vec|mat|array)\w*[(<])`;
  const constant = /^[A-Z]/.test(name) ? String.raw`|\b(?:const|var) +${name}\b` : '';
  const supplies = RegExp(String.raw`${declared}|${typed}${constant}|(['"\x60])${name}\1|\b${name}:\s*\{`);
  return someHostMatches(name, supplies, reader);
}

/** Whether some host file has a directive such as `enable f16` in a string of its own, or before a placeholder. */
export function isDirectiveOfHost(directive: string, reader: HostReader): boolean {
  // The bound keeps the matcher's stack from overflowing.
  const alone = RegExp(String.raw`['"\x60]\s*${directive}\s*;(?:\s|\\n){0,1000}(?:['"\x60]|\$?\{)`);
  return someHostMatches(directive, alone, reader);
}

/** Every match of the pattern must include the word. */
function someHostMatches(word: string, pattern: RegExp, reader: HostReader): boolean {
  return (reader.mentioning?.(word) ?? []).some((file) => pattern.test(reader.read(file) ?? ''));
}
