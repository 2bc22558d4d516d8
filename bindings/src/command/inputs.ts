// From the paths on the command line to the files and folders to work on.
import fs from 'node:fs';
import path from 'node:path';
import { attempt, FileError } from '../files/file-error.js';
import { realPath } from '../files/links.js';
import { CONFIGURATION_FILE, findConfiguration } from '../project/index.js';

/** Stands for standard input or standard output. */
export const STREAM = '-';

/** A file, or a folder of a configured project, which then finds its own shaders there. */
export interface Input {
  /** Absolute. For standard input, the file that it stands for. */
  path: string;
  /** The same for all paths to it. */
  realPath: string;
  /** As the user wrote it, or below a folder that they wrote. */
  name: string;
  kind: 'file' | 'folder' | 'stream';
  /** The folder whose layout an output folder repeats. */
  base: string;
  configurationFile: string | undefined;
}

/** A path that cannot be read does not keep the others from being found. */
export class Search {
  readonly inputs: Input[];
  readonly failures: FileError[] = [];
  /** The folders that were searched here, and not by a project. */
  readonly folders = new Set<string>();
  /** Whether the user named one shader, and not a list or a folder, however few files that holds. */
  isSingle: boolean;

  constructor(
    paths: readonly string[],
    private readonly stdinName = '<stdin>',
  ) {
    this.isSingle = paths.length === 1;
    const found = paths.flatMap((given) => this.#orNone(() => this.#find(given)));
    this.inputs = [...new Map(found.map((input) => [input.realPath, input])).values()];
  }

  #find(given: string): Input[] {
    const name = given === STREAM ? this.stdinName : given;
    const absolute = path.resolve(name);
    const input = {
      path: absolute,
      realPath: realPath(absolute),
      name,
      base: path.dirname(absolute),
      configurationFile: findConfiguration(absolute),
    };
    if (given === STREAM) return [{ ...input, kind: 'stream' }];
    this.folders.add(input.base);
    if (!attempt('read', given, () => fs.statSync(given)).isDirectory()) return [{ ...input, kind: 'file' }];
    this.isSingle = false;
    return input.configurationFile
      ? [{ ...input, kind: 'folder', base: absolute }]
      : this.#walk(given, absolute);
  }

  /** Links to folders are not followed, so no cycle is possible. */
  #walk(folder: string, base: string): Input[] {
    const entries = attempt('read', folder, () => fs.readdirSync(folder, { withFileTypes: true }));
    const [absolute, real] = [path.resolve(folder), realPath(path.resolve(folder))];
    this.folders.add(absolute);
    if (entries.some(({ name }) => name === CONFIGURATION_FILE)) {
      const configurationFile = path.resolve(folder, CONFIGURATION_FILE);
      return [{ path: absolute, realPath: real, name: folder, kind: 'folder', base, configurationFile }];
    }
    return entries
      .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((entry): Input[] => {
        const name = path.join(folder, entry.name);
        if (entry.isDirectory()) return this.#orNone(() => this.#walk(name, base));
        if (!/\.wgsl$/i.test(name)) return [];
        if (entry.isFIFO()) {
          // Nobody who named the folder expects to have to feed it.
          this.failures.push(new FileError('read', name, 'it is a pipe'));
          return [];
        }
        const file = path.join(absolute, entry.name);
        const target = entry.isSymbolicLink() ? realPath(file) : path.join(real, entry.name);
        return [{ path: file, realPath: target, name, kind: 'file', base, configurationFile: undefined }];
      });
  }

  #orNone(step: () => Input[]): Input[] {
    try {
      return step();
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      this.failures.push(error);
      return [];
    }
  }
}
