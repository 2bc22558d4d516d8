import { code } from '../../code/highlight.ts';
import { h } from '../../ui/dom.ts';

/** The pane is redrawn after each edit, so only the start of a long script is shown. */
const MAX_SHOWN = 8000;

export function scriptView(script: string): HTMLElement {
  const clipped = script.replace(/^(.{200}).+/gm, '$1…');
  const shown = clipped.length > MAX_SHOWN ? `${clipped.slice(0, MAX_SHOWN)}\n…` : clipped;
  return h('pre', { class: 'script', tabindex: 0 }, code(shown));
}
