// One line on a terminal, for a run that takes long enough to need it.
import { printable } from '../diagnostics/terminal-text.js';

const FIRST_MS = 400;
const NEXT_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

/** The items, with a count of them shown while the caller works. The line is gone by the end. */
export function* withProgress<T>(
  items: readonly T[],
  nameOf: (item: T) => string,
  isWanted: boolean,
): Generator<T> {
  const { stderr } = process;
  const isShown = isWanted && stderr.isTTY && process.env.TERM !== 'dumb';
  let isDrawn = false;
  let due = performance.now() + FIRST_MS;
  try {
    for (const [index, item] of items.entries()) {
      if (isShown && performance.now() >= due) {
        const line = `${index + 1}/${items.length} ${printable(nameOf(item))}`;
        // A line that wrapped could not be cleared, and a character may take two cells.
        stderr.write(CLEAR_LINE + line.slice(0, Math.floor((stderr.columns || 80) / 2) - 1));
        isDrawn = true;
        due = performance.now() + NEXT_MS;
      }
      yield item;
    }
  } finally {
    if (isDrawn) stderr.write(CLEAR_LINE);
  }
}
