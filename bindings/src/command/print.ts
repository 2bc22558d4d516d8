// Reports hold users' text, and are often read by a build server that obeys commands in its log.
import { printable } from '../diagnostics/terminal-text.js';

/** GitHub Actions obeys `##[` anywhere in a line, and Azure Pipelines `##vso[`. */
const INLINE_COMMAND = /(##(?:vso)?)\[/gi;
/** GitHub Actions also obeys a line that starts with `::`. */
const LINE_COMMAND = /^([^\S\n]*):(?=:)/gm;

/** The bracket that takes the place of `[` is as wide, so carets still line up. */
export function withoutInlineCommands(text: string): string {
  return text.replace(INLINE_COMMAND, '$1⟦');
}

/** Prints lines for people, whose characters are already printable. */
export function print(stream: NodeJS.WriteStream, text: string): void {
  if (text) stream.write(withoutInlineCommands(text).replace(LINE_COMMAND, '$1<U+003A>'));
}

export function printLine(line: string, stream: NodeJS.WriteStream = process.stderr): void {
  print(stream, `${printable(line)}\n`);
}

export function printProblem(message: string): void {
  printLine(`umber: ${message}`);
}

export function toJson(value: unknown): string {
  return `${JSON.stringify(value, undefined, 2).replace(INLINE_COMMAND, '$1\\u005b')}\n`;
}

export function hasColor(): boolean {
  return Boolean(process.stderr.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}
