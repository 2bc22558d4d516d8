// From what the core says about an expanded text to what is said about users' files.
import type { Diagnostic, Fix, Span } from '../types.js';
import type { Expansion, ExpansionProblem } from './expansion.js';
import type { Files } from './files.js';
import { isHostFile } from './hosts/index.js';
import { endOf, type Inclusion } from './mapped-text.js';
import type { FileRange } from './pieces.js';
import type { CheckResult, FileDiagnostic, FileNote, FileReport, ShaderResult } from './types.js';

type FileSpan = Span & { file: string };

export function locate(files: Files, { file, offset, length }: FileRange): FileSpan {
  const line = files.linesOf(file).at(offset);
  return { file, offset, length, line: line.number, column: offset - line.start + 1 };
}

/** A span with no place stays without one, in the file that the text starts with. */
export function mapSpan(files: Files, expansion: Expansion, span: Span): FileSpan {
  const at = expansion.toFile(span);
  return span.line === 0 ? { file: at.file, offset: 0, length: 0, line: 0, column: 0 } : locate(files, at);
}

export function mapDiagnostic(files: Files, expansion: Expansion, diagnostic: Diagnostic): FileDiagnostic {
  const span = mapSpan(files, expansion, diagnostic);
  const notes = diagnostic.notes.map((note) => ({
    message: expansion.withAuthorNames(note.message),
    ...mapSpan(files, expansion, note),
  }));
  return Object.assign({}, diagnostic, span, {
    message: expansion.inAuthorTerms(diagnostic.message),
    notes: notes.concat(chainOf(files, expansion.segmentAt(diagnostic).via)),
    fixes: diagnostic.fixes.flatMap((fix) => mapFix(expansion, fix, span.file) ?? []),
  });
}

/** A fix is kept only if all that it edits is the author's own text, in the file of its diagnostic. */
function mapFix(expansion: Expansion, fix: Fix, file: string): Fix | undefined {
  const edits = [];
  for (const edit of fix.edits) {
    const at = expansion.toWritten(edit);
    if (at?.file !== file) return undefined;
    if (isHostFile(file) && !suitsAnyString(edit.text)) return undefined;
    const text = expansion.withAuthorNames(edit.text);
    // It would name what another module declares, which takes an import.
    if (text !== edit.text && text === expansion.text.slice(edit.offset, endOf(edit))) return undefined;
    edits.push({ offset: at.offset, length: at.length, text });
  }
  return { ...fix, message: expansion.withAuthorNames(fix.message), edits };
}

/** Quotes, escapes and slots mean something to a host language, and not every string can hold a new line. */
const suitsAnyString = (text: string): boolean => !/["'`\\$\n]/.test(text);

function chainOf(files: Files, innermost: Inclusion | undefined): FileNote[] {
  const notes: FileNote[] = [];
  for (let step = innermost; step; step = step.outer) {
    notes.push({ message: `${step.verb} from here`, ...locate(files, step.at) });
  }
  return notes;
}

/** Those with a place that say something of the mistake, and not of how its file came in. */
export function ownNotesOf({ notes }: FileDiagnostic): FileNote[] {
  return notes.filter(({ line, message }) => line > 0 && !/^(?:included|imported) from here$/.test(message));
}

export function reportProblem(files: Files, problem: ExpansionProblem): FileDiagnostic {
  const { severity = 'error', code, message, at, via } = problem;
  return { severity, code, message, ...locate(files, at), notes: chainOf(files, via), fixes: [] };
}

/** One mistake can be worded differently in each shader, as when other names are there to suggest. */
export function identityOf({ file, offset, length, code }: FileDiagnostic): string {
  return `${file}:${offset}:${length}:${code}`;
}

/** What several lists say of one place is said once: by the first, or the first to have notes such as a chain. */
export function unique(lists: readonly FileDiagnostic[][]): FileDiagnostic[] {
  const chosen = new Map<string, { list: FileDiagnostic[]; said: FileDiagnostic[] }>();
  for (const list of lists) {
    for (const diagnostic of list) {
      const identity = identityOf(diagnostic);
      const known = chosen.get(identity);
      if (known?.list === list) {
        if (known.said.every(({ message }) => message !== diagnostic.message)) known.said.push(diagnostic);
      } else if (!known || (known.said[0]?.notes.length === 0 && diagnostic.notes.length > 0)) {
        chosen.set(identity, { list, said: [diagnostic] });
      }
    }
  }
  return [...chosen.values()].flatMap(({ said }) => said);
}

/** Sorts the results by file. */
export function summarize(files: Files, shaders: ShaderResult[], faults: FileDiagnostic[]): CheckResult {
  const reports = new Map<string, FileReport>();
  const reportOn = (file: string): FileReport => {
    const report = reports.get(file) ?? {
      file,
      source: files.read(file) ?? '',
      diagnostics: [],
      requirements: [],
    };
    reports.set(file, report);
    return report;
  };

  for (const diagnostic of unique([faults, ...shaders.map(({ diagnostics }) => diagnostics)])) {
    reportOn(diagnostic.file).diagnostics.push(diagnostic);
  }
  for (const shader of shaders) {
    for (const file of shader.files) reportOn(file);
    for (const { file, ...requirement } of shader.requirements) {
      const { requirements } = reportOn(file);
      if (!requirements.some(({ name }) => name === requirement.name)) requirements.push(requirement);
    }
  }

  const sorted = [...reports.values()].sort((a, b) => (a.file < b.file ? -1 : 1));
  for (const { diagnostics } of sorted) diagnostics.sort((a, b) => a.offset - b.offset);
  const checkedInFull = shaders.filter(({ holes }) => holes.length === 0).length;
  return {
    ok: sorted.every(({ diagnostics }) => diagnostics.every(({ severity }) => severity !== 'error')),
    files: sorted,
    shaders,
    checkedInFull,
    checkedAroundHoles: shaders.length - checkedInFull,
  };
}
