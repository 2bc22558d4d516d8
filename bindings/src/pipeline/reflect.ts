import { expectObject, optional } from '../core/arguments.js';
import { call } from '../core/call.js';
import { encodeConstants } from '../core/options.js';
import type { ReflectOptions, ReflectResult } from './reflection-types.js';

/** Describes the entry points, resources, types, overrides and constants of a valid shader. */
export function reflect(source: string, options: ReflectOptions = {}): ReflectResult {
  const constants = optional(
    encodeConstants,
    expectObject(options, 'options').constants,
    'options.constants',
  );
  return call('reflect', source, options, { constants }) as ReflectResult;
}
