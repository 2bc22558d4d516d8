import { type EditorView, keymap } from '@codemirror/view';
import { changeTo } from '../code/setup.ts';
import { compiler } from '../compiler/client.ts';
import { toast } from '../ui/toast.ts';
import { askAtCursor, command } from './commands.ts';

/** Formatting changes only blanks and commas, so the cursor stays after the same other character. */
function placeIn(formatted: string, beforeCursor: string): number {
  let left = beforeCursor.replace(/[\s,]/g, '').length;
  let offset = 0;
  for (; left > 0 && offset < formatted.length; offset++) if (!/[\s,]/.test(formatted.charAt(offset))) left--;
  return offset;
}

export async function formatSource(view: EditorView): Promise<void> {
  const result = await askAtCursor(view, (source) => compiler.format(source));
  if (!result) return;
  const { ok, code, diagnostics } = result;
  const { doc, selection } = view.state;
  if (!ok) {
    const [first] = diagnostics;
    toast(`It cannot be formatted. ${first?.line ? `Line ${first.line}: ` : ''}${first?.message}`, 'problem');
  } else if (code === doc.toString()) {
    toast('It is already formatted.');
  } else {
    const anchor = placeIn(code, doc.sliceString(0, selection.main.head));
    view.dispatch({
      changes: changeTo(doc, code),
      selection: { anchor },
      scrollIntoView: true,
      userEvent: 'input.format',
    });
    view.focus();
  }
}

export const formatting = keymap.of([
  { key: 'Shift-Alt-f', run: command(formatSource) },
  // On a Mac, Alt changes the letter.
  { mac: 'Shift-Alt-Ï', run: command(formatSource) },
]);
