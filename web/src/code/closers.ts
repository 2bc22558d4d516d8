// CodeMirror steps over a closing bracket only right at the cursor. After Enter, the one that it added is
// on a later line.

import { EditorView } from '@codemirror/view';

const OPENERS = new Map([
  ['}', '{'],
  [')', '('],
  [']', '['],
]);
const COMMENTS = /\/\/.*|\/\*[\s\S]*?\*\//g;

export const stepOverCloser = EditorView.inputHandler.of((view, from, to, typed) => {
  const opener = OPENERS.get(typed);
  const { doc, selection } = view.state;
  if (!opener || from !== to || selection.ranges.length > 1) return false;
  const [gap = ''] = doc.sliceString(to).match(/^[ \t]*\n\s*/) ?? [];
  const closerAt = to + gap.length;
  const line = doc.lineAt(from);
  if (!gap || doc.sliceString(closerAt, closerAt + 1) !== typed || line.text.includes('//')) return false;
  const code = doc.toString().replace(COMMENTS, '');
  const isNeeded = code.split(opener).length > code.split(typed).length;
  if (isNeeded) return false;

  const changes = view.state.changes(line.text.trim() ? [] : { from: line.from, to: line.to + 1 });
  const anchor = changes.mapPos(closerAt + 1);
  view.dispatch({ changes, selection: { anchor }, scrollIntoView: true, userEvent: 'input.type' });
  return true;
});
