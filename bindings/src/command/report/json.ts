import { isError } from '../../driver/build.js';
import type { Sources } from '../../driver/show.js';
import { diagnosticsOf, type Outcome, type Repair } from './outcome.js';

export function asJson(outcome: Outcome, sources: Sources): object {
  const { requirements, holes, repairs, written, reflection, translations, isFormatted } = outcome;
  const diagnostics = diagnosticsOf(outcome).map(({ file, ...diagnostic }) => ({
    ...diagnostic,
    notes: diagnostic.notes.map((note) => ({
      ...note,
      file: note.file === file ? undefined : sources.nameOf(note.file),
    })),
  }));
  return {
    file: sources.nameOf(outcome.file),
    ok: !diagnostics.some(isError),
    diagnostics,
    requirements,
    ...(holes.length > 0 && { holes }),
    ...(repairs.length > 0 && { fixed: true, appliedFixes: repairs.map(appliedFix) }),
    formatted: isFormatted,
    output: written[0]?.path,
    translations,
    reflection,
  };
}

function appliedFix({ diagnostic: { code, line, column }, fix: { message, safe } }: Repair): object {
  return { code, line, column, message, safe };
}
