import { expectIterable, expectObject, expectOneOf, wrongType } from '../core/arguments.js';
import { call } from '../core/call.js';
import { instance } from '../core/instance.js';
import { encodeDevice } from '../core/options.js';
import { printable } from '../diagnostics/terminal-text.js';
import type { PipelineDiagnostic, PipelineOptions, ShaderModuleDescriptor } from './descriptor-types.js';
import { type Converter, makeEncoder, OPAQUE } from './encode.js';
import { formatPipelineDiagnostics, type PipelineSources } from './format.js';
import type { Guard, GuardableDevice, GuardOptions, GuardReport, PipelineMethod } from './guard-types.js';
import { encodeLimits, validateEncoded } from './validate.js';

const PIPELINE_METHODS = [
  'createComputePipeline',
  'createComputePipelineAsync',
  'createRenderPipeline',
  'createRenderPipelineAsync',
] as const;

type Method = Exclude<keyof GuardableDevice, 'features' | 'limits'>;
/** Handles one call. `proceed` makes the call that the application asked for. */
type Interceptor = (descriptor: unknown, proceed: () => unknown) => unknown;

/** The guard that each device has now. */
const guards = /* @__PURE__ */ new WeakMap<object, Guard>();

/**
 * Checks each pipeline of `device` before WebGPU sees it. The device and all that it makes stay real WebGPU
 * objects. A second call for the same device replaces the first guard.
 */
export function guardDevice(device: GuardableDevice, options: GuardOptions = {}): Guard {
  instance();
  if (typeof expectObject(device, 'device').createShaderModule !== 'function') {
    throw wrongType('device', 'a GPUDevice', device);
  }
  const { report = 'console' } = expectObject(options, 'options');
  if (typeof report !== 'function') expectOneOf(report, ['console', 'throw'], 'options.report');
  const watcher = new Watcher(capabilitiesOf(device, options));

  const checkFirst =
    (method: PipelineMethod): Interceptor =>
    (descriptor, proceed) => {
      const found = watcher.check(method, descriptor);
      if (!found) return proceed();
      if (report === 'throw') {
        const error = Object.assign(new Error(found.message), found, { name: 'GuardError' });
        if (method.endsWith('Async')) return Promise.reject(error);
        throw error;
      }
      if (report === 'console') console.error('%s', found.message);
      else report(found);
      return proceed();
    };

  guards.get(device)?.remove();
  const restorers = [
    intercept(device, 'createShaderModule', watcher.remember('modules', copyModule)),
    intercept(device, 'createBindGroupLayout', watcher.remember('groups', watcher.encoder.bindGroupLayout)),
    intercept(device, 'createPipelineLayout', watcher.remember('layouts', watcher.encoder.pipelineLayout)),
    ...PIPELINE_METHODS.map((method) => intercept(device, method, checkFirst(method))),
  ];
  const guard: Guard = {
    remove() {
      if (restorers.length === 0) return;
      for (const restore of restorers.splice(0)) restore();
      guards.delete(device);
      call('forgetModules', '', {});
    },
  };
  guards.set(device, guard);
  return guard;
}

/** Shadows a method of this one device, and returns the function that undoes it. */
function intercept(device: GuardableDevice, method: Method, interceptor: Interceptor): () => void {
  const own = Object.getOwnPropertyDescriptor(device, method);
  let active: Interceptor | undefined = interceptor;
  function wrapper(this: unknown, ...args: unknown[]): unknown {
    // Looked up each time, for tools that wrap the prototype later.
    const original = own?.value ?? Reflect.get(Object.getPrototypeOf(device), method, device);
    const proceed = () => Reflect.apply(original, this, args);
    return active && this === device ? active(args[0], proceed) : proceed();
  }
  Object.defineProperty(device, method, { value: wrapper, configurable: true, writable: true });
  return () => {
    active = undefined;
    // Another tool's wrapper may now be around this one, which then stays and only passes calls on.
    if (device[method] !== wrapper) return;
    if (own) Object.defineProperty(device, method, own);
    else Reflect.deleteProperty(device, method);
  };
}

interface Capabilities extends PipelineOptions {
  features: string[];
  languageFeatures: string[] | undefined;
}

function capabilitiesOf(device: GuardableDevice, options: PipelineOptions): Capabilities {
  const browser = (globalThis.navigator as { gpu?: { wgslLanguageFeatures?: Iterable<string> } } | undefined)
    ?.gpu;
  const ownFeatures = [...device.features];
  // A browser older than compatibility mode has neither the feature nor this limit, and is core.
  const isCompatibility =
    !ownFeatures.includes('core-features-and-limits') && 'maxStorageBuffersInVertexStage' in device.limits;
  const {
    features = ownFeatures,
    languageFeatures = browser?.wgslLanguageFeatures,
    featureLevel = isCompatibility ? 'compatibility' : 'core',
    limits,
  } = options;
  const capabilities = {
    features: [...expectIterable(features, 'options.features')],
    languageFeatures: languageFeatures && [...expectIterable(languageFeatures, 'options.languageFeatures')],
    featureLevel,
    limits: { ...encodeLimits(device.limits), ...encodeLimits(limits) },
  };
  // A wrong option is told now, and not at the first pipeline.
  encodeDevice(capabilities);
  return capabilities;
}

function copyModule(descriptor: unknown): ShaderModuleDescriptor {
  const { code, label = '' } = descriptor as ShaderModuleDescriptor;
  return { code: `${code}`, label: `${label}` };
}

/** Knows what each of a device's objects was made from, for as long as the object lives. */
class Watcher {
  readonly #made = {
    modules: new WeakMap<object, unknown>(),
    groups: new WeakMap<object, unknown>(),
    layouts: new WeakMap<object, unknown>(),
  };

  readonly encoder = makeEncoder({
    module: (value) => this.#made.modules.get(value as object) ?? OPAQUE,
    bindGroupLayout: (value) => this.#made.groups.get(value as object) ?? OPAQUE,
    pipelineLayout: (value) => this.#made.layouts.get(value as object) ?? OPAQUE,
    willIterate(iterable) {
      if ('next' in iterable) throw new Error('reading an iterator would leave nothing for WebGPU');
    },
  });

  constructor(private readonly capabilities: Capabilities) {}

  /** Keeps a copy, because applications reuse and change their descriptors. */
  remember(kind: 'modules' | 'groups' | 'layouts', copy: Converter): Interceptor {
    return (descriptor, proceed) => {
      const created = proceed();
      this.#made[kind].set(created as object, attempt(copy, descriptor));
      return created;
    };
  }

  check(method: PipelineMethod, descriptor: unknown): GuardReport | undefined {
    const kind = method.includes('Compute') ? 'compute' : 'render';
    const encoded = attempt(this.encoder[kind], descriptor) as PipelineSources | undefined;
    if (!encoded) return undefined;
    const { ok, diagnostics } = validateEncoded('guardedPipeline', kind, encoded, this.capabilities);
    if (ok) return undefined;

    const sources: GuardReport['sources'] = {};
    for (const stage of ['vertex', 'fragment', 'compute'] as const) {
      const code = encoded[stage]?.module?.code;
      if (code !== undefined) sources[stage] = code;
    }
    if (diagnostics.some((diagnostic) => this.#isBeyondUmber(diagnostic, sources))) return undefined;
    const label = `${(descriptor as { label?: string } | null)?.label ?? ''}`;
    const heading = `${method}${label && ` '${printable(label)}'`} will fail:`;
    const message = `${heading}\n\n${formatPipelineDiagnostics(encoded, diagnostics)}`;
    return { method, label, diagnostics, sources, message };
  }

  /** Whether Umber gave up, or the shader asks for an extension that the browser has and Umber lacks. */
  #isBeyondUmber(
    { code, severity, stage, offset, length }: PipelineDiagnostic,
    sources: GuardReport['sources'],
  ) {
    if (code === 'internal-error' || (code === 'limit-exceeded' && severity === 'error')) return true;
    if (code !== 'unknown-extension' || !stage) return false;
    const name = sources[stage]?.slice(offset, offset + length) ?? '';
    const { features, languageFeatures } = this.capabilities;
    return languageFeatures?.includes(name) || features.includes(name.replaceAll('_', '-'));
  }
}

/** What cannot be read is let through. If that is the application's fault, WebGPU will throw for it. */
function attempt(convert: Converter, descriptor: unknown): unknown {
  try {
    return convert(descriptor);
  } catch {
    return undefined;
  }
}
