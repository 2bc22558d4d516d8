// A file is taken for text and, without a configuration, for one whole shader. This notices where that looks wrong.
import type { Diagnostic } from 'umber-wgsl';
import type { Project } from '../project/index.js';

export const INIT_ADVICE =
  "run 'umber init' so that includes, imports, fragments and shaders in strings are understood";

const DIRECTIVE = /^[ \t]*(?:#[ \t]*[a-z]|import\s)|@if\b|[$#]\{|##\w+##|\{[A-Z][A-Z_\d]+\}/m;

/** Whether some tool seems to work on the text before it is WGSL. */
export function hasDirectives(source: string): boolean {
  return DIRECTIVE.test(source);
}

/** The likely cause of a file's errors, where that is not a mistake in its WGSL. It follows the file's name. */
export function adviceFor(
  project: Project,
  file: string,
  diagnostics: readonly Diagnostic[],
): string | undefined {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  if (errors.length === 0) return undefined;
  const source = project.read(file) ?? '';
  if (source.includes('\0'))
    return 'is binary, or UTF-16 without a byte order mark, or UTF-32: save it as UTF-8';
  if (errors.some(({ offset }) => source[offset] === '\ufffd'))
    return 'has bytes of another encoding: save it as UTF-8';
  if (project.configurationFile) return undefined;
  if (hasDirectives(source)) return `has directives or placeholders: ${INIT_ADVICE}`;
  // One name that is close to another is more likely a slip.
  const unknown = errors.filter(({ code }) => code === 'unknown-name');
  const isFragment = unknown.length > 1 || unknown[0]?.fixes.length === 0;
  return isFragment ? `may be a fragment of a larger shader: if so, ${INIT_ADVICE}` : undefined;
}
