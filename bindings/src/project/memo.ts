import { isDeepStrictEqual } from 'node:util';

interface Entry {
  value: unknown;
  inputs: Set<string>;
  /** Only for a summary. */
  recompute: (() => unknown) | undefined;
}

/**
 * Results that are kept until something that they were computed from changes. A computation depends on
 * each key that it gets.
 */
export class Memo {
  readonly #entries = new Map<string, Entry>();
  readonly #dependents = new Map<string, Set<string>>();
  /** The inputs of the computation that is running. */
  #inputs: Set<string> | undefined;

  get<T>(key: string, compute: () => T): T {
    return this.#get(key, compute, false);
  }

  /**
   * For a small fact about much, such as which file declares a module. When an input changes it is computed
   * again at once, and what depends on it is dropped only if it then differs.
   */
  summary<T>(key: string, compute: () => T): T {
    return this.#get(key, compute, true);
  }

  /** Runs `compute` apart: the running computation does not come to depend on what it uses. */
  track<T>(compute: () => T): { value: T; inputs: Set<string> } {
    const [outer, inputs] = [this.#inputs, new Set<string>()];
    this.#inputs = inputs;
    try {
      return { value: compute(), inputs };
    } finally {
      this.#inputs = outer;
    }
  }

  /** These keys and all that they depend on, but for what lies behind a summary. */
  closureOf(keys: Iterable<string>): Set<string> {
    const all = new Set(keys);
    for (const key of all) {
      const entry = this.#entries.get(key);
      if (entry && !entry.recompute) for (const input of entry.inputs) all.add(input);
    }
    return all;
  }

  /** Drops `key`, and all that this changes. */
  forget(key: string): void {
    for (let changed = [key]; changed.length > 0; ) {
      changed = [...this.#drop(changed)].flatMap(([summary, { value, recompute }]) =>
        isDeepStrictEqual(value, this.summary(summary, recompute as () => unknown))
          ? []
          : [...(this.#dependents.get(summary) ?? [])],
      );
    }
  }

  /** Gives the summaries at which it stopped. */
  #drop(keys: string[]): Map<string, Entry> {
    const summaries = new Map<string, Entry>();
    const stale = new Set(keys);
    for (const key of stale) {
      const entry = this.#entries.get(key);
      if (!entry) continue;
      this.#entries.delete(key);
      for (const input of entry.inputs) this.#dependents.get(input)?.delete(key);
      const dependents = this.#dependents.get(key) ?? new Set();
      if (entry.recompute && dependents.size > 0) summaries.set(key, entry);
      else for (const dependent of dependents) stale.add(dependent);
    }
    return summaries;
  }

  #get<T>(key: string, compute: () => T, isSummary: boolean): T {
    this.#inputs?.add(key);
    const known = this.#entries.get(key);
    if (known) return known.value as T;
    const { value, inputs } = this.track(compute);
    this.#entries.set(key, { value, inputs, recompute: isSummary ? compute : undefined });
    for (const input of inputs) {
      this.#dependents.set(input, (this.#dependents.get(input) ?? new Set()).add(key));
    }
    return value;
  }
}
