import { reflect } from 'umber-wgsl';
import type { Maker } from '../../driver/build.js';
import { BuildTask, type Made } from '../build-task.js';
import type { Flags } from '../flags.js';
import { STREAM } from '../inputs.js';
import { readOutputFlag } from '../outputs.js';
import { toJson } from '../print.js';
import { formatOf } from '../report/index.js';
import type { Outcomes } from '../report/outcome.js';
import { runTask, type Task } from '../run.js';
import type { Workspace } from '../workspace.js';

const make: Maker<Made> = (text, options) => {
  const result = reflect(text, options);
  return { ...result, products: () => [{ content: toJson(result.reflection) }] };
};

export function run(flags: Flags, paths: string[]): Promise<number> {
  const given = readOutputFlag(flags.output) ?? STREAM;
  const rule = given === STREAM ? undefined : { given, extension: '.json' };
  const task: Task = new BuildTask('reflect', flags, make, rule);
  // A report in JSON holds the reflections itself.
  if (!rule && formatOf(flags) !== 'json') task.finish = printAll;
  return runTask(task, flags, paths);
}

function printAll(workspace: Workspace, { all }: Outcomes): void {
  const named = all.flatMap(({ file, reflection }) =>
    reflection ? [[workspace.nameOf(file), reflection]] : [],
  );
  if (named.length === 0) return;
  process.stdout.write(toJson(workspace.search.isSingle ? named[0]?.[1] : Object.fromEntries(named)));
}
