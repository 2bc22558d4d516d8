// Go to definition, references and rename.

import { type Extension, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, keymap, showDialog, ViewPlugin } from '@codemirror/view';
import type { Edit } from 'umber-wgsl';
import type { Reference } from 'umber-wgsl/editor';
import { reveal, within } from '../code/setup.ts';
import { compiler } from '../compiler/client.ts';
import { h } from '../ui/dom.ts';
import { toast } from '../ui/widgets.ts';

const OCCURRENCES_DELAY_MS = 300;
const NO_NAME = 'Put the cursor on a name that this shader declares.';

export function applyEdits(view: EditorView, edits: Edit[]): void {
  const changes = edits.map((edit) => ({ ...within(view.state.doc, edit), insert: edit.text }));
  view.dispatch({ changes, userEvent: 'input.edit' });
}

/** `undefined` if the text changed while the compiler worked: the answer's positions would be wrong. */
async function askAtCursor<Answer>(
  view: EditorView,
  ask: (source: string, offset: number) => Promise<Answer>,
): Promise<Answer | undefined> {
  const { doc, selection } = view.state;
  const answer = await ask(doc.toString(), selection.main.from);
  return view.state.doc === doc ? answer : undefined;
}

export async function goToDefinition(view: EditorView): Promise<void> {
  const span = await askAtCursor(view, compiler.definition);
  if (span) reveal(view, span);
  else if (span === null) toast(NO_NAME);
}

export async function findReferences(
  view: EditorView,
  show: (references: Reference[]) => void,
): Promise<void> {
  const references = await askAtCursor(view, compiler.references);
  if (references?.length) show(references);
  else if (references) toast(NO_NAME);
}

export async function renameSymbol(view: EditorView): Promise<void> {
  const declaration = await askAtCursor(view, compiler.definition);
  if (declaration === null) toast(NO_NAME);
  if (!declaration) return;
  const value = view.state.sliceDoc(declaration.offset, declaration.offset + declaration.length);
  const input = h('input', { class: 'cm-textfield', value, spellcheck: 'false', autocapitalize: 'off' });
  const submit = h('button', { class: 'cm-button', type: 'submit' }, 'Rename');
  const content = (): HTMLElement => h('form', {}, h('label', {}, 'New name ', input), ' ', submit);
  if (!(await showDialog(view, { content, top: true, focus: true }).result)) return;

  const result = await askAtCursor(view, (source, offset) =>
    compiler.rename(source, offset, input.value.trim()),
  );
  if (result?.ok) applyEdits(view, result.edits);
  else if (result) toast(result.message, 'problem');
}

const setOccurrences = StateEffect.define<DecorationSet>();
const occurrence = Decoration.mark({ class: 'occurrence' });

const occurrences = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setOccurrences))?.value ?? (docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
});

/** Tints the uses of the name on which the cursor comes to rest. */
const occurrenceFinder = ViewPlugin.define((view) => {
  let timer: number | undefined;
  const find = async (): Promise<void> => {
    const references = await askAtCursor(view, compiler.references);
    const marks = references?.map(({ offset, length }) => occurrence.range(offset, offset + length));
    if (marks) view.dispatch({ effects: setOccurrences.of(Decoration.set(marks)) });
  };
  return {
    update({ selectionSet, docChanged }) {
      if (selectionSet || docChanged) clearTimeout(timer);
      if (selectionSet && !docChanged) timer = window.setTimeout(find, OCCURRENCES_DELAY_MS);
    },
    destroy: () => clearTimeout(timer),
  };
});

export function symbols(showReferences: (references: Reference[]) => void): Extension {
  const command = (action: (view: EditorView) => Promise<void>) => (view: EditorView) => {
    void action(view);
    return true;
  };
  return [
    occurrences,
    occurrenceFinder,
    keymap.of([
      {
        key: 'F12',
        run: command(goToDefinition),
        shift: command((view) => findReferences(view, showReferences)),
      },
      { key: 'F2', run: command(renameSymbol) },
    ]),
    // Ctrl-click is taken for definitions, so Alt-click adds a cursor.
    EditorView.clickAddsSelectionRange.of((event) => event.altKey),
    EditorView.domEventHandlers({
      click(event, view) {
        if (event.ctrlKey || event.metaKey) void goToDefinition(view);
      },
    }),
  ];
}
