import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const folders = [];
process.on('exit', () => {
  for (const folder of folders) fs.rmSync(folder, { recursive: true, force: true });
});

/** Writes files, given as contents by relative path. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

/** A new folder with these files, which is removed when the process ends. */
export function scratchFolder(files = {}) {
  folders.push(fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'umber-test-'))));
  return writeFiles(folders.at(-1), files);
}
