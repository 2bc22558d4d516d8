import { create, globals } from 'webgpu';
import { validateComputePipeline, validateRenderPipeline } from '../../dist/index.js';

Object.assign(globalThis, globals);
// Collecting this would take the devices with it.
export const gpu = create(['backend=null']);

/** A device of Dawn's null backend that has these of Umber's options. The caller destroys it. */
export async function deviceFor({ features, featureLevel = 'core' } = {}) {
  const adapter = await gpu.requestAdapter({ featureLevel });
  const all = [...adapter.features].filter((name) => name !== 'core-features-and-limits');
  return adapter.requestDevice({ requiredFeatures: features ?? all });
}

export function validatePipeline(descriptor, options) {
  return (descriptor.compute ? validateComputePipeline : validateRenderPipeline)(descriptor, options);
}

/** The text that a diagnostic or a note points at. */
export function textAt(descriptor, { stage, line, offset, length }) {
  return line === 0 ? undefined : descriptor[stage].module.code.slice(offset, offset + length);
}
