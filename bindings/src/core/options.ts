// The options that several calls share, checked and in the form that the core reads.

import type { BindingRemap, Constants, Holes, Options } from '../types.js';
import {
  expectArray,
  expectIterable,
  expectObject,
  expectOneOf,
  expectString,
  expectU32,
  wrongType,
} from './arguments.js';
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

/** Each range crosses as the steps to its start and to its end, so that one pass turns them all into bytes. */
export function encodeHoles(holes: Holes, source: string): object | undefined {
  const { ranges = [], names = [] } = expectObject(holes, 'options.holes');
  for (const name of expectArray(names, 'options.holes.names'))
    expectString(name, 'each of options.holes.names');
  for (const [index, range] of expectArray(ranges, 'options.holes.ranges').entries()) {
    const name = `options.holes.ranges[${index}]`;
    const { offset, length } = expectObject(range, name);
    if (
      expectU32(offset, `${name}.offset`) + expectU32(length, `${name}.length`) > source.length ||
      !length
    ) {
      throw new TypeError(`${name} must cover at least one character, and lie within the source`);
    }
  }
  let at = 0;
  const stepTo = (offset: number) => {
    const step = Math.max(offset - at, 0);
    at += step;
    return step;
  };
  const sorted = [...ranges].sort((a, b) => a.offset - b.offset);
  const steps = sorted.map(({ offset, length }) => [stepTo(offset), stepTo(offset + length)]);
  return steps.length + names.length > 0 ? { steps, names } : undefined;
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

export function encodeBindings(bindings: readonly BindingRemap[], listName: string): number[][] {
  return expectArray(bindings, listName).map((remap, index) => {
    const name = `${listName}[${index}]`;
    const to = expectObject(expectObject(remap, name).to, `${name}.to`);
    return [
      expectU32(remap.group, `${name}.group`),
      expectU32(remap.binding, `${name}.binding`),
      expectU32(to.set, `${name}.to.set`),
      expectU32(to.binding, `${name}.to.binding`),
    ];
  });
}
