// The small parts that panes are made of.

import { byId, type Child, h, icon } from './dom.ts';

const TOAST_MS = 4000;

export const button = (label: string, action: () => void, iconName?: string): HTMLButtonElement =>
  h('button', { type: 'button', class: 'button', onclick: action }, iconName && icon(iconName), label);

export const iconButton = (label: string, iconName: string, action: () => void): HTMLButtonElement =>
  h(
    'button',
    { type: 'button', class: 'tool', 'aria-label': label, title: label, onclick: action },
    icon(iconName),
  );

export function select<Value extends string>(
  label: string,
  choices: readonly Value[],
  chosen: Value,
  onChange: (value: Value) => void,
): HTMLSelectElement {
  const options = choices.map((value) => h('option', { value, selected: value === chosen }, value));
  const element = h('select', { 'aria-label': label }, ...options);
  element.addEventListener('change', () => onChange(element.value as Value));
  return element;
}

export function checkbox(
  label: string,
  checked: boolean,
  onChange: (checked: boolean) => void,
): HTMLInputElement {
  const input = h('input', { type: 'checkbox', 'aria-label': label, checked });
  input.addEventListener('change', () => onChange(input.checked));
  return input;
}

/** Reports only values that are within the bounds. */
export function numberInput(
  label: string,
  value: number,
  bounds: { min?: number; max?: number; step: number | 'any' },
  onInput: (value: number) => void,
): HTMLInputElement {
  const input = h('input', { type: 'number', required: true, 'aria-label': label, value, ...bounds });
  input.addEventListener('input', () => {
    if (input.validity.valid) onInput(input.valueAsNumber);
  });
  return input;
}

export const section = (title: string, tools: Child[], ...content: Child[]): HTMLElement =>
  h('section', { class: 'section' }, h('header', {}, h('h2', {}, title), ...tools), ...content);

export const note = (...content: Child[]): HTMLElement => h('p', { class: 'note' }, ...content);

export function table(headings: string[], rows: Child[][], className = ''): HTMLElement {
  const head = h('thead', {}, h('tr', {}, ...headings.map((text) => h('th', { scope: 'col' }, text))));
  const body = h('tbody', {}, ...rows.map((cells) => h('tr', {}, ...cells.map((cell) => h('td', {}, cell)))));
  return h('div', { class: `table ${className}`, tabindex: 0 }, h('table', {}, head, body));
}

export const count = (number: number, noun: string): string =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

export const milliseconds = (time: number): string => (time < 0.1 ? '< 0.1 ms' : `${time.toFixed(1)} ms`);

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** A problem stays until it is dismissed. */
export function toast(message: string, kind: 'done' | 'problem' = 'done'): void {
  const dismiss = (): void => element.remove();
  const element = h(
    'div',
    { class: 'toast', role: kind === 'problem' ? 'alert' : 'status' },
    icon(kind === 'problem' ? 'warning' : 'check'),
    h('span', {}, message),
    kind === 'problem' && iconButton('Dismiss', 'close', dismiss),
  );
  byId('toasts').replaceChildren(element);
  if (kind === 'done') setTimeout(dismiss, TOAST_MS);
}

export async function copyText(
  text: string,
  done: string,
  failed = 'The browser did not allow copying.',
): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    toast(failed, 'problem');
  }
}

export function download(name: string, extension: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  const stem = name.toLowerCase().replace(/[^\p{L}\p{N}_]+/gu, '-') || 'shader';
  h('a', { href, download: `${stem}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
