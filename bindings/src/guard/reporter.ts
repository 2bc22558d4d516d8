// Decides what becomes of a faulty call: whether it throws, and what is said, to whom and when.
import { formatDiagnostics } from '../diagnostics/format.js';
import { printable } from '../diagnostics/terminal-text.js';
import type { PipelineDiagnostic, ShaderModuleDescriptor } from '../pipeline/descriptor-types.js';
import { formatPipelineDiagnostics, type PipelineSources } from '../pipeline/format.js';
import { isModuleError } from './certainty.js';
import type { GuardedMethod, GuardOptions, GuardReport } from './types.js';

export interface Fault {
  method: GuardedMethod;
  label: string;
  diagnostics: PipelineDiagnostic[];
  /** The shader of each stage or, for `createShaderModule`, the one that is created. */
  shaders: PipelineSources & { module?: ShaderModuleDescriptor };
  /** Whether it is known already that the browser refuses the call. */
  isCertain: boolean;
  /** Asks the browser, once the call has been made and has returned `created`. */
  isRefused(created: unknown): Promise<boolean>;
}

type Severity = GuardReport['severity'];

/** So that a page which makes ever new faults does not grow without end. */
const MAX_REMEMBERED = 4096;

export class Reporter {
  readonly #shown = new Set<string>();

  constructor(private readonly mode: NonNullable<GuardOptions['report']>) {}

  /** Returns, or throws, what the application's call does. Only a call that fails is an error, or throws. */
  handle(fault: Fault | undefined, proceed: () => unknown): unknown {
    if (!fault) return proceed();
    const throws = this.mode === 'throw-all' || (this.mode === 'throw' && isPipeline(fault));
    const isAsync = fault.method.endsWith('Async');
    if (fault.isCertain) {
      if (throws && isAsync) return Promise.reject(errorOf(fault));
      if (throws) throw errorOf(fault);
      this.#tell(fault, 'error', isPipeline(fault));
      return proceed();
    }

    const failed = (error: unknown): never => {
      if (throws) throw errorOf(fault);
      this.#tell(fault, 'error');
      throw error;
    };
    let created: unknown;
    try {
      created = proceed();
    } catch (error) {
      failed(error);
    }
    if (isAsync) {
      return (created as Promise<unknown>).then((pipeline) => {
        this.#tell(fault, 'warning');
        return pipeline;
      }, failed);
    }
    fault.isRefused(created).then(
      (isRefused) => this.#tell(fault, isRefused ? 'error' : 'warning'),
      // The browser has shut its WebGPU down, so there is no verdict to report.
      () => {},
    );
    return created;
  }

  /** Only where a pipeline fails may a callback's exception reach the application. */
  #tell(fault: Fault, severity: Severity, mayThrow = false): void {
    if (typeof this.mode !== 'function') {
      this.#log(fault, severity);
      return;
    }
    try {
      this.mode(reportOf(fault, severity));
    } catch (error) {
      if (mayThrow) throw error;
      console.error(error);
    }
  }

  #log(fault: Fault, severity: Severity): void {
    if (this.#shown.size > MAX_REMEMBERED) this.#shown.clear();
    const diagnostics = fault.diagnostics.filter((diagnostic) => {
      const { stage, field, offset, message } = diagnostic;
      // An error in a shader is the same one for its module and for every pipeline.
      const place = isModuleError(diagnostic)
        ? (stage ? fault.shaders[stage]?.module : fault.shaders.module)?.code.length
        : [fault.method, fault.label, field];
      const key = JSON.stringify([severity, place, offset, message]);
      return !this.#shown.has(key) && this.#shown.add(key);
    });
    if (!diagnostics.some((diagnostic) => diagnostic.severity === 'error')) return;
    const { message } = reportOf({ ...fault, diagnostics }, severity);
    console[severity === 'error' ? 'error' : 'warn']('%s', message);
  }
}

function isPipeline({ method }: Fault): boolean {
  return method.includes('Pipeline');
}

function errorOf(fault: Fault): Error {
  const report = reportOf(fault, 'error');
  return Object.assign(new Error(report.message), report, { name: 'GuardError' });
}

function reportOf({ method, label, diagnostics: found, shaders }: Fault, severity: Severity): GuardReport {
  const diagnostics = found.map((each) => (each.severity === 'error' ? { ...each, severity } : each));
  const { module, ...stages } = shaders;
  const sources: GuardReport['sources'] = module ? { module: module.code } : {};
  for (const stage of ['vertex', 'fragment', 'compute'] as const) {
    const code = stages[stage]?.module?.code;
    if (code !== undefined) sources[stage] = code;
  }
  const subject = label && `${method.startsWith('create') ? '' : ' with'} '${printable(label)}'`;
  const outcome = severity === 'error' ? 'will fail' : 'works in this browser, but is not portable';
  const details = module
    ? formatDiagnostics(module.code, diagnostics, { file: module.label || 'shader' })
    : formatPipelineDiagnostics(stages, diagnostics);
  return {
    method,
    severity,
    label,
    diagnostics,
    sources,
    message: `${method}${subject} ${outcome}:\n\n${details}`,
  };
}
