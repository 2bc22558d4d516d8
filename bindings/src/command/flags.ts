// From the command line to settings.
import { parseArgs } from 'node:util';
import type { BindingRemap, CompileOptions } from 'umber-wgsl';
import { UsageError } from './usage.js';

const COMMANDS = ['check', 'compile', 'reflect'] as const;
export type Command = (typeof COMMANDS)[number];

const FLAGS = {
  format: { type: 'string' },
  fix: { type: 'boolean' },
  watch: { type: 'boolean', short: 'w' },
  quiet: { type: 'boolean', short: 'q' },
  features: { type: 'string', multiple: true },
  'language-features': { type: 'string', multiple: true },
  'feature-level': { type: 'string' },
  'stdin-name': { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  requirements: { type: 'boolean', only: ['check'] },
  output: { type: 'string', short: 'o', only: ['compile', 'reflect'] },
  constant: { type: 'string', short: 'c', multiple: true, only: ['compile', 'reflect'] },
  'entry-point': { type: 'string', short: 'e', only: ['compile'] },
  emit: { type: 'string', only: ['compile'] },
  'spirv-version': { type: 'string', only: ['compile'] },
  bind: { type: 'string', multiple: true, only: ['compile'] },
  'flip-y': { type: 'boolean', only: ['compile'] },
  'depth-range': { type: 'string', only: ['compile'] },
  'demote-to-helper': { type: 'boolean', only: ['compile'] },
  'no-bounds-checks': { type: 'boolean', only: ['compile'] },
  debug: { type: 'boolean', only: ['compile'] },
} as const;

export interface Settings {
  command: Command;
  paths: string[];
  format: 'text' | 'json' | 'github';
  fix: boolean;
  watch: boolean;
  quiet: boolean;
  listRequirements: boolean;
  stdinName: string;
  output: string | undefined;
  emit: 'binary' | 'assembly';
  options: CompileOptions;
}

export function readFlags(args: string[]): Settings | 'help' | 'version' {
  const { values, positionals } = parse(args);
  const [first, ...paths] = positionals;
  if (values.help || first === 'help') return 'help';
  if (values.version) return 'version';
  const command = oneOf('the command', first ?? '', COMMANDS) as Command;
  for (const [name, flag] of Object.entries(FLAGS)) {
    if (name in values && 'only' in flag && !(flag.only as readonly Command[]).includes(command)) {
      throw new UsageError(`--${name} is for ${flag.only.join(' and ')}, not for ${command}`);
    }
  }
  if (values.output === '') throw new UsageError('--output needs a path');
  const impliedForm = values.output?.endsWith('.spvasm') ? 'assembly' : 'binary';
  return {
    command,
    paths,
    format: oneOf('--format', values.format, ['text', 'json', 'github']) ?? 'text',
    fix: values.fix ?? false,
    watch: values.watch ?? false,
    quiet: values.quiet ?? false,
    listRequirements: values.requirements ?? false,
    stdinName: values['stdin-name'] ?? '<stdin>',
    output: values.output,
    emit: oneOf('--emit', values.emit, ['binary', 'assembly']) ?? impliedForm,
    options: {
      features: values.features?.flatMap(readList),
      languageFeatures: values['language-features']?.flatMap(readList),
      featureLevel: oneOf('--feature-level', values['feature-level'], ['core', 'compatibility']),
      entryPoint: values['entry-point'],
      constants: values.constant && Object.fromEntries(values.constant.map(readConstant)),
      spirvVersion: oneOf('--spirv-version', values['spirv-version'], ['1.3', '1.4', '1.5', '1.6']),
      bindings: values.bind?.map(readBinding),
      flipY: values['flip-y'],
      depthRange: values['depth-range'] === undefined ? undefined : readDepthRange(values['depth-range']),
      demoteToHelper: values['demote-to-helper'],
      boundsChecks: !values['no-bounds-checks'],
      debug: values.debug,
    },
  };
}

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true });
  } catch (error) {
    // Node follows its first sentence with several lines of advice.
    const reason = (error as Error).message.split(/\.\s/)[0] ?? '';
    throw new UsageError(`${reason.charAt(0).toLowerCase()}${reason.slice(1)}; see umber --help`);
  }
}

function oneOf<const T extends string>(what: string, value: string | undefined, choices: readonly T[]) {
  if (value === undefined || choices.includes(value as T)) return value as T | undefined;
  const list = `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`;
  throw new UsageError(`${what} must be ${list}${value && `, not '${value}'`}; see umber --help`);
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
