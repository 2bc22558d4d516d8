#!/usr/bin/env node
import fs from 'node:fs';
import os from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { init } from 'umber-wgsl';
import { readFlags, type Settings } from './flags.js';
import { type Outcome, runJob } from './job.js';
import { makePlan, type Plan } from './plan.js';
import { printProblem, report } from './report.js';
import { HELP, UsageError } from './usage.js';
import { watch } from './watch.js';

const EXIT = { success: 0, shaderError: 1, wrongUse: 2 };

function complain(error: unknown): number {
  if (!(error instanceof UsageError)) throw error;
  printProblem(error.message);
  return EXIT.wrongUse;
}

/** A file that cannot be read does not keep the others from being done. */
async function run(plan: Plan, settings: Settings): Promise<number> {
  const outcomes: Outcome[] = [];
  let exitCode = EXIT.success;
  for (const job of plan.jobs) {
    try {
      outcomes.push(await runJob(job, settings));
    } catch (error) {
      exitCode = complain(error);
    }
    await setImmediate(); // Lets a signal in.
  }
  report(outcomes, plan, settings);
  return exitCode || (outcomes.every(({ ok }) => ok) ? EXIT.success : EXIT.shaderError);
}

async function main(): Promise<number> {
  const settings = readFlags(process.argv.slice(2));
  if (settings === 'help' || settings === 'version') {
    const { version } = JSON.parse(fs.readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
    process.stdout.write(settings === 'help' ? HELP : `${version}\n`);
    return EXIT.success;
  }
  await init();
  return settings.watch ? watch(settings, (plan) => run(plan, settings)) : run(makePlan(settings), settings);
}

// A handler runs only between synchronous steps, so a signal never strands a draft of a file.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => process.exit(128 + os.constants.signals[signal]));
}
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may leave early.
  if (error.code === 'EPIPE') return;
  printProblem(`cannot write to standard output: ${error.message}`);
  process.exit(EXIT.wrongUse);
});
process.stderr.on('error', () => {});
process.exitCode = await main().catch(complain);
