import { getSystemErrorMap } from 'node:util';

type Verb = 'read' | 'write' | 'watch';

/** Its message is one line, such as "cannot read a.wgsl: permission denied". */
export class FileError extends Error {
  constructor(
    readonly verb: Verb,
    readonly file: string,
    reason: string,
  ) {
    super(`cannot ${verb} ${file}: ${reason}`);
  }
}

/** Runs a step on a file, and turns the system's refusal into a `FileError`. */
export function attempt<T>(verb: Verb, file: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    const { errno, code, message } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw new FileError(verb, file, getSystemErrorMap().get(errno ?? 0)?.[1] ?? message);
  }
}
