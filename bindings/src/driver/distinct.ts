import type { Diagnostic } from 'umber-wgsl';

/** Entry points that share a declaration share its fault. This gives each once, in source order. */
export function distinct(diagnostics: Diagnostic[]): Diagnostic[] {
  const byPlace = new Map(diagnostics.map((each) => [`${each.offset} ${each.message}`, each]));
  return [...byPlace.values()].sort((a, b) => a.offset - b.offset);
}
