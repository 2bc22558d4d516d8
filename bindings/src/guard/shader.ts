// What the guard knows of one shader module.
import { validate } from '../compile.js';
import type { PipelineDiagnostic, ShaderModuleDescriptor } from '../pipeline/descriptor-types.js';
import { reflect } from '../pipeline/reflect.js';
import type { Reflection } from '../pipeline/reflection-types.js';
import type { Diagnostic, Span } from '../types.js';
import type { Capabilities } from './capabilities.js';
import { type Certainty, isModuleError } from './certainty.js';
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
  #willFail: boolean;

  constructor(descriptor: ShaderModuleDescriptor, capabilities: Capabilities, certainty: Certainty) {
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
    this.#willFail = certainty.refusesAny(this.#errors, { sources: [this.code] });
    const isOnlyNonUniform = !this.isValid && this.#errors.every(({ code }) => code === 'non-uniform');
    this.#needsLeniency = isOnlyNonUniform && !this.#willFail;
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

  /** Whether the browser is sure to refuse it, or has said so. */
  get willFail(): boolean {
    return this.#willFail;
  }

  get hasDeadCode(): boolean {
    return this.#diagnostics.some(({ code }) => code === 'unreachable-code');
  }

  get fault(): Fault | undefined {
    if (this.isValid || this.isBeyondUmber) return undefined;
    return {
      method: 'createShaderModule',
      label: this.label,
      diagnostics: this.#diagnostics,
      shaders: { module: this },
      isCertain: this.#willFail,
      isRefused: (module) => this.#ask(module as CompiledModule),
    };
  }

  async #ask(module: CompiledModule): Promise<boolean> {
    const { messages } = await module.getCompilationInfo();
    this.#willFail = messages.some(({ type }) => type === 'error');
    return this.#willFail;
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
