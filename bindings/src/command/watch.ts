import fs from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type { Settings } from './flags.js';
import { makePlan, type Plan } from './plan.js';
import { printProblem } from './report.js';
import { attempt, UsageError } from './usage.js';

/** Editors save in several steps. */
const SETTLE_MS = 60;
/** How often to look for a folder that has gone, and so cannot be watched. */
const MISSING_FOLDER_MS = 500;

/**
 * Runs the plan, and runs it again whenever its shaders change. It watches folders, because a watcher on
 * a file loses it when an editor saves by renaming.
 */
export async function watch(settings: Settings, run: (plan: Plan) => Promise<unknown>): Promise<never> {
  let plan = makePlan(settings);
  let lastState: string | undefined;
  for (;;) {
    const watchers: fs.FSWatcher[] = [];
    // Watching starts before anything is read, so that no change can fall in between.
    const { folders } = plan;
    let wake: () => void;
    const changed = new Promise<void>((resolve) => {
      wake = resolve;
    });
    for (const folder of folders.filter((each) => fs.existsSync(each))) {
      watchers.push(attempt('watch', folder, () => fs.watch(folder, wake).on('error', wake)));
    }
    let state: string;
    try {
      plan = makePlan(settings);
      state = stateOf(plan);
      if (state !== lastState) await run(plan);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      state = error.message;
      if (state !== lastState) printProblem(state);
    }
    if (state !== lastState && !settings.quiet) process.stderr.write('Watching for changes\n');
    lastState = state;
    if (watchers.length < folders.length) await setTimeout(MISSING_FOLDER_MS);
    else if (plan.folders.join() === folders.join()) await changed;
    await setTimeout(SETTLE_MS);
    for (const watcher of watchers) watcher.close();
  }
}

/** Stays the same when only other files change, such as the outputs. */
function stateOf({ jobs }: Plan): string {
  return JSON.stringify(
    jobs.map(({ input }) => {
      const stats = attempt('read', input, () => fs.statSync(input, { throwIfNoEntry: false }));
      return [input, stats?.ino, stats?.size, stats?.ctimeMs];
    }),
  );
}
