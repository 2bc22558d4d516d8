// The dialog that lists the examples and the user's drafts.

import { BLANK, EXAMPLES, type Example } from '../examples.ts';
import { type Draft, deleteDraft, listDrafts, readDraft, watchDrafts, writeDraft } from '../state/drafts.ts';
import type { Workspace } from '../state/workspace.ts';
import { byId, fill, h } from '../ui/dom.ts';
import { button, count, iconButton, note } from '../ui/widgets.ts';
import { openDocument, untouched } from './documents.ts';

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export class Library {
  private readonly dialog = byId<HTMLDialogElement>('library');
  /** The drafts deleted since the dialog opened, as they were at that moment. */
  private readonly deleted = new Map<string, Draft>();

  constructor(private readonly workspace: Workspace) {
    const groups = Object.entries(EXAMPLES).flatMap(([title, examples]) => [
      h('h3', {}, title),
      h('div', { class: 'cards' }, ...examples.map((example) => this.exampleCard(example))),
    ]);
    fill(byId('examples'), ...groups);
    watchDrafts(() => this.dialog.open && this.drawDrafts());
  }

  show(): void {
    this.deleted.clear();
    this.drawDrafts();
    this.dialog.showModal();
  }

  private card(title: string, summary: string, open: () => void): HTMLElement {
    const onclick = (): void => {
      this.dialog.close();
      open();
    };
    return h(
      'button',
      { type: 'button', class: 'card', onclick },
      h('strong', {}, title),
      h('small', {}, summary),
    );
  }

  private exampleCard({ state, summary }: Example, title = state.name): HTMLElement {
    return this.card(title, summary, () => openDocument(this.workspace, untouched(state)));
  }

  private draftRow(draft: Draft): HTMLElement {
    const { state, savedAt } = draft;
    const [id, name] = [draft.id ?? '', state.name || 'Untitled'];
    const row = h('div', { class: 'draft', 'data-id': id });
    if (this.deleted.has(id)) {
      const message = note(`${name} is deleted.`);
      const undo = (): void => {
        if (writeDraft(id, draft)) this.drawDrafts(id);
        else fill(message, `There is no room to restore ${name}.`);
      };
      fill(row, message, button('Undo', undo));
      return row;
    }
    const remove = (): void => {
      this.deleted.set(id, readDraft(id) ?? draft);
      deleteDraft(id);
      this.drawDrafts(id);
    };
    const isOpen = id === this.workspace.draftId;
    const summary = `${count(state.source.split('\n').length, 'line')} · ${DATE.format(savedAt)}`;
    fill(
      row,
      this.card(name, summary, () => isOpen || openDocument(this.workspace, draft)),
      isOpen && h('span', { class: 'chip' }, 'open'),
      iconButton(`Delete ${name}`, 'close', remove),
    );
    return row;
  }

  private drawDrafts(focusedId?: string): void {
    this.workspace.sync();
    const stored = listDrafts();
    for (const { id } of stored) this.deleted.delete(id ?? '');
    const rows = [...stored, ...this.deleted.values()]
      .sort((a, b) => b.savedAt - a.savedAt)
      .map((draft) => this.draftRow(draft));
    fill(
      byId('drafts'),
      h('h3', {}, 'Your drafts'),
      this.exampleCard(BLANK, 'New shader'),
      this.card('From a file…', 'Or drop one anywhere on the page', () => byId('file').click()),
      ...rows,
      rows.length === 0 && note('Whatever you edit is kept here, in this browser.'),
    );
    rows
      .find(({ dataset }) => dataset.id === focusedId)
      ?.querySelector('button')
      ?.focus();
  }
}
