// Drafts in the browser's storage. Each has its own key, so that tabs never overwrite one another's.
// A record that this version cannot read is left as it is.

import { isRecord, readState, type State } from './state.ts';
import { tryStorage } from './storage.ts';

export interface Draft {
  /** `null` for an example, link or file that has not been edited, and so is not among the drafts. */
  id: string | null;
  savedAt: number;
  state: State;
  /** Only in a tab's record: `state` has edits that could not be saved. */
  unsaved?: boolean;
}

const VERSION = 1;
const DRAFT_PREFIX = 'umber.draft.';
const TAB_KEY = 'umber.tab';

function read(storage: Storage, key: string): Draft | undefined {
  const record = tryStorage((): unknown => JSON.parse(storage.getItem(key) ?? ''));
  if (!isRecord(record) || record.version !== VERSION || typeof record.savedAt !== 'number') return undefined;
  const state = readState(record.state);
  const id = typeof record.id === 'string' ? record.id : null;
  return state && { id, savedAt: record.savedAt, state, ...(record.unsaved === true && { unsaved: true }) };
}

function write(storage: Storage, key: string, draft: Draft): true {
  storage.setItem(key, JSON.stringify({ version: VERSION, ...draft }));
  return true;
}

/** The newest first. */
export function listDrafts(): Draft[] {
  const keys = tryStorage(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(DRAFT_PREFIX))
    .flatMap((key) => read(localStorage, key) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

export const readDraft = (id: string): Draft | undefined =>
  tryStorage(() => read(localStorage, DRAFT_PREFIX + id));

export const writeDraft = (id: string, draft: Draft): boolean =>
  tryStorage(() => write(localStorage, DRAFT_PREFIX + id, draft)) ?? false;

export function deleteDraft(id: string): void {
  tryStorage(() => {
    localStorage.removeItem(DRAFT_PREFIX + id);
  });
}

/** Calls `listener` when another tab saves or deletes a draft. */
export function watchDrafts(listener: () => void): void {
  addEventListener('storage', ({ key }) => (key?.startsWith(DRAFT_PREFIX) ?? true) && listener());
}

/** What this tab showed before a reload. */
export const readTab = (): Draft | undefined => tryStorage(() => read(sessionStorage, TAB_KEY));

export function writeTab(draft: Draft): void {
  // Were an older record to outlive a failed write, a reload would bring back old text.
  tryStorage(() => {
    sessionStorage.removeItem(TAB_KEY);
    write(sessionStorage, TAB_KEY, draft);
  });
}
