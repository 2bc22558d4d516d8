// The requests about one place, which one view can answer.
import * as editor from 'umber-wgsl/editor';
import {
  type CompletionItem,
  type DocumentHighlight,
  DocumentHighlightKind,
  type Hover,
  type Location,
  type SignatureHelp,
} from 'vscode-languageserver';
import type { FileRange, Link } from '../project/index.js';
import { KINDS } from './kinds.js';
import { type Cursor, outlineOf, type Subject } from './subject.js';

/** The declaration that an import names, or else the start of the linked file. */
export function targetOf({ project }: Subject, { target, name }: Link): FileRange {
  const { offset = 0, length = 0 } =
    (name && outlineOf(project, target).find((each) => each.name === name)?.span) || {};
  return { file: target, offset, length };
}

export function definition(subject: Subject, offset: number): Location | null {
  const link = subject.linkAt(offset);
  if (link) return subject.locationOf(targetOf(subject, link));
  const [span, cursor] = subject.ask(offset, editor.definition);
  return span && cursor ? subject.locationOf(cursor.expansion.toFile(span)) : null;
}

export function hover(subject: Subject, offset: number): Hover | null {
  const link = subject.linkAt(offset);
  if (link) {
    const at = targetOf(subject, link);
    const found = at.length > 0 && editor.hover(subject.project.read(at.file) ?? '', at.offset);
    return found
      ? { contents: { kind: 'markdown', value: describe(found) }, range: subject.rangeOf(link.at) }
      : null;
  }
  const [found, cursor] = subject.ask(offset, editor.hover);
  if (!found || !cursor) return null;
  const { expansion } = cursor;
  return {
    contents: { kind: 'markdown', value: describe(found, (text) => expansion.withAuthorNames(text)) },
    range: subject.rangeOf(expansion.toFile(found.span)),
  };
}

function describe(found: editor.Hover, respell = (text: string) => text): string {
  const { label, value, layout, overloads, documentation = '' } = found;
  const code = (lines: string[]) => `\`\`\`wgsl\n${respell(lines.join('\n')).replaceAll('```', '')}\n\`\`\``;
  if (overloads) {
    const lines = overloads.map((each) =>
      each.constraints ? `${each.label}  // ${each.constraints}` : each.label,
    );
    return `${documentation}\n\n${code(lines)}`;
  }
  const size = (bytes: number | null) => (bytes === null ? 'sized at run time' : `size ${bytes}`);
  const members = layout?.members?.map(
    (each) => `${each.name}: ${each.type},  // offset ${each.offset}, ${size(each.size)}`,
  );
  const offset = layout?.offset === undefined ? '' : `offset ${layout.offset}, `;
  return [
    code([value === undefined ? label : `${label} = ${value}`]),
    asPlainText(documentation),
    layout && `${offset}${size(layout.size)}, alignment ${layout.align}`,
    members && code(members),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** A comment is the author's text, and no markup. */
const asPlainText = (text: string): string => text.replace(/[\\`*_[\]<>#|&~!]/g, '\\$&');

export function highlights(subject: Subject, offset: number): DocumentHighlight[] {
  const found = new Map<number, DocumentHighlight>();
  for (const { text, offset: inView, options, expansion } of subject.cursorsAt(offset)) {
    for (const reference of editor.references(text, inView, options)) {
      const at = expansion.toFile(reference);
      const kind = reference.isDeclaration ? DocumentHighlightKind.Write : DocumentHighlightKind.Text;
      if (at.file === subject.file) found.set(at.offset, { range: subject.rangeOf(at), kind });
    }
  }
  return [...found.values()];
}

export function signatureHelp(subject: Subject, offset: number): SignatureHelp | null {
  const [help, cursor] = subject.ask(offset, editor.signatureHelp);
  if (!help || !cursor) return null;
  const signatures = help.signatures.map(({ label, parameters, constraints }) => {
    const respelled = (end?: number) => cursor.expansion.withAuthorNames(label.slice(0, end));
    return {
      label: respelled(),
      parameters: parameters.map(({ offset, length }) => ({
        label: [respelled(offset).length, respelled(offset + length).length] as [number, number],
      })),
      ...(constraints && { documentation: constraints }),
    };
  });
  return { ...help, signatures };
}

export function complete(subject: Subject, offset: number, trigger?: string): CompletionItem[] | null {
  const [cursor] = subject.cursorsAt(offset);
  const line = subject.text.slice(subject.text.lastIndexOf('\n', offset - 1) + 1, offset);
  const module = /(\w+)::\w*$/.exec(line)?.[1];
  // After one colon, a list that nobody asked for would be in the way.
  if (trigger === ':' && !module) return null;
  const items = module ? itemsOfModule(subject, module) : cursor && itemsInScope(subject, cursor);
  const digits = `${items?.length}`.length;
  return (
    items?.map(({ label, kind, detail }, index) => ({
      label,
      kind: KINDS[kind].item,
      sortText: `${index}`.padStart(digits, '0'),
      ...(detail && { detail }),
    })) ?? null
  );
}

const asItem = ({ name, kind, label }: editor.DeclaredSymbol): editor.Completion => ({
  label: name,
  kind,
  detail: label,
});

/** After the name of an imported module. */
function itemsOfModule({ links, project, text }: Subject, module: string): editor.Completion[] | undefined {
  const link = links.find(({ at, name }) => !name && text.slice(at.offset, at.offset + at.length) === module);
  return link && outlineOf(project, link.target).map(asItem);
}

/** The expanded text has what the shader uses of other modules, which is not what it has imported. */
function itemsInScope(
  { links, project }: Subject,
  { text, offset, options, expansion }: Cursor,
): editor.Completion[] {
  const { items } = editor.complete(text, offset, options);
  const takesNames = items.some(({ kind }) => kind === 'builtin-type');
  if (links.length + expansion.importedBranches.length === 0 || !takesNames) return items;

  const isImported = ({ span }: editor.DeclaredSymbol) => expansion.segmentAt(span).via?.verb === 'imported';
  const foreign = new Set(
    editor
      .symbols(text, options)
      .filter(isImported)
      .map(({ name }) => name),
  );
  const takesValues = items.some(({ kind }) => kind === 'builtin-function');
  const outlines = new Map(
    [...new Set(links.map(({ target }) => target))].map((file) => [file, outlineOf(project, file)]),
  );
  const imported = links
    .flatMap(({ target, name }) => outlines.get(target)?.find((each) => each.name === name) ?? [])
    .filter(({ kind }) => takesValues || kind === 'struct' || kind === 'alias');
  const own = items
    .filter(({ label, kind }) => !foreign.has(label) || kind === 'let' || kind === 'parameter')
    .map((item) => ({
      ...item,
      label: expansion.withAuthorNames(item.label),
      ...(item.detail && { detail: expansion.withAuthorNames(item.detail) }),
    }));
  const firstBuiltin = own.findIndex(({ kind }) => kind === 'builtin-type');
  return [...own.slice(0, firstBuiltin), ...imported.map(asItem), ...own.slice(firstBuiltin)];
}
