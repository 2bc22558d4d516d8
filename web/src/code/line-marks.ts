// Tints lines, or parts of one, to show which source and which output belong together.

import { type Range, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';

type Scroll = 'center' | 'nearest';

const setMarks = StateEffect.define<DecorationSet>();
const lineMark = Decoration.line({ class: 'linked-line' });
const textMark = Decoration.mark({ class: 'linked-text' });

export const lineMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, transaction) =>
    transaction.effects.find((effect) => effect.is(setMarks))?.value ??
    (transaction.docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
});

function mark(view: EditorView, ranges: Range<Decoration>[], y?: Scroll): void {
  const scroll = y && ranges[0] ? [EditorView.scrollIntoView(ranges[0].from, { y, yMargin: 60 })] : [];
  view.dispatch({ effects: [setMarks.of(Decoration.set(ranges)), ...scroll] });
}

/** Marks these lines, which count from 1 and ascend, and may bring the first into view. */
export function markLines(view: EditorView, lines: number[], y?: Scroll): void {
  const { doc } = view.state;
  const present = lines.filter((line) => line >= 1 && line <= doc.lines);
  mark(
    view,
    present.map((line) => lineMark.range(doc.line(line).from)),
    y,
  );
}

export function markText(view: EditorView, ranges: [from: number, to: number][], y?: Scroll): void {
  mark(
    view,
    ranges.filter(([from, to]) => from < to).map(([from, to]) => textMark.range(from, to)),
    y,
  );
}
