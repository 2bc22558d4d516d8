// The data of `umber-wgsl/editor`.

import type { Diagnostic, Options, Span } from '../types.js';

export type SymbolKind =
  | 'function'
  | 'parameter'
  | 'var'
  | 'let'
  | 'const'
  | 'override'
  | 'struct'
  | 'alias'
  | 'member'
  | 'swizzle'
  | 'builtin-function'
  | 'builtin-type'
  | 'builtin-value'
  | 'enumerant'
  | 'attribute'
  | 'keyword';

/** Where a type or a member lies in memory, in bytes. */
export interface HoverLayout {
  /** `null` when the type ends in an array whose length is not known until run time. */
  size: number | null;
  align: number;
  /** For a member: its place in its struct. */
  offset?: number;
  /** For a struct: its members, in order. */
  members?: { name: string; type: string; offset: number; size: number | null }[];
}

/** One way to call a function. */
export interface Signature {
  /** WGSL, such as `fn mix(e1: T, e2: T, e3: T) -> T`. */
  label: string;
  /** The part of `label` that declares each parameter. */
  parameters: { offset: number; length: number }[];
  /** What the type parameters may be, such as `T is f32 or vecN<f32>`. */
  constraints?: string;
}

export interface Hover {
  /** The name, literal or operator under the cursor. */
  span: Span;
  kind: SymbolKind | 'expression';
  /** One line of WGSL, such as `var<uniform> camera: Camera`. For an expression, its type. */
  label: string;
  /** The type of a value, or the type that a type's name stands for. */
  type?: string;
  /** The value of a constant, as WGSL. A very long one ends in `…`. */
  value?: string;
  /** The comment on a declaration, or a sentence about a built-in function. */
  documentation?: string;
  /** For a host-shareable type, a member, or a module-scope variable of such a type. */
  layout?: HoverLayout;
  /** For a built-in function. */
  overloads?: Signature[];
}

export interface Reference extends Span {
  isDeclaration: boolean;
}

export type References = Reference[] & {
  /** Only if there are any: the places that may or may not be references, because of a mistake or a hole. */
  unresolved?: Span[];
};

export type RenameResult =
  /** The edits are in source order, and do not overlap. */
  | { ok: true; edits: { offset: number; length: number; text: string }[] }
  /**
   * Nothing here can be renamed, the name is no identifier, or it would change what a name refers to.
   * With `unresolved`, the only obstacle is that those places may or may not be references.
   */
  | { ok: false; message: string; unresolved?: Span[] };

export interface SignatureHelp {
  signatures: Signature[];
  /** The index of the signature that best fits the arguments so far. */
  activeSignature: number;
  /** The index of the argument that holds the cursor. */
  activeParameter: number;
}

export interface Completion {
  label: string;
  kind: SymbolKind;
  /** A type or a signature. */
  detail?: string;
}

export interface CompletionList {
  /** The whole word at the cursor, which an item replaces. It is empty between words, and never holds `.` or `@`. */
  span: Span;
  /** Everything that fits the place, the innermost scope first. The editor filters by what is typed. */
  items: Completion[];
}

export interface NamesOptions extends Options {
  /** Leaves out the names that are spelled otherwise. */
  spelling?: string | undefined;
}

/** A place where a name is written. */
export interface Name {
  offset: number;
  length: number;
  /** 'unknown-member' follows a dot, where the type before it is not known. */
  kind: SymbolKind | 'unknown' | 'unknown-member';
  /** The offset of the name in its declaration, if the shader declares it. */
  declaration?: number;
  /** With `declaration`: whether that is at module scope. */
  isGlobal?: boolean;
}

/** A module-scope declaration, or a member. */
export interface DeclaredSymbol {
  name: string;
  kind: SymbolKind;
  /** As a hover's. */
  label: string;
  /** The name. */
  span: Span;
  /** The whole declaration, with its attributes. */
  extent: Span;
  members: DeclaredSymbol[];
}

/** A pair of braces or parentheses with what they hold, or comments, over more than one line. */
export interface Fold extends Span {
  kind: 'brackets' | 'comment';
}

export interface InlayHint {
  /** Where to show the label. */
  offset: number;
  kind: 'type' | 'offset' | 'padding';
  /** Such as `: vec3<f32>`, `offset 16` or `+4 bytes of padding`. */
  label: string;
}

export interface EvaluateOptions extends Options {
  /** A shader whose module-scope declarations the expression may use. */
  source?: string | undefined;
}

/** `type` and `value` are WGSL. The diagnostics point into the expression. */
export type Evaluation =
  | { ok: true; diagnostics: Diagnostic[]; type: string; value: string }
  | { ok: false; diagnostics: Diagnostic[] };
