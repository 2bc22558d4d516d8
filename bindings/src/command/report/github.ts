// GitHub Actions' workflow commands, which show as annotations on the changed lines.
import path from 'node:path';
import { printable } from '../../diagnostics/terminal-text.js';
import type { Sources } from '../../driver/show.js';
import { realPath } from '../../files/links.js';
import type { FileDiagnostic, FileNote } from '../../project/index.js';
import { withoutInlineCommands } from '../print.js';
import { diagnosticsOf, type Outcome } from './outcome.js';

export function annotations(outcome: Outcome, sources: Sources): string {
  const placeOf = ({ file, line }: FileNote) =>
    file === outcome.file ? `line ${line}` : `${inWorkspace(sources.nameOf(file))}:${line}`;
  const annotation = ({ severity, code, message, line, column, notes, fixes }: FileDiagnostic) => {
    const place = line > 0 ? `,line=${line},col=${column}` : '';
    const where = `file=${property(inWorkspace(sources.nameOf(outcome.file)))}${place},title=${property(code)}`;
    const body = [
      message,
      ...notes.map((note) => `note: ${note.message}${note.line > 0 ? ` (${placeOf(note)})` : ''}`),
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
