// The text of a project's files, as the disk or an editor has it.
import fs from 'node:fs';
import path from 'node:path';
import { Lines } from '../diagnostics/lines.js';
import { attempt, FileError } from '../files/file-error.js';
import { TextFile } from '../files/text-file.js';
import type { Memo, Table } from './memo.js';
import type { Problem } from './pieces.js';

export function isInside(folder: string, file: string): boolean {
  return file === folder || file.startsWith(folder.endsWith(path.sep) ? folder : folder + path.sep);
}

/** As `path.join`, in far less time, for a folder that is normalized and names that are plain. */
export function below(folder: string, ...names: string[]): string {
  if (names.length === 0) return folder;
  return (folder.endsWith(path.sep) ? folder : folder + path.sep) + names.join(path.sep);
}

export function isFolder(file: string): boolean {
  return fs.existsSync(file) && fs.statSync(file).isDirectory();
}

/** With forward slashes, as globs and the configuration spell it. */
export function relativePath(folder: string, file: string): string {
  const isBelow = file.startsWith(folder + path.sep);
  return (isBelow ? file.slice(folder.length + 1) : path.relative(folder, file)).replaceAll(path.sep, '/');
}

/** How far the folder of `to` is from that of `from`. Going up counts for more than any way down. */
export function stepsBetween(from: string, to: string): number {
  const steps = path.relative(path.dirname(from), path.dirname(to)).split(path.sep).filter(Boolean);
  return steps.reduce((sum, step) => sum + (step === '..' ? 1000 : 1), 0);
}

/** Of several files, the one that lies nearest to `file`. */
export function nearestTo(file: string, candidates: readonly string[]): string | undefined {
  return candidates.toSorted((a, b) => stepsBetween(file, a) - stepsBetween(file, b))[0];
}

export function unreadable(file: string, message: string): Problem {
  return { code: 'unreadable-file', message, at: { file, offset: 0, length: 0 } };
}

interface Content {
  text: string | undefined;
  fault: string | undefined;
}

export class Files {
  readonly #overlays = new Map<string, string>();
  readonly #contents: Table<Content>;
  readonly #lines: Table<Lines>;

  constructor(memo: Memo) {
    this.#contents = memo.table((file) => this.#load(file));
    this.#lines = memo.table((file) => new Lines(this.read(file) ?? ''));
  }

  /** `undefined` if there is no such file, or it cannot be read. */
  read(file: string): string | undefined {
    return this.#contents.get(file).text;
  }

  /** Why a file that is there cannot be read. */
  faultOf(file: string): string | undefined {
    return this.#contents.get(file).fault;
  }

  linesOf(file: string): Lines {
    return this.#lines.get(file);
  }

  get overlaid(): string[] {
    return [...this.#overlays.keys()];
  }

  /** Asks the disk, and remembers nothing. */
  exists(file: string): boolean {
    return this.#overlays.has(file) || this.isOnDisk(file);
  }

  isFolder(file: string): boolean {
    return !this.#overlays.has(file) && isFolder(file);
  }

  isOnDisk(file: string): boolean {
    return fs.existsSync(file);
  }

  setOverlay(file: string, text: string | undefined): void {
    if (text === undefined) this.#overlays.delete(file);
    else this.#overlays.set(file, text);
  }

  forget(file: string): void {
    this.#contents.forget(file);
  }

  /** The files, there or missing, that this key of the memo was computed from. */
  behind(key: string): string[] {
    return this.#contents.behind(key);
  }

  #load(file: string): Content {
    const overlay = this.#overlays.get(file);
    if (overlay !== undefined || !this.isOnDisk(file)) return { text: overlay, fault: undefined };
    try {
      return { text: attempt('read', path.basename(file), () => readFromDisk(file)), fault: undefined };
    } catch (error) {
      if (error instanceof FileError) return { text: undefined, fault: error.message };
      throw error;
    }
  }
}

/** Only a plain file is read: a pipe or a device could keep a read waiting for ever. */
function readFromDisk(file: string): string | undefined {
  if (!fs.statSync(file).isFile()) return undefined;
  return TextFile.decode(fs.readFileSync(file)).source;
}
