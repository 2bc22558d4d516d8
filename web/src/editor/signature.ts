// Shows the parameters of the call being typed. It opens on `(` and `,`, then follows the cursor until
// that leaves the call.

import { type Extension, StateEffect, StateField } from '@codemirror/state';
import {
  type EditorView,
  keymap,
  showTooltip,
  type Tooltip,
  ViewPlugin,
  type ViewUpdate,
} from '@codemirror/view';
import type { SignatureHelp } from 'umber-wgsl/editor';
import { code } from '../code/highlight.ts';
import { compiler } from '../compiler/client.ts';
import { coalesce } from '../ui/coalesce.ts';
import { h } from '../ui/dom.ts';

const setTooltip = StateEffect.define<Tooltip | null>();

const shown = StateField.define<Tooltip | null>({
  create: () => null,
  update(tooltip, { effects, changes, docChanged }) {
    for (const effect of effects) if (effect.is(setTooltip)) return effect.value;
    return tooltip && docChanged ? { ...tooltip, pos: changes.mapPos(tooltip.pos) } : tooltip;
  },
  provide: (field) => showTooltip.from(field),
});

function describe({ signatures, activeSignature, activeParameter }: SignatureHelp): HTMLElement {
  const { label = '', parameters = [], constraints } = signatures[activeSignature] ?? {};
  const { offset, length } = parameters[activeParameter] ?? { offset: label.length, length: 0 };
  const position = signatures.length > 1 && `overload ${activeSignature + 1} of ${signatures.length}`;
  const details = [constraints, position].filter(Boolean).join(' · ');
  const active = h('mark', {}, code(label.slice(offset, offset + length)));
  return h(
    'div',
    { class: 'info-card signature' },
    h('div', {}, code(label.slice(0, offset)), length > 0 && active, code(label.slice(offset + length))),
    details && h('small', {}, details),
  );
}

class Follower {
  private following = false;

  constructor(private readonly view: EditorView) {}

  update({ transactions, state, selectionSet, docChanged }: ViewUpdate): void {
    const { head } = state.selection.main;
    const typed = transactions.some((transaction) => transaction.isUserEvent('input.type'));
    const opens = typed && /[(,]/.test(state.sliceDoc(Math.max(0, head - 1), head));
    if (opens || (this.following && (selectionSet || docChanged))) this.open();
  }

  open(): boolean {
    this.following = true;
    this.refresh();
    return true;
  }

  close(): void {
    this.following = false;
    this.view.dispatch({ effects: setTooltip.of(null) });
  }

  private readonly refresh = coalesce(async () => {
    const { doc, selection } = this.view.state;
    const pos = selection.main.head;
    const help = await compiler.signatureHelp(doc.toString(), pos);
    // A change since the request has already asked for another.
    if (!this.following || this.view.state.doc !== doc || this.view.state.selection.main.head !== pos) return;
    if (!help) return this.close();
    this.view.dispatch({
      effects: setTooltip.of({ pos, above: true, create: () => ({ dom: describe(help) }) }),
    });
  });
}

const follower = ViewPlugin.fromClass(Follower, {
  eventObservers: {
    blur() {
      this.close();
    },
    keydown({ key }) {
      if (key === 'Escape') this.close();
    },
  },
});

export const signatureHelp: Extension = [
  shown,
  follower,
  keymap.of([{ key: 'Mod-Shift-Space', run: (view) => view.plugin(follower)?.open() ?? false }]),
];
