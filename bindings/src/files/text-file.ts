// Shader files as people save them. The command and the plugin read through here.
import { applyFixes, type Diagnostic } from 'umber-wgsl';
import { lastAtMost } from '../diagnostics/lines.js';

/** The bytes are not text in an encoding that can be told for certain. */
export class EncodingError extends Error {}

type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';
const BYTE_ORDER_MARK = '\ufeff';

export class TextFile {
  /** The text without a byte order mark and with LF for CRLF, so that results depend on neither. */
  readonly source: string;

  private constructor(
    /** Every character of the file, the mark included. */
    private readonly text: string,
    private readonly encoding: Encoding,
  ) {
    this.source = text.slice(this.markLength).replaceAll('\r\n', '\n');
  }

  static decode(bytes: Uint8Array): TextFile {
    const encoding = encodingOf(bytes);
    try {
      return new TextFile(
        new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes),
        encoding,
      );
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_ENCODING_INVALID_ENCODED_DATA') throw error;
      if (encoding !== 'utf-8') throw new EncodingError('it starts as UTF-16, but is cut short or damaged');
      const lenient = new TextDecoder().decode(bytes);
      const line = lenient.slice(0, lenient.indexOf('\ufffd')).split(/\r\n?|\n/).length;
      throw new EncodingError(
        `line ${line} is not valid UTF-8, and may be in a legacy encoding such as Windows-1252; save it as UTF-8`,
      );
    }
  }

  encode(): Uint8Array {
    const bytes = Buffer.from(this.text, this.encoding === 'utf-8' ? 'utf8' : 'utf16le');
    return this.encoding === 'utf-16be' ? bytes.swap16() : bytes;
  }

  /** Applies fixes that point into `source`. Old lines keep their ends, and new ones end as the first does. */
  withFixes(diagnostics: readonly Diagnostic[]): TextFile {
    const joints = Array.from(this.text.matchAll(/\r\n/g), ({ index }, i) => index - this.markLength - i);
    const inText = (offset: number) =>
      offset + this.markLength + lastAtMost(joints, (at) => at, offset - 1) + 1;
    const lineEnd = /\r\n?|\n/.exec(this.text)?.[0] ?? '\n';
    const translated = diagnostics.map(({ fixes }) => ({
      fixes: fixes.map(({ message, edits }) => ({
        message,
        edits: edits.map(({ offset, length, text }) => ({
          offset: inText(offset),
          length: inText(offset + length) - inText(offset),
          text: text.replaceAll('\n', lineEnd),
        })),
      })),
    }));
    return new TextFile(applyFixes(this.text, translated), this.encoding);
  }

  private get markLength(): number {
    return this.text.startsWith(BYTE_ORDER_MARK) ? 1 : 0;
  }
}

function encodingOf(bytes: Uint8Array): Encoding {
  const start = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  if (start === 'fffe0000' || start === '0000feff') throw new EncodingError('it is UTF-32; save it as UTF-8');
  if (start.startsWith('fffe')) return 'utf-16le';
  if (start.startsWith('feff')) return 'utf-16be';
  if (start === '03022307') throw new EncodingError('it is SPIR-V, not WGSL');
  if (bytes.subarray(0, 4).includes(0)) {
    throw new EncodingError('it is binary, or UTF-16 or UTF-32 without a byte order mark; save it as UTF-8');
  }
  return 'utf-8';
}
