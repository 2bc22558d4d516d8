// What the three editors (WGSL, descriptor and SPIR-V listing) have in common.

import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, indentOnInput, type Language, syntaxHighlighting } from '@codemirror/language';
import { search, searchKeymap } from '@codemirror/search';
import { EditorSelection, EditorState, type Extension, type Text } from '@codemirror/state';
import { drawSelection, EditorView, highlightSpecialChars, keymap, tooltips } from '@codemirror/view';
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
