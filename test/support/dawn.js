import { lavapipeEnvironment } from '../../scripts/lib/tools.js';

/**
 * A Dawn device with every feature and the default limits. The 'null' backend gives verdicts only, and
 * 'vulkan' runs shaders on lavapipe. Call `destroy` on it, or the process may not end.
 */
export async function openDawn(backend = 'null') {
  if (backend === 'vulkan') Object.assign(process.env, lavapipeEnvironment());
  const { create, globals } = await import('webgpu');
  Object.assign(globalThis, globals);
  const gpu = create([`backend=${backend}`]);
  const adapter = await gpu.requestAdapter();
  if (!adapter) throw new Error(`Dawn has no ${backend} adapter`);
  const device = await adapter.requestDevice({ requiredFeatures: [...adapter.features] });
  // Collecting `gpu` would take the device with it.
  return Object.assign(device, { gpu });
}
