import fs from 'node:fs';
import path from 'node:path';
import type { Reflection, Severity } from 'umber-wgsl';
import type { Maker } from '../../driver/build.js';
import {
  isCurrent,
  isGenerated,
  moduleOf,
  needsWriting,
  reflectForTypes,
  shadersBehind,
  TYPED_NAME,
  typedFilesOf,
} from '../../driver/typed-files.js';
import { writeOutput } from '../../files/write.js';
import { isInside } from '../../project/files.js';
import { BuildTask, type Made } from '../build-task.js';
import type { Flags } from '../flags.js';
import { STREAM } from '../inputs.js';
import type { Outcomes } from '../report/outcome.js';
import { runTask, type Task } from '../run.js';
import { UsageError } from '../usage.js';
import type { Workspace } from '../workspace.js';

export function run(flags: Flags, paths: string[]): Promise<number> {
  if (paths.includes(STREAM))
    throw new UsageError('types writes beside each shader, so it needs files or folders');
  const codes = new WeakMap<Reflection, string>();
  const make: Maker<Made> = (text, options) => {
    const result = reflectForTypes(text, options);
    if (result.reflection) codes.set(result.reflection, text);
    return result;
  };
  const build = new BuildTask('type', flags, make);

  const perform: Task['perform'] = async (units, workspace, outcomes) => {
    await build.perform(units, workspace, outcomes);
    const writers = new Map<string, string>();
    for (const outcome of outcomes.all) {
      const { file, reflection } = outcome;
      if (!reflection) continue;
      outcome.reflection = undefined;
      const shader = workspace.nameOf(file);
      const names = typedFilesOf(shader);
      if (writers.has(names.js))
        throw new UsageError(`${writers.get(names.js)} and ${shader} would both write ${names.js}`);
      writers.set(names.js, shader);
      const module = moduleOf(file, codes.get(reflection) as string, reflection, flags.runtime);
      for (const part of flags['declarations-only'] ? (['dts'] as const) : (['js', 'dts'] as const)) {
        await outcomes.attempt(file, () =>
          (flags.check ? compare : write)(names[part], module[part], outcomes),
        );
      }
    }
    for (const orphan of orphansIn(workspace)) {
      complain(
        outcomes,
        orphan,
        flags.check ? 'error' : 'warning',
        'the shader of this typed module is gone: delete the file',
      );
    }
  };
  const task = {
    verb: build.verb,
    isVerdict: flags.check ?? false,
    analysisFor: () => build.analysisFor(),
    perform,
  };
  return runTask(task, flags, paths.length > 0 ? paths : ['.']);
}

async function write(file: string, content: string, outcomes: Outcomes): Promise<void> {
  if (!needsWriting(file, content)) return;
  await writeOutput(file, content);
  outcomes.of(path.resolve(file)).written.push({ path: file, bytes: Buffer.byteLength(content) });
}

function compare(file: string, content: string, outcomes: Outcomes): void {
  if (isCurrent(file, content)) return;
  const state = fs.existsSync(file) ? 'out of date' : 'missing';
  complain(
    outcomes,
    file,
    'error',
    `this file of a typed module is ${state}: run 'umber types' without --check`,
  );
}

function complain(outcomes: Outcomes, name: string, severity: Severity, message: string): void {
  const place = { file: path.resolve(name), offset: 0, length: 0, line: 0, column: 0 };
  outcomes.addDiagnostics([{ severity, code: 'stale-types', message, ...place, notes: [], fixes: [] }]);
}

/** Generated files that have no shader beside them, in the folders that were searched. */
function orphansIn({ paths, search, projects }: Workspace): string[] {
  const configured = projects.flatMap((project) => (project.configurationFile ? project.folders : []));
  return [...new Set([...search.folders, ...configured])]
    .filter((folder) => paths.some((given) => isInside(path.resolve(given), folder)) && fs.existsSync(folder))
    .flatMap((folder) => fs.readdirSync(folder).map((name) => path.join(folder, name)))
    .filter((file) => TYPED_NAME.test(file) && !file.endsWith('.typed'))
    .filter((file) => !shadersBehind(file).some((shader) => fs.existsSync(shader)) && isGenerated(file));
}
