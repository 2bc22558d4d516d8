// The options that several calls share, checked and in the form that the core reads.

import type { Constants, Options } from '../types.js';
import { expectIterable, expectObject, expectOneOf, expectString, wrongType } from './arguments.js';
import { type DeviceBits, instance } from './instance.js';

const ALL = 0xffffffff;
const MAX_REMEMBERED_NAMES = 256;

/** The core alone knows the names and what each implies, so it is asked once about each. */
const remembered = {
  featureBits: /* @__PURE__ */ new Map<string, number>(),
  languageFeatureBits: /* @__PURE__ */ new Map<string, number>(),
};

function bitsOf(
  names: Iterable<string> | undefined,
  lookup: keyof typeof remembered,
  option: string,
): number {
  if (names === undefined) return ALL;
  const known = remembered[lookup];
  let all = 0;
  for (const name of expectIterable(names, option)) {
    let bits = known.get(name);
    if (bits === undefined) {
      bits = instance().bitsOf(lookup, expectString(name, `each of ${option}`));
      if (known.size < MAX_REMEMBERED_NAMES) known.set(name, bits);
    }
    all |= bits;
  }
  return all >>> 0;
}

export function encodeDevice({ features, languageFeatures, featureLevel, limits }: Options): DeviceBits {
  if (featureLevel !== undefined)
    expectOneOf(featureLevel, ['core', 'compatibility'], 'options.featureLevel');
  if (limits !== undefined) expectObject(limits, 'options.limits');
  return {
    features: bitsOf(features, 'featureBits', 'options.features'),
    languageFeatures: bitsOf(languageFeatures, 'languageFeatureBits', 'options.languageFeatures'),
    compatibility: featureLevel === 'compatibility',
  };
}

/** As in WebGPU, a value is finite and a boolean counts as a number. JSON would lose the sign of zero. */
export function encodeConstants(constants: Constants, name: string): Record<string, number | '-0'> {
  if (constants instanceof Map) throw wrongType(name, 'a plain object', constants);
  return Object.fromEntries(
    Object.entries(expectObject(constants, name)).map(([key, value]) => {
      if (typeof value !== 'boolean' && !Number.isFinite(value)) {
        throw wrongType(`${name}.${key}`, 'a finite number or a boolean', value);
      }
      return [key, Object.is(value, -0) ? '-0' : Number(value)];
    }),
  );
}
