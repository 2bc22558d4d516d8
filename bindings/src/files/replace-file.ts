import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

/** Gives a file new content in one step: whatever goes wrong, it has either all of the old or all of the new. */
export function replaceFile(file: string, content: string | Uint8Array): void {
  const old = fs.statSync(file, { throwIfNoEntry: false });
  if (old && !old.isFile()) {
    // A device or a pipe, such as /dev/stdout, has no content to protect and must not be replaced.
    fs.writeFileSync(file, content);
    return;
  }
  const target = old ? fs.realpathSync(file) : file;
  // Renaming asks only for the folder's permission, and would overrule a file that is read-only.
  if (old) fs.accessSync(target, fs.constants.W_OK);
  const folder = path.dirname(target);
  fs.mkdirSync(folder, { recursive: true });
  const draft = path.join(folder, `.umber-${randomBytes(6).toString('hex')}`);
  try {
    fs.writeFileSync(draft, content, { flag: 'wx', flush: true });
    if (old) fs.chmodSync(draft, old.mode);
    fs.renameSync(draft, target);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}
