// The parts of a report that are for people.
import { formatDiagnostics, type Severity } from 'umber-wgsl';
import { printable } from '../../diagnostics/terminal-text.js';
import { STREAM } from '../inputs.js';
import { hasColor } from '../print.js';
import { count } from '../usage.js';
import type { Outcome } from './outcome.js';

function lines(texts: string[]): string {
  return texts.map((text) => `${printable(text)}\n`).join('');
}

export function diagnosticsText({
  file,
  source,
  diagnostics,
}: Pick<Outcome, 'file' | 'source' | 'diagnostics'>): string {
  if (diagnostics.length === 0) return '';
  return `${formatDiagnostics(source, diagnostics, { file, color: hasColor() })}\n\n`;
}

export function requirementLines({ file, requirements }: Outcome): string {
  return lines(
    requirements.map(({ kind, name, line, column }) => {
      return `${file}:${line}:${column}: uses the ${kind === 'feature' ? 'feature' : 'language extension'} ${name}`;
    }),
  );
}

/** Each guess that `--unsafe` made, with its line before and after, since someone must look at it. */
export function guessesText({ file, repairs }: Outcome): string {
  return repairs
    .filter(({ diagnostic }) => !diagnostic.fixes[0]?.safe)
    .map(({ diagnostic, source }) => {
      const guess = { ...diagnostic, severity: 'warning' as const, code: 'unsafe-fix', notes: [] };
      return diagnosticsText({ file, source, diagnostics: [guess] });
    })
    .join('');
}

export function actionLines({ file, repairs, written }: Outcome): string {
  const fixes = repairs.map(({ diagnostic: { line, column, fixes } }) => {
    return `  ${line}:${column} ${fixes[0]?.message}${fixes[0]?.safe ? '' : ' (unsafe)'}`;
  });
  return lines([
    ...(fixes.length > 0 ? [`Fixed ${file}`, ...fixes] : []),
    ...(written && written.path !== STREAM
      ? [`Wrote ${written.path} (${count(written.bytes, 'byte')})`]
      : []),
  ]);
}

export function summary(outcomes: Outcome[]): string {
  const diagnostics = outcomes.flatMap((outcome) => outcome.diagnostics);
  const total = (severity: Severity) => diagnostics.filter((each) => each.severity === severity).length;
  const failures = (verb: string) => outcomes.filter(({ failure }) => failure?.verb === verb).length;
  const fixable = diagnostics.filter(({ fixes }) => fixes.length > 0);
  const safe = fixable.filter(({ fixes }) => fixes.some((fix) => fix.safe)).length;
  const guesses = outcomes
    .flatMap(({ repairs }) => repairs)
    .filter(({ diagnostic }) => !diagnostic.fixes[0]?.safe);
  const parts = [
    failures('read') > 0 && `${failures('read')} could not be read`,
    failures('write') > 0 && `${failures('write')} could not be written`,
    (total('error') > 0 || !outcomes.some(({ failure }) => failure)) && count(total('error'), 'error'),
    total('warning') > 0 && count(total('warning'), 'warning'),
    safe > 0 && `${safe} fixable with --fix`,
    fixable.length > safe && `${fixable.length - safe} with a guess for --fix --unsafe`,
    guesses.length > 0 && `${count(guesses.length, 'unsafe fix', 'unsafe fixes')} to review`,
  ];
  return `${count(outcomes.length, 'file')}: ${parts.filter(Boolean).join(', ')}\n`;
}
