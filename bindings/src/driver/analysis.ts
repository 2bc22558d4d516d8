// What is asked of each shader, from the configuration and the caller's own options.
import type { Options, ReflectOptions, ValidateResult } from 'umber-wgsl';
import { deviceDiagnostics } from './device-limits.js';
import { distinct } from './distinct.js';

/** What the caller gave wins over the configuration's, and its limits do so one by one. */
export function withOverrides<Given extends Options>(configured: Options, given: Given): Options & Given {
  const defined = Object.entries(given).filter(([, value]) => value !== undefined);
  const limits = configured.limits && given.limits && { limits: { ...configured.limits, ...given.limits } };
  return Object.assign({}, configured, Object.fromEntries(defined) as Given, limits);
}

/** `result`, which is about `text`, with what the device's limits add to it. */
export function withDeviceLimits<Result extends ValidateResult>(
  result: Result,
  text: string,
  options: ReflectOptions,
): Result {
  const found = deviceDiagnostics(text, options);
  if (found.length === 0) return result;
  return {
    ...result,
    ok: false,
    diagnostics: distinct([...result.diagnostics, ...found]),
  };
}
