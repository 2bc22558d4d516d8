// What a run found and did, file by file.
import path from 'node:path';
import type { Fix, Reflection, Requirement, Span } from 'umber-wgsl';
import { FileError } from '../../files/file-error.js';
import type { FileDiagnostic } from '../../project/index.js';

export interface Repair {
  diagnostic: FileDiagnostic;
  fix: Fix;
  /** The text that both point into. */
  source: string;
}

export interface Outcome {
  /** Absolute. */
  file: string;
  diagnostics: FileDiagnostic[];
  requirements: Requirement[];
  holes: (Span & { reason: string })[];
  repairs: Repair[];
  /** Why it could not be read, or written. */
  failure?: FileError;
  reflection?: Reflection | undefined;
  /** By entry point, its output and what a host must bind. */
  translations?: Record<string, object>;
  isFormatted?: boolean;
  written: { path: string; bytes: number }[];
}

export class Outcomes {
  readonly #byFile = new Map<string, Outcome>();
  /** Counted only where there is a configuration. */
  shaders: { inFull: number; aroundHoles: number } | undefined;

  /** In the order in which the files were first met. */
  get all(): Outcome[] {
    return [...this.#byFile.values()];
  }

  of(file: string): Outcome {
    const outcome = this.#byFile.get(file) ?? {
      file,
      diagnostics: [],
      requirements: [],
      holes: [],
      repairs: [],
      written: [],
    };
    this.#byFile.set(file, outcome);
    return outcome;
  }

  /** What an earlier shader said of the same place in a shared file is not said again. */
  addDiagnostics(diagnostics: readonly FileDiagnostic[]): void {
    const isSame = (a: FileDiagnostic, b: FileDiagnostic) => a.offset === b.offset && a.code === b.code;
    const fresh = diagnostics.filter(
      (each) => !this.of(each.file).diagnostics.some((old) => isSame(old, each)),
    );
    for (const diagnostic of fresh) this.of(diagnostic.file).diagnostics.push(diagnostic);
  }

  addFailure(failure: FileError, file = path.resolve(failure.file)): void {
    this.of(file).failure = failure;
  }

  hasFailed(file: string): boolean {
    return this.#byFile.get(file)?.failure !== undefined;
  }

  /** Runs a step on `file`, whose failure to read or write must not end the run. */
  async attempt(file: string, step: () => void | Promise<void>): Promise<void> {
    try {
      await step();
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      this.addFailure(error, file);
    }
  }
}

/** For tools, a file that could not be read or written is an error like any other. */
export function diagnosticsOf({ file, diagnostics, failure }: Outcome): FileDiagnostic[] {
  if (!failure) return diagnostics;
  const code = failure.verb === 'write' ? 'unwritable-file' : 'unreadable-file';
  const nowhere = { file, offset: 0, length: 0, line: 0, column: 0 };
  return [
    ...diagnostics,
    { severity: 'error', code, message: failure.message, ...nowhere, notes: [], fixes: [] },
  ];
}
