// The ways that text leaves the page.

import { h } from './dom.ts';
import { toast } from './toast.ts';

const NOT_IN_FILE_NAMES = /[\\/:*?"<>|\p{Cc}]+/gu;

export async function copyText(
  text: string,
  done: string,
  failed = 'The browser did not allow copying.',
): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    toast(failed, 'problem');
  }
}

export const fileStem = (name: string): string =>
  name
    .replace(NOT_IN_FILE_NAMES, '-')
    .trim()
    .replace(/\.wgsl$/i, '') || 'shader';

export function download(name: string, extension: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  h('a', { href, download: `${fileStem(name)}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
