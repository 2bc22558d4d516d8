// Tints whole lines, to show which source and which SPIR-V belong together.

import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';

const setMarks = StateEffect.define<DecorationSet>();
const mark = Decoration.line({ class: 'linked-line' });

export const lineMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, transaction) =>
    transaction.effects.find((effect) => effect.is(setMarks))?.value ??
    (transaction.docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
});

/** Marks these lines, which count from 1 and ascend, and may bring the first into view. */
export function markLines(view: EditorView, lines: number[], y?: 'center' | 'nearest'): void {
  const { doc } = view.state;
  const starts = lines.filter((line) => line >= 1 && line <= doc.lines).map((line) => doc.line(line).from);
  const scroll =
    y && starts[0] !== undefined ? [EditorView.scrollIntoView(starts[0], { y, yMargin: 60 })] : [];
  const marks = Decoration.set(starts.map((start) => mark.range(start)));
  view.dispatch({ effects: [setMarks.of(marks), ...scroll] });
}
