// `umber-wgsl/editor`. It is bundled apart from the library, so the modules that it imports hold a second
// instance, of a second binary. Every service is stateless: it takes the whole text, which may be half
// typed, and a cursor offset in UTF-16 code units. A cursor touches a name at either end. The binary
// keeps its latest analyses, so all the questions about one version of a text share one.
import { expectObject, expectString, expectU32, optional } from '../core/arguments.js';
import { call } from '../core/call.js';
import { type InitOptions, initFrom } from '../core/init.js';
import type { EditorOperation } from '../core/instance.js';
import type { Options, Span, ValidateResult } from '../types.js';
import { describeBuiltin } from './builtins.js';
import type {
  CompletionList,
  DeclaredSymbol,
  EvaluateOptions,
  Evaluation,
  Fold,
  Hover,
  InlayHint,
  Name,
  NamesOptions,
  Reference,
  References,
  RenameResult,
  SignatureHelp,
} from './types.js';

export type { InitOptions, WasmSource } from '../core/init.js';
export type { Diagnostic, Options, Span } from '../types.js';
export { type LintOptions, lint } from './lint.js';
export { type Browser, type LintRule, type LintSeverity, lintRules } from './lint-rules.js';
export * from './rewrite.js';
export type * from './types.js';

/**
 * Loads the editor's binary, `umber-wgsl/umber-editor.wasm`, after which every service is synchronous.
 * It is independent of the library's own `init`.
 */
export function init(options: InitOptions = {}): Promise<void> {
  // Bundlers recognize exactly this expression, and copy the file.
  return initFrom(options, 'umber-editor.wasm', () => new URL('./umber-editor.wasm', import.meta.url));
}

/** `undefined` if there is nothing to say, or the source is too large for the compiler. */
function ask<Answer>(
  operation: EditorOperation,
  source: string,
  offset: number,
  options: Options,
  newName?: string,
) {
  const request = { offset: expectU32(offset, 'offset'), newName };
  return call<{ answer: Answer }>(operation, source, options, request).answer;
}

/** The library's `validate`, for those who load only this binary. */
export function validate(source: string, options: Options = {}): ValidateResult {
  return call('validate', source, options);
}

/** What the name, literal or operator at the cursor is. */
export function hover(source: string, offset: number, options: Options = {}): Hover | null {
  const found = ask<Hover>('hover', source, offset, options);
  if (found?.kind === 'builtin-function') {
    found.documentation = describeBuiltin(
      source.slice(found.span.offset, found.span.offset + found.span.length),
    );
  }
  return found ?? null;
}

/** The name in the declaration; `null` for predeclared and unknown names. */
export function definition(source: string, offset: number, options: Options = {}): Span | null {
  return ask<Span>('definition', source, offset, options) ?? null;
}

/** In source order, with the declaration. */
export function references(source: string, offset: number, options: Options = {}): References {
  type Members = { answer: Reference[]; unresolved: Span[] };
  const { answer = [], unresolved } = call<Members>('references', source, options, {
    offset: expectU32(offset, 'offset'),
  });
  return unresolved ? Object.assign(answer, { unresolved }) : answer;
}

/** The edits that rename a declaration and its uses, unless that could miss one or change what a name refers to. */
export function rename(source: string, offset: number, newName: string, options: Options = {}): RenameResult {
  const result = ask<RenameResult>('rename', source, offset, options, expectString(newName, 'newName'));
  if (!result) return { ok: false, message: 'the shader is too large' };
  if (result.ok) for (const edit of result.edits) edit.text = newName;
  return result;
}

/** For the innermost call whose parentheses hold the cursor. */
export function signatureHelp(source: string, offset: number, options: Options = {}): SignatureHelp | null {
  return ask<SignatureHelp>('signatureHelp', source, offset, options) ?? null;
}

/** The list is empty in a comment, in a number and where a new name is being declared. */
export function complete(source: string, offset: number, options: Options = {}): CompletionList {
  const list = ask<CompletionList>('complete', source, offset, options);
  return list ?? { span: { offset, length: 0, line: 0, column: 0 }, items: [] };
}

function list<Item>(operation: EditorOperation, source: string, options: Options, request?: object): Item[] {
  return call<{ answer: Item[] }>(operation, source, options, request).answer ?? [];
}

/** Every name with what it stands for, in source order: the stuff of semantic highlighting. */
export function names(source: string, options: NamesOptions = {}): Name[] {
  const spelling = optional(expectString, expectObject(options, 'options').spelling, 'options.spelling');
  return spelling === '' ? [] : list('names', source, options, { spelling });
}

/** The shader's outline. */
export function symbols(source: string, options: Options = {}): DeclaredSymbol[] {
  return list('symbols', source, options);
}

/** In the order in which they start. */
export function folds(source: string, options: Options = {}): Fold[] {
  return list('folds', source, options);
}

/** The types that declarations leave out, and where the members of structs lie in memory. In source order. */
export function inlayHints(source: string, options: Options = {}): InlayHint[] {
  return list('inlayHints', source, options);
}

/** The type and the value of a const-expression. */
export function evaluate(expression: string, options: EvaluateOptions = {}): Evaluation {
  expectString(expression, 'expression');
  const { source, features, languageFeatures } = expectObject(options, 'options');
  const request = { shader: optional(expectString, source, 'options.source') };
  type Members = { type: string; value: string };
  const { diagnostics, type, value } = call<Members>(
    'evaluate',
    expression,
    { features, languageFeatures },
    request,
  );
  return type && value ? { ok: true, diagnostics, type, value } : { ok: false, diagnostics };
}
