// What the command prints about its shaders.
import path from 'node:path';
import { type Diagnostic, formatDiagnostics, type Severity } from 'umber-wgsl';
import { printable } from '../diagnostics/terminal-text.js';
import type { Settings } from './flags.js';
import { type Outcome, toJson } from './job.js';
import { type Plan, STREAM } from './plan.js';

export function printProblem(message: string): void {
  process.stderr.write(`umber: ${printable(message)}\n`);
}

export function report(outcomes: Outcome[], plan: Plan, settings: Settings): void {
  const { command, format, fix, quiet } = settings;
  const isStdoutTaken = plan.jobs.some(({ input, output }) => output === STREAM || (fix && input === STREAM));
  const stream = isStdoutTaken ? process.stderr : process.stdout;
  if (format === 'json') {
    stream.write(toJson(outcomes.map(asJson)));
    return;
  }

  const reflected = outcomes.filter((outcome) => outcome.reflection);
  for (const outcome of outcomes) {
    if (format === 'text') printText(outcome);
    // GitHub reads annotations from either stream.
    else (command === 'check' ? stream : process.stderr).write(annotations(outcome));
    if (settings.listRequirements) stream.write(requirementLines(outcome));
    if (!quiet) process.stderr.write(actionLines(outcome));
  }
  if (reflected.length > 0) {
    const byFile = Object.fromEntries(reflected.map(({ file, reflection }) => [file, reflection]));
    process.stdout.write(toJson(plan.isSingle ? reflected[0]?.reflection : byFile));
  }
  const needsSummary = command === 'check' || outcomes.some(({ diagnostics }) => diagnostics.length > 0);
  if (!quiet && needsSummary && outcomes.length > 0) process.stderr.write(summary(outcomes));
}

function asJson({ file, ok, diagnostics, requirements, fixed, written, reflection }: Outcome): object {
  return {
    file,
    ok,
    diagnostics,
    requirements,
    fixed: fixed || undefined,
    output: written?.path,
    reflection,
  };
}

function printText({ file, source, diagnostics }: Outcome): void {
  if (diagnostics.length === 0) return;
  const color = Boolean(process.stderr.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  process.stderr.write(`${formatDiagnostics(source, diagnostics, { file, color })}\n\n`);
}

function requirementLines({ file, requirements }: Outcome): string {
  const lines = requirements.map(({ kind, name, line, column }) => {
    const what = kind === 'feature' ? 'feature' : 'language extension';
    return `${printable(file)}:${line}:${column}: uses the ${what} ${name}\n`;
  });
  return lines.join('');
}

function actionLines({ file, fixed, written }: Outcome): string {
  const wrote =
    written && written.path !== STREAM && `Wrote ${written.path} (${count(written.bytes, 'byte')})`;
  return [fixed && `Fixed ${file}`, wrote].map((line) => (line ? `${printable(line)}\n` : '')).join('');
}

function count(number: number, noun: string): string {
  return `${number === 0 ? 'no' : number} ${noun}${number === 1 ? '' : 's'}`;
}

function summary(outcomes: Outcome[]): string {
  const diagnostics = outcomes.flatMap((outcome) => outcome.diagnostics);
  const total = (severity: Severity) => diagnostics.filter((each) => each.severity === severity).length;
  const fixable = diagnostics.filter((each) => each.fixes.length > 0).length;
  const parts = [
    count(total('error'), 'error'),
    total('warning') > 0 && count(total('warning'), 'warning'),
    fixable > 0 && `${fixable} fixable with --fix`,
  ];
  return `${count(outcomes.length, 'file')}: ${parts.filter(Boolean).join(', ')}\n`;
}

/** GitHub Actions' workflow commands, which show as annotations on the changed lines. */
function annotations({ file, diagnostics }: Outcome): string {
  const escaped = (text: string, special: RegExp) => text.replace(special, encodeURIComponent);
  const property = (text: string) => escaped(printable(text), /[%:,]/g);
  const annotation = ({ severity, code, message, line, column, notes, fixes }: Diagnostic) => {
    const place = line > 0 ? `,line=${line},col=${column}` : '';
    const where = `file=${property(file.split(path.sep).join('/'))}${place},title=${property(code)}`;
    const body = [
      message,
      ...notes.map((note) => `note: ${note.message}${note.line > 0 ? ` (line ${note.line})` : ''}`),
      ...fixes.map((each) => `help: ${each.message}`),
    ];
    const text = escaped(body.join('\n').split('\n').map(printable).join('\n'), /[%\n]/g);
    return `::${severity === 'info' ? 'notice' : severity} ${where}::${text}\n`;
  };
  return diagnostics.map(annotation).join('');
}
