import { expectArray, expectBoolean, expectObject, expectString, optional } from '../core/arguments.js';
import type { Diagnostic, Fix, Span } from '../types.js';
import { applyEdits } from './fixes.js';
import { Lines } from './lines.js';
import { displayWidth, printable } from './terminal-text.js';

export interface FormatOptions {
  /** The name to show for the source. A span's own `origin` comes first. */
  file?: string | undefined;
  /** Whether to use ANSI colours. Default: false. */
  color?: boolean | undefined;
}

const STYLES = {
  error: '1;31',
  warning: '1;33',
  info: '1;36',
  note: '1;36',
  help: '1;32',
  margin: '1;34',
  bold: '1',
};
type Style = keyof typeof STYLES;

/** A longer line, as in a minified shader, is cut to this many code units around the span. */
const MAX_EXCERPT = 160;
const CONTEXT = 40;

/** Diagnostics as text for people: each with its source line, carets, notes and fixes. */
export function formatDiagnostics(
  source: string,
  diagnostics: readonly Diagnostic[],
  options: FormatOptions = {},
): string {
  expectString(source, 'source');
  expectArray(diagnostics, 'diagnostics');
  const { file, color } = expectObject(options, 'options');
  const shown = { lines: new Lines(source), name: optional(expectString, file, 'options.file') };
  return formatAcrossSources(
    diagnostics,
    () => shown,
    optional(expectBoolean, color, 'options.color') ?? false,
  );
}

/** @internal */
export interface ShownSource {
  lines: Lines;
  name: string | undefined;
}

/** For diagnostics whose notes may point into other texts than their own. @internal */
export function formatAcrossSources(
  diagnostics: readonly Diagnostic[],
  sourceOf: (span: Span) => ShownSource,
  color: boolean,
): string {
  const formatter = new Formatter(sourceOf, color);
  return diagnostics.map((diagnostic) => formatter.diagnostic(diagnostic)).join('\n\n');
}

class Formatter {
  /** The width of the line numbers of the current diagnostic. */
  private digits = 1;

  constructor(
    private readonly sourceOf: (span: Span) => ShownSource,
    private readonly color: boolean,
  ) {}

  diagnostic(diagnostic: Diagnostic): string {
    const { severity, code, message, notes, fixes } = diagnostic;
    this.digits = [diagnostic, ...notes].reduce(
      (most, span) => Math.max(most, `${shownLine(span)}`.length),
      1,
    );
    return [
      this.heading(severity, `${severity}[${code}]`, message, 'bold'),
      ...this.place(diagnostic, severity),
      ...notes.flatMap((note) => [
        this.heading('note', 'note', note.message),
        ...(this.isSamePlace(note, diagnostic) ? [] : this.place(note, 'note')),
      ]),
      ...fixes.flatMap((fix, index) => [
        this.heading('help', 'help', fix.message),
        ...(index === 0 ? this.preview(fix, diagnostic) : []),
      ]),
    ].join('\n');
  }

  private isSamePlace(note: Span, diagnostic: Span): boolean {
    const isSameRange = note.offset === diagnostic.offset && note.length === diagnostic.length;
    return note.line === 0 || (isSameRange && this.sourceOf(note) === this.sourceOf(diagnostic));
  }

  private paint(style: Style | undefined, text: string): string {
    return this.color && style ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
  }

  private heading(style: Style, label: string, message: string, messageStyle?: Style): string {
    const text = message.split('\n').map(printable).join('\n  ');
    return `${this.paint(style, printable(label))}: ${this.paint(messageStyle, text)}`;
  }

  private margin(label: number | '', rule = ' |'): string {
    return this.paint('margin', `${label}`.padStart(this.digits) + rule);
  }

  private place(span: Span, style: Style): string[] {
    const { lines, name: ownName } = this.sourceOf(span);
    const file = span.origin?.file ?? ownName;
    const position = span.line > 0 ? [shownLine(span), (span.origin ?? span).column] : [];
    const name = [...(file === undefined ? [] : [printable(file)]), ...position].join(':');
    const arrow = name ? [`${this.margin('', '-->')} ${name}`] : [];
    if (span.line === 0) return arrow;
    const { start, end } = lines.at(span.offset);
    const text = lines.text.slice(start, end);
    return [...arrow, ...this.excerpt(shownLine(span), text, span.offset - start, span.length, style, '^')];
  }

  /** The diagnostic's line as the fix leaves it, if the fix stays within that line. */
  private preview({ edits }: Fix, at: Span): string[] {
    const { lines } = this.sourceOf(at);
    const line = lines.at(at.offset);
    const from = edits.reduce((least, edit) => Math.min(least, edit.offset), line.end);
    const to = edits.reduce((most, edit) => Math.max(most, edit.offset + edit.length), line.start);
    const fits = from >= line.start && to <= line.end && !edits.some(({ text }) => text.includes('\n'));
    if (at.line === 0 || !fits || !edits.some(({ text }) => text)) return [];
    // Only what an excerpt can show is edited, since the line may be a whole minified shader.
    const [start, end] = [
      Math.max(line.start, from - MAX_EXCERPT - 1),
      Math.min(line.end, to + MAX_EXCERPT + 1),
    ];
    const local = edits.map((edit) => ({ ...edit, offset: edit.offset - start }));
    const text = applyEdits(lines.text.slice(start, end), local);
    return this.excerpt(
      shownLine(at),
      text,
      from - start,
      text.length - (end - to) - (from - start),
      'help',
      '~',
    );
  }

  private excerpt(line: number, text: string, offset: number, length: number, style: Style, mark: string) {
    const from = text.length > MAX_EXCERPT ? wholeCharacter(text, Math.max(0, offset - CONTEXT)) : 0;
    const to = wholeCharacter(text, from + MAX_EXCERPT);
    const end = Math.min(offset + length, to);
    const before = (from > 0 ? '…' : '') + printable(text.slice(from, offset));
    const marked = printable(text.slice(offset, end));
    const after = printable(text.slice(end, to)) + (to < text.length ? '…' : '');
    const marks = this.paint(style, mark.repeat(Math.max(1, displayWidth(marked))));
    return [
      `${this.margin(line)} ${before}${marked}${after}`.trimEnd(),
      `${this.margin('')} ${' '.repeat(displayWidth(before))}${marks}`,
    ];
  }
}

function shownLine(span: Span): number {
  return (span.origin ?? span).line;
}

/** Moves an offset back if it would split a surrogate pair. */
function wholeCharacter(text: string, offset: number): number {
  return (text.codePointAt(offset - 1) ?? 0) > 0xffff ? offset - 1 : offset;
}
