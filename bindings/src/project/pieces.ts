// What a shader is made of before the core sees it: stretches of text, each with its place in a user's file.
import type { Severity } from '../types.js';

/** In UTF-16 code units of the decoded file. `file` is an absolute path. */
export interface FileRange {
  file: string;
  offset: number;
  length: number;
}

export type Piece =
  /** The author's own text, the same as at `from` unit for unit. Only here may an edit be made. */
  | { kind: 'written'; text: string; from: FileRange }
  /** Text that stands for `from`, such as the value of an escape, a macro or a `${…}`. */
  | { kind: 'computed'; text: string; from: FileRange }
  /** Text that only the host knows. `reason` completes "unknown, because …". */
  | { kind: 'hole'; from: FileRange; reason: string };

/** A fault that keeps a file from being read or expanded. */
export interface Problem {
  /** Default: 'error'. */
  severity?: Severity;
  code: string;
  message: string;
  at: FileRange;
}

/** The files of a project, as the disk or an editor has them. A shader depends on each file read for it. */
export interface FileReader {
  /** `undefined` if there is no such file, or it lies outside the project and its packages. */
  read(file: string): string | undefined;
}

/** WGSL inside a file of another language. Its pieces may still hold directives. */
export interface EmbeddedShader {
  /** The whole string or script element. */
  at: FileRange;
  /** The constant or function that holds it, for messages. */
  name: string | undefined;
  /** A piece of some larger text, whose other declarations are not known here. */
  isFragment: boolean;
  /** At least one: a text for each way in which the host is seen to fill it in. */
  variants: Piece[][];
}
