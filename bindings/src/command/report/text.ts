// The parts of a report that are for people.
import type { Severity, Span } from 'umber-wgsl';
import { printable } from '../../diagnostics/terminal-text.js';
import { type Sources, showDiagnostics } from '../../driver/show.js';
import type { FileDiagnostic } from '../../project/index.js';
import type { Flags } from '../flags.js';
import { STREAM } from '../inputs.js';
import { hasColor } from '../print.js';
import { isFixable } from '../repair.js';
import { count } from '../usage.js';
import type { Outcome, Outcomes } from './outcome.js';

function lines(texts: string[]): string {
  return texts.map((text) => `${printable(text)}\n`).join('');
}

function placed(name: string, { line, column }: Span, text: string): string {
  return `${name}:${line}:${column}: ${text}`;
}

export function diagnosticsText(diagnostics: FileDiagnostic[], sources: Sources): string {
  return diagnostics.length > 0 ? `${showDiagnostics(diagnostics, sources, hasColor())}\n\n` : '';
}

export function requirementLines({ requirements }: Outcome, name: string): string {
  const kinds = { feature: 'feature', languageFeature: 'language extension' };
  return lines(requirements.map((each) => placed(name, each, `uses the ${kinds[each.kind]} ${each.name}`)));
}

export function holeLines({ holes }: Outcome, name: string): string {
  return lines(holes.map((hole) => placed(name, hole, `unknown, because ${hole.reason}`)));
}

/** Each guess that `--unsafe` made, with its line before and after, since someone must look at it. */
export function guessesText({ repairs }: Outcome, name: string): string {
  const guesses = repairs.filter(({ fix }) => !fix.safe);
  const shown = guesses.map(({ diagnostic, fix, source }) =>
    diagnosticsText([{ ...diagnostic, severity: 'warning', code: 'unsafe-fix', notes: [], fixes: [fix] }], {
      read: () => source,
      nameOf: () => name,
    }),
  );
  return shown.join('');
}

export function actionLines({ repairs, written, isFormatted }: Outcome, name: string): string {
  const fixes = repairs.map(
    ({ diagnostic: { line, column }, fix }) =>
      `  ${line}:${column} ${fix.message}${fix.safe ? '' : ' (unsafe)'}`,
  );
  const saved = written.filter(({ path }) => path !== STREAM);
  return lines([
    ...(fixes.length > 0 ? [`Fixed ${name}`, ...fixes] : []),
    ...(isFormatted ? [`Formatted ${name}`] : []),
    ...saved.map(({ path, bytes }) => `Wrote ${path} (${count(bytes, 'byte')})`),
  ]);
}

export function coverageLine({ shaders }: Outcomes, isVerbose: boolean): string {
  if (!shaders) return '';
  const { inFull, aroundHoles } = shaders;
  const pointer = aroundHoles > 0 && !isVerbose ? ' (--verbose names them)' : '';
  return `${count(inFull + aroundHoles, 'shader')}: ${inFull} checked in full, ${aroundHoles} around holes${pointer}\n`;
}

export function summary(outcomes: Outcome[], flags: Flags): string {
  const diagnostics = outcomes.flatMap((outcome) => outcome.diagnostics);
  const total = (severity: Severity) => diagnostics.filter((each) => each.severity === severity).length;
  const failures = (verb: string) => outcomes.filter(({ failure }) => failure?.verb === verb).length;
  const fixable = diagnostics.filter((each) => isFixable(each, flags));
  const safe = fixable.filter(({ fixes }) => fixes.some((fix) => fix.safe)).length;
  const guesses = outcomes.flatMap(({ repairs }) => repairs).filter(({ fix }) => !fix.safe).length;
  const parts = [
    failures('read') > 0 && `${failures('read')} could not be read`,
    failures('write') > 0 && `${failures('write')} could not be written`,
    (total('error') > 0 || !outcomes.some(({ failure }) => failure)) && count(total('error'), 'error'),
    total('warning') > 0 && count(total('warning'), 'warning'),
    safe > 0 && `${safe} fixable with --fix`,
    fixable.length > safe && `${fixable.length - safe} with a guess for --fix --unsafe`,
    guesses > 0 && `${count(guesses, 'unsafe fix', 'unsafe fixes')} to review`,
  ];
  return `${count(outcomes.length, 'file')}: ${parts.filter(Boolean).join(', ')}\n`;
}
