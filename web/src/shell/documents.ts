// The ways in and out: links, files, and what the page starts with.

import { FIRST_EXAMPLE } from '../examples.ts';
import { listDrafts, readTab } from '../state/drafts.ts';
import { decodeLink, encodeLink } from '../state/link.ts';
import { DEFAULT_STATE, MAX_TEXT_BYTES, type State } from '../state/state.ts';
import type { Workspace } from '../state/workspace.ts';
import { copyText, toast } from '../ui/widgets.ts';

export const openUnsaved = (workspace: Workspace, state: State): void =>
  workspace.open({ id: null, savedAt: 0, state });

export async function share(workspace: Workspace): Promise<void> {
  history.replaceState(null, '', await encodeLink(workspace.state));
  await copyText(
    location.href,
    'The link is copied.',
    'The link is in the address bar, but the browser did not allow copying it.',
  );
}

export async function openFile(workspace: Workspace, file: File): Promise<void> {
  if (file.size > MAX_TEXT_BYTES) return toast(`${file.name} is larger than 4 MiB.`, 'problem');
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()] ?? 'utf-8';
    const source = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    if (source.includes('\0')) throw new TypeError('The file is binary.');
    openUnsaved(workspace, { ...DEFAULT_STATE, name: file.name.replace(/\.wgsl$/i, ''), source });
  } catch {
    toast(`${file.name} is not a text file in UTF-8 or UTF-16.`, 'problem');
  }
}

export function acceptDrops(workspace: Workspace): void {
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    // The editor would insert the file at the cursor.
    event.stopPropagation();
    document.body.classList.toggle('dropping', event.type === 'dragover');
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) void openFile(workspace, file);
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const)
    addEventListener(type, onDrag, { capture: true });
}

/** Opens the link in the address, or else what this tab last showed, the newest draft, or an example. */
export async function openFirst(workspace: Workspace): Promise<void> {
  let isOpeningLink = false;
  const followLink = async (): Promise<boolean> => {
    if (!location.hash) return false;
    const link = await decodeLink(location.hash);
    if ('problem' in link) {
      toast(link.problem, 'problem');
      return false;
    }
    isOpeningLink = true;
    openUnsaved(workspace, link.state);
    isOpeningLink = false;
    return true;
  };

  // On a reload the tab's record is never older than its address, and it also knows its draft.
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const tab = readTab();
  if (tab && navigation?.type === 'reload') workspace.open(tab);
  else if (!(await followLink())) {
    workspace.open(tab ?? listDrafts()[0] ?? { id: null, savedAt: 0, state: FIRST_EXAMPLE.state });
  }
  addEventListener('hashchange', followLink);
  // An address that no longer matches the page would be copied by mistake.
  workspace.subscribe(() => {
    if (location.hash && !isOpeningLink) history.replaceState(null, '', location.pathname + location.search);
  });
}
