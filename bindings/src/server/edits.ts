// The requests that answer with edits: fixes and formatting.
import { type FormatStyle, format } from 'umber-wgsl/editor';
import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  type FormattingOptions,
  type TextEdit,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { bestFix, EditPlan } from '../diagnostics/fixes.js';
import { formatFile } from '../project/formatting.js';
import { isHostFile } from '../project/hosts/index.js';
import type { FileRange } from '../project/index.js';
import type { Edit } from '../types.js';
import { analysisOf, toProtocol } from './diagnostics.js';
import type { Subject } from './subject.js';

export type FileEdit = FileRange & { text: string };

export const FIX_ALL = `${CodeActionKind.SourceFixAll}.umber`;
export const FORMAT = `${CodeActionKind.Source}.format.umber`;

/** With versions, an editor refuses the edit if the user has typed since. */
export function toWorkspaceEdit(
  { workspace, project }: Subject,
  edits: FileEdit[],
  hasVersions: boolean,
): WorkspaceEdit {
  const documentChanges = [...new Set(edits.map(({ file }) => file))].map((file) => ({
    textDocument: { uri: workspace.uriOf(file), version: workspace.open.get(file)?.version ?? null },
    edits: edits
      .filter((edit) => edit.file === file)
      .map((edit) => ({ range: workspace.rangeOf(project, edit), newText: edit.text })),
  }));
  if (hasVersions) return { documentChanges };
  return { changes: Object.fromEntries(documentChanges.map((each) => [each.textDocument.uri, each.edits])) };
}

export function codeActions(
  subject: Subject,
  { range, context }: CodeActionParams,
  hasVersions: boolean,
): CodeAction[] {
  const { workspace, project, file, document, text } = subject;
  const all =
    project.check(analysisOf(project), [file]).files.find((each) => each.file === file)?.diagnostics ?? [];
  const editOf = (edits: readonly Edit[]) =>
    toWorkspaceEdit(
      subject,
      edits.map((edit) => ({ ...edit, file })),
      hasVersions,
    );
  const isWanted = (kind = '') => context.only?.some((wanted) => `${kind}.`.startsWith(`${wanted}.`)) ?? true;
  const [start, end] = [document.offsetAt(range.start), document.offsetAt(range.end)];

  const actions: CodeAction[] = all
    .filter(({ offset, length }) => offset <= end && start <= offset + length)
    .flatMap((diagnostic) =>
      diagnostic.fixes.map((fix) => ({
        title: fix.message.charAt(0).toUpperCase() + fix.message.slice(1),
        kind: CodeActionKind.QuickFix,
        diagnostics: [toProtocol(workspace, project, diagnostic)],
        isPreferred: fix.safe,
        edit: editOf(fix.edits),
      })),
    );

  const plan = new EditPlan(text.length);
  for (const { fixes } of all) plan.add(bestFix(fixes, true)?.edits ?? []);
  if (plan.edits.length > 0 && (context.only || subject.cursorsAt(start).length > 0)) {
    const edits = [...plan.edits].sort((a, b) => a.offset - b.offset || a.length - b.length);
    actions.push({ title: 'Apply all safe WGSL fixes', kind: FIX_ALL, edit: editOf(edits) });
  }
  // A script's formatter is another's, so this is a way to have both.
  const edits = context.only && isWanted(FORMAT) && isHostFile(file) ? formatting(subject) : [];
  if (edits.length > 0) {
    actions.push({
      title: 'Format the WGSL in this file',
      kind: FORMAT,
      edit: { changes: { [document.uri]: edits } },
    });
  }
  return actions.filter(({ kind }) => isWanted(kind));
}

/** One edit, from the first line that changes to the last. */
export function formatting({ project, file, text }: Subject, options?: FormattingOptions): TextEdit[] {
  // With a configuration, the result is that of `umber fmt` in every editor.
  const style: FormatStyle = project.configurationFile
    ? project.configuration.format
    : { indent: options && (options.insertSpaces ? options.tabSize : 'tab') };
  const source = text.replaceAll('\r\n', '\n');
  const formatted = formatFile(isHostFile(file) ? file : 'a.wgsl', source, format, style).text;
  if (formatted === source) return [];

  const [before, after] = [source.split(/(?<=\n)/), formatted.split(/(?<=\n)/)];
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const document = TextDocument.create('', '', 0, source);
  const endOfLines = (count: number) => document.positionAt(before.slice(0, count).join('').length);
  const newText = after.slice(head, after.length - tail).join('');
  return [
    {
      range: { start: endOfLines(head), end: endOfLines(before.length - tail) },
      newText: text.includes('\r\n') ? newText.replaceAll('\n', '\r\n') : newText,
    },
  ];
}
