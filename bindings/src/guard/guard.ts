import { expectObject, expectOneOf, wrongType } from '../core/arguments.js';
import { call } from '../core/call.js';
import { instance } from '../core/instance.js';
import { capabilitiesOf, readReplacements } from './capabilities.js';
import { Certainty } from './certainty.js';
import type { ErrorScopes } from './probe.js';
import { Reporter } from './reporter.js';
import { afterwards, Shadows } from './shadows.js';
import type { Guard, GuardableDevice, GuardableGPU, GuardOptions } from './types.js';
import { Watcher } from './watcher.js';

/** The guard that each device, and each `GPU`, has now. */
const guards = /* @__PURE__ */ new WeakMap<object, Guard>();

/**
 * Checks the shaders, pipelines and bind groups of `device` before WebGPU sees them. The device and all that it
 * makes stay real WebGPU objects. A second call for the same device replaces the first guard.
 */
export function guardDevice(device: GuardableDevice, options: GuardOptions = {}): Guard {
  instance();
  if (typeof expectObject(device, 'device').createShaderModule !== 'function') {
    throw wrongType('device', 'a GPUDevice', device);
  }
  const gpu = (globalThis.navigator as { gpu?: GuardableGPU } | undefined)?.gpu;
  return deviceGuarder(options, gpu)(device);
}

/** Guards each device that is requested from `gpu` from now on, such as those that an engine makes for itself. */
export function guardGPU(gpu: GuardableGPU, options: GuardOptions = {}): Guard {
  instance();
  if (typeof gpu?.requestAdapter !== 'function') throw wrongType('gpu', 'a GPU, such as navigator.gpu', gpu);
  const guard = deviceGuarder(options, gpu);
  // A guard lives as long as its device, which must stay free to be collected.
  const deviceGuards: WeakRef<Guard>[] = [];
  const shadows = new Shadows();
  const guardNew = afterwards((device) => {
    if (shadows.isActive) deviceGuards.push(new WeakRef(guard(device as GuardableDevice)));
  });
  const installed = install(gpu, shadows, () => {
    for (const each of deviceGuards) each.deref()?.remove();
  });
  const watchAdapter = afterwards((adapter) => shadows.interceptForLife(adapter, 'requestDevice', guardNew));
  shadows.intercept(gpu, 'requestAdapter', watchAdapter);
  return installed;
}

/** Reads and checks the options once, for any number of devices. */
function deviceGuarder(
  options: GuardOptions,
  gpu: GuardableGPU | undefined,
): (device: GuardableDevice) => Guard {
  const { report = 'console' } = expectObject(options, 'options');
  if (typeof report !== 'function') expectOneOf(report, ['console', 'throw', 'throw-all'], 'options.report');
  const replacements = readReplacements(options);
  return (device) => {
    const capabilities = capabilitiesOf(device, gpu?.wgslLanguageFeatures, replacements);
    const reporter = new Reporter(report);
    const certainty = new Certainty(capabilities, Object.keys(replacements).length > 0);
    const shadows = new Shadows();
    const guard = install(device, shadows, () => call('forgetModules', '', {}));
    new Watcher(device as GuardableDevice & ErrorScopes, shadows, capabilities, certainty, reporter);
    return guard;
  };
}

/** Replaces the guard of `object` with one for `shadows`, which are yet to be put in place. */
function install(object: object, shadows: Shadows, cleanUp: () => void): Guard {
  guards.get(object)?.remove();
  const guard: Guard = {
    remove() {
      if (!shadows.isActive) return;
      shadows.remove();
      guards.delete(object);
      cleanUp();
    },
  };
  guards.set(object, guard);
  return guard;
}
