import fs from 'node:fs';
import { init, validate } from 'umber-wgsl';
import { attempt } from '../../files/file-error.js';
import { CONFIGURATION_FILE, inferConfiguration } from '../../project/index.js';
import { EXIT } from '../commands.js';
import type { Flags } from '../flags.js';
import { printLine } from '../print.js';
import { withProgress } from '../progress.js';
import { UsageError } from '../usage.js';

export async function run(flags: Flags, paths: string[]): Promise<number> {
  if (paths.length > 0) throw new UsageError('init takes no path: run it in the folder of the project');
  if (fs.lstatSync(CONFIGURATION_FILE, { throwIfNoEntry: false })) {
    throw new UsageError(
      `${CONFIGURATION_FILE} is there already, and is left as it is; remove it to start afresh`,
    );
  }
  await init();
  const { text, findings } = inferConfiguration(process.cwd(), validate, (steps) =>
    withProgress(steps, (step) => `looking for ${step}`, !flags.quiet),
  );
  attempt('write', CONFIGURATION_FILE, () => fs.writeFileSync(CONFIGURATION_FILE, text, { flag: 'wx' }));
  const lines = [...findings, `Wrote ${CONFIGURATION_FILE}. Next, run 'umber check'.`];
  for (const line of flags.quiet ? [] : lines) printLine(line, process.stdout);
  return EXIT.success;
}
