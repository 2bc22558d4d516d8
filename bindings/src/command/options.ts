// From flags to the library's options.
import type { BindingRemap, CompileOptions } from 'umber-wgsl';
import type { Flags } from './flags.js';
import { oneOf, UsageError } from './usage.js';

export function optionsOf(flags: Flags): CompileOptions {
  return {
    features: flags.features?.flatMap(readList),
    languageFeatures: flags['language-features']?.flatMap(readList),
    featureLevel: oneOf('--feature-level', flags['feature-level'], ['core', 'compatibility']),
    entryPoint: flags['entry-point'],
    constants: flags.constant && Object.fromEntries(flags.constant.map(readConstant)),
    spirvVersion: oneOf('--spirv-version', flags['spirv-version'], ['1.3', '1.4', '1.5', '1.6']),
    bindings: flags.bind?.map(readBinding),
    flipY: flags['flip-y'],
    depthRange: flags['depth-range'] === undefined ? undefined : readDepthRange(flags['depth-range']),
    demoteToHelper: flags['demote-to-helper'],
    boundsChecks: !flags['no-bounds-checks'],
    debug: flags.debug,
  };
}

function readList(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

function readConstant(text: string): [string, number | boolean] {
  const [, name, value = ''] = /^\s*([^=\s]+)\s*=\s*(\S+)\s*$/.exec(text) ?? [];
  if (name && (value === 'true' || value === 'false')) return [name, value === 'true'];
  if (name && Number.isFinite(Number(value))) return [name, Number(value)];
  throw new UsageError(`--constant takes NAME=VALUE with a plain number, true or false, not '${text}'`);
}

function readBinding(text: string): BindingRemap {
  const numbers = /^(\d+):(\d+)=(\d+):(\d+)$/.exec(text)?.slice(1).map(Number);
  if (!numbers?.every((number) => number < 2 ** 32)) {
    throw new UsageError(`--bind takes GROUP:BINDING=SET:BINDING, such as 1:0=0:4, not '${text}'`);
  }
  const [group, binding, set, toBinding] = numbers as [number, number, number, number];
  return { group, binding, to: { set, binding: toBinding } };
}

function readDepthRange(text: string): [number, number] {
  const [min = Number.NaN, max = Number.NaN] = /^([\d.]+):([\d.]+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (min <= max && max <= 1) return [min, max];
  throw new UsageError(`--depth-range takes MIN:MAX with 0 <= MIN <= MAX <= 1, not '${text}'`);
}
