import { COMMANDS, type Command } from './commands.js';
import { FLAGS, type Flag } from './flags.js';
import { list } from './usage.js';

const HELP_COLUMN = 32;

/** The usage of every command, or of one. */
export function help(command?: Command): string {
  const groups = new Map<string, string[]>();
  for (const [name, flag] of Object.entries(FLAGS)) {
    const commands = 'commands' in flag ? flag.commands : undefined;
    if (command && commands && !commands.includes(command)) continue;
    const heading = command ? 'Options:' : `For ${commands ? list(commands, 'and') : 'every command'}:`;
    groups.set(heading, [...(groups.get(heading) ?? []), flagLine(name, flag)]);
  }
  const summaries = Object.entries(COMMANDS).map(([name, { summary }]) => `  ${name.padEnd(11)}${summary}`);
  const paragraphs = [
    `Usage: umber ${command ?? '<command>'} [options] [path...]`,
    command ? COMMANDS[command].summary : `Commands:\n${summaries.join('\n')}`,
    'A path is a file, a folder to search for shaders, or - for standard input.',
    ...Array.from(groups, ([heading, lines]) => [heading, ...lines].join('\n')),
    'Exit codes: 0 for success, 1 for errors in a shader, 2 for wrong use.',
  ];
  return `${paragraphs.join('\n\n')}\n`;
}

function flagLine(name: string, { short, value, help }: Flag): string {
  const spelling = `  ${short ? `-${short},` : '   '} --${name} ${value ?? ''}`;
  return spelling.padEnd(HELP_COLUMN) + help.replaceAll('\n', `\n${' '.repeat(HELP_COLUMN)}`);
}
