// What the command prints about its shaders.
import { print, printProblem, toJson } from '../print.js';
import { annotations } from './github.js';
import { asJson } from './json.js';
import type { Outcome } from './outcome.js';
import { actionLines, diagnosticsText, guessesText, requirementLines, summary } from './text.js';

export interface ReportStyle {
  format: 'text' | 'json' | 'github';
  quiet: boolean;
  listRequirements: boolean;
  /** Whether the report is all that the command is for, so that even a clean run gets a summary. */
  isVerdict: boolean;
  /** Whether a product or a fixed shader goes to standard output. */
  isStdoutTaken: boolean;
}

export function report(outcomes: Outcome[], style: ReportStyle): void {
  const { format, quiet, isVerdict } = style;
  const stream = style.isStdoutTaken ? process.stderr : process.stdout;
  if (format === 'json') {
    stream.write(toJson(outcomes.map(asJson)));
    // Standard error may hold the report itself.
    for (const { failure } of outcomes)
      if (failure && stream !== process.stderr) printProblem(failure.message);
    return;
  }

  for (const outcome of outcomes) {
    print(process.stderr, guessesText(outcome));
    if (format === 'text') print(process.stderr, diagnosticsText(outcome));
    // GitHub reads annotations from either stream.
    else (isVerdict ? stream : process.stderr).write(annotations(outcome));
    if (outcome.failure) printProblem(outcome.failure.message);
    if (style.listRequirements) print(stream, requirementLines(outcome));
    if (!quiet) print(process.stderr, actionLines(outcome));
  }
  const needsSummary = isVerdict || outcomes.some(({ diagnostics }) => diagnostics.length > 0);
  const wasAnyRead = outcomes.some(({ failure }) => failure?.verb !== 'read');
  if (!quiet && needsSummary && wasAnyRead) print(process.stderr, summary(outcomes));
}
