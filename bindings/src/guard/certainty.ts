// Which faults this browser is sure to refuse. It gives its own verdict only asynchronously, so these are the only
// ones that the guard acts on at once. docs/guard.md has the measurements.
import { encodeDevice } from '../core/options.js';
import type { PipelineDiagnostic } from '../pipeline/descriptor-types.js';
import type { Capabilities } from './capabilities.js';

/** What a fault was found in. */
export interface Setting {
  /** The shaders that are involved. */
  sources: string[];
  hasDeadCode?: boolean;
  /** The formats of a render pipeline's targets. */
  formats?: unknown[];
}

/** Faults that leave nothing to run: a text that cannot be read, or parts of a pipeline that do not meet. */
const REFUSED_EVERYWHERE = [
  ...['expected-token', 'foreign-syntax', 'outdated-syntax', 'unterminated-comment', 'reserved-name'],
  ...['unknown-name', 'unknown-member', 'invalid-swizzle', 'redeclaration', 'cyclic-declaration'],
  ...['unknown-entry-point', 'missing-override', 'device-limit', 'missing-feature', 'unsupported-format'],
  ...['invalid-pipeline-layout', 'missing-binding', 'binding-mismatch', 'invalid-vertex-buffer'],
  ...['vertex-input-mismatch', 'inter-stage-mismatch', 'fragment-output-mismatch', 'invalid-render-state'],
];

/** The rules among those that Firefox applies only in part. It also cuts a name short at a NUL. */
const SKIPPED_BY_FIREFOX = /an extension in|maxCompute|alpha to coverage|to sample '|\0/;

/** The differences that docs/conformance.md and docs/pipelines.md list, where Dawn is the more lenient. */
function dawnMayAccept(error: PipelineDiagnostic, { sources, hasDeadCode, formats = [] }: Setting): boolean {
  const says = (pattern: RegExp) => pattern.test(error.message);
  const has = (pattern: RegExp) => sources.some((source) => pattern.test(source));
  return (
    says(/^'0x\S+' cannot be represented exactly|no device has subgroups/i) ||
    says(/of 'ldexp' is \D*\d{10}/) ||
    ((error.code === 'not-constant' || says(/size is an override/)) && isAfterShortCircuit(error, sources)) ||
    (hasDeadCode === true && error.field.endsWith('.constants') && !error.code.endsWith('-override')) ||
    (says(/needs a colour target/) && formats.length > 0) ||
    (says(/BytesPerSample/) && formats.includes('rgba8snorm')) ||
    (says(/sample_mask/) && error.code === 'compatibility-mode') ||
    (says(/\bbytes\b|minBindingSize/) && has(/ptr\s*<\s*\w+\s*,\s*buffer\b/))
  );
}

function isAfterShortCircuit({ offset }: PipelineDiagnostic, sources: string[]): boolean {
  return sources.some((source) => /&&|\|\|/.test(source.slice(source.lastIndexOf(';', offset) + 1, offset)));
}

export function isModuleError({ field, severity }: PipelineDiagnostic): boolean {
  return severity === 'error' && /(?:^|\.module\.)code$/.test(field);
}

export class Certainty {
  /** Umber's verdicts are compared with Dawn's, which is in every browser built on Chromium, and serves Node. */
  readonly #isDawn: boolean;
  readonly #hasNewerLanguage: boolean;
  readonly #hasNewerFeature: boolean;

  /** With `isOtherDevice`, faults are those of a device that the options describe, and this browser has no say. */
  constructor(
    { features, languageFeatures = [] }: Capabilities,
    private readonly isOtherDevice: boolean,
  ) {
    // Only Chromium has `userAgentData`, and a browser that takes on another's name does not gain it.
    const host = globalThis.navigator as { userAgent?: string } | undefined;
    this.#isDawn = !host || 'userAgentData' in host || (host.userAgent ?? 'Node').startsWith('Node');
    this.#hasNewerFeature = features.some((name) => !encodeDevice({ features: [name] }).features);
    this.#hasNewerLanguage = languageFeatures.some(
      (name) => !name.startsWith('chromium_') && !encodeDevice({ languageFeatures: [name] }).languageFeatures,
    );
  }

  /** One refused fault is enough for a module or a pipeline to fail. */
  refusesAny(errors: PipelineDiagnostic[], setting: Setting): boolean {
    return errors.some((error) => this.isOtherDevice || this.#refuses(error, setting));
  }

  /** No program relies on a bind group throwing, so in another browser each one waits for its verdict. */
  refusesBindGroup(errors: PipelineDiagnostic[], setting: Setting): boolean {
    return (this.isOtherDevice || this.#isDawn) && this.refusesAny(errors, setting);
  }

  #refuses(error: PipelineDiagnostic, setting: Setting): boolean {
    // A language extension is on without any directive, so one that Umber lacks may give any text a meaning.
    if (this.#hasNewerLanguage && isModuleError(error)) return false;
    // A feature may bring a format. A browser that does not know a value throws, so that verdict comes at once.
    if (this.#hasNewerFeature && error.code === 'invalid-descriptor' && error.message.includes("cannot be '"))
      return false;
    if (dawnMayAccept(error, setting)) return false;
    return (
      this.#isDawn || (REFUSED_EVERYWHERE.includes(error.code) && !SKIPPED_BY_FIREFOX.test(error.message))
    );
  }
}
