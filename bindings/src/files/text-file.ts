// Files as people save them. Every tool reads through here.
import { applyEdits } from '../diagnostics/fixes.js';
import { lastAtMost } from '../diagnostics/lines.js';
import type { Edit } from '../types.js';
import { FileError } from './file-error.js';

type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';
const BYTE_ORDER_MARK = '\ufeff';
const MARKED_ENCODINGS: Record<string, Encoding> = { fffe: 'utf-16le', feff: 'utf-16be' };

export class TextFile {
  /** The text without a byte order mark and with LF for CRLF, so that results depend on neither. */
  readonly source: string;

  private constructor(
    /** Every character of the file, the mark included. */
    private readonly text: string,
    private readonly encoding: Encoding,
    /** Whether the text holds all that the bytes did. */
    private readonly isWhole: boolean,
  ) {
    this.source = text.slice(this.markLength).replaceAll('\r\n', '\n');
  }

  /** As in a browser, a byte that does not belong to the encoding becomes U+FFFD. */
  static decode(bytes: Uint8Array): TextFile {
    const encoding = MARKED_ENCODINGS[Buffer.from(bytes.subarray(0, 2)).toString('hex')] ?? 'utf-8';
    const text = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
    return new TextFile(text, encoding, !text.includes('\ufffd') || toBytes(text, encoding).equals(bytes));
  }

  /** Declines if that would lose a byte of the file, which the error calls `name`. */
  encode(name: string): Buffer {
    if (this.isWhole) return toBytes(this.text, this.encoding);
    const encoding = this.encoding === 'utf-8' ? 'UTF-8' : 'UTF-16';
    throw new FileError(
      'write',
      name,
      `that would lose bytes which are not ${encoding}; save it as ${encoding} first`,
    );
  }

  /** Makes edits that point into `source`. Old lines keep their ends, and new ones end as the first does. */
  withEdits(edits: readonly Edit[]): TextFile {
    const joints = Array.from(this.text.matchAll(/\r\n/g), ({ index }, i) => index - this.markLength - i);
    const inText = (offset: number) =>
      offset + this.markLength + lastAtMost(joints, (at) => at, offset - 1) + 1;
    const lineEnd = /\r\n?|\n/.exec(this.text)?.[0] ?? '\n';
    const translated = edits.map(({ offset, length, text }) => ({
      offset: inText(offset),
      length: inText(offset + length) - inText(offset),
      text: text.replaceAll('\n', lineEnd),
    }));
    return new TextFile(applyEdits(this.text, translated), this.encoding, this.isWhole);
  }

  private get markLength(): number {
    return this.text.startsWith(BYTE_ORDER_MARK) ? 1 : 0;
  }
}

function toBytes(text: string, encoding: Encoding): Buffer {
  const bytes = Buffer.from(text, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}
