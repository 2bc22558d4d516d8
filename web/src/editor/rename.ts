// The bar that asks for a new name. It holds on to its declaration, wherever the cursor goes meanwhile.

import { type Extension, StateEffect, StateField } from '@codemirror/state';
import { type EditorView, keymap, type Panel, type PanelConstructor, showPanel } from '@codemirror/view';
import { compiler } from '../compiler/client.ts';
import { prose } from '../ui/diagnostic.ts';
import { fill, h } from '../ui/dom.ts';
import { toast } from '../ui/toast.ts';
import { iconButton } from '../ui/widgets.ts';
import { applyEdits, askAtCursor, command, NO_NAME } from './commands.ts';

interface Renaming {
  /** Of the declared name. */
  from: number;
  to: number;
  panel: PanelConstructor;
}

const setRenaming = StateEffect.define<Renaming | null>();

const renaming = StateField.define<Renaming | null>({
  create: () => null,
  update(value, { effects, changes }) {
    for (const effect of effects) if (effect.is(setRenaming)) return effect.value;
    if (!value || changes.touchesRange(value.from, value.to)) return null;
    return { ...value, from: changes.mapPos(value.from), to: changes.mapPos(value.to) };
  },
  provide: (field) => showPanel.from(field, (value) => value?.panel ?? null),
});

function renameBar(view: EditorView, name: string): Panel {
  const attributes = { 'aria-label': 'New name', spellcheck: 'false', autocapitalize: 'off' };
  const input = h('input', { class: 'cm-textfield', value: name, ...attributes });
  const refusal = h('small', { class: 'problem', role: 'alert' });
  const close = (): void => {
    view.dispatch({ effects: setRenaming.of(null) });
    view.focus();
  };
  const submit = async (): Promise<void> => {
    const target = view.state.field(renaming);
    if (!target) return;
    const result = await askAtCursor(view, (source) =>
      compiler.rename(source, target.from, input.value.trim()),
    );
    if (!result || view.state.field(renaming)?.panel !== target.panel) return;
    if (!result.ok) return fill(refusal, ...prose(result.message));
    close();
    applyEdits(view, result.edits);
  };
  const dom = h(
    'form',
    { class: 'rename' },
    h('span', {}, 'Rename ', h('code', {}, name), ' to'),
    input,
    h('button', { class: 'cm-button', type: 'submit' }, 'Rename'),
    iconButton('Cancel', 'close', close),
    refusal,
  );
  dom.addEventListener('submit', (event) => {
    event.preventDefault();
    void submit();
  });
  dom.addEventListener('keydown', ({ key }) => key === 'Escape' && close());
  input.addEventListener('input', () => fill(refusal));
  const mount = (): void => {
    input.focus();
    input.select();
  };
  return { dom, top: true, mount };
}

export async function renameSymbol(view: EditorView): Promise<void> {
  const declaration = await askAtCursor(view, compiler.definition);
  if (declaration === null) toast(NO_NAME);
  if (!declaration) return;
  const [from, to] = [declaration.offset, declaration.offset + declaration.length];
  const name = view.state.sliceDoc(from, to);
  view.dispatch({ effects: setRenaming.of({ from, to, panel: () => renameBar(view, name) }) });
}

export const rename: Extension = [renaming, keymap.of([{ key: 'F2', run: command(renameSymbol) }])];
