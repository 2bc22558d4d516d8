// The header's buttons, the page-wide keys, and the dialog that lists every key.

import { formatSource } from '../editor/format.ts';
import { renameSymbol } from '../editor/rename.ts';
import type { EditorHost, SourceEditor } from '../editor/source-editor.ts';
import { findReferences, goToDefinition } from '../editor/symbols.ts';
import { isOn, PREFERENCES, type Preference, setPreference } from '../state/preferences.ts';
import { PANES } from '../state/state.ts';
import type { Workspace } from '../state/workspace.ts';
import { byId, h } from '../ui/dom.ts';
import { download } from '../ui/export.ts';
import { checkbox } from '../ui/widgets.ts';
import { openFile, share } from './documents.ts';
import type { Layout } from './layout.ts';
import { Library } from './library.ts';

const MODIFIER = /Mac|iP(hone|ad)/.test(navigator.userAgent) ? '⌘' : 'Ctrl';

/** An action with a function can also be run from the list, for those without a keyboard. */
function listKeys(editor: SourceEditor, host: EditorHost): HTMLElement[] {
  const actions: [string, string, (() => Promise<void>)?][] = [
    ['Go to definition', 'F12', () => goToDefinition(editor.view)],
    ['Find references', 'Shift+F12', () => findReferences(editor.view, host.showReferences)],
    ['Rename', 'F2', () => renameSymbol(editor.view)],
    ['Format', 'Shift+Alt+F', () => formatSource(editor.view)],
    ['Show type and value', 'Mod+I'],
    ['Complete', 'Ctrl+Space'],
    ['Show parameters', 'Mod+Shift+Space'],
    ['Next problem', 'F8'],
    ['Apply the fix on this line', 'Mod+.'],
    ['Find and replace', 'Mod+F'],
    ['Toggle comment', 'Mod+/'],
    ['Leave the editor', 'Esc, Tab'],
    ['Editor, then each pane', 'Alt+0…4'],
    ['Examples and drafts', 'Mod+O'],
    ['Save as a file', 'Mod+S'],
  ];
  return actions.flatMap(([name, keys, run]) => {
    const onclick = (): void => {
      byId<HTMLDialogElement>('help').close();
      host.bringForward();
      void run?.();
    };
    return [
      h('dt', {}, run ? h('button', { type: 'button', class: 'link', onclick }, name) : name),
      h('dd', {}, h('kbd', {}, keys.replace('Mod', MODIFIER))),
    ];
  });
}

function listPreferences(): HTMLElement[] {
  return (Object.entries(PREFERENCES) as [Preference, string][]).map(([name, label]) =>
    h(
      'label',
      {},
      checkbox(label, isOn(name), (on) => setPreference(name, on)),
      label,
    ),
  );
}

export function wireCommands(
  workspace: Workspace,
  editor: SourceEditor,
  host: EditorHost,
  layout: Layout,
): void {
  const library = new Library(workspace);
  const save = (): void => download(workspace.state.name, 'wgsl', workspace.state.source);
  byId('open').addEventListener('click', () => library.show());
  byId('format').addEventListener('click', () => {
    host.bringForward();
    void formatSource(editor.view);
  });
  byId('save').addEventListener('click', save);
  byId('share').addEventListener('click', () => void share(workspace));
  byId('show-help').addEventListener('click', () => byId<HTMLDialogElement>('help').showModal());
  byId('keys').append(...listKeys(editor, host));
  byId('preferences').append(...listPreferences());

  const file = byId<HTMLInputElement>('file');
  file.addEventListener('change', () => {
    if (file.files?.[0]) void openFile(workspace, file.files[0]);
    file.value = '';
  });

  const name = byId<HTMLInputElement>('name');
  name.addEventListener('input', () => workspace.update({ name: name.value }));
  workspace.subscribe(({ external, touches }) => {
    if (external && touches('name')) name.value = workspace.state.name;
    if (touches('name')) document.title = `${workspace.state.name || 'Untitled'} · Umber playground`;
  });

  for (const dialog of document.querySelectorAll('dialog')) {
    // Its content fills it, so a click on the dialog itself is one on the backdrop.
    dialog.addEventListener('click', ({ target }) => target === dialog && dialog.close());
  }

  addEventListener('keydown', (event) => {
    const { key, code, altKey, ctrlKey, metaKey, shiftKey } = event;
    const command = (ctrlKey || metaKey) && !altKey && !shiftKey && key;
    // On some keyboards Alt with a digit types a bracket, which must still reach the editor.
    const digit =
      altKey && !ctrlKey && !/[[\]{}|@#]/.test(key) ? code.match(/^Digit([0-4])$/)?.[1] : undefined;
    if (command === 's') save();
    else if (command === 'o') library.show();
    else if (digit) {
      const pane = PANES[Number(digit) - 1];
      layout.choose(pane ?? 'code');
      (pane ? byId(`${pane}-tab`) : editor.view).focus();
    } else return;
    event.preventDefault();
  });
}
