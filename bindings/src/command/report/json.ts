import { diagnosticsOf, type Outcome, type Repair } from './outcome.js';

export function asJson(outcome: Outcome): object {
  const { file, ok, failure, requirements, repairs, written, reflection } = outcome;
  return {
    file,
    ok: ok && !failure,
    diagnostics: diagnosticsOf(outcome),
    requirements,
    ...(repairs.length > 0 && { fixed: true, appliedFixes: repairs.map(appliedFix) }),
    output: written?.path,
    reflection,
  };
}

function appliedFix({ diagnostic: { code, line, column, fixes } }: Repair): object {
  return { code, line, column, message: fixes[0]?.message, safe: fixes[0]?.safe };
}
