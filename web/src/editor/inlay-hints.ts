// Shows what the compiler inferred, in the lines that are in view.

import { type Extension, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, ViewPlugin, WidgetType } from '@codemirror/view';
import { compiler } from '../compiler/client.ts';
import { isOn } from '../state/preferences.ts';
import { h } from '../ui/dom.ts';
import { askAtCursor } from './commands.ts';

const PAUSE_MS = 250;

class Hint extends WidgetType {
  constructor(
    private readonly label: string,
    private readonly kind: string,
  ) {
    super();
  }

  override eq(other: Hint): boolean {
    return other.label === this.label;
  }

  /** The style sheet draws the label, so that it is never read out or found as part of the code. */
  override toDOM(): HTMLElement {
    return h('span', {
      class: 'inlay-hint',
      'data-label': this.label,
      'data-kind': this.kind,
      'aria-hidden': 'true',
    });
  }

  override ignoreEvent(): boolean {
    return false;
  }
}

const setHints = StateEffect.define<DecorationSet>();

const hints = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (shown, { effects, changes }) =>
    effects.find((effect) => effect.is(setHints))?.value ?? shown.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export async function refreshHints(view: EditorView): Promise<void> {
  const { from, to } = view.viewport;
  const found = isOn('hints')
    ? await askAtCursor(view, (source) => compiler.inlayHints(source, from, to))
    : [];
  const widgets = found?.map(({ offset, label, kind }) =>
    Decoration.widget({ widget: new Hint(label, kind), side: 1 }).range(offset),
  );
  if (widgets) view.dispatch({ effects: setHints.of(Decoration.set(widgets, true)) });
}

const refresher = ViewPlugin.define((view) => {
  const later = (): number => window.setTimeout(() => refreshHints(view), PAUSE_MS);
  let timer = later();
  return {
    update({ docChanged, viewportMoved }) {
      if (!docChanged && !viewportMoved) return;
      clearTimeout(timer);
      timer = later();
    },
    destroy: () => clearTimeout(timer),
  };
});

export const inlayHints: Extension = [hints, refresher];
