// The settings of the draw and of the dispatch.

import type { EntryPoint, Reflection } from 'umber-wgsl';
import { workgroupSizes, workgroupsOf } from '../../inputs/dispatch.ts';
import { sizeOf } from '../../inputs/memory.ts';
import { meshLayout } from '../../inputs/meshes.ts';
import { chooseStages, entryPointsOf } from '../../inputs/stages.ts';
import { MAX_COUNT, MESHES, type State } from '../../state/state.ts';
import type { Workspace } from '../../state/workspace.ts';
import { type Child, h } from '../../ui/dom.ts';
import type { Keyed } from '../../ui/keyed-list.ts';
import { count, note, numberInput, select } from '../../ui/widgets.ts';
import { row } from './control-rows.ts';

export type Row = Keyed<{ element: HTMLElement }>;

const COUNT = { min: 1, max: MAX_COUNT, step: 1 };

export const keyedRow = (key: unknown, draw: () => HTMLElement): Row => ({
  key: JSON.stringify(key),
  draw: () => ({ element: draw() }),
});

export const noteRow = (text: string): Row => keyedRow(text, () => note(text));

function workgroupInputs(workspace: Workspace): HTMLElement[] {
  const inputs = ['x', 'y', 'z'].map((axis, index) =>
    h('input', {
      type: 'number',
      ...COUNT,
      placeholder: 'auto',
      'aria-label': `Workgroups ${axis}`,
      value: workspace.state.workgroups?.[index] ?? undefined,
    }),
  );
  const read = (): void => {
    if (!inputs.every((input) => input.validity.valid)) return;
    const workgroups = inputs.map((input) => input.valueAsNumber || null);
    workspace.update({ workgroups: workgroups.some(Boolean) ? workgroups : null });
  };
  for (const input of inputs) input.addEventListener('input', read);
  return inputs;
}

function dispatchText({ types }: Reflection, entryPoint: EntryPoint, state: State): string {
  const [groups, sizes] = [workgroupsOf(types, entryPoint, state), workgroupSizes(entryPoint)];
  const invocations = [...groups, ...sizes].reduce((product, factor) => product * factor);
  return `${entryPoint.name} runs ${groups.join(' × ')} workgroups of ${sizes.join(' × ')}: ${count(invocations, 'invocation')}.`;
}

/** The rows that apply to this shader. */
export function settingRows(reflection: Reflection, workspace: Workspace): Row[] {
  const { state } = workspace;
  const { vertex, fragment, computes } = chooseStages(reflection, state);
  const rows: Row[] = [];
  const add = (label: string, inputs: () => Child[], detail = '', key: unknown = ''): void => {
    rows.push(keyedRow([label, key], () => row([label, h('small', {}, detail)], inputs())));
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
      names,
    );
  }
  if (vertex) {
    if (meshLayout(vertex))
      add('Mesh', () => [select('Mesh', MESHES, state.mesh, (mesh) => workspace.update({ mesh }))]);
    else addCount('Vertices', 'vertices');
    addCount('Instances', 'instances');
  }
  const { bindings, types } = reflection;
  if (bindings.some(({ type }) => sizeOf(types, type, 2) > sizeOf(types, type))) {
    addCount('Elements', 'elements', 'in runtime-sized arrays');
  }
  if (computes.length > 0) add('Workgroups', () => workgroupInputs(workspace));
  return [...rows, ...computes.map((entryPoint) => noteRow(dispatchText(reflection, entryPoint, state)))];
}
