import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  closeCompletion,
  insertCompletionText,
  pickedCompletion,
  selectedCompletion,
} from '@codemirror/autocomplete';
import { type EditorState, type Extension, Prec } from '@codemirror/state';
import { type EditorView, keymap } from '@codemirror/view';
import { compiler } from '../compiler/client.ts';

const WORD = /^\p{XID_Continue}*$/u;
const OPENS_LIST = /(\p{XID_Continue}|[.@]|@builtin\(|@interpolate\()$/u;

/** The parts of a word before and after the cursor. */
function wordAtCursor({ doc, selection }: EditorState): [before: string, after: string] {
  const { head } = selection.main;
  const { from, text } = doc.lineAt(head);
  const [before = ''] = text.slice(0, head - from).match(/(?<!\p{XID_Continue})\p{XID_Continue}*$/u) ?? [];
  const [after = ''] = text.slice(head - from).match(/^\p{XID_Continue}*/u) ?? [];
  return [before, after];
}

/** The list is filtered by what is before the cursor, but an item replaces the whole word. */
function replaceWord(view: EditorView, item: Completion, from: number, to: number): void {
  const [, after] = wordAtCursor(view.state);
  view.dispatch({
    ...insertCompletionText(view.state, item.label, from, to + after.length),
    annotations: pickedCompletion.of(item),
  });
}

/** Where the word is already whole, Enter has nothing to complete, and is left to break the line. */
function closeIfWhole(view: EditorView): boolean {
  const [before, after] = wordAtCursor(view.state);
  if (!after && selectedCompletion(view.state)?.label === before) closeCompletion(view);
  return false;
}

async function completions({ state, pos, explicit }: CompletionContext): Promise<CompletionResult | null> {
  if (!explicit && !OPENS_LIST.test(state.sliceDoc(Math.max(0, pos - 16), pos))) return null;
  const { span, items } = await compiler.complete(state.doc.toString(), pos);
  return {
    from: span.offset,
    validFor: WORD,
    options: items.map(({ label, kind, detail }, index) => ({
      label,
      detail,
      type: kind,
      apply: replaceWord,
      // Among equally good matches, the compiler's order holds: the innermost scope first.
      boost: -index / items.length,
    })),
  };
}

export const completion: Extension = [
  Prec.highest(keymap.of([{ key: 'Enter', run: closeIfWhole }])),
  autocompletion({ override: [completions] }),
  keymap.of([{ key: 'Tab', run: acceptCompletion }]),
];
