import { isDeepStrictEqual } from 'node:util';

interface Entry {
  /** Those that it is one of, by their keys. */
  readonly entries: Entries;
  readonly key: string;
  value: unknown;
  readonly inputs: Set<Entry>;
  readonly dependents: Set<Entry>;
  /** Only for a summary. */
  readonly recompute: (() => unknown) | undefined;
}

type Entries = Map<string, Entry>;

/** One kind of result, for any key. A key that is put together for each use costs more than the rest of a look-up. */
export interface Table<T> {
  get(key: string): T;
  forget(key: string): void;
  /** Its keys that a key of the memo depends on, but for what lies behind a summary. */
  behind(key: string): string[];
}

/**
 * Results that are kept until something that they were computed from changes. A computation depends on
 * each key that it gets.
 */
export class Memo {
  readonly #entries: Entries = new Map();
  /** The entry that is being computed. */
  #running: Entry | undefined;

  get<T>(key: string, compute: () => T): T {
    return this.#get(this.#entries, key, compute, undefined);
  }

  /**
   * For a small fact about much, such as which file declares a module. When an input changes it is computed
   * again at once, and what depends on it is dropped only if it then differs.
   */
  summary<T>(key: string, compute: () => T): T {
    return this.#get(this.#entries, key, compute, compute);
  }

  table<T>(compute: (key: string) => T): Table<T> {
    const entries: Entries = new Map();
    return {
      get: (key) => this.#get(entries, key, compute, undefined),
      forget: (key) => this.#forget(entries.get(key)),
      behind: (key) => this.#closureOf(key).flatMap((each) => (each.entries === entries ? each.key : [])),
    };
  }

  /** Drops `key`, and all that this changes. */
  forget(key: string): void {
    this.#forget(this.#entries.get(key));
  }

  #closureOf(key: string): Entry[] {
    const entry = this.#entries.get(key);
    const all = new Set(entry && [entry]);
    for (const { inputs, recompute } of all) {
      if (!recompute) for (const input of inputs) all.add(input);
    }
    return [...all];
  }

  #forget(entry: Entry | undefined): void {
    for (let stale = entry ? [entry] : []; stale.length > 0; ) {
      stale = this.#drop(stale).flatMap((summary) => this.#renew(summary));
    }
  }

  /** Gives the summaries at which it stopped. */
  #drop(entries: Entry[]): Entry[] {
    const summaries: Entry[] = [];
    const stale = new Set(entries);
    for (const entry of stale) {
      entry.entries.delete(entry.key);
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

  #get<T>(entries: Entries, key: string, compute: (key: string) => T, recompute: Entry['recompute']): T {
    const entry = entries.get(key) ?? this.#compute(entries, key, compute, recompute);
    if (this.#running) link(this.#running, entry);
    return entry.value as T;
  }

  #compute(
    entries: Entries,
    key: string,
    compute: (key: string) => unknown,
    recompute: Entry['recompute'],
  ): Entry {
    const outer = this.#running;
    const entry: Entry = {
      entries,
      key,
      value: undefined,
      inputs: new Set(),
      dependents: new Set(),
      recompute,
    };
    this.#running = entry;
    try {
      entry.value = compute(key);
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
    entries.set(key, entry);
    return entry;
  }
}

function link(dependent: Entry, input: Entry): void {
  if (dependent.inputs.has(input)) return;
  dependent.inputs.add(input);
  input.dependents.add(dependent);
}
