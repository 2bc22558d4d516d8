/** WGSL's line breaks. https://www.w3.org/TR/WGSL/#line-break */
const LINE_BREAK = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/g;

export interface Line {
  /** Starts at 1. */
  number: number;
  start: number;
  /** Where the line break is, or the text ends. */
  end: number;
}

/** The index of the last item whose key is at most `limit`, or -1. The items are sorted by key. */
export function lastAtMost<T>(items: readonly T[], key: (item: T) => number, limit: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (key(items[middle] as T) <= limit) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** Finds the line of any offset in one text. */
export class Lines {
  readonly #starts = [0];

  constructor(readonly text: string) {
    // Unlike `matchAll`, this makes no object for each line. It ends with `lastIndex` at zero again.
    while (LINE_BREAK.test(text)) this.#starts.push(LINE_BREAK.lastIndex);
  }

  at(offset: number): Line {
    const index = lastAtMost(this.#starts, (start) => start, Math.max(offset, 0));
    const [start, next] = [this.#starts[index] as number, this.#starts[index + 1]];
    const end = next === undefined ? this.text.length : next - (this.text.endsWith('\r\n', next) ? 2 : 1);
    return { number: index + 1, start, end };
  }
}
