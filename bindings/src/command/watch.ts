// `--watch`. It watches folders, because a watcher on a file loses it when an editor saves by renaming.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { attempt, FileError } from '../files/file-error.js';
import { realPath } from '../files/links.js';
import { isInside } from '../project/index.js';
import { printProblem } from './print.js';
import { UsageError } from './usage.js';
import { pathsOf, type Workspace } from './workspace.js';

/** Editors save in several steps. */
const SETTLE_MS = 60;

/** Runs, and runs again whenever a file that matters is changed, made or removed. */
export async function watch(
  workspace: Workspace,
  quiet: boolean,
  run: () => Promise<unknown>,
): Promise<never> {
  const watcher = new FolderWatcher();
  let last: unknown;
  for (;;) {
    const started = Date.now();
    await workspace.load();
    const files = new WatchedFiles(workspace);
    watcher.follow(files.folders, started);
    if (!isDeepStrictEqual(files.state(), last)) {
      await run().catch(complain);
      if (!quiet) process.stderr.write('Watching for changes\n');
    }
    last = files.state();
    let changed: string[] = [];
    while (changed.length === 0) changed = files.changedBy(await watcher.changes());
    workspace.changed(changed);
  }
}

/** What one run depends on. */
class WatchedFiles {
  /** The folders in which a new file could be a shader. */
  readonly #searched: Set<string>;
  readonly #stamps = new Map<string, string | undefined>();
  /** The places where an include or an import was looked for in vain. There can be thousands. */
  readonly #missing: string[] = [];

  constructor(private readonly workspace: Workspace) {
    const configured = workspace.projects.flatMap((project) =>
      project.configurationFile ? project.folders : [],
    );
    this.#searched = new Set([...workspace.search.folders, ...configured]);
    for (const file of filesBehind(workspace)) {
      if (workspace.read(file) === undefined) this.#missing.push(file);
      else this.#stamps.set(file, stampOf(file));
    }
  }

  get folders(): string[] {
    const present = [...this.#stamps.keys()].flatMap((file) => [file, realPath(file)]);
    return [...this.#searched, ...[...present, ...this.#missing].map((file) => path.dirname(file))];
  }

  /** It stays the same when only other files change, such as the outputs. */
  state(): unknown {
    const { workspace } = this;
    return [
      [...this.#stamps.keys()].map((file) => [file, workspace.read(file)]),
      workspace.failures.map(String),
    ];
  }

  /** What matters of the paths that events named. None names a file behind a link, or in a folder that moved. */
  changedBy(named: string[]): string[] {
    const awaited = this.#missing.filter((file) => named.some((each) => isInside(each, file)));
    const leadsToMissing = (each: string) => awaited.some((file) => isInside(each, file));
    return [
      ...named.filter(
        (each) =>
          this.#searched.has(path.dirname(each)) || this.#searched.has(each) || this.#stamps.has(each),
      ),
      ...named.filter(leadsToMissing),
      ...awaited.filter((file) => statOf(file)),
      ...[...this.#stamps].flatMap(([file, stamp]) => (stampOf(file) === stamp ? [] : file)),
    ];
  }
}

function complain(error: unknown): void {
  if (!(error instanceof UsageError || error instanceof FileError)) throw error;
  printProblem(error.message);
}

function filesBehind({ units }: Workspace): string[] {
  const files = units.flatMap((unit) => {
    const { project } = unit;
    const shaders = project.configurationErrors.length > 0 ? [] : project.shaders(pathsOf(unit));
    return [
      project.configurationFile ?? [],
      shaders.flatMap((shader) => project.dependenciesOf(shader)),
    ].flat();
  });
  return [...new Set(files)];
}

function statOf(file: string): fs.Stats | undefined {
  try {
    return fs.statSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

function stampOf(file: string): string | undefined {
  const stats = statOf(file);
  return stats && `${stats.ino} ${stats.size} ${stats.ctimeMs}`;
}

class FolderWatcher {
  /** By the folder and its inode, since a folder that is made again needs a new watcher. */
  #watchers = new Map<string, fs.FSWatcher>();
  readonly #changed = new Set<string>();
  #wake = () => {};

  /** What changed in a new folder after the time `since` counts as a change, since no watcher saw it. */
  follow(folders: string[], since: number): void {
    const old = this.#watchers;
    this.#watchers = new Map();
    for (const folder of new Set([...new Set(folders)].map(nearestFolder))) {
      const stats = statOf(folder);
      const key = `${stats?.ino} ${stats?.birthtimeMs} ${folder}`;
      const watcher = old.get(key) ?? this.#open(folder, since);
      if (watcher) this.#watchers.set(key, watcher);
      old.delete(key);
    }
    for (const watcher of old.values()) watcher.close();
  }

  /** Waits for a change, and gives the paths that events have named. */
  async changes(): Promise<string[]> {
    if (this.#changed.size === 0) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    await setTimeout(SETTLE_MS);
    const changed = [...this.#changed];
    this.#changed.clear();
    return changed;
  }

  #open(folder: string, since: number): fs.FSWatcher | undefined {
    const note = (name: string | null) => {
      this.#changed.add(path.join(folder, name ?? ''));
      this.#wake();
    };
    try {
      const watcher = attempt('watch', folder, () => fs.watch(folder, (_, name) => note(name)));
      for (const name of attempt('watch', folder, () => fs.readdirSync(folder))) {
        if ((statOf(path.join(folder, name))?.ctimeMs ?? 0) >= since - SETTLE_MS) note(name);
      }
      return watcher.on('error', () => note(null));
    } catch (error) {
      complain(error);
      return undefined;
    }
  }
}

/** A folder that is not there is watched from above. */
function nearestFolder(folder: string): string {
  return statOf(folder)?.isDirectory() || folder === path.dirname(folder)
    ? folder
    : nearestFolder(path.dirname(folder));
}
