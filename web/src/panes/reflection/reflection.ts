// What a shader needs from its application: entry points, bindings, memory layouts and the code for them.

import type { Binding, Declaration, EntryPoint, Reflection, StageValue, TypeName } from 'umber-wgsl';
import { code } from '../../code/highlight.ts';
import type { Analysis, Shader } from '../../compiler/analysis.ts';
import type { SourceEditor } from '../../editor/source-editor.ts';
import { type Child, fill, h } from '../../ui/dom.ts';
import { button, copyText, count, note, section, table } from '../../ui/widgets.ts';
import { awaitingShader, type Pane } from '../pane.ts';
import { byteMap } from './byte-map.ts';
import { layoutCode } from './layout-code.ts';

/** The pane is redrawn after each edit, so no list in it may be long. */
const MAX_LISTED = 40;
const MAX_SHOWN_CODE = 8000;

function capped<Item>(items: Item[], draw: (shown: Item[]) => Child[]): Child[] {
  const hidden = items.length - MAX_LISTED;
  return [...draw(items.slice(0, MAX_LISTED)), hidden > 0 && note(`And ${hidden} more.`)];
}

/** The structs that buffers hold, however deeply. */
function bufferStructs({ bindings, entryPoints, types }: Reflection): TypeName[] {
  const roots = [...bindings, ...entryPoints.flatMap(({ immediate }) => immediate ?? [])];
  const reached = new Set(roots.map(({ type }) => type));
  for (const name of reached) {
    const type = types[name];
    if (type?.kind === 'array') reached.add(type.element);
    if (type?.kind === 'struct') for (const member of type.members) reached.add(member.type);
  }
  return [...reached].filter((name) => types[name]?.kind === 'struct');
}

/** Leaves out those that pass values between stages, whose layout in memory means nothing. */
function otherStructs({ entryPoints, types }: Reflection): TypeName[] {
  const values = entryPoints.flatMap(({ inputs, outputs }) => [...inputs, ...outputs]);
  const passed = new Set(values.map(({ name, type }) => `${name}: ${type}`));
  return Object.entries(types).flatMap(([name, type]) =>
    type.kind === 'struct' && type.members.some((m) => !passed.has(`${m.name}: ${m.type}`)) ? name : [],
  );
}

function stageValue({ name, type, location, builtin }: StageValue): HTMLElement {
  const attribute = builtin ? `@builtin(${builtin})` : `@location(${location})`;
  return code(`${attribute} ${name && `${name}: `}${type}`);
}

const stageChip = (stage: string): HTMLElement => h('span', { class: `chip ${stage}` }, stage);

export class ReflectionPane implements Pane {
  constructor(
    private readonly element: HTMLElement,
    private readonly editor: SourceEditor,
  ) {}

  show(analysis: Analysis): void {
    fill(this.element, awaitingShader(analysis), ...(analysis.shader ? this.sections(analysis.shader) : []));
  }

  private link({ name, span }: Declaration): HTMLElement {
    return h('button', { type: 'button', class: 'link', onclick: () => this.editor.reveal(span) }, name);
  }

  private entryPoint(entryPoint: EntryPoint): HTMLElement {
    const { stage, inputs, outputs, workgroupSize, workgroupStorageSize } = entryPoint;
    const row = (term: string, values: Child[]): Child[] =>
      values.length > 0 ? [h('dt', {}, term), h('dd', {}, ...values)] : [];
    const size = workgroupSize?.map((side) => side ?? '?').join(' × ');
    const memory = workgroupStorageSize ? `, sharing ${count(workgroupStorageSize, 'byte')}` : '';
    const rows = [
      ...row('Workgroup', size ? [size + memory] : []),
      ...row('Takes', inputs.map(stageValue)),
      ...row('Returns', outputs.map(stageValue)),
    ];
    return h(
      'div',
      { class: 'entry-point' },
      h('div', {}, this.link(entryPoint), stageChip(stage)),
      h('dl', {}, ...rows),
    );
  }

  private binding(binding: Binding, entryPoints: EntryPoint[]): Child[] {
    const users = entryPoints.filter(({ bindings }) => bindings.some(({ name }) => name === binding.name));
    const stages = [...new Set(users.map(({ stage }) => stage))].map(stageChip);
    const space = { handle: '', uniform: 'uniform', storage: `storage, ${binding.access}` }[
      binding.addressSpace
    ];
    return [
      `${binding.group}`,
      `${binding.binding}`,
      this.link(binding),
      h('div', {}, h('div', {}, code(binding.type)), h('small', {}, space)),
      stages.length > 0 ? h('div', { class: 'chips' }, ...stages) : h('small', {}, 'unused'),
    ];
  }

  private sections({ reflection, requirements }: Shader): Child[] {
    const { entryPoints, bindings, overrides, types } = reflection;
    const inBuffers = bufferStructs(reflection);
    const structs = [...new Set([...inBuffers, ...otherStructs(reflection)])];
    const script = layoutCode(reflection, inBuffers);
    const shownScript = script.length > MAX_SHOWN_CODE ? `${script.slice(0, MAX_SHOWN_CODE)}\n…` : script;
    const list = <Item>(title: string, items: Item[], draw: (shown: Item[]) => Child[]): Child =>
      items.length > 0 && section(title, [], ...capped(items, draw));

    return [
      list('Bindings', bindings, (shown) => [
        table(
          ['Group', 'Binding', 'Name', 'Type', 'Used by'],
          shown.map((item) => this.binding(item, entryPoints)),
        ),
      ]),
      list('Structs', structs, (shown) => shown.map((name) => byteMap(types, name))),
      list('Entry points', entryPoints, (shown) => shown.map((item) => this.entryPoint(item))),
      list('Overrides', overrides, (shown) => [
        table(
          ['Name', 'Id', 'Type', 'Default'],
          shown.map((item) => [
            this.link(item),
            `${item.id ?? '–'}`,
            code(item.type),
            code(`${item.default ?? '–'}`),
          ]),
        ),
      ]),
      list('Needs', requirements, (shown) => [
        table(
          ['Name', 'Kind'],
          shown.map((span) => [
            this.link({ name: span.name, span }),
            span.kind === 'feature' ? 'Device feature' : 'Language extension',
          ]),
        ),
      ]),
      section(
        'Layout code',
        [button('Copy', () => copyText(script, 'The layout code is copied.'), 'copy')],
        h('pre', { class: 'script', tabindex: 0 }, code(shownScript)),
      ),
    ];
  }
}
