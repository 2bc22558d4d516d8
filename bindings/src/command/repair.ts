// `--fix`.
import type { Diagnostic } from 'umber-wgsl';
import { bestFix, EditPlan } from '../diagnostics/fixes.js';
import type { TextFile } from '../files/text-file.js';
import type { Repair } from './report/outcome.js';

/** One fix can uncover the next, but two could also undo each other for ever. */
const MAX_ROUNDS = 20;

export function repair(
  original: TextFile,
  diagnose: (source: string) => Diagnostic[],
  safeOnly: boolean,
): { text: TextFile; repairs: Repair[] } {
  let text = original;
  const repairs: Repair[] = [];
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const { source } = text;
    const plan = new EditPlan(source.length);
    for (const diagnostic of diagnose(source)) {
      const fix = bestFix(diagnostic.fixes, safeOnly);
      if (fix && plan.add(fix.edits)) repairs.push({ diagnostic: { ...diagnostic, fixes: [fix] }, source });
    }
    if (plan.edits.length === 0) break;
    text = text.withEdits(plan.edits);
  }
  return { text, repairs: text.source === original.source ? [] : repairs };
}
