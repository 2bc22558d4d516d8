import { isDeepStrictEqual } from 'node:util';

interface Entry {
  readonly key: string;
  value: unknown;
  readonly inputs: Set<Entry>;
  readonly dependents: Set<Entry>;
  /** Only for a summary. */
  readonly recompute: (() => unknown) | undefined;
}

/**
 * Results that are kept until something that they were computed from changes. A computation depends on
 * each key that it gets.
 */
export class Memo {
  readonly #entries = new Map<string, Entry>();
  /** The entry that is being computed. */
  #running: Entry | undefined;

  get<T>(key: string, compute: () => T): T {
    return this.#get(key, compute, undefined);
  }

  /**
   * For a small fact about much, such as which file declares a module. When an input changes it is computed
   * again at once, and what depends on it is dropped only if it then differs.
   */
  summary<T>(key: string, compute: () => T): T {
    return this.#get(key, compute, compute);
  }

  /** The key and all that it depends on, but for what lies behind a summary. */
  closureOf(key: string): string[] {
    const entry = this.#entries.get(key);
    const all = new Set(entry && [entry]);
    for (const { inputs, recompute } of all) {
      if (!recompute) for (const input of inputs) all.add(input);
    }
    return Array.from(all, (each) => each.key);
  }

  /** Drops `key`, and all that this changes. */
  forget(key: string): void {
    const entry = this.#entries.get(key);
    for (let stale = entry ? [entry] : []; stale.length > 0; ) {
      stale = this.#drop(stale).flatMap((summary) => this.#renew(summary));
    }
  }

  /** Gives the summaries at which it stopped. */
  #drop(entries: Entry[]): Entry[] {
    const summaries: Entry[] = [];
    const stale = new Set(entries);
    for (const entry of stale) {
      this.#entries.delete(entry.key);
      for (const input of entry.inputs) input.dependents.delete(entry);
      if (entry.recompute && entry.dependents.size > 0) summaries.push(entry);
      else for (const dependent of entry.dependents) stale.add(dependent);
    }
    return summaries;
  }

  /** Computes a dropped summary again, and gives what that makes stale. */
  #renew(old: Entry): Entry[] {
    if (old.dependents.size === 0) return [];
    const value = this.summary(old.key, old.recompute as () => unknown);
    for (const dependent of old.dependents) {
      dependent.inputs.delete(old);
      link(dependent, this.#entries.get(old.key) as Entry);
    }
    return isDeepStrictEqual(old.value, value) ? [] : [...old.dependents];
  }

  #get<T>(key: string, compute: () => T, recompute: Entry['recompute']): T {
    const outer = this.#running;
    let entry = this.#entries.get(key);
    if (!entry) {
      entry = { key, value: undefined, inputs: new Set(), dependents: new Set(), recompute };
      this.#running = entry;
      try {
        entry.value = compute();
      } catch (error) {
        // Whoever catches this has an answer that rests on the same inputs.
        for (const input of entry.inputs) {
          input.dependents.delete(entry);
          if (outer) link(outer, input);
        }
        throw error;
      } finally {
        this.#running = outer;
      }
      this.#entries.set(key, entry);
    }
    if (outer) link(outer, entry);
    return entry.value as T;
  }
}

function link(dependent: Entry, input: Entry): void {
  if (dependent.inputs.has(input)) return;
  dependent.inputs.add(input);
  input.dependents.add(dependent);
}
