// Without a configuration each file is taken for one whole shader. This notices where that looks wrong.
import type { Diagnostic } from 'umber-wgsl';

export const INIT_ADVICE =
  "run 'umber init' so that includes, imports, fragments and shaders in strings are understood";

const DIRECTIVE = /^[ \t]*(?:#[ \t]*[a-z]|import\s)|@if\b|[$#]\{|##\w+##|\{[A-Z][A-Z_\d]+\}/m;

/** Whether some tool seems to work on the text before it is WGSL. */
export function hasDirectives(source: string): boolean {
  return DIRECTIVE.test(source);
}

/** Why `source` may not be a whole shader in plain WGSL. */
export function adviceFor(source: string, diagnostics: readonly Diagnostic[]): string | undefined {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  if (errors.length > 0 && hasDirectives(source)) return `has directives or placeholders: ${INIT_ADVICE}`;
  // One name that is close to another is more likely a slip.
  const unknown = errors.filter(({ code }) => code === 'unknown-name');
  const isFragment = unknown.length > 1 || unknown[0]?.fixes.length === 0;
  return isFragment ? `may be a fragment of a larger shader: if so, ${INIT_ADVICE}` : undefined;
}
