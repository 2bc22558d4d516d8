// The device that calls are checked against: the real one, but for what the options replace.
import { expectIterable } from '../core/arguments.js';
import { encodeDevice } from '../core/options.js';
import type { PipelineOptions } from '../pipeline/descriptor-types.js';
import { encodeLimits } from '../pipeline/validate.js';
import type { GuardableDevice } from './types.js';

export interface Capabilities extends PipelineOptions {
  features: string[];
  languageFeatures: string[] | undefined;
  limits: Record<string, number>;
}

/** What the options say of a device, read once and checked, so that a wrong one is told now. */
export function readReplacements(options: PipelineOptions): Partial<Capabilities> {
  const { features, languageFeatures, featureLevel, limits } = options;
  const replacements = {
    ...(features !== undefined && { features: [...expectIterable(features, 'options.features')] }),
    ...(languageFeatures !== undefined && {
      languageFeatures: [...expectIterable(languageFeatures, 'options.languageFeatures')],
    }),
    ...(featureLevel !== undefined && { featureLevel }),
    ...(limits !== undefined && { limits: readLimits(limits) }),
  };
  encodeDevice(replacements);
  return replacements;
}

export function capabilitiesOf(
  device: GuardableDevice,
  languageFeatures: Iterable<string> | undefined,
  replacements: Partial<Capabilities>,
): Capabilities {
  const features = [...device.features];
  // A browser older than compatibility mode has neither the feature nor this limit, and is core.
  const isCompatibility =
    !features.includes('core-features-and-limits') && 'maxStorageBuffersInVertexStage' in device.limits;
  return {
    features,
    languageFeatures: languageFeatures && [...languageFeatures],
    featureLevel: isCompatibility ? 'compatibility' : 'core',
    ...replacements,
    limits: { ...readLimits(device.limits), ...replacements.limits },
  };
}

/** The core takes the maxima. Bind groups need the alignments too. */
function readLimits(limits: object): Record<string, number> {
  const read = encodeLimits(limits);
  for (const name of ['minUniformBufferOffsetAlignment', 'minStorageBufferOffsetAlignment']) {
    const value = Reflect.get(limits, name);
    if (typeof value === 'number') read[name] = value;
  }
  return read;
}
