// One message at a time, at the foot of the page.

import { byId, h, icon } from './dom.ts';
import { iconButton } from './widgets.ts';

const TOAST_MS = 4000;

/**
 * 'done' goes by itself. A 'problem' is about one action, and goes with `clearProblem`. A 'condition' stays
 * until whoever raised it calls the result.
 */
export function toast(message: string, kind: 'done' | 'problem' | 'condition' = 'done'): () => void {
  const dismiss = (): void => element.remove();
  const isDone = kind === 'done';
  const element = h(
    'div',
    { class: 'toast', 'data-kind': kind, role: isDone ? 'status' : 'alert' },
    icon(isDone ? 'check' : 'warning'),
    h('span', {}, message),
    !isDone && iconButton('Dismiss', 'close', dismiss),
  );
  byId('toasts').replaceChildren(element);
  if (isDone) setTimeout(dismiss, TOAST_MS);
  return dismiss;
}

export function clearProblem(): void {
  byId('toasts').querySelector('[data-kind=problem]')?.remove();
}
