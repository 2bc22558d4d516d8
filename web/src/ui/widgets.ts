// The small parts that panes are made of.

import { type Child, fill, h, icon } from './dom.ts';

export const button = (
  label: string,
  action: (event: MouseEvent) => void,
  iconName?: string,
): HTMLButtonElement =>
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
  textOf: (value: Value) => string = String,
): HTMLSelectElement {
  const options = choices.map((value) => h('option', { value, selected: value === chosen }, textOf(value)));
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

export interface Bounds {
  min: number;
  max: number;
  step: number | 'any';
}

/** Reports only values that are within the bounds. */
export function numberInput(
  label: string,
  value: number | string,
  bounds: Bounds,
  onInput: (value: number) => void,
): HTMLInputElement {
  const input = h('input', { type: 'number', required: true, 'aria-label': label, value, ...bounds });
  input.addEventListener('input', () => {
    if (input.validity.valid) onInput(input.valueAsNumber);
  });
  return input;
}

export function boundsText({ min, max, step }: Bounds): string {
  const text = (bound: number): string =>
    Math.abs(bound) < 1e10 ? bound.toLocaleString('en') : bound.toPrecision(2);
  return `${step === 1 ? 'a whole number' : 'a number'} from ${text(min)} to ${text(max)}`;
}

/** Adds a line to `row` that says why a number in it is not taken. */
export function explainNumbers(row: HTMLElement): HTMLElement {
  const problem = h('small', { class: 'problem', 'aria-live': 'polite' });
  const explain = (): void => {
    const input = row.querySelector<HTMLInputElement>('[type=number]:invalid');
    const bounds: Bounds | null = input && {
      min: +input.min,
      max: +input.max,
      step: input.step === '1' ? 1 : 'any',
    };
    fill(problem, bounds && `Not used: it must be ${boundsText(bounds)}.`);
  };
  row.addEventListener('input', explain);
  row.append(problem);
  explain();
  return row;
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
