// In the worker: a shader's reflection once some overrides have been given values.

import { type Constants, type Override, type Reflection, reflect } from 'umber-wgsl';

const ORIGINAL = '_asDeclared';

/**
 * Reflection gives each initializer's value at the other overrides' defaults. So each override that has a
 * value is renamed, and its name declared again with that value, for the other initializers to see.
 */
function currentDefaults(source: string, overrides: Override[], constants: Constants): Override[] {
  let text = source;
  for (const { name, id, type, span } of overrides.toReversed()) {
    const value = Object.hasOwn(constants, id ?? name) ? Number(constants[id ?? name]) : undefined;
    if (value === undefined) continue;
    const end = span.offset + span.length;
    const literal = type.startsWith('f') ? value.toExponential() : value;
    text = `${text.slice(0, end)}${ORIGINAL}${text.slice(end)}\noverride ${name} = ${type}(${literal});`;
  }
  const changed = reflect(text).reflection?.overrides ?? overrides;
  return overrides.map((override, index) => ({ ...override, default: changed[index]?.default ?? null }));
}

/** Workgroup sizes and the defaults of other overrides follow `constants`. `undefined` if those are refused. */
export function specialize(source: string, constants: Constants): Reflection | undefined {
  const { reflection } = reflect(source, { constants });
  return reflection && { ...reflection, overrides: currentDefaults(source, reflection.overrides, constants) };
}
