// Go to definition, references, and the tint on a name's uses.

import { type Extension, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, keymap, ViewPlugin } from '@codemirror/view';
import type { Reference } from 'umber-wgsl/editor';
import { reveal } from '../code/setup.ts';
import { compiler } from '../compiler/client.ts';
import { toast } from '../ui/toast.ts';
import { askAtCursor, command, NO_NAME } from './commands.ts';

const OCCURRENCES_DELAY_MS = 300;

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
  return [
    occurrences,
    occurrenceFinder,
    keymap.of([
      {
        key: 'F12',
        run: command(goToDefinition),
        shift: command((view) => findReferences(view, showReferences)),
      },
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
