// What the subcommands that work on shaders share: from the paths to a report and an exit code.
import { init } from 'umber-wgsl';
import { INIT_ADVICE } from '../driver/advice.js';
import { isError } from '../driver/build.js';
import { type Analysis, findConfiguration, type Project } from '../project/index.js';
import { EXIT } from './commands.js';
import type { Flags } from './flags.js';
import { STREAM } from './inputs.js';
import { repair } from './repair.js';
import { formatOf, report } from './report/index.js';
import { Outcomes } from './report/outcome.js';
import { UsageError } from './usage.js';
import { watch } from './watch.js';
import { isAskedFor, type Unit, Workspace } from './workspace.js';

export interface Task {
  /** Completes "name a file or a folder to …". */
  verb: string;
  /** It makes no product, so it can print standard input back, and take a whole project by default. */
  isVerdict: boolean;
  /** It loads what it needs itself, which may be only the editor's binary. */
  loadsBinaries?: boolean;
  /** What finds the fixes for `--fix`. It must be the same function for the same project. */
  analysisFor?(project: Project): Analysis | Promise<Analysis>;
  /** Does the work on the units whose configuration is sound. */
  perform(units: Unit[], workspace: Workspace, outcomes: Outcomes): void | Promise<void>;
  /** Whether it writes to standard output, so that the report cannot. Asked after `perform`. */
  takesStdout?(): boolean;
  /** Runs after the report. */
  finish?(workspace: Workspace, outcomes: Outcomes): void;
}

export async function runTask(task: Task, flags: Flags, given: string[]): Promise<number> {
  const paths = given.length > 0 ? given : defaultPaths(task);
  formatOf(flags);
  if (flags.unsafe && !flags.fix) throw new UsageError('--unsafe goes with --fix');
  if (paths.includes(STREAM) && flags.watch) {
    throw new UsageError('--watch needs a file or a folder, not standard input');
  }
  if (paths.includes(STREAM) && flags.fix && (!task.isVerdict || paths.length > 1)) {
    throw new UsageError(
      '--fix prints standard input once fixed, so it must be the only input of umber check',
    );
  }
  if (!task.loadsBinaries) await init();
  const workspace = new Workspace(paths, flags['stdin-name']);
  const once = () => runOnce(task, flags, workspace);
  if (flags.watch) return watch(workspace, flags.quiet ?? false, once);
  await workspace.load();
  return once();
}

function defaultPaths({ verb, isVerdict }: Task): string[] {
  if (isVerdict && findConfiguration('.')) return ['.'];
  if (!process.stdin.isTTY) return [STREAM];
  const other = isVerdict ? `; or, to ${verb} a whole project, run 'umber init' first` : '';
  throw new UsageError(`name a file or a folder to ${verb}, or - for standard input${other}`);
}

async function runOnce(task: Task, flags: Flags, workspace: Workspace): Promise<number> {
  const outcomes = new Outcomes();
  for (const failure of workspace.failures) outcomes.addFailure(failure);
  const misconfigured = workspace.projects.filter((project) => project.configurationErrors.length > 0);
  for (const project of misconfigured) outcomes.addDiagnostics(project.configurationErrors);
  const units = workspace.units.filter(({ project }) => !misconfigured.includes(project));

  for (const unit of flags.fix ? units : []) {
    const analysis = await task.analysisFor?.(unit.project);
    if (analysis) await repair(workspace, unit, analysis, flags, outcomes);
  }
  const fixedStream = flags.fix ? workspace.stream : undefined;
  if (fixedStream) process.stdout.write(fixedStream);
  await task.perform(units, workspace, outcomes);
  for (const unit of units.filter(({ inputs }) => inputs.some(({ kind }) => kind === 'folder'))) {
    outcomes.addDiagnostics(unit.project.listingErrors.filter(({ file }) => isAskedFor(unit, file)));
  }
  if (outcomes.all.length === 0 && !flags.watch) {
    const where = workspace.paths.join(', ');
    throw new UsageError(
      units.length > 0 ? `no shaders in ${where}` : `no .wgsl files in ${where}: ${INIT_ADVICE}`,
    );
  }

  const isStdoutTaken = Boolean(fixedStream ?? task.takesStdout?.());
  report(outcomes, workspace, flags, {
    isVerdict: task.isVerdict,
    isStdoutTaken,
    givesAdvice: Boolean(task.analysisFor),
  });
  task.finish?.(workspace, outcomes);
  return misconfigured.length > 0 ? EXIT.wrongUse : exitCodeOf(outcomes, flags);
}

function exitCodeOf({ all }: Outcomes, flags: Flags): number {
  const diagnostics = all.flatMap((outcome) => outcome.diagnostics);
  if (all.some(({ failure }) => failure) || diagnostics.some(({ code }) => code === 'unreadable-file')) {
    return EXIT.wrongUse;
  }
  const isDenied = flags['deny-warnings'] && diagnostics.some(({ severity }) => severity === 'warning');
  return diagnostics.some(isError) || isDenied ? EXIT.shaderError : EXIT.success;
}
