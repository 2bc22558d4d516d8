import type { Diagnostic, Note, Options, Requirement, ValidateResult } from '../types.js';
import type { Range } from './mapped-text.js';
import type { FileRange } from './pieces.js';

/** What is checked as one text. A file that others include is part of their shaders, and none itself. */
export interface Shader {
  /** The same for as long as the shader stays where it is. */
  id: string;
  /** The file that it is named after: of a group, the last with an entry point. */
  file: string;
  /** The files that it starts from: several for a group. */
  files: string[];
  /** Its string or script element, if `file` is in another language. */
  at?: FileRange;
  /** The constant or function that holds that string. */
  name?: string | undefined;
}

/** Text that only the host knows. `reason` completes "unknown, because …". */
export interface Hole {
  at: FileRange;
  reason: string;
}

/** From an include or an import to the file that it names. */
export interface Link {
  at: FileRange;
  target: string;
  /** The declaration there, if one is imported. `at` is then that name alone. */
  name?: string;
}

export interface AnalysisOptions extends Options {
  holes?: { ranges: Range[]; names: string[] } | undefined;
}

/** Such as `validate` or `lint`. Results are remembered for each function, so pass the same one again. */
export type Analysis = (text: string, options: AnalysisOptions) => ValidateResult;

export interface FileNote extends Note {
  file: string;
}

/** Its place and its fixes are in `file`. The last notes give the chain that included that file. */
export interface FileDiagnostic extends Diagnostic {
  file: string;
  notes: FileNote[];
}

export interface FileReport {
  file: string;
  /** The text that offsets count in. */
  source: string;
  /** In order, and each once, however many shaders the file is part of. */
  diagnostics: FileDiagnostic[];
  requirements: Requirement[];
}

export interface ShaderResult {
  shader: Shader;
  diagnostics: FileDiagnostic[];
  requirements: (Requirement & { file: string })[];
  /** None if the shader was checked in full. */
  holes: Hole[];
  /** The files that its text came from. */
  files: string[];
}

export interface CheckResult {
  /** False exactly when a diagnostic is an error. */
  ok: boolean;
  /** By path: each file that is part of a shader or has a diagnostic. */
  files: FileReport[];
  shaders: ShaderResult[];
  checkedInFull: number;
  checkedAroundHoles: number;
}

/** Without any of these, a condition that the configuration does not define is off. */
export interface ExpandOptions {
  /** A name from the configuration's `variants`. */
  variant?: string | undefined;
  /** These win over the configuration's and the variant's. */
  defines?: Readonly<Record<string, boolean | number | string>> | undefined;
  /** Gives a file of statements without the function that it is checked in. */
  isBare?: boolean | undefined;
  /** Sets the conditions that are the host's so that the text at this place is there. */
  showing?: { file: string; offset: number } | undefined;
}
