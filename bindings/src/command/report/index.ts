// What the command prints about its shaders.
import { adviceFor } from '../../driver/advice.js';
import type { Flags } from '../flags.js';
import { print, printLine, printProblem, toJson } from '../print.js';
import { oneOf } from '../usage.js';
import type { Workspace } from '../workspace.js';
import { annotations } from './github.js';
import { asJson } from './json.js';
import type { Outcomes } from './outcome.js';
import * as text from './text.js';

export function formatOf(flags: Flags) {
  return oneOf('--format', flags.format, ['text', 'json', 'github']) ?? 'text';
}

export interface ReportStyle {
  /** Whether the report is all that the command is for, so that even a clean run gets a summary. */
  isVerdict: boolean;
  /** Whether a product or a rewritten shader goes to standard output. */
  isStdoutTaken: boolean;
  /** Whether the errors are of a kind that a configuration could cure. */
  givesAdvice: boolean;
}

export function report(outcomes: Outcomes, workspace: Workspace, flags: Flags, style: ReportStyle): void {
  const { all } = outcomes;
  const { stderr } = process;
  const format = formatOf(flags);
  const stream = style.isStdoutTaken ? stderr : process.stdout;
  if (format === 'json') {
    stream.write(toJson(all.map((outcome) => asJson(outcome, workspace))));
    for (const { failure } of all) if (failure && stream !== stderr) printProblem(failure.message);
    return;
  }

  for (const outcome of all) {
    const name = workspace.nameOf(outcome.file);
    print(stderr, text.guessesText(outcome, name));
    if (format === 'text') print(stderr, text.diagnosticsText(outcome.diagnostics, workspace));
    // GitHub reads annotations from either stream.
    else (style.isVerdict ? stream : stderr).write(annotations(outcome, workspace));
    if (outcome.failure) printProblem(outcome.failure.message);
    if (flags.requirements) print(stream, text.requirementLines(outcome, name));
    if (flags.verbose) print(stderr, text.holeLines(outcome, name));
    if (!flags.quiet) print(stderr, text.actionLines(outcome, name));
  }
  const needsSummary = style.isVerdict || all.some(({ diagnostics }) => diagnostics.length > 0);
  if (flags.quiet || !needsSummary || all.every(({ failure }) => failure?.verb === 'read')) return;
  if (style.givesAdvice) advise(outcomes, workspace);
  print(stderr, text.coverageLine(outcomes, flags.verbose ?? false) + text.summary(all, flags));
}

/** Once is enough. */
function advise({ all }: Outcomes, workspace: Workspace): void {
  for (const { file, diagnostics } of all) {
    const project = diagnostics.length > 0 && workspace.projectHolding(file);
    const advice = project && adviceFor(project, file, diagnostics);
    if (!advice) continue;
    printLine(`${workspace.nameOf(file)} ${advice}`);
    return;
  }
}
