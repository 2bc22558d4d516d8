import path from 'node:path';
import { withLock } from '../../../scripts/lib/cache.js';
import { buildNative } from '../../../scripts/lib/cmake.js';
import { ROOT } from '../../../scripts/lib/process.js';
import { lavapipeEnvironment, nativePrefix } from '../../../scripts/lib/tools.js';

export const driverEnvironment = {
  ...process.env,
  ...lavapipeEnvironment(),
  // Dawn opens the Vulkan loader by name.
  LD_LIBRARY_PATH: path.join(nativePrefix(), 'lib'),
  // Each shader runs once on little data, so the driver's time goes into compiling it.
  GALLIVM_PERF: 'nopt',
  LP_NUM_THREADS: '1',
  MESA_SHADER_CACHE_DISABLE: 'true',
};

/** Brings a program of `../CMakeLists.txt` up to date, and returns its path. Test files run side by side. */
export function nativeProgram(name) {
  let folder;
  withLock(path.join(ROOT, 'build', 'gpu.lock'), () => {
    folder = buildNative({ targets: [name] });
  });
  return path.join(folder, name);
}

/** The built package. It is loaded late, so that checking the tests on Dawn needs no build. */
export async function loadUmber() {
  const umber = await import('../../../dist/index.js');
  await umber.init();
  return umber;
}
