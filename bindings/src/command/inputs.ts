// From the paths on the command line to the files to read.
import fs from 'node:fs';
import path from 'node:path';
import { attempt, FileError } from '../files/file-error.js';
import { realPath } from '../files/links.js';

/** Stands for standard input or standard output. */
export const STREAM = '-';

export interface Input {
  /** As the user wrote it, or below a folder that they wrote. */
  path: string;
  /** Its path from that folder, which an output folder repeats. */
  relative: string;
}

/** The files under some paths. One that cannot be read does not keep the others from being found. */
export class Search {
  readonly inputs: Input[];
  readonly failures: FileError[] = [];
  /** The folders in which a change could alter the inputs. */
  readonly folders = new Set<string>();
  /** Whether the user named one shader, and not a list or a folder, however few files that holds. */
  readonly isSingle: boolean;

  constructor(paths: readonly string[]) {
    const found = paths.flatMap((given) => this.#orNone(() => this.#find(given)));
    this.inputs = [...new Map(found.map((input) => [identity(input.path), input])).values()];
    this.isSingle =
      paths.length === 1 && (found[0]?.path === paths[0] || this.failures[0]?.file === paths[0]);
  }

  #find(given: string): Input[] {
    if (given === STREAM) return [{ path: STREAM, relative: 'stdin' }];
    this.folders.add(path.dirname(realPath(given)));
    if (!attempt('read', given, () => fs.statSync(given)).isDirectory()) {
      return [{ path: given, relative: path.basename(given) }];
    }
    return this.#walk(given).map((file) => ({ path: file, relative: path.relative(given, file) }));
  }

  /** Links to folders are not followed, so no cycle is possible. */
  #walk(folder: string): string[] {
    const entries = attempt('read', folder, () => fs.readdirSync(folder, { withFileTypes: true }));
    this.folders.add(folder);
    return entries
      .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((entry) => {
        const file = path.join(folder, entry.name);
        if (entry.isDirectory()) return this.#orNone(() => this.#walk(file));
        return /\.wgsl$/i.test(entry.name) ? [file] : [];
      });
  }

  #orNone<T>(step: () => T[]): T[] {
    try {
      return step();
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      this.failures.push(error);
      return [];
    }
  }
}

/** The same for two paths to one file. */
export function identity(file: string): string {
  return file === STREAM ? file : realPath(file);
}
