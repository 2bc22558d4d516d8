import type { Edit, Severity } from 'umber-wgsl';
import { type FormatStyle, format, init } from 'umber-wgsl/editor';
import { hasDirectives } from '../../driver/advice.js';
import { formatFile } from '../../project/formatting.js';
import { isHostFile } from '../../project/hosts/index.js';
import { type FileRange, isShaderFile, type Project } from '../../project/index.js';
import type { Flags } from '../flags.js';
import { STREAM } from '../inputs.js';
import { withProgress } from '../progress.js';
import type { Outcomes } from '../report/outcome.js';
import { runTask, type Task } from '../run.js';
import { UsageError } from '../usage.js';
import { isAskedFor, type Unit, type Workspace } from '../workspace.js';

export async function run(flags: Flags, given: string[]): Promise<number> {
  const paths = given.length > 0 ? given : [flags['stdin-name'] === undefined ? '.' : STREAM];
  const printsStream = paths.includes(STREAM) && !flags.check;
  if (printsStream && paths.length > 1)
    throw new UsageError('fmt prints standard input, so it must be the only input');
  const style = styleOf(flags);
  await init();
  const perform: Task['perform'] = async (units, workspace, outcomes) => {
    const work = units.flatMap((unit) => filesOf(unit).map((file) => ({ project: unit.project, file })));
    for (const { project, file } of withProgress(work, (each) => workspace.nameOf(each.file), !flags.quiet)) {
      const job = {
        project,
        file,
        style: { ...project.configuration.format, ...style },
        isCheck: flags.check ?? false,
      };
      await outcomes.attempt(file, () => formatOne(job, workspace, outcomes));
    }
    // Even what could not be formatted comes back, since an editor may put this in place of its text.
    if (printsStream) process.stdout.write(workspace.stream ?? '');
  };
  return runTask(
    {
      verb: 'format',
      isVerdict: !printsStream,
      loadsBinaries: true,
      perform,
      takesStdout: () => printsStream,
    },
    flags,
    paths,
  );
}

function styleOf({ indent, width }: Flags): FormatStyle {
  if (indent !== undefined && !/^(?:tab|[1-9]|1[0-6])$/.test(indent)) {
    throw new UsageError(`--indent takes tab or a number from 1 to 16, not '${indent}'`);
  }
  if (width !== undefined && !(/^\d+$/.test(width) && Number(width) >= 20 && Number(width) <= 1000)) {
    throw new UsageError(`--width takes a number from 20 to 1000, not '${width}'`);
  }
  return {
    ...(indent && { indent: indent === 'tab' ? indent : Number(indent) }),
    ...(width && { width: Number(width) }),
  };
}

function filesOf(unit: Unit): string[] {
  const named = unit.inputs.flatMap(({ kind, path }) => (kind === 'folder' ? [] : path));
  if (named.length === unit.inputs.length) return named;
  return [...new Set([...named, ...unit.project.files.filter((file) => isAskedFor(unit, file))])];
}

interface Job {
  project: Project;
  file: string;
  style: FormatStyle;
  isCheck: boolean;
}

async function formatOne(
  { project, file, style, isCheck }: Job,
  workspace: Workspace,
  outcomes: Outcomes,
): Promise<void> {
  const before = workspace.textOf(file);
  const { source } = before;
  const isShader = isShaderFile(file) || !isHostFile(file);
  const { text, skipped, holdsWgsl } = formatFile(isShader ? 'a.wgsl' : file, source, format, style);
  const say = (severity: Severity, code: string, message: string, at: FileRange) =>
    outcomes.addDiagnostics([
      { severity, code, message, ...project.locate({ ...at, file }), notes: [], fixes: [] },
    ]);

  // Text that a tool has yet to complete need not be WGSL, so it is no error.
  const severity = isShader && !hasDirectives(source) ? 'error' : 'warning';
  for (const { at, reason } of skipped) say(severity, 'not-formatted', `not formatted: ${reason}`, at);
  if (holdsWgsl) outcomes.of(file);
  if (text === source) return;
  const edit = difference(source, text);
  if (isCheck) {
    say('error', 'unformatted', "'umber fmt' would change the file, first here", {
      file,
      offset: edit.offset,
      length: 0,
    });
    return;
  }
  await workspace.save(project, file, before, before.withEdits([edit]));
  outcomes.of(file).isFormatted = true;
}

/** One edit that leaves the common start and end alone, and so their line ends too. */
function difference(before: string, after: string): Edit {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { offset: start, length: before.length - start - end, text: after.slice(start, after.length - end) };
}
