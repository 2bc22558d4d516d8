// Under the picture: everything that the user can set.

import { type Control, overrideControl } from '../../inputs/controls.ts';
import { entryPointsOf } from '../../inputs/stages.ts';
import { MAX_FIELDS } from '../../inputs/uniforms.ts';
import type { SceneSetup } from '../../render/scene.ts';
import type { Workspace } from '../../state/workspace.ts';
import { type Child, h } from '../../ui/dom.ts';
import { KeyedList } from '../../ui/keyed-list.ts';
import { button, count, section } from '../../ui/widgets.ts';
import { controlRow } from './control-rows.ts';
import type { Pictures } from './pictures.ts';
import { keyedRow, noteRow, type Row, settingRows } from './setting-rows.ts';

const MAX_CONTROLS = 48;

/** A section that is hidden while it has no rows. */
function rowSection(title: string, ...tools: Child[]): { element: HTMLElement; show(rows: Row[]): void } {
  const list = new KeyedList();
  const element = section(title, tools, list.element);
  element.hidden = true;
  return {
    element,
    show(rows) {
      list.show(rows);
      element.hidden = rows.length === 0;
    },
  };
}

/** Without the variable's name, unless another control would then have the same label. */
function labelOf({ path }: Control, all: Control[]): string {
  const short = (whole: string): string => whole.replace(/^[^.[]*\./, '');
  return all.some((other) => other.path !== path && short(other.path) === short(path)) ? path : short(path);
}

export class Controls {
  private readonly values = rowSection(
    'Controls',
    button('Reset', () => this.reset()),
  );
  private readonly textures = rowSection('Textures');
  private readonly geometry = rowSection('Geometry');
  private readonly dispatch = rowSection('Dispatch');
  private readonly sections = [this.values, this.textures, this.geometry, this.dispatch];
  readonly element = h('div', {}, ...this.sections.map(({ element }) => element));
  /** Part of each row's key, so that a reset draws them all again. */
  private resets = 0;

  constructor(
    private readonly workspace: Workspace,
    private readonly pictures: Pictures,
  ) {}

  /** The next `show` then fills every row from the state. */
  clear(): void {
    for (const each of this.sections) each.show([]);
  }

  show(setup: SceneSetup): void {
    const { reflection } = setup.shader;
    const settings = settingRows(reflection, this.workspace);
    const computes = entryPointsOf(reflection, 'compute').length > 0;
    this.values.show(this.valueRows(setup));
    this.textures.show(this.pictures.rows(reflection));
    this.geometry.show(computes ? [] : settings);
    this.dispatch.show(computes ? settings : []);
  }

  private reset(): void {
    this.resets++;
    this.workspace.update({ uniforms: {}, overrides: {} });
  }

  private valueRows({ shader, uniforms }: SceneSetup): Row[] {
    const fields = uniforms.flatMap(({ fields }) => fields.flatMap(({ control }) => control ?? []));
    const { overrides } = shader.reflection;
    const shown = [
      ...fields.slice(0, MAX_CONTROLS),
      ...overrides.slice(0, MAX_CONTROLS).map((item) => overrideControl(shader.source, item)),
    ];
    const rows = shown.map((control) => {
      const label = labelOf(control, shown);
      return keyedRow([control, label, this.resets], () => controlRow(control, label, this.workspace));
    });
    const hidden = fields.length + overrides.length - shown.length;
    const remarks = [
      hidden > 0 &&
        `Only ${MAX_CONTROLS} uniforms and ${MAX_CONTROLS} overrides get controls. Left at the default: ${count(hidden, 'more value')}.`,
      ...uniforms.map(
        ({ name, isCut }) => isCut && `The fields of ${name} past the first ${MAX_FIELDS} hold zeros.`,
      ),
    ];
    return [...rows, ...remarks.flatMap((text) => (text ? noteRow(text) : []))];
  }
}
