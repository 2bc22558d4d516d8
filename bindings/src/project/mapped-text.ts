// A text that was put together from users' files, and the way between its offsets and theirs.
import { lastAtMost } from '../diagnostics/lines.js';
import type { FileRange, Piece } from './pieces.js';

/** How a file came into a shader: the directive that asked for it, and how that one's file came in. */
export interface Inclusion {
  at: FileRange;
  verb: 'included' | 'imported';
  outer: Inclusion | undefined;
}

export interface Segment {
  /** As for a `Piece`. A 'renamed' segment is one name of the author's, with a suffix to make it unique. */
  kind: Piece['kind'] | 'renamed';
  offset: number;
  length: number;
  from: FileRange;
  via: Inclusion | undefined;
  /** Of a hole: completes "unknown, because …". */
  reason: string | undefined;
}

export interface Range {
  offset: number;
  length: number;
}

export const endOf = ({ offset, length }: Range): number => offset + length;

/** Its ends count as inside. */
export function contains(outer: FileRange, inner: FileRange): boolean {
  return outer.file === inner.file && outer.offset <= inner.offset && endOf(inner) <= endOf(outer);
}

/** What a hole holds when the author's text for it is not at hand. */
export const HOLE = '…';

export class MappedText {
  text = '';
  /** In order, and without gaps. None is empty, unless the whole text is. */
  readonly segments: Segment[] = [];

  static ofFile(file: string, text: string): MappedText {
    return MappedText.ofPieces([{ kind: 'written', text, from: { file, offset: 0, length: text.length } }]);
  }

  static ofPieces(pieces: readonly Piece[]): MappedText {
    const result = new MappedText();
    for (const piece of pieces) {
      if (piece.kind === 'hole') result.add('hole', HOLE, piece.from, undefined, piece.reason);
      else result.add(piece.kind, piece.text, piece.from);
    }
    return result;
  }

  get holeSegments(): Segment[] {
    return this.segments.filter(({ kind }) => kind === 'hole');
  }

  add(kind: Segment['kind'], text: string, from: FileRange, via?: Inclusion, reason?: string): void {
    if (this.text === '') this.segments.length = 0;
    else if (text === '') return;
    this.segments.push({ kind, offset: this.text.length, length: text.length, from, via, reason });
    this.text += text;
  }

  /** So that a comment at the end of one file does not swallow the start of the next. */
  endLine(): void {
    const last = this.segments.at(-1);
    if (!last || this.text === '') return;
    this.add('computed', '\n', { file: last.from.file, offset: endOf(last.from), length: 0 }, last.via);
  }

  /** Appends a stretch of `source`. */
  copy(source: MappedText, start: number, end: number, via?: Inclusion): void {
    // Even an empty text has a place.
    if (this.segments.length === 0) this.add('written', '', source.toFile({ offset: start, length: 0 }), via);
    for (let index = source.#indexAt(start); start < end; index++) {
      const segment = source.segments[index] as Segment;
      const stop = Math.min(end, endOf(segment));
      const from =
        segment.kind === 'written'
          ? { file: segment.from.file, offset: startIn(segment, start), length: stop - start }
          : segment.from;
      this.add(segment.kind, source.text.slice(start, stop), from, segment.via ?? via, segment.reason);
      start = stop;
    }
  }

  /** An empty range belongs to the text before it, as the place of a missing ';' does. */
  segmentAt({ offset, length }: Range): Segment {
    return this.segments[this.#indexAt(length === 0 ? offset - 1 : offset)] as Segment;
  }

  /** The place in a user's file. A range that runs on into another file is cut short. */
  toFile(range: Range): FileRange {
    const first = this.segmentAt(range);
    const last = this.segments[this.#indexAt(endOf(range) - 1)] as Segment;
    const offset = startIn(first, range.offset);
    const end = endIn(last, endOf(range));
    const isInOrder = last.from.file === first.from.file && end >= offset;
    return { file: first.from.file, offset, length: (isInOrder ? end : endOf(first.from)) - offset };
  }

  /** The same, but only where an edit of the file would have the same effect as one of this text. */
  toWritten(range: Range): FileRange | undefined {
    const index = this.#indexAt(range.length === 0 ? range.offset - 1 : range.offset);
    const first = this.segments[index] as Segment;
    if (range.length === 0 && first.kind !== 'written') {
      // An insertion after computed text is one before the written text that follows.
      const next = this.segments[index + 1];
      if (range.offset !== endOf(first) || !next || !isAdjacent(first, next)) return undefined;
      return { ...next.from, length: 0 };
    }
    const touched = this.segments.slice(index, Math.max(index, this.#indexAt(endOf(range) - 1)) + 1);
    const isOwn = touched.every((segment, i) => {
      const isWhole = range.offset <= segment.offset && endOf(segment) <= endOf(range);
      const isEditable = segment.kind === 'written' || (segment.kind === 'renamed' && isWhole);
      return isEditable && (i === 0 || isAdjacent(touched[i - 1] as Segment, segment));
    });
    return isOwn ? this.toFile(range) : undefined;
  }

  /** Each offset in this text that stands for a place in a file: none if it was left out. */
  fromFile(file: string, offset: number): number[] {
    const place = { file, offset, length: 0 };
    const around = this.segments.filter(
      ({ kind, from }) => (kind === 'written' || kind === 'renamed') && contains(from, place),
    );
    const inside = around.filter(({ from }) => offset < endOf(from));
    return (inside.length > 0 ? inside : around).map((each) => each.offset + offset - each.from.offset);
  }

  #indexAt(offset: number): number {
    return this.segments.length === 1 ? 0 : Math.max(0, lastAtMost(this.segments, offsetOf, offset));
  }
}

const offsetOf = ({ offset }: Segment) => offset;

function startIn(segment: Segment, offset: number): number {
  if (segment.kind === 'written') return segment.from.offset + offset - segment.offset;
  return offset < endOf(segment) ? segment.from.offset : endOf(segment.from);
}

function endIn(segment: Segment, end: number): number {
  return segment.kind === 'written' ? startIn(segment, end) : endOf(segment.from);
}

function isAdjacent(a: Segment, b: Segment): boolean {
  return a.from.file === b.from.file && endOf(a.from) === b.from.offset;
}
