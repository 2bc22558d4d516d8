// What the guard knows of one shader module.
import { validate } from '../compile.js';
import type { PipelineDiagnostic, ShaderModuleDescriptor } from '../pipeline/descriptor-types.js';
import { reflect } from '../pipeline/reflect.js';
import type { Reflection } from '../pipeline/reflection-types.js';
import type { Diagnostic, Span } from '../types.js';
import { bestOf, isModuleError, type Odds, oddsOf } from './browser.js';
import type { Capabilities } from './capabilities.js';
import type { Fault } from './reporter.js';
import { labelOf } from './shadows.js';

/** With this line before it, a shader whose only faults are of uniformity can still be looked into. */
const LENIENCY = 'diagnostic(off, derivative_uniformity);\n';

interface CompiledModule {
  getCompilationInfo(): Promise<{ messages: readonly { type: string }[] }>;
}

/** Its public fields are the module's descriptor, which is what the core is sent. */
export class Shader implements ShaderModuleDescriptor {
  readonly code: string;
  readonly label: string;
  readonly #capabilities: Capabilities;
  readonly #diagnostics: PipelineDiagnostic[];
  readonly #needsLeniency: boolean;
  #reflection: Reflection | null | undefined;
  #verdict: Promise<boolean> | undefined;
  #isRefused: boolean | undefined;

  constructor(descriptor: ShaderModuleDescriptor, capabilities: Capabilities) {
    // WebGPU throws for a descriptor with no code.
    this.code = descriptor.code.toString();
    this.label = labelOf(descriptor);
    this.#capabilities = capabilities;
    this.#diagnostics = validate(this.code, capabilities).diagnostics.map((diagnostic) => ({
      ...diagnostic,
      stage: null,
      field: 'code',
      notes: diagnostic.notes.map((note) => ({ ...note, stage: null })),
    }));
    const isOnlyNonUniform = !this.isValid && this.#errors.every(({ code }) => code === 'non-uniform');
    this.#needsLeniency = isOnlyNonUniform && this.odds !== 'certain';
  }

  get #errors(): PipelineDiagnostic[] {
    return this.#diagnostics.filter(isModuleError);
  }

  get isValid(): boolean {
    return this.#errors.length === 0;
  }

  /** Whether Umber gave up, or the shader asks for an extension that the browser has and Umber lacks. */
  get isBeyondUmber(): boolean {
    const { features, languageFeatures } = this.#capabilities;
    return this.#errors.some((error) => {
      if (error.code !== 'unknown-extension') return gaveUp(error);
      const name = this.code.slice(error.offset, error.offset + error.length);
      return languageFeatures?.includes(name) || features.includes(name.replaceAll('_', '-'));
    });
  }

  get odds(): Odds {
    if (this.#isRefused !== undefined) return this.#isRefused ? 'certain' : 'doubtful';
    return bestOf(this.#errors.map((error) => oddsOf(error)));
  }

  get fault(): Fault | undefined {
    if (this.isValid || this.isBeyondUmber) return undefined;
    return {
      method: 'createShaderModule',
      label: this.label,
      diagnostics: this.#diagnostics,
      shaders: { module: this },
      odds: this.odds,
      isRefused: (module) => this.#ask(module as CompiledModule),
    };
  }

  #ask(module: CompiledModule): Promise<boolean> {
    this.#verdict = (async () => {
      const { messages } = await module.getCompilationInfo();
      this.#isRefused = messages.some(({ type }) => type === 'error');
      return this.#isRefused;
    })();
    return this.#verdict;
  }

  /** The browser's verdict. It has been asked about every faulty module whose refusal was not certain. */
  async isRefused(): Promise<boolean> {
    return this.#verdict ?? !this.isValid;
  }

  /** The code to check a pipeline against if the browser may skip the uniformity rule. */
  get lenientCode(): string {
    return this.#needsLeniency ? LENIENCY + this.code : this.code;
  }

  /** Moves a span from `lenientCode` to `code`. */
  inCode<T extends Span>(span: T): T {
    if (span.line === 0 || !this.#needsLeniency) return span;
    return { ...span, offset: span.offset - LENIENCY.length, line: span.line - 1 };
  }

  /** Its spans point into `lenientCode`. It is made when a bind group first needs it. */
  get reflection(): Reflection | undefined {
    if (this.#reflection === undefined) {
      this.#reflection = reflect(this.lenientCode, this.#capabilities).reflection ?? null;
    }
    return this.#reflection ?? undefined;
  }
}

export function gaveUp({ code, severity }: Diagnostic): boolean {
  return code === 'internal-error' || (code === 'limit-exceeded' && severity === 'error');
}
