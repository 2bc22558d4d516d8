/**
 * Results that are kept until something that they were computed from changes. A computation depends on
 * each key that it gets or touches.
 */
export class Memo {
  readonly #entries = new Map<string, { value: unknown; inputs: Set<string> }>();
  readonly #dependents = new Map<string, Set<string>>();
  /** The inputs of the computation that is running. */
  #inputs: Set<string> | undefined;

  get<T>(key: string, compute: () => T): T {
    this.touch(key);
    let entry = this.#entries.get(key);
    if (!entry) {
      entry = this.track(compute);
      this.#entries.set(key, entry);
      for (const input of entry.inputs) {
        this.#dependents.set(input, (this.#dependents.get(input) ?? new Set()).add(key));
      }
    }
    return entry.value as T;
  }

  has(key: string): boolean {
    return this.#entries.has(key);
  }

  touch(key: string): void {
    this.#inputs?.add(key);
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

  /** These keys, and all that they depend on, however indirectly. */
  closureOf(keys: Iterable<string>): Set<string> {
    const all = new Set(keys);
    for (const key of all) for (const input of this.#entries.get(key)?.inputs ?? []) all.add(input);
    return all;
  }

  /** Drops `key` and all that depends on it. */
  forget(key: string): void {
    const stale = new Set([key]);
    for (const each of stale) {
      for (const dependent of this.#dependents.get(each) ?? []) stale.add(dependent);
      for (const input of this.#entries.get(each)?.inputs ?? []) this.#dependents.get(input)?.delete(each);
      this.#dependents.delete(each);
      this.#entries.delete(each);
    }
  }
}
