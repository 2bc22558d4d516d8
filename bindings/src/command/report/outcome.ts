// What became of one file.
import type { Diagnostic, Reflection, ValidateResult } from 'umber-wgsl';
import type { FileError } from '../../files/file-error.js';

/** A diagnostic with only the fix that was made, and the text that it points into. */
export interface Repair {
  diagnostic: Diagnostic;
  source: string;
}

export interface Outcome extends ValidateResult {
  /** For messages. */
  file: string;
  source: string;
  repairs: Repair[];
  /** Why it could not be read, or written. */
  failure?: FileError;
  reflection?: Reflection | undefined;
  written?: { path: string; bytes: number };
}

export function blankOutcome(file: string): Outcome {
  return { file, source: '', ok: true, diagnostics: [], requirements: [], repairs: [] };
}

/** For tools, a file that could not be read or written is an error like any other. */
export function diagnosticsOf({ diagnostics, failure }: Outcome): Diagnostic[] {
  if (!failure) return diagnostics;
  const code = failure.verb === 'write' ? 'unwritable-file' : 'unreadable-file';
  const nowhere = { offset: 0, length: 0, line: 0, column: 0 };
  return [
    ...diagnostics,
    { severity: 'error', code, message: failure.message, ...nowhere, notes: [], fixes: [] },
  ];
}
