// What a shader needs from its application: entry points, bindings, memory layouts and the code for them.

import type { Binding, Declaration, EntryPoint, Reflection, StageValue, TypeName } from 'umber-wgsl';
import { code } from '../../code/highlight.ts';
import type { Analysis, Shader } from '../../compiler/analysis.ts';
import type { SourceEditor } from '../../editor/source-editor.ts';
import { scalarText } from '../../inputs/scalars.ts';
import type { Workspace } from '../../state/workspace.ts';
import { type Child, fill, h } from '../../ui/dom.ts';
import { copyText } from '../../ui/export.ts';
import { button, count, note, section, table } from '../../ui/widgets.ts';
import { awaitingShader, banner, type Pane } from '../pane.ts';
import { byteMap } from './byte-map.ts';
import { layoutCode } from './layout-code.ts';
import { scriptView } from './script.ts';
import { TypedModuleSection } from './typed-module.ts';

/** The pane is redrawn after each edit, so no list in it may be long. */
const MAX_LISTED = 40;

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

function layoutSection(reflection: Reflection, structs: TypeName[]): Child {
  const { script, problems } = layoutCode(reflection, structs);
  const copied = `The layout code is copied${problems.length > 0 ? ', but it lacks some layouts' : ''}.`;
  return (
    (script !== '' || problems.length > 0) &&
    section(
      'Layout code',
      [script && button('Copy', () => copyText(script, copied), 'copy')],
      ...problems.map((problem) => banner('warning', problem)),
      script && scriptView(script),
    )
  );
}

export class ReflectionPane implements Pane {
  private readonly facts = h('div');
  private readonly typedModule: TypedModuleSection;
  /** What `facts` shows, which an edit in a function's body seldom changes. */
  private drawn = '';

  constructor(
    element: HTMLElement,
    workspace: Workspace,
    private readonly editor: SourceEditor,
  ) {
    this.typedModule = new TypedModuleSection(workspace);
    element.append(this.facts, this.typedModule.element);
  }

  show(analysis: Analysis): void {
    const { shader } = analysis;
    const facts = JSON.stringify([analysis.ok, shader?.reflection, shader?.requirements]);
    if (facts !== this.drawn)
      fill(this.facts, awaitingShader(analysis), ...(shader ? this.sections(shader) : []));
    this.drawn = facts;
    this.typedModule.element.hidden = !shader;
    if (shader) this.typedModule.show(shader.source);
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
            code(
              typeof item.default === 'number'
                ? scalarText(item.type, item.default)
                : `${item.default ?? '–'}`,
            ),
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
      layoutSection(reflection, inBuffers),
    ];
  }
}
