// A project's diagnostics as text for people.
import { formatAcrossSources, type ShownSource } from '../diagnostics/format.js';
import { Lines } from '../diagnostics/lines.js';
import type { FileDiagnostic, FileNote } from '../project/index.js';

export interface Sources {
  read(file: string): string | undefined;
  /** For messages. */
  nameOf(file: string): string;
}

export function showDiagnostics(
  diagnostics: readonly FileDiagnostic[],
  sources: Sources,
  color = false,
): string {
  const shown = new Map<string, ShownSource>();
  const sourceOf = (file: string) => {
    const source = shown.get(file) ?? {
      lines: new Lines(sources.read(file) ?? ''),
      name: sources.nameOf(file),
    };
    shown.set(file, source);
    return source;
  };
  return formatAcrossSources(diagnostics, (span) => sourceOf((span as FileNote).file), color);
}
