// Sliders, colour pickers and switches for uniforms and overrides.

import { parseColour } from '../../inputs/comments.ts';
import { type Control, chosenValue, controlValue } from '../../inputs/controls.ts';
import { isFloat, rangeOf, scalarText } from '../../inputs/scalars.ts';
import type { Workspace } from '../../state/workspace.ts';
import { type Child, fill, h, icon } from '../../ui/dom.ts';
import { checkbox, explainNumbers, numberInput } from '../../ui/widgets.ts';

const SLIDER_STEPS = 1000;

export const row = (label: Child[], inputs: Child[]): HTMLElement =>
  explainNumbers(
    h(
      'div',
      { class: 'control' },
      h('div', { class: 'label' }, ...label),
      h('div', { class: 'inputs' }, ...inputs),
    ),
  );

const numberText = (scalar: string, value: number): string => scalarText(scalar, value).replace(/\.0$/, '');

function hexOf(rgb: number[]): string {
  const byte = (channel: number): string =>
    Math.round(255 * Math.max(0, Math.min(1, channel)))
      .toString(16)
      .padStart(2, '0');
  return `#${rgb.map(byte).join('')}`;
}

function defaultText({ scalar, initial, isColour }: Control): string {
  if (scalar === 'bool') return `${initial[0] !== 0}`;
  return isColour ? hexOf(initial.slice(0, 3)) : initial.map((value) => numberText(scalar, value)).join(', ');
}

function slider(
  label: string,
  { scalar, min, max }: Control,
  value: number,
  onInput: (value: number) => void,
): HTMLElement {
  const float = isFloat(scalar);
  const step = float ? 10 ** Math.floor(Math.log10((max - min || 1) / SLIDER_STEPS)) : 1;
  const range = h('input', { type: 'range', 'aria-label': `${label} slider`, min, max, step, value });
  const [least, most] = rangeOf(scalar);
  const number = numberInput(
    label,
    numberText(scalar, value),
    { min: least, max: most, step: float ? 'any' : 1 },
    (typed) => {
      range.valueAsNumber = typed;
      onInput(typed);
    },
  );
  range.addEventListener('input', () => {
    number.value = range.value;
    onInput(range.valueAsNumber);
  });
  return h('div', { class: 'slider' }, range, number);
}

function inputsOf(control: Control, values: number[], onInput: () => void): Child[] {
  const { path, scalar, isColour } = control;
  const set = (index: number, ...changed: number[]): void => {
    values.splice(index, changed.length, ...changed);
    onInput();
  };
  return values.map((value, index) => {
    if (scalar === 'bool') return checkbox(path, value !== 0, (checked) => set(0, Number(checked)));
    if (!isColour || index === 3) {
      return slider(values.length > 1 ? `${path}.${'xyzw'[index]}` : path, control, value, (moved) =>
        set(index, moved),
      );
    }
    if (index > 0) return false;
    const picker = h('input', { type: 'color', 'aria-label': path, value: hexOf(values.slice(0, 3)) });
    picker.addEventListener('input', () => set(0, ...parseColour(picker.value)));
    return picker;
  });
}

/** A control that has been moved says what its default is, and goes back to it on a click. */
export function controlRow(control: Control, label: string, workspace: Workspace): HTMLElement {
  const { kind, path, type, problems } = control;
  const element = h('div');
  const draw = (): void => {
    const values = [...controlValue(control, workspace.state)];
    const reset = (): void => {
      const { [path]: _, ...others } = workspace.state[kind];
      workspace.update({ [kind]: others });
      draw();
      element.querySelector('input')?.focus();
    };
    const moved = h(
      'button',
      {
        type: 'button',
        class: 'moved',
        title: 'Go back to the default',
        'aria-label': `Reset ${path}`,
        onclick: reset,
      },
      icon('restart'),
      `default ${defaultText(control)}`,
    );
    moved.hidden = !chosenValue(control, workspace.state);
    const inputs = inputsOf(control, values, () => {
      workspace.update({
        [kind]: { ...workspace.state[kind], [path]: kind === 'uniforms' ? [...values] : values[0] },
      });
      moved.hidden = false;
    });
    const detail = h('small', {}, kind === 'overrides' ? `override ${type}` : type);
    fill(
      element,
      row([h('code', { title: path }, label), detail, moved], inputs),
      ...problems.map((problem) => h('small', { class: 'problem warning' }, problem)),
    );
  };
  draw();
  return element;
}
