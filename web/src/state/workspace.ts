// The open shader and its settings: the one place that panes read from and write to. It keeps them in step
// with the stored draft, which other tabs may change or delete.

import { type Draft, readDraft, watchDrafts, writeDraft, writeTab } from './drafts.ts';
import { differences, isWritten, type Key, merge } from './merge.ts';
import { DEFAULT_STATE, type State } from './state.ts';

export interface Change {
  /** Another shader took the place of the last. */
  opened: boolean;
  /** It did not come from this page's inputs, so they must be filled again. True whenever `opened` is. */
  external: boolean;
  touches(...keys: Key[]): boolean;
}

/** 'untouched' is an example, a link or a file that has not been edited. */
export type SaveStatus = 'untouched' | 'saved' | 'failed' | 'deleted';

export interface SaveListener {
  onStatus(status: SaveStatus): void;
  onConflict(copyName: string): void;
}

const SAVE_DELAY_MS = 400;

const newId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

export class Workspace {
  private readonly listeners: ((change: Change) => void)[] = [];
  private draft: Draft = { id: null, savedAt: 0, state: DEFAULT_STATE };
  /** The stored state that `draft` was last in step with; `undefined` until it is first saved. */
  private base: State | undefined;
  private status: SaveStatus = 'untouched';
  private saveTimer: number | undefined;

  constructor(private readonly saving: SaveListener) {
    watchDrafts(() => this.sync());
  }

  get state(): State {
    return this.draft.state;
  }

  get draftId(): string | null {
    return this.draft.id;
  }

  subscribe(listener: (change: Change) => void): void {
    this.listeners.push(listener);
  }

  /** Saves what is waiting, and says whether leaving the shader would still lose edits. */
  hasUnsavedEdits(): boolean {
    this.sync();
    return this.status === 'failed';
  }

  /** `draft` may be older than what is stored, and then catches up. */
  open({ id, savedAt, state, unsaved }: Draft): void {
    this.draft = { id, savedAt, state };
    this.base = this.state;
    if (unsaved && id !== null) {
      const stored = readDraft(id);
      // If the draft has been saved since, what the edits started from is unknown, and any difference conflicts.
      this.base = stored && (stored.savedAt === savedAt ? stored.state : DEFAULT_STATE);
    }
    this.notify({ opened: true, external: true, touches: () => true });
    this.sync();
  }

  update(changes: Partial<State>): void {
    // Only writing makes a draft: looking through the examples should not leave a trail of them.
    if (this.draft.id === null && Object.keys(changes).some(isWritten)) this.startDraft();
    this.draft = { ...this.draft, state: { ...this.state, ...changes } };
    this.saveTimer ??= window.setTimeout(() => this.sync(), SAVE_DELAY_MS);
    this.notify({ opened: false, external: false, touches: (...keys) => keys.some((key) => key in changes) });
  }

  /** Takes what other tabs have saved, and saves what is waiting. */
  sync(): void {
    clearTimeout(this.saveTimer);
    this.saveTimer = undefined;
    // Until the first shader is open, the tab's record is all that is left of the last one.
    if (this.state === DEFAULT_STATE) return;
    const before = this.state;
    this.status = this.reconcile();
    writeTab({ ...this.draft, unsaved: this.status === 'failed' });
    this.saving.onStatus(this.status);
    const changed = differences(before, this.state);
    if (changed.length === 0) return;
    this.notify({
      opened: false,
      external: true,
      touches: (...keys) => keys.some((key) => changed.includes(key)),
    });
  }

  private startDraft(): void {
    this.draft = { id: newId(), savedAt: 0, state: this.state };
    this.base = undefined;
  }

  private reconcile(): SaveStatus {
    const { base, draft } = this;
    if (draft.id === null) return 'untouched';
    if (!base) return this.save();
    const stored = readDraft(draft.id);
    if (!stored) {
      // A deleted draft stays deleted, unless the user goes on writing in it.
      if (!differences(base, draft.state).some(isWritten)) return 'deleted';
      this.startDraft();
      return this.save();
    }
    const merged = merge(base, draft.state, stored.state);
    if (!merged) return this.saveCopy();
    this.draft = { ...stored, state: merged };
    this.base = stored.state;
    return differences(merged, stored.state).length > 0 ? this.save() : 'saved';
  }

  private saveCopy(): SaveStatus {
    const name = `${this.state.name || 'Untitled'} (conflict copy)`;
    this.startDraft();
    this.draft.state = { ...this.state, name };
    this.saving.onConflict(name);
    return this.save();
  }

  private save(): SaveStatus {
    const next = { ...this.draft, savedAt: Math.max(Date.now(), this.draft.savedAt + 1) };
    if (next.id === null || !writeDraft(next.id, next)) return 'failed';
    this.draft = next;
    this.base = next.state;
    return 'saved';
  }

  private notify(change: Change): void {
    for (const listener of this.listeners) listener(change);
  }
}
