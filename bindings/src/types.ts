/** A stretch of the source, in UTF-16 code units. Lines and columns start at 1, and are 0 for no place. */
export interface Span {
  offset: number;
  length: number;
  line: number;
  column: number;
  /** Where this text came from, when the `origins` option covers it. */
  origin?: Place;
}

/** A position in one of the caller's files. */
export interface Place {
  file: string;
  line: number;
  column: number;
}

/** Says that the source, from `offset` up to the next origin, came from `file`. */
export interface Origin {
  offset: number;
  file: string;
  /** The line of `file` on which that text starts. Default: 1. */
  line?: number | undefined;
  /** The column of `file` in which that text starts. Default: 1. */
  column?: number | undefined;
}

export interface Note extends Span {
  message: string;
}

/** Replaces `length` code units at `offset` with `text`. */
export interface Edit {
  offset: number;
  length: number;
  text: string;
}

export interface Fix {
  message: string;
  /** It has one reading, and keeps what the author plainly meant. Any other fix needs a look. */
  safe: boolean;
  edits: Edit[];
}

export type Severity = 'error' | 'warning' | 'info';

export interface Diagnostic extends Span {
  severity: Severity;
  /** Stable across releases, such as 'no-matching-overload'. */
  code: string;
  message: string;
  notes: Note[];
  /** Alternatives, best first. */
  fixes: Fix[];
}

/** Something optional that the shader uses, and the first place where it does. */
export interface Requirement extends Span {
  /** A 'feature' is a `GPUFeatureName`, and a 'languageFeature' is a WGSL language extension. */
  kind: 'feature' | 'languageFeature';
  name: string;
}

/** What is not known of a source. Nothing that depends on it is reported. */
export interface Holes {
  /** Stretches of the source that stand for unknown text, whatever they hold. In UTF-16 code units. */
  ranges?: readonly { offset: number; length: number }[] | undefined;
  /** Names that are declared at module scope, by text that is not there. */
  names?: readonly string[] | undefined;
}

/** What the device offers. A `GPUDevice` is itself a valid value. */
export interface Options {
  /** The device's features. Each brings those that it implies. Default: all. */
  features?: Iterable<string> | undefined;
  /** Such as `navigator.gpu.wgslLanguageFeatures`. Default: all. */
  languageFeatures?: Iterable<string> | undefined;
  /** 'compatibility' adds WebGPU's compatibility restrictions. Default: 'core'. */
  featureLevel?: 'core' | 'compatibility' | undefined;
  /** `GPUSupportedLimits` or a part of it. Only the pipeline calls apply limits. */
  limits?: object | undefined;
  /** For a source that was put together from pieces: where each came from. See `assemble`. */
  origins?: readonly Origin[] | undefined;
  /** For `validate`, `reflect` and the editor services. A source with holes cannot be compiled. */
  holes?: Holes | undefined;
}

/** Override values by name or `@id`, as in `GPUProgrammableStage`. */
export type Constants = Readonly<Record<string, number | boolean>>;

/** Moves the resource at `@group(group) @binding(binding)`. */
export interface BindingRemap {
  group: number;
  binding: number;
  to: { set: number; binding: number };
}

export interface ValidateResult {
  /** False exactly when a diagnostic is an error. */
  ok: boolean;
  diagnostics: Diagnostic[];
  requirements: Requirement[];
}

/** A result that has the fields of `Product` when it is `ok`. */
export type ResultWith<Product> =
  | (ValidateResult & { ok: true } & Product)
  | (ValidateResult & { ok: false } & { [Key in keyof Product]?: undefined });
