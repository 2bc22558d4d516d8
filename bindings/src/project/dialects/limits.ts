// What one expansion may cost. docs/projects.md states these limits.
import type { FileRange } from '../pieces.js';

/** Of one file, and of all that includes and macros bring in, in UTF-16 code units. */
const MAX_SIZE = 16 * 1024 * 1024;
const MAX_STEPS = 100_000;
const MAX_DEPTH = 64;

export const TOO_LONG = `the file is longer than the limit of ${MAX_SIZE / 1024 / 1024} MiB`;
export const isTooLong = (text: string): boolean => text.length > MAX_SIZE;

export class LimitExceeded extends Error {
  constructor(
    message: string,
    readonly at: FileRange,
  ) {
    super(message);
  }
}

export class Budget {
  #size = 0;
  #steps = 0;

  /** For one include, or one use of a macro. */
  spend(size: number, depth: number, place: () => FileRange): void {
    this.#size += size;
    const complaint =
      (this.#size > MAX_SIZE && `expands to more than ${MAX_SIZE / 1024 / 1024} MiB`) ||
      (++this.#steps > MAX_STEPS && `takes more than ${MAX_STEPS} includes and uses of macros to expand`) ||
      (depth > MAX_DEPTH && `nests includes or macros more than ${MAX_DEPTH} deep`);
    if (complaint) throw new LimitExceeded(`the shader ${complaint}`, place());
  }
}
