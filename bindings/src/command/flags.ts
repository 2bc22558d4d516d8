// Every flag, with its line of the help, and the reading of the command line.
import { parseArgs } from 'node:util';
import { list, UsageError } from './usage.js';

export interface Flag {
  type: 'string' | 'boolean';
  short?: string;
  multiple?: boolean;
  /** What the help calls its value. */
  value?: string;
  help: string;
}

/** Flags that only some commands take. */
function only<const Group extends Record<string, Flag>>(commands: string[], flags: Group) {
  type Limited = { [Name in keyof Group]: Group[Name] & { commands: string[] } };
  return Object.fromEntries(
    Object.entries(flags).map(([name, flag]) => [name, { ...flag, commands }]),
  ) as Limited;
}

export const FLAGS = {
  help: { type: 'boolean', short: 'h', help: 'Print this help' },
  version: { type: 'boolean', short: 'v', help: 'Print the version' },
  quiet: { type: 'boolean', short: 'q', help: 'Print no summary' },
  ...only(['check', 'fmt', 'compile', 'reflect', 'types'], {
    format: { type: 'string', value: 'FORMAT', help: 'text (default), json or github' },
    'stdin-name': { type: 'string', value: 'NAME', help: 'The file that standard input stands for' },
    'deny-warnings': { type: 'boolean', help: 'Exit with 1 for a warning too' },
  }),
  ...only(['check', 'compile', 'reflect', 'types'], {
    fix: { type: 'boolean', help: 'Apply the safe fixes to the files, and list them' },
    unsafe: { type: 'boolean', help: 'With --fix, also apply the guesses, and show each' },
    watch: { type: 'boolean', short: 'w', help: 'Run again whenever a file changes' },
    features: {
      type: 'string',
      multiple: true,
      value: 'LIST',
      help: "The device's features, such as shader-f16,subgroups (default: all)",
    },
    'language-features': {
      type: 'string',
      multiple: true,
      value: 'LIST',
      help: 'The WGSL language extensions on offer (default: all)',
    },
    'feature-level': { type: 'string', value: 'LEVEL', help: 'core (default) or compatibility' },
  }),
  ...only(['check'], {
    device: {
      type: 'string',
      value: 'LEVEL',
      help: 'Also check each entry point against the limits of\na core or a compatibility device',
    },
    limit: {
      type: 'string',
      multiple: true,
      value: 'NAME=VALUE',
      help: 'A limit of that device, such as maxBindGroups=8; may be repeated',
    },
    lint: { type: 'boolean', help: 'Run the lints, as a configuration does; with --fix, fix them too' },
    'no-lint': { type: 'boolean', help: 'Run no lints' },
    rule: {
      type: 'string',
      multiple: true,
      value: 'NAME=SEVERITY',
      help: 'Set a lint to error, warning, info or off; may be repeated',
    },
    browsers: {
      type: 'string',
      multiple: true,
      value: 'LIST',
      help: 'Warn of what these refuse: chrome, firefox, safari',
    },
    verbose: { type: 'boolean', help: 'Name each hole that was checked around' },
    requirements: { type: 'boolean', help: 'List the features and extensions that each shader uses' },
  }),
  ...only(['compile', 'reflect'], {
    output: {
      type: 'string',
      short: 'o',
      value: 'PATH',
      help: 'A file, a folder, or - for standard output\n(default: compile writes beside the source, reflect prints)',
    },
    constant: {
      type: 'string',
      short: 'c',
      multiple: true,
      value: 'NAME=VALUE',
      help: 'Set an override, by name or @id; may be repeated',
    },
  }),
  ...only(['compile', 'reflect', 'types'], {
    variant: { type: 'string', value: 'NAME', help: "One of the configuration's variants" },
    define: {
      type: 'string',
      short: 'D',
      multiple: true,
      value: 'NAME[=VALUE]',
      help: 'Set a condition or a placeholder; may be repeated',
    },
  }),
  ...only(['compile'], {
    'entry-point': {
      type: 'string',
      short: 'e',
      value: 'NAME',
      help: 'Emit only this entry point (default: all)',
    },
    emit: {
      type: 'string',
      value: 'FORM',
      help: 'binary (default) or assembly for SPIR-V, glsl, hlsl, msl,\nor wgsl for the expanded text',
    },
    'spirv-version': { type: 'string', value: 'VERSION', help: '1.3 (default), 1.4, 1.5 or 1.6' },
    bind: {
      type: 'string',
      multiple: true,
      value: 'G:B=SET:BINDING',
      help: 'Move the resource at @group(G) @binding(B); may be repeated',
    },
    'flip-y': { type: 'boolean', help: 'Negate the y of each vertex position' },
    'depth-range': {
      type: 'string',
      value: 'MIN:MAX',
      help: "The viewport's depths, which frag_depth is clamped to (default: 0:1)",
    },
    'demote-to-helper': {
      type: 'boolean',
      help: 'Let discard use shaderDemoteToHelperInvocation, as 1.6 does',
    },
    'no-bounds-checks': { type: 'boolean', help: 'Trust the shader to keep its indices in range' },
    debug: { type: 'boolean', help: 'Emit names and source lines' },
    'target-version': {
      type: 'string',
      value: 'VERSION',
      help: 'Of GLSL, HLSL or MSL, such as 310es or 5.1',
    },
    surface: { type: 'string', value: 'KIND', help: 'What GLSL draws to: canvas (default) or texture' },
    'binding-map': { type: 'boolean', help: 'Write what a host must bind beside each translation, as JSON' },
    minify: { type: 'boolean', help: 'Make the WGSL as short as it can be' },
    keep: { type: 'string', multiple: true, value: 'LIST', help: 'Names that --minify leaves alone' },
  }),
  ...only(['fmt', 'types'], {
    check: { type: 'boolean', help: 'Write nothing, and fail if a file would change' },
  }),
  ...only(['fmt'], {
    indent: { type: 'string', value: 'SIZE', help: 'A number of spaces, or tab (default: 2)' },
    width: { type: 'string', value: 'COLUMNS', help: 'The longest line (default: 100)' },
  }),
  ...only(['types'], {
    'declarations-only': { type: 'boolean', help: "Leave the JavaScript to the bundler's plugin" },
    runtime: { type: 'string', value: 'URL', help: 'What the modules import for umber-wgsl/runtime' },
  }),
  ...only(['lsp'], {
    stdio: { type: 'boolean', help: 'Talk on standard input and output, which is the only way' },
    clientProcessId: { type: 'string', value: 'PID', help: 'End when that process does' },
  }),
} as const satisfies Record<string, Flag>;

export type Flags = ReturnType<typeof parseFlags>['values'];

export function parseFlags(args: string[]) {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true });
  } catch (error) {
    // Node follows its first sentence with several lines of advice.
    const reason = (error as Error).message.split(/\.\s/)[0] ?? '';
    throw new UsageError(`${reason.charAt(0).toLowerCase()}${reason.slice(1)}; see umber --help`);
  }
}

export function expectFlagsOf(command: string, flags: Flags): void {
  for (const [name, flag] of Object.entries(FLAGS)) {
    if (name in flags && 'commands' in flag && !flag.commands.includes(command)) {
      throw new UsageError(`--${name} is for ${list(flag.commands, 'and')}, not for ${command}`);
    }
  }
}
