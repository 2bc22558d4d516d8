// Sliders, colour pickers and switches for uniforms and overrides, and the settings of the draw and dispatch.

import type { Shader } from '../../compiler/analysis.ts';
import { type Control, controlValue, overrideControl, parseColour } from '../../inputs/inputs.ts';
import { isFloat, sizeOf } from '../../inputs/memory.ts';
import { meshLayout } from '../../inputs/meshes.ts';
import { chooseStages, entryPointsOf } from '../../inputs/stages.ts';
import { uniformsOf } from '../../inputs/uniforms.ts';
import { MAX_COUNT, MESHES } from '../../state/state.ts';
import type { Workspace } from '../../state/workspace.ts';
import { type Child, h } from '../../ui/dom.ts';
import { checkbox, numberInput, select } from '../../ui/widgets.ts';

const MAX_CONTROLS = 48;
const SLIDER_STEPS = 1000;
const COUNT = { min: 1, max: MAX_COUNT, step: 1 };

export function controlsOf(shader: Shader): Control[] {
  const uniforms = uniformsOf(shader).flatMap(({ fields }) => fields.flatMap(({ control }) => control ?? []));
  const overrides = shader.reflection.overrides
    .slice(0, MAX_CONTROLS)
    .map((item) => overrideControl(shader.source, item));
  return [...uniforms.slice(0, MAX_CONTROLS), ...overrides];
}

const row = (label: Child, detail: string, ...inputs: Child[]): HTMLElement =>
  h(
    'div',
    { class: 'control' },
    h('div', { class: 'label' }, label, h('small', {}, detail)),
    h('div', { class: 'inputs' }, ...inputs),
  );

function slider(
  label: string,
  { scalar, min, max }: Control,
  value: number,
  onInput: (value: number) => void,
): HTMLElement {
  const float = isFloat(scalar);
  const step = float ? 10 ** Math.floor(Math.log10((max - min || 1) / SLIDER_STEPS)) : 1;
  const range = h('input', { type: 'range', 'aria-label': `${label} slider`, min, max, step, value });
  const bounds = { step: float ? ('any' as const) : 1, min: scalar === 'u32' ? 0 : undefined };
  const number = numberInput(label, Number(value.toPrecision(float ? 6 : 10)), bounds, (typed) => {
    range.valueAsNumber = typed;
    onInput(typed);
  });
  range.addEventListener('input', () => {
    number.value = range.value;
    onInput(range.valueAsNumber);
  });
  return h('div', { class: 'slider' }, range, number);
}

function colourPicker(label: string, rgb: number[], onInput: (rgb: number[]) => void): HTMLElement {
  const byte = (channel: number): string =>
    Math.round(255 * Math.max(0, Math.min(1, channel)))
      .toString(16)
      .padStart(2, '0');
  const input = h('input', { type: 'color', 'aria-label': label, value: `#${rgb.map(byte).join('')}` });
  input.addEventListener('input', () => onInput(parseColour(input.value)));
  return input;
}

export function controlRow(control: Control, workspace: Workspace): HTMLElement {
  const { kind, path, type, scalar, isColour } = control;
  const values = [...controlValue(control, workspace.state)];
  const set = (index: number, ...changed: number[]): void => {
    values.splice(index, changed.length, ...changed);
    const { uniforms, overrides } = workspace.state;
    if (kind === 'uniforms') workspace.update({ uniforms: { ...uniforms, [path]: [...values] } });
    else workspace.update({ overrides: { ...overrides, [path]: values[0] ?? 0 } });
  };
  const inputs = values.map((value, index) => {
    if (scalar === 'bool') return checkbox(path, value !== 0, (checked) => set(0, Number(checked)));
    if (isColour && index < 3)
      return index === 0 && colourPicker(path, values.slice(0, 3), (rgb) => set(0, ...rgb));
    return slider(values.length > 1 ? `${path}.${'xyzw'[index]}` : path, control, value, (moved) =>
      set(index, moved),
    );
  });
  const name = h('code', { title: path }, path.replace(/^[^.]*\./, ''));
  return row(name, kind === 'overrides' ? `override ${type}` : type, ...inputs);
}

function workgroupInputs(workspace: Workspace): HTMLElement[] {
  const inputs = ['x', 'y', 'z'].map((axis, index) =>
    h('input', {
      type: 'number',
      ...COUNT,
      placeholder: 'auto',
      'aria-label': `Workgroups ${axis}`,
      value: workspace.state.workgroups?.[index],
    }),
  );
  const read = (): void => {
    if (!inputs.every((input) => input.validity.valid)) return;
    const isAuto = inputs.every((input) => input.value === '');
    workspace.update({ workgroups: isAuto ? null : inputs.map((input) => input.valueAsNumber || 1) });
  };
  for (const input of inputs) input.addEventListener('input', read);
  return inputs;
}

/** The rows that apply to this shader. `key` is equal for two shaders when their rows are. */
export function settingsOf(
  { reflection }: Shader,
  workspace: Workspace,
): { key: string; draw(): HTMLElement }[] {
  const { state } = workspace;
  const { vertex, fragment, computes } = chooseStages(reflection, state);
  const rows: ReturnType<typeof settingsOf> = [];
  const add = (label: string, inputs: () => Child[], detail = '', key = ''): void => {
    rows.push({ key: label + key, draw: () => row(label, detail, ...inputs()) });
  };
  const addCount = (label: string, key: 'vertices' | 'instances' | 'elements', detail = ''): void =>
    add(
      label,
      () => [numberInput(label, state[key], COUNT, (value) => workspace.update({ [key]: value }))],
      detail,
    );

  for (const [stage, label, chosen] of [
    ['vertex', 'Vertex stage', vertex],
    ['fragment', 'Fragment stage', fragment],
  ] as const) {
    const names = entryPointsOf(reflection, stage).map(({ name }) => name);
    if (!chosen || names.length < 2) continue;
    add(
      label,
      () => [select(label, names, chosen.name, (name) => workspace.update({ [stage]: name }))],
      '',
      names.join(),
    );
  }
  if (vertex) {
    if (meshLayout(vertex))
      add('Mesh', () => [select('Mesh', MESHES, state.mesh, (mesh) => workspace.update({ mesh }))]);
    else addCount('Vertices', 'vertices');
    addCount('Instances', 'instances');
  }
  if (computes.length > 0) add('Workgroups', () => workgroupInputs(workspace));
  const { bindings, types } = reflection;
  if (bindings.some(({ type }) => sizeOf(types, type, 2) > sizeOf(types, type))) {
    addCount('Elements', 'elements', 'in runtime-sized arrays');
  }
  return rows;
}
