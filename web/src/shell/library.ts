// The dialog that lists the examples and the user's drafts.

import { BLANK, EXAMPLES, type Example } from '../examples.ts';
import { type Draft, deleteDraft, listDrafts, writeDraft } from '../state/drafts.ts';
import type { Workspace } from '../state/workspace.ts';
import { byId, fill, h } from '../ui/dom.ts';
import { button, count, iconButton, note } from '../ui/widgets.ts';
import { openUnsaved } from './documents.ts';

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function showLibrary(workspace: Workspace): void {
  const dialog = byId<HTMLDialogElement>('library');
  const card = (title: string, summary: string, open: () => void): HTMLElement => {
    const onclick = (): void => {
      dialog.close();
      open();
    };
    return h(
      'button',
      { type: 'button', class: 'card', onclick },
      h('strong', {}, title),
      h('small', {}, summary),
    );
  };
  const exampleCard = ({ state, summary }: Example, title = state.name): HTMLElement =>
    card(title, summary, () => openUnsaved(workspace, state));

  const draftRow = (draft: Draft): HTMLElement => {
    const { id, state, savedAt } = draft;
    const name = state.name || 'Untitled';
    const row = h('div', { class: 'draft' });
    const showKept = (): void => {
      const summary = `${count(state.source.split('\n').length, 'line')} · ${DATE.format(savedAt)}`;
      const remove = id !== workspace.draftId && iconButton(`Delete ${name}`, 'close', showDeleted);
      fill(
        row,
        card(name, summary, () => workspace.open(draft)),
        remove || h('span', { class: 'chip' }, 'open'),
      );
    };
    const showDeleted = (): void => {
      deleteDraft(id ?? '');
      const undo = button('Undo', () => {
        writeDraft(id ?? '', draft);
        showKept();
        row.querySelector('button')?.focus();
      });
      fill(row, note(`${name} is deleted.`), undo);
      undo.focus();
    };
    showKept();
    return row;
  };

  workspace.flush();
  const drafts = listDrafts();
  const groups = Object.entries(EXAMPLES).flatMap(([title, examples]) => [
    h('h3', {}, title),
    h('div', { class: 'cards' }, ...examples.map((example) => exampleCard(example))),
  ]);
  fill(byId('examples'), ...groups);
  fill(
    byId('drafts'),
    h('h3', {}, 'Your drafts'),
    exampleCard(BLANK, 'New shader'),
    card('From a file…', 'Or drop one anywhere on the page', () => byId('file').click()),
    ...drafts.map(draftRow),
    drafts.length === 0 && note('Whatever you edit is kept here, in this browser.'),
  );
  dialog.showModal();
}
