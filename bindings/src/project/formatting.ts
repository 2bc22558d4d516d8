// Formats the WGSL in a user's file: all of a shader's, or the template strings of a host's.
import type { FormatResult, FormatStyle } from '../editor/rewrite.js';
import { isShaderFile } from './discovery.js';
import { findTemplates } from './hosts/index.js';
import type { Template } from './hosts/types.js';
import type { FileRange } from './pieces.js';

type Format = (source: string, style: FormatStyle) => FormatResult;

export interface FormattedFile {
  text: string;
  holdsWgsl: boolean;
  /** The WGSL that was left as it is. `reason` completes "not formatted, because …". */
  skipped: { at: FileRange; reason: string }[];
}

/** An escaped backtick or dollar sign stands for itself, and can be moved like any character. */
const MEANINGFUL_ESCAPE = /\\[^`$]/;

export function formatFile(file: string, source: string, format: Format, style: FormatStyle): FormattedFile {
  const skipped: FormattedFile['skipped'] = [];
  const formatAt = (start: number, text: string, options: FormatStyle) => {
    const { ok, code, diagnostics } = format(text, { ...style, ...options });
    const error = diagnostics.find(({ severity }) => severity === 'error');
    if (error)
      skipped.push({
        at: { file, offset: start + error.offset, length: error.length },
        reason: error.message,
      });
    return ok ? code : undefined;
  };
  if (isShaderFile(file)) return { text: formatAt(0, source, {}) ?? source, holdsWgsl: true, skipped };

  let [text, copied] = ['', 0];
  const templates = findTemplates(file, source).sort((a, b) => a.at.offset - b.at.offset);
  for (const template of templates) {
    const { offset, length } = template.at;
    const written = source.slice(offset, offset + length);
    // One within another's `${…}` has been copied with it, and one on a single line may have to stay so.
    if (offset < copied || !written.trim().includes('\n')) continue;
    if (template.hasEscapes && MEANINGFUL_ESCAPE.test(outsideSlots(source, template))) {
      skipped.push({ at: template.at, reason: 'the string has escapes, which may stand for line breaks' });
      continue;
    }
    const opening = /^[ \t]*\r?\n/.exec(written)?.[0] ?? '';
    const margin = opening
      ? indentationAt(source, offset + written.search(/\S/))
      : indentationAt(source, offset);
    const start = offset + opening.length;
    const ranges = template.slots.map((slot) => ({ offset: slot.offset - start, length: slot.length }));
    const code = formatAt(start, written.slice(opening.length), { margin, holes: { ranges } });
    if (code === undefined) continue;
    const closing = written.slice(written.trimEnd().length).replace(/^.*?(?=\r?\n[^\n]*$)/s, '');
    text += source.slice(copied, start) + (opening ? code.trimEnd() : code.trim()) + closing;
    copied = offset + length;
  }
  return { text: text + source.slice(copied), holdsWgsl: templates.length > 0, skipped };
}

/** Of the line that holds `offset`. */
function indentationAt(source: string, offset: number): string {
  const line = source.slice(source.lastIndexOf('\n', offset - 1) + 1, offset);
  return line.slice(0, line.length - line.trimStart().length).replace(/[^ \t]/g, '');
}

function outsideSlots(source: string, { at, slots }: Template): string {
  const starts = [at.offset, ...slots.map((slot) => slot.offset + slot.length)];
  return starts.map((start, i) => source.slice(start, slots[i]?.offset ?? at.offset + at.length)).join(' ');
}
