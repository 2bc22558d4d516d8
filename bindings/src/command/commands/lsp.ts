import { init } from 'umber-wgsl';
import { init as initEditor } from 'umber-wgsl/editor';
import { createConnection } from 'vscode-languageserver/node';
import { reframing } from '../../server/framing.js';
import { serve } from '../../server/server.js';
import { EXIT } from '../commands.js';
import type { Flags } from '../flags.js';
import { UsageError } from '../usage.js';

/** The connection ends the process, with the exit code that the protocol asks for. */
export async function run(_: Flags, paths: string[]): Promise<number> {
  if (paths.length > 0) throw new UsageError('lsp takes no path: an editor starts it, and names the files');
  await Promise.all([init(), initEditor()]);
  serve(createConnection(process.stdin.pipe(reframing()), process.stdout));
  return EXIT.success;
}
