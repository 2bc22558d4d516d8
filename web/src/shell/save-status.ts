// Says whether the open shader is saved, and holds the user back from losing it.

import type { SaveListener, SaveStatus, Workspace } from '../state/workspace.ts';
import { fill } from '../ui/dom.ts';
import { toast } from '../ui/toast.ts';

const LABELS: Record<SaveStatus, string> = {
  untouched: '',
  saved: 'Saved',
  failed: 'Not saved',
  deleted: 'Deleted',
};

export function saveStatus(label: HTMLElement): SaveListener {
  let dismissFailure: (() => void) | undefined;
  return {
    onStatus(status) {
      if (status === label.dataset.status) return;
      label.dataset.status = status;
      fill(label, LABELS[status]);
      dismissFailure?.();
      if (status !== 'failed') return;
      dismissFailure = toast(
        "The draft cannot be saved: this browser's storage is full or switched off. Delete a draft, or save a file.",
        'condition',
      );
    },
    onConflict: (name) =>
      toast(`Another tab changed this draft at the same time. Your text is kept as “${name}”.`),
  };
}

export function saveOnLeaving(workspace: Workspace): void {
  addEventListener('pagehide', () => workspace.sync());
  document.addEventListener('visibilitychange', () => workspace.sync());
  addEventListener('beforeunload', (event) => workspace.hasUnsavedEdits() && event.preventDefault());
}
