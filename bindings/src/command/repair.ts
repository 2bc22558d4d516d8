// `--fix`.
import type { Diagnostic } from 'umber-wgsl';
import { bestFix, EditPlan } from '../diagnostics/fixes.js';
import { lintRules } from '../editor/lint-rules.js';
import { FileError } from '../files/file-error.js';
import type { TextFile } from '../files/text-file.js';
import type { Analysis, FileReport } from '../project/index.js';
import type { Flags } from './flags.js';
import type { Outcomes, Repair } from './report/outcome.js';
import { isAskedFor, pathsOf, type Unit, type Workspace } from './workspace.js';

/** One fix can uncover the next, but two could also undo each other for ever. */
const MAX_ROUNDS = 20;

interface Draft {
  original: TextFile;
  text: TextFile;
  repairs: Repair[];
}

/** Fixes the unit's files in memory until no fix is left, and then writes each once. */
export async function repair(
  workspace: Workspace,
  unit: Unit,
  analysis: Analysis,
  flags: Flags,
  outcomes: Outcomes,
): Promise<void> {
  const { project } = unit;
  const drafts = new Map<string, Draft>();
  for (let round = 0, isSettled = false; round < MAX_ROUNDS && !isSettled; round++) {
    isSettled = true;
    for (const report of project.check(analysis, pathsOf(unit)).files) {
      const { file, source } = report;
      const { edits, repairs } = chooseFixes(report, flags);
      if (edits.length === 0 || !isAskedFor(unit, file) || outcomes.hasFailed(file)) continue;
      await outcomes.attempt(file, () => {
        const original = drafts.get(file)?.original ?? workspace.textOf(file);
        const draft = drafts.get(file) ?? { original, text: original, repairs: [] };
        if (draft.text.source !== source)
          throw new FileError('write', workspace.nameOf(file), 'it changed after it was read');
        const text = draft.text.withEdits(edits);
        drafts.set(file, { original, text, repairs: draft.repairs.concat(repairs) });
        project.overlay(file, text.source);
        isSettled = false;
      });
    }
  }
  for (const [file, { original, text, repairs }] of drafts) {
    await outcomes.attempt(file, async () => {
      await workspace.save(project, file, original, text);
      outcomes.of(file).repairs = repairs;
    });
  }
}

/** What a lint only warns of is sound code, which is changed only when the lints are asked for by name. */
export function isFixable({ code, severity, fixes }: Diagnostic, flags: Flags): boolean {
  return fixes.length > 0 && (severity === 'error' || !Object.hasOwn(lintRules, code) || flags.lint === true);
}

function chooseFixes({ source, diagnostics }: FileReport, flags: Flags) {
  const plan = new EditPlan(source.length);
  const repairs = diagnostics.flatMap((diagnostic): Repair[] => {
    const fix = isFixable(diagnostic, flags) && bestFix(diagnostic.fixes, !flags.unsafe);
    return fix && plan.add(fix.edits) ? [{ diagnostic, fix, source }] : [];
  });
  return { edits: plan.edits, repairs };
}
