// The open shader and its settings: the one place that panes read from and write to.

import { type Draft, readDraft, writeDraft, writeTab } from './drafts.ts';
import { DEFAULT_STATE, type State } from './state.ts';

export interface Change {
  /** Another shader took the place of the last. */
  opened: boolean;
  touches(...keys: (keyof State)[]): boolean;
}

const SAVE_DELAY_MS = 400;

const newId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

export class Workspace {
  private readonly listeners: ((change: Change) => void)[] = [];
  private draft: Draft = { id: null, savedAt: 0, state: DEFAULT_STATE };
  private saveTimer: number | undefined;

  constructor(private readonly onSaved: (succeeded: boolean) => void) {}

  get state(): State {
    return this.draft.state;
  }

  get draftId(): string | null {
    return this.draft.id;
  }

  subscribe(listener: (change: Change) => void): void {
    this.listeners.push(listener);
  }

  open(draft: Draft): void {
    this.flush();
    // The editor keeps only line feeds, and the compiler's positions must be those of the editor's text.
    const source = draft.state.source.replace(/\r\n?/g, '\n');
    this.draft = { ...draft, state: { ...draft.state, source } };
    writeTab(this.draft);
    this.notify({ opened: true, touches: () => true });
  }

  update(changes: Partial<State>): void {
    // Only writing makes a draft: looking through the examples should not leave a trail of them.
    const isWriting = 'source' in changes || 'descriptor' in changes || 'name' in changes;
    const id = this.draft.id ?? (isWriting ? newId() : null);
    this.draft = { ...this.draft, id, state: { ...this.state, ...changes } };
    this.saveTimer ??= window.setTimeout(() => {
      this.flush();
    }, SAVE_DELAY_MS);
    this.notify({ opened: false, touches: (...keys) => keys.some((key) => key in changes) });
  }

  /** Saves now what is waiting to be saved. */
  flush(): void {
    if (this.saveTimer === undefined) return;
    clearTimeout(this.saveTimer);
    this.saveTimer = undefined;
    if (this.draft.id !== null) {
      const stored = readDraft(this.draft.id);
      const anotherTabSaved = stored !== undefined && stored.savedAt !== this.draft.savedAt;
      const next = { id: anotherTabSaved ? newId() : this.draft.id, savedAt: Date.now(), state: this.state };
      const succeeded = writeDraft(next.id, next);
      if (succeeded) this.draft = next;
      this.onSaved(succeeded);
    }
    writeTab(this.draft);
  }

  private notify(change: Change): void {
    for (const listener of this.listeners) listener(change);
  }
}
