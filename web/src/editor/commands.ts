// What the editor's commands share.

import type { Command, EditorView } from '@codemirror/view';
import type { Edit } from 'umber-wgsl';
import { within } from '../code/setup.ts';

export const NO_NAME = 'Put the cursor on a name that this shader declares.';

export const command =
  (action: (view: EditorView) => Promise<void>): Command =>
  (view) => {
    void action(view);
    return true;
  };

export function applyEdits(view: EditorView, edits: Edit[]): void {
  const changes = edits.map((edit) => ({ ...within(view.state.doc, edit), insert: edit.text }));
  view.dispatch({ changes, userEvent: 'input.edit' });
}

/** `undefined` if the text changed while the compiler worked: the answer's positions would be wrong. */
export async function askAtCursor<Answer>(
  view: EditorView,
  ask: (source: string, offset: number) => Promise<Answer>,
): Promise<Answer | undefined> {
  const { doc, selection } = view.state;
  const answer = await ask(doc.toString(), selection.main.from);
  return view.state.doc === doc ? answer : undefined;
}
