// The subcommands. Each is loaded only when it is run, so that none pays for another's libraries.
import type { Flags } from './flags.js';

export const EXIT = { success: 0, shaderError: 1, wrongUse: 2 } as const;

interface Subcommand {
  summary: string;
  /** `run` returns the exit code. */
  load(): Promise<{ run(flags: Flags, paths: string[]): Promise<number> }>;
}

export const COMMANDS = {
  init: {
    summary: 'Work out umber.config.json from the files of this folder',
    load: () => import('./commands/init.js'),
  },
  check: { summary: 'Report the mistakes in WGSL shaders', load: () => import('./commands/check.js') },
  fmt: { summary: 'Format them in place', load: () => import('./commands/fmt.js') },
  compile: {
    summary: 'Translate them to SPIR-V, GLSL, HLSL or MSL',
    load: () => import('./commands/compile.js'),
  },
  reflect: {
    summary: 'Describe their entry points, bindings and layouts as JSON',
    load: () => import('./commands/reflect.js'),
  },
  types: {
    summary: 'Write a typed JavaScript module beside each, with its declarations',
    load: () => import('./commands/types.js'),
  },
  lsp: {
    summary: 'Serve an editor, by the Language Server Protocol',
    load: () => import('./commands/lsp.js'),
  },
} satisfies Record<string, Subcommand>;

export type Command = keyof typeof COMMANDS;
