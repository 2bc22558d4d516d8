// The ways in and out: links, files, and what the page starts with.

import { FIRST_EXAMPLE } from '../examples.ts';
import { type Draft, listDrafts, readTab } from '../state/drafts.ts';
import { decodeLink, encodeLink } from '../state/link.ts';
import { DEFAULT_STATE, MAX_TEXT_BYTES, type State, withLineFeeds } from '../state/state.ts';
import type { Workspace } from '../state/workspace.ts';
import { copyText } from '../ui/export.ts';
import { toast } from '../ui/toast.ts';

export const untouched = (state: State): Draft => ({ id: null, savedAt: 0, state });

/** Asks first if that would lose edits. */
export function openDocument(workspace: Workspace, draft: Draft): boolean {
  const question = `Your edits to “${workspace.state.name}” could not be saved. Discard them?`;
  if (workspace.hasUnsavedEdits() && !confirm(question)) return false;
  workspace.open(draft);
  return true;
}

export async function share(workspace: Workspace): Promise<void> {
  history.replaceState(null, '', await encodeLink(workspace.state));
  await copyText(
    location.href,
    'The link is copied.',
    'The link is in the address bar, but the browser did not allow copying it.',
  );
}

async function readText(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()] ?? 'utf-8';
  const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  if (text.includes('\0')) throw new TypeError('The file is binary.');
  return withLineFeeds(text);
}

export async function openFile(workspace: Workspace, file: File): Promise<void> {
  if (file.size > MAX_TEXT_BYTES) return void toast(`${file.name} is larger than 4 MiB.`, 'problem');
  const source = await readText(file).catch(() => undefined);
  if (source === undefined)
    return void toast(`${file.name} is not a text file in UTF-8 or UTF-16.`, 'problem');
  openDocument(workspace, untouched({ ...DEFAULT_STATE, name: file.name.replace(/\.wgsl$/i, ''), source }));
}

export function acceptDrops(workspace: Workspace, useImage: (file: File) => void): void {
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    // The editor would insert the file at the cursor.
    event.stopPropagation();
    document.body.classList.toggle('dropping', event.type === 'dragover');
    const [file] = event.dataTransfer.files;
    if (event.type !== 'drop' || !file) return;
    if (file.type.startsWith('image/')) useImage(file);
    else void openFile(workspace, file);
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const)
    addEventListener(type, onDrag, { capture: true });
}

/** Opens the link in the address, or else what this tab last showed, the newest draft, or an example. */
export async function openFirst(workspace: Workspace): Promise<void> {
  const dropLink = (): void => history.replaceState(null, '', location.pathname + location.search);

  // On a reload the tab's record is never older than its address, and it also knows its draft.
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const tab = readTab();
  const link = location.hash && !(tab && navigation?.type === 'reload') && (await decodeLink(location.hash));
  if (link && 'state' in link) workspace.open(untouched(link.state));
  else workspace.open(tab ?? listDrafts()[0] ?? untouched(FIRST_EXAMPLE.state));
  if (link && 'problem' in link) toast(link.problem, 'problem');

  let linked: Draft | undefined;
  addEventListener('hashchange', async () => {
    if (!location.hash) return;
    const next = await decodeLink(location.hash);
    if ('problem' in next) return void toast(next.problem, 'problem');
    linked = untouched(next.state);
    if (!openDocument(workspace, linked)) dropLink();
    linked = undefined;
  });
  // An address that no longer matches the page would be copied by mistake.
  workspace.subscribe(() => location.hash && !linked && dropLink());
}
