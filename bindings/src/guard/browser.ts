// Whether this browser refuses what the specification does. It answers only asynchronously, and the guard often has
// to act at once, so what is known of each implementation is here. docs/guard.md has the measurements.
import type { PipelineDiagnostic } from '../pipeline/descriptor-types.js';

/** How far the browser can be relied on to refuse a fault. */
export type Odds = 'certain' | 'likely' | 'doubtful';

/** Rules that Firefox skips, wholly or in the common cases. */
const OFTEN_SKIPPED = /^(?:non-uniform|aliased-pointer|skipped-declaration|endless-loop|needs-parentheses)$/;
/** Codes of which Tint accepts a few rare cases. */
const SELDOM_SKIPPED_BY_TINT = /^(?:invalid-literal|not-constant|value-out-of-range)$/;

/** Umber's verdicts are compared with Dawn's, which is in every browser built on Chromium, and serves Node. */
function isDawn(): boolean {
  return /Chrome\/|^Node/.test(globalThis.navigator?.userAgent ?? 'Node');
}

export function isModuleError({ field, severity }: PipelineDiagnostic): boolean {
  return severity === 'error' && /(?:^|\.module\.)code$/.test(field);
}

type Targets = readonly ({ format?: unknown } | null)[];

/** `targets` are those of the pipeline, if the fault is a pipeline's. */
export function oddsOf(error: PipelineDiagnostic, targets: Targets = []): Odds {
  const { code, message } = error;
  if (!isDawn()) {
    return OFTEN_SKIPPED.test(code) || message.includes('maxComputeWorkgroupStorageSize')
      ? 'doubtful'
      : 'likely';
  }
  if (isModuleError(error)) return SELDOM_SKIPPED_BY_TINT.test(code) ? 'likely' : 'certain';
  const isKnownDifference =
    (message.includes('needs a colour target') && targets.length > 0) ||
    (message.includes('BytesPerSample') && targets.some((target) => target?.format === 'rgba8snorm')) ||
    (code === 'compatibility-mode' && message.includes('sample_mask'));
  return isKnownDifference ? 'doubtful' : 'certain';
}

/** One refused fault is enough for a call to fail. */
export function bestOf(odds: Odds[]): Odds {
  return odds.includes('certain') ? 'certain' : odds.includes('likely') ? 'likely' : 'doubtful';
}

export interface ErrorScopes {
  pushErrorScope(filter: 'validation'): void;
  popErrorScope(): Promise<unknown>;
}

/** Makes a call once more, in a scope of its own, so that the application's scopes see what they would have. */
export async function refusesCall(device: ErrorScopes, call: () => unknown): Promise<boolean> {
  device.pushErrorScope('validation');
  let error: Promise<unknown>;
  try {
    call();
  } finally {
    error = device.popErrorScope();
  }
  return Boolean(await error);
}
