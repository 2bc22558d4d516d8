// What the three editors (WGSL, descriptor and output listing) have in common.

import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, indentOnInput, type Language, syntaxHighlighting } from '@codemirror/language';
import { search, searchKeymap } from '@codemirror/search';
import { EditorSelection, EditorState, type Extension, type Text } from '@codemirror/state';
import { drawSelection, EditorView, highlightSpecialChars, keymap, tooltips } from '@codemirror/view';
import { stepOverCloser } from './closers.ts';
import { highlighter } from './highlight.ts';

export interface Range {
  offset: number;
  length: number;
}

export const reading = (label: string, language: Language): Extension => [
  language,
  syntaxHighlighting(highlighter),
  highlightSpecialChars(),
  drawSelection(),
  search({ top: true }),
  tooltips({ parent: document.body }),
  EditorView.contentAttributes.of({ 'aria-label': label }),
  keymap.of([...searchKeymap, ...defaultKeymap]),
];

export const editing = (label: string, language: Language): Extension => [
  history(),
  stepOverCloser,
  closeBrackets(),
  bracketMatching(),
  indentOnInput(),
  EditorState.allowMultipleSelections.of(true),
  keymap.of([...closeBracketsKeymap, ...historyKeymap, indentWithTab]),
  reading(label, language),
];

/** The compiler's range as CodeMirror's, kept inside a text that may have changed since. */
export const within = (text: Text, { offset, length }: Range): { from: number; to: number } => ({
  from: Math.min(offset, text.length),
  to: Math.min(offset + length, text.length),
});

export function reveal(view: EditorView, range: Range): void {
  const { from, to } = within(view.state.doc, range);
  const selection = EditorSelection.range(from, to);
  view.dispatch({ selection, effects: EditorView.scrollIntoView(selection, { yMargin: 80 }) });
  view.focus();
}

/** The one change that makes `text` into `next` and leaves their common start and end alone. */
export function changeTo(text: Text, next: string): { from: number; to: number; insert: string } {
  const old = text.toString();
  const shortest = Math.min(old.length, next.length);
  let [start, tail] = [0, 0];
  while (start < shortest && old[start] === next[start]) start++;
  while (start + tail < shortest && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  return { from: start, to: old.length - tail, insert: next.slice(start, next.length - tail) };
}
