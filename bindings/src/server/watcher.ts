// Watches folders, for an editor that does not report changes on disk.
import fs from 'node:fs';
import path from 'node:path';

/** The system has few watches to give, and other programs need them too. */
const MAX_FOLDERS = 2000;
/** A save or a checkout is many events. */
const SETTLE_MS = 30;

export class Watcher {
  readonly #watchers = new Map<string, fs.FSWatcher | undefined>();
  readonly #changed = new Set<string>();

  constructor(private readonly listener: (paths: string[]) => void) {}

  /** Stops watching all others. */
  watch(folders: string[]): void {
    const wanted = new Set(folders.slice(0, MAX_FOLDERS));
    for (const [folder, watcher] of this.#watchers) {
      if (wanted.has(folder)) continue;
      watcher?.close();
      this.#watchers.delete(folder);
    }
    for (const folder of wanted)
      if (!this.#watchers.has(folder)) this.#watchers.set(folder, this.#start(folder));
  }

  /** A folder that is gone or closed to us has no changes to report. */
  #start(folder: string): fs.FSWatcher | undefined {
    try {
      return fs.watch(folder, (_, name) => this.#note(path.join(folder, name ?? ''))).on('error', () => {});
    } catch {
      return undefined;
    }
  }

  #note(file: string): void {
    if (this.#changed.size === 0) setTimeout(() => this.#report(), SETTLE_MS);
    this.#changed.add(file);
  }

  #report(): void {
    const paths = [...this.#changed];
    this.#changed.clear();
    this.listener(paths);
  }
}
