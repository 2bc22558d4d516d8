// GitHub Actions' workflow commands, which show as annotations on the changed lines.
import path from 'node:path';
import type { Diagnostic } from 'umber-wgsl';
import { printable } from '../../diagnostics/terminal-text.js';
import { realPath } from '../../files/links.js';
import { withoutInlineCommands } from '../print.js';
import { diagnosticsOf, type Outcome } from './outcome.js';

export function annotations(outcome: Outcome): string {
  const annotation = ({ severity, code, message, line, column, notes, fixes }: Diagnostic) => {
    const place = line > 0 ? `,line=${line},col=${column}` : '';
    const where = `file=${property(inWorkspace(outcome.file))}${place},title=${property(code)}`;
    const body = [
      message,
      ...notes.map((note) => `note: ${note.message}${note.line > 0 ? ` (line ${note.line})` : ''}`),
      ...fixes.map((each) => `help: ${each.message}`),
    ];
    const text = body.join('\n').split('\n').map(printable).join('\n').replace(/[%\n]/g, encodeURIComponent);
    return `::${severity === 'info' ? 'notice' : severity} ${where}::${text}\n`;
  };
  return withoutInlineCommands(diagnosticsOf(outcome).map(annotation).join(''));
}

function property(text: string): string {
  return printable(text).replace(/[%:,]/g, encodeURIComponent);
}

/** GitHub takes a path to start at the workspace, whichever folder the step runs in. */
function inWorkspace(file: string): string {
  const workspace = process.env.GITHUB_WORKSPACE;
  const relative = workspace ? path.relative(realPath(workspace), realPath(file)) : file;
  return relative.split(path.sep).join('/');
}
