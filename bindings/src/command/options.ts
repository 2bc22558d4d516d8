// From flags to the library's options.
import type { BindingRemap, CompileOptions } from 'umber-wgsl';
import type { LintOptions } from 'umber-wgsl/editor';
import { browserNames, lintRules, lintSeverities } from '../editor/lint-rules.js';
import type { ExpandOptions } from '../project/index.js';
import type { Flags } from './flags.js';
import { oneOf, UsageError } from './usage.js';

const FEATURE_LEVELS = ['core', 'compatibility'] as const;

export function optionsOf(flags: Flags): CompileOptions {
  const device = oneOf('--device', flags.device, FEATURE_LEVELS);
  return {
    features: flags.features?.flatMap(readList),
    languageFeatures: flags['language-features']?.flatMap(readList),
    featureLevel: oneOf('--feature-level', flags['feature-level'], FEATURE_LEVELS) ?? device,
    limits: flags.limit && Object.fromEntries(flags.limit.map(readLimit)),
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

export function expandOptionsOf({ variant, define }: Flags): ExpandOptions {
  return { variant, defines: define && Object.fromEntries(define.map(readDefine)) };
}

export function lintOptionsOf({ rule, browsers }: Flags): Pick<LintOptions, 'rules' | 'browsers'> {
  return {
    rules: rule && Object.fromEntries(rule.map(readRule)),
    browsers: browsers
      ?.flatMap(readList)
      .flatMap((name) => oneOf('each of --browsers', name, browserNames) ?? []),
  };
}

function readRule(text: string): [string, string | undefined] {
  const [name = '', severity = ''] = text.split('=');
  oneOf('the rule in --rule', name, Object.keys(lintRules));
  return [name, oneOf(`the severity in --rule ${name}=`, severity, lintSeverities)];
}

function readDefine(text: string): [string, string | boolean] {
  const [, name, value = 'true'] = /^(\p{XID_Continue}+)(?:=(.*))?$/su.exec(text) ?? [];
  if (!name) throw new UsageError(`--define takes NAME or NAME=VALUE, not '${text}'`);
  return [name, value === 'true' || value === 'false' ? value === 'true' : value];
}

function readLimit(text: string): [string, number] {
  const [, name, value] = /^(max\w+)=(\d+)$/.exec(text) ?? [];
  if (!name) throw new UsageError(`--limit takes NAME=VALUE, such as maxBindGroups=8, not '${text}'`);
  return [name, Number(value)];
}

export function readList(text: string): string[] {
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
