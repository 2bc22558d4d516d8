// One diagnostic with its notes and fixes, as the problem list, the editor's tooltip and the pipeline pane show it.

import type { Diagnostic, Fix, Span } from 'umber-wgsl';
import { type Child, h, icon } from './dom.ts';
import { button } from './widgets.ts';

export interface DiagnosticActions {
  reveal(span: Span): void;
  applyFix?(fix: Fix): void;
}

/** Sets what the compiler puts in quotes as code. */
export const prose = (message: string): (Node | string)[] =>
  message.split(/(?<!\w)'([^'\n]+)'(?!\w)/).map((piece, index) => (index % 2 ? h('code', {}, piece) : piece));

export function place(span: Span, reveal: (span: Span) => void, ...content: Child[]): HTMLElement {
  const text = h('span', { class: 'message' }, ...content);
  if (span.line === 0) return h('div', { class: 'place' }, text);
  const position = h('span', { class: 'position' }, `${span.line}:${span.column}`);
  return h('button', { type: 'button', class: 'place', onclick: () => reveal(span) }, text, position);
}

export function diagnosticView(
  diagnostic: Diagnostic,
  actions: DiagnosticActions,
  heading?: Child,
): HTMLElement {
  const { severity, message, code, notes, fixes } = diagnostic;
  const { reveal, applyFix } = actions;
  const fixButtons = applyFix
    ? fixes.map((fix) => {
        // By the second click of a double click, the next problem's fix has moved under the pointer.
        const element = button('', ({ detail }) => detail < 2 && applyFix(fix), 'fix');
        element.append(h('span', {}, ...prose(fix.message)));
        return element;
      })
    : [];
  return h(
    'div',
    { class: `diagnostic ${severity}`, role: 'group', 'aria-label': severity },
    icon(severity),
    h(
      'div',
      {},
      heading,
      place(diagnostic, reveal, ...prose(message), ' ', h('span', { class: 'code-name' }, code)),
      notes.length > 0 &&
        h('div', { class: 'notes' }, ...notes.map((n) => place(n, reveal, ...prose(n.message)))),
      fixButtons.length > 0 && h('div', { class: 'fixes' }, ...fixButtons),
    ),
  );
}
