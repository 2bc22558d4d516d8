// What an import or a path in code asks the resolver for.
import path from 'node:path';
import type { SourceDialect } from './dialects/source.js';

export class ModulePath {
  #key: string | undefined;

  constructor(
    readonly from: string,
    readonly dialect: SourceDialect,
    readonly names: readonly string[],
  ) {}

  /**
   * Paths with one key lead to one module. The files of a folder differ only by their extensions, and in that a
   * single name never leads back to its own file.
   */
  get key(): string {
    if (this.#key === undefined) {
      const { from, dialect, names } = this;
      const start = names.length === 1 ? from : `${path.dirname(from)}${path.sep}*${path.extname(from)}`;
      this.#key = `module path:${start}:${dialect}:${names.join('::')}`;
    }
    return this.#key;
  }

  with(names: string[]): ModulePath {
    return names.length === 0 ? this : new ModulePath(this.from, this.dialect, this.names.concat(names));
  }
}
