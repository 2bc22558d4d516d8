import fs from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { attempt, FileError } from '../files/file-error.js';
import { Search } from './inputs.js';
import { printProblem } from './print.js';
import { UsageError } from './usage.js';

/** Editors save in several steps. */
const SETTLE_MS = 60;
/** How often to look for a folder that has gone, and so cannot be watched. */
const MISSING_FOLDER_MS = 500;

/**
 * Runs the plan, and runs it again whenever its shaders change. It watches folders, because a watcher on
 * a file loses it when an editor saves by renaming.
 */
export async function watch(
  paths: string[],
  quiet: boolean,
  run: (plan: Search) => Promise<unknown>,
): Promise<never> {
  let plan = new Search(paths);
  let lastState: string | undefined;
  for (;;) {
    const watchers: fs.FSWatcher[] = [];
    // Watching starts before anything is read, so that no change can fall in between.
    const folders = [...plan.folders];
    let wake: () => void;
    const changed = new Promise<void>((resolve) => {
      wake = resolve;
    });
    for (const folder of folders.filter((each) => fs.existsSync(each))) {
      watchers.push(attempt('watch', folder, () => fs.watch(folder, wake).on('error', wake)));
    }
    let state: string;
    try {
      plan = new Search(paths);
      state = stateOf(plan);
      if (state !== lastState) await run(plan);
    } catch (error) {
      if (!(error instanceof UsageError || error instanceof FileError)) throw error;
      state = error.message;
      if (state !== lastState) printProblem(state);
    }
    if (state !== lastState && !quiet) process.stderr.write('Watching for changes\n');
    lastState = state;
    if (watchers.length < folders.length) await setTimeout(MISSING_FOLDER_MS);
    else if ([...plan.folders].join() === folders.join()) await changed;
    await setTimeout(SETTLE_MS);
    for (const watcher of watchers) watcher.close();
  }
}

/** Stays the same when only other files change, such as the outputs. */
function stateOf({ inputs }: Search): string {
  return JSON.stringify(
    inputs.map(({ path: input }) => {
      const stats = attempt('read', input, () => fs.statSync(input, { throwIfNoEntry: false }));
      return [input, stats?.ino, stats?.size, stats?.ctimeMs];
    }),
  );
}
