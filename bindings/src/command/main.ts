#!/usr/bin/env node
import fs from 'node:fs';
import { FileError } from '../files/file-error.js';
import { COMMANDS, type Command, EXIT } from './commands.js';
import { expectFlagsOf, parseFlags } from './flags.js';
import { help } from './help.js';
import { printProblem } from './print.js';
import { tuneEngine } from './tuning.js';
import { oneOf, UsageError } from './usage.js';

async function main(): Promise<number> {
  const { values: flags, positionals } = parseFlags(process.argv.slice(2));
  const [first = '', ...paths] = positionals;
  const names = Object.keys(COMMANDS) as Command[];
  if (flags.help || first === 'help') {
    process.stdout.write(help(names.find((name) => name === (first === 'help' ? paths[0] : first))));
    return EXIT.success;
  }
  if (flags.version) {
    const { version } = JSON.parse(fs.readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
    process.stdout.write(`${version}\n`);
    return EXIT.success;
  }
  const command = oneOf('the command', first, names) as Command;
  expectFlagsOf(command, flags);
  // The server runs for long enough to gain from all that V8 can do.
  if (command !== 'lsp') tuneEngine();
  const { run } = await COMMANDS[command].load();
  return run(flags, paths);
}

function complain(error: unknown): number {
  if (!(error instanceof UsageError || error instanceof FileError)) throw error;
  printProblem(error.message);
  return EXIT.wrongUse;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may leave early.
  if (error.code === 'EPIPE') return;
  printProblem(`cannot write to standard output: ${error.message}`);
  process.exit(EXIT.wrongUse);
});
process.stderr.on('error', () => {});
process.exitCode = await main().catch(complain);
