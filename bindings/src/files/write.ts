// Writing files so that, whatever goes wrong, each has either all of its old content or all of the new.
import fs from 'node:fs';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { attempt, FileError } from './file-error.js';
import { descriptorOf, realPath } from './links.js';
import type { TextFile } from './text-file.js';

/** How the system refuses a draft, its owner, or a rename onto a file that is mounted by itself. */
const CANNOT_REPLACE = ['EACCES', 'EPERM', 'EINVAL', 'EROFS', 'EBUSY'];
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Writes a product. Other hard links to an old file keep the old content, since one may be a source. */
export async function writeOutput(file: string, content: string | Uint8Array): Promise<void> {
  const descriptor = descriptorOf(file);
  const old = attempt('write', file, () => fs.statSync(file, { throwIfNoEntry: false }));
  if (descriptor !== undefined || (old && !old.isFile())) {
    // A device, a pipe, or a file that the shell opened, must not be replaced. Writing may block.
    attempt('write', file, () => fs.writeFileSync(old?.isFile() ? (descriptor ?? file) : file, content));
    return;
  }
  await uninterrupted(() => attempt('write', file, () => replace(realPath(file), Buffer.from(content), old)));
}

/** Changes a user's own file, which was read as `before`. It keeps its mode, its owner and its links. */
export async function rewrite(file: string, before: TextFile, after: TextFile): Promise<void> {
  const old = attempt('write', file, () => fs.statSync(file));
  if (!old.isFile()) throw new FileError('write', file, 'it is not a regular file');
  const content = after.encode(file);
  if (!before.encode(file).equals(attempt('read', file, () => fs.readFileSync(file)))) {
    throw new FileError('write', file, 'it changed after it was read');
  }
  const step = () =>
    old.nlink > 1 ? overwrite(file, content) : replace(fs.realpathSync.native(file), content, old);
  await uninterrupted(() => attempt('write', file, step));
}

function replace(file: string, content: Buffer, old: fs.Stats | undefined): void {
  // Renaming asks only for the folder's permission, and would overrule a file that is read-only.
  if (old) fs.accessSync(file, fs.constants.W_OK);
  else fs.mkdirSync(path.dirname(file), { recursive: true });
  const draft = path.join(path.dirname(file), `.umber-${crypto.randomUUID().slice(-12)}`);
  try {
    fs.writeFileSync(draft, content, { flag: 'wx', flush: true, mode: old ? 0o600 : 0o666 });
    if (old) {
      fs.chownSync(draft, old.uid, old.gid);
      fs.chmodSync(draft, old.mode);
    }
    fs.renameSync(draft, file);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    if (old?.nlink !== 1 || !CANNOT_REPLACE.includes((error as NodeJS.ErrnoException).code ?? ''))
      throw error;
    overwrite(file, content);
  }
}

/** The file is cut only after the write, so if that fails there is still room to put the old bytes back. */
function overwrite(file: string, content: Buffer): void {
  const put = (bytes: Buffer) => {
    fs.writeFileSync(file, bytes, { flag: 'r+', flush: true });
    fs.truncateSync(file, bytes.length);
  };
  const old = fs.readFileSync(file);
  try {
    put(content);
  } catch (error) {
    put(old);
    throw error;
  }
}

/** Lets Ctrl+C and its like wait for the end of a step. At all other times they end the process at once. */
async function uninterrupted(step: () => void): Promise<void> {
  let caught: NodeJS.Signals | undefined;
  const hold = (signal: NodeJS.Signals) => {
    caught = signal;
  };
  for (const signal of SIGNALS) process.on(signal, hold);
  try {
    step();
  } finally {
    // Signals are delivered once in each turn of the event loop, and the first turn may be nearly over.
    await setImmediate();
    await setImmediate();
    for (const signal of SIGNALS) process.off(signal, hold);
    if (caught) process.kill(process.pid, caught);
  }
}
