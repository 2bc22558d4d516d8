// The requests about a whole document. Each gathers what all of its views have, once for each place.
import * as editor from 'umber-wgsl/editor';
import {
  type DocumentLink,
  type DocumentSymbol,
  type FoldingRange,
  type InlayHint,
  InlayHintKind,
  type Range,
  type SemanticTokens,
  SemanticTokensBuilder,
  type SymbolInformation,
} from 'vscode-languageserver';
import { isHostFile } from '../project/hosts/index.js';
import type { FileRange, Project } from '../project/index.js';
import { contains } from '../project/mapped-text.js';
import { KINDS, TOKEN_MODIFIERS, TOKEN_TYPES } from './kinds.js';
import { outlineOf, type Subject, type View, viewsOf } from './subject.js';
import type { Workspace } from './workspace.js';

/** What a view has at a place that is written in a file. Two with the same `tag` there are one. */
interface Found<T> {
  at: FileRange | undefined;
  tag?: string;
  item: T;
}

function gather<T>(file: string, views: View[], find: (view: View) => Found<T>[]): [FileRange, T][] {
  const byPlace = new Map<string, [FileRange, T]>();
  for (const { at, tag, item } of views.flatMap(find)) {
    const key = `${at?.offset} ${tag}`;
    if (at?.file === file && !byPlace.has(key)) byPlace.set(key, [at, item]);
  }
  return [...byPlace.values()].sort(([a], [b]) => a.offset - b.offset);
}

function symbolsIn(file: string, views: View[]) {
  return gather(file, views, (view) =>
    editor
      .symbols(view.text, view.options)
      .map((symbol) => ({ at: view.expansion.toWritten(symbol.span), item: { symbol, view } })),
  );
}

export function documentSymbols(subject: Subject): DocumentSymbol[] {
  const convert = (symbol: editor.DeclaredSymbol, view: View): DocumentSymbol[] => {
    const { expansion } = view;
    const [name, extent] = [expansion.toFile(symbol.span), expansion.toFile(symbol.extent)];
    if (name.file !== subject.file) return [];
    return [
      {
        name: expansion.withAuthorNames(symbol.name),
        detail: expansion.withAuthorNames(symbol.label),
        kind: KINDS[symbol.kind].symbol,
        range: subject.rangeOf(contains(extent, name) ? extent : name),
        selectionRange: subject.rangeOf(name),
        children: symbol.members.flatMap((member) => convert(member, view)),
      },
    ];
  };
  return symbolsIn(subject.file, subject.views).flatMap(([, { symbol, view }]) => convert(symbol, view));
}

/** Those of one file whose names hold the query's letters in order. */
export function workspaceSymbols(
  workspace: Workspace,
  project: Project,
  file: string,
  query: string,
): SymbolInformation[] {
  const declared = workspace.remember(`symbols:${file}`, () => {
    if (!isHostFile(file))
      return outlineOf(project, file).map(({ name, kind, span }) => ({ name, kind, at: { ...span, file } }));
    const views = project.shaders([file]).flatMap((shader) => viewsOf(workspace, project, shader));
    return symbolsIn(file, views).map(([at, { symbol }]) => ({ name: symbol.name, kind: symbol.kind, at }));
  });
  const letters = [...query.toLowerCase()];
  const matches = (name: string) =>
    [...name.toLowerCase()].reduce((count, letter) => count + Number(letter === letters[count]), 0) ===
    letters.length;
  return declared
    .filter(({ name }) => matches(name))
    .map(({ name, kind, at }) => ({
      name,
      kind: KINDS[kind].symbol,
      location: workspace.locationOf(project, at),
    }));
}

export function foldingRanges(subject: Subject): FoldingRange[] {
  const found = gather(subject.file, subject.views, ({ text, options, expansion }) => [
    ...editor.folds(text, options).map((fold) => ({ at: expansion.toFile(fold), item: fold.kind as string })),
    ...expansion.branches.map(({ at }) => ({ at, tag: 'branch', item: 'region' })),
  ]);
  return found.flatMap(([at, kind]) => {
    const { start, end } = subject.rangeOf(at);
    // The line with the closing bracket or directive stays in sight.
    const endLine = kind === 'comment' ? end.line : end.line - 1;
    return endLine > start.line
      ? { startLine: start.line, endLine, ...(kind !== 'brackets' && { kind }) }
      : [];
  });
}

export function semanticTokens(subject: Subject): SemanticTokens {
  const found = gather(subject.file, subject.views, ({ text, options, expansion }) =>
    editor.names(text, options).flatMap(({ kind, declaration, ...span }) => {
      if (kind === 'unknown' || kind === 'unknown-member') return [];
      return {
        at: expansion.toWritten(span),
        item: { ...KINDS[kind], isDeclaration: declaration === span.offset },
      };
    }),
  );
  const builder = new SemanticTokensBuilder();
  const bit = (modifier: (typeof TOKEN_MODIFIERS)[number] | undefined) =>
    modifier ? 1 << TOKEN_MODIFIERS.indexOf(modifier) : 0;
  for (const [{ offset, length }, { token, modifier, isDeclaration }] of found) {
    const { line, character } = subject.document.positionAt(offset);
    builder.push(
      line,
      character,
      length,
      TOKEN_TYPES.indexOf(token),
      bit(modifier) | (isDeclaration ? bit('declaration') : 0),
    );
  }
  return { data: builder.build().data };
}

export function inlayHints(subject: Subject, range: Range): InlayHint[] {
  const { document, file, workspace } = subject;
  const all = workspace.remember(`hints:${file}`, () => {
    const hints = gather(file, subject.views, ({ text, options, expansion }) =>
      editor.inlayHints(text, options).map(({ offset, kind, label }) => ({
        at: expansion.toWritten({ offset, length: 0 }),
        tag: `${kind} ${expansion.withAuthorNames(label)}`,
        item: { kind, label: expansion.withAuthorNames(label) },
      })),
    );
    // Where conditions change a type or a layout, no one label is true.
    const keyOf = ([{ offset }, { kind }]: (typeof hints)[number]) => `${offset} ${kind}`;
    const counts = new Map<string, number>();
    for (const hint of hints) counts.set(keyOf(hint), (counts.get(keyOf(hint)) ?? 0) + 1);
    return hints.filter((hint) => counts.get(keyOf(hint)) === 1);
  });
  const [start, end] = [document.offsetAt(range.start), document.offsetAt(range.end)];
  return all
    .filter(([{ offset }]) => start <= offset && offset <= end)
    .map(([{ offset }, { kind, label }]) => ({
      position: document.positionAt(offset),
      label,
      ...(kind === 'type' ? { kind: InlayHintKind.Type } : { paddingLeft: true }),
    }));
}

export function documentLinks(subject: Subject): DocumentLink[] {
  return subject.links.map(({ at, target }) => ({
    range: subject.rangeOf(at),
    target: subject.workspace.uriOf(target),
  }));
}
