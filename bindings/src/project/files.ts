// The text of a project's files, as the disk or an editor has it.
import fs from 'node:fs';
import path from 'node:path';
import { Lines } from '../diagnostics/lines.js';
import { TextFile } from '../files/text-file.js';
import type { Memo } from './memo.js';

const KEY = 'file:';

export function isInside(folder: string, file: string): boolean {
  return file === folder || file.startsWith(folder.endsWith(path.sep) ? folder : folder + path.sep);
}

/** With forward slashes, as globs and the configuration spell it. */
export function relativePath(folder: string, file: string): string {
  return path.relative(folder, file).replaceAll(path.sep, '/');
}

export class Files {
  readonly #overlays = new Map<string, string>();

  constructor(private readonly memo: Memo) {}

  /** `undefined` if there is no such file, or it cannot be read. */
  read(file: string): string | undefined {
    return this.#load(file).text;
  }

  /** Why a file that is there cannot be read. */
  faultOf(file: string): string | undefined {
    return this.#load(file).fault;
  }

  linesOf(file: string): Lines {
    return this.memo.get(`lines:${file}`, () => new Lines(this.read(file) ?? ''));
  }

  get overlaid(): Iterable<string> {
    return this.#overlays.keys();
  }

  setOverlay(file: string, text: string | undefined): void {
    if (text === undefined) this.#overlays.delete(file);
    else this.#overlays.set(file, text);
  }

  forget(file: string): void {
    this.memo.forget(KEY + file);
  }

  /** The files, there or missing, that these keys of the memo were computed from. */
  behind(keys: Iterable<string>): string[] {
    return [...this.memo.closureOf(keys)].flatMap((key) =>
      key.startsWith(KEY) ? key.slice(KEY.length) : [],
    );
  }

  #load(file: string): { text?: string; fault?: string } {
    return this.memo.get(KEY + file, () => {
      const text = this.#overlays.get(file);
      if (text !== undefined) return { text };
      try {
        // A pipe or a device could keep a read waiting for ever.
        if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return {};
        return { text: TextFile.decode(fs.readFileSync(file)).source };
      } catch (error) {
        const { code, message } = error as NodeJS.ErrnoException;
        return code === 'ENOTDIR' ? {} : { fault: message };
      }
    });
  }
}
