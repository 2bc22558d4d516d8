// Storage buffers as typed tables. Only the page in view is read back from the GPU.

import { type Field, readField } from '../../inputs/memory.ts';
import { scalarText } from '../../inputs/scalars.ts';
import { columnsOf, fillOf, type Rows, rowsOf } from '../../inputs/storage.ts';
import type { Scene, StorageBuffer } from '../../render/scene.ts';
import { FILLS } from '../../state/state.ts';
import type { Workspace } from '../../state/workspace.ts';
import { coalesce } from '../../ui/coalesce.ts';
import { fill, h } from '../../ui/dom.ts';
import { KeyedList } from '../../ui/keyed-list.ts';
import { count, iconButton, note, select } from '../../ui/widgets.ts';

const PAGE_ROWS = 64;
const MAX_COLUMNS = 64;
const MAX_TABLES = 12;
const REFRESH_MS = 1000;

function formatField(view: DataView, field: Field, base: number): string {
  const values = readField(view, field, base).map((value) => scalarText(field.scalar, value));
  return values.length > 1 ? `(${values.join(', ')})` : values.join();
}

/** It outlives the scenes whose buffers have its shape, and so keeps its page and its scrolling. */
class Table {
  readonly element: HTMLElement;
  private readonly body = h('tbody');
  private readonly range = h('span', { class: 'figures' });
  private readonly columns: Field[];
  private first = 0;

  constructor(
    private readonly buffer: () => StorageBuffer | undefined,
    private readonly rows: Rows,
    fields: Field[],
    tools: HTMLElement | false,
  ) {
    this.columns = fields.slice(0, MAX_COLUMNS);
    const turn = (pages: number): void => {
      const first = this.first + pages * PAGE_ROWS;
      if (first >= 0 && first < rows.count) this.first = first;
      this.refresh();
    };
    const pager = rows.count > PAGE_ROWS && [
      iconButton('Earlier rows', 'left', () => turn(-1)),
      this.range,
      iconButton('Later rows', 'right', () => turn(1)),
    ];
    const headings = this.columns.map(({ path, type }) =>
      h('th', { scope: 'col' }, path, ' ', h('code', { class: 'token-type' }, type)),
    );
    const table = h(
      'table',
      { 'aria-label': rows.path },
      h('thead', {}, h('tr', {}, h('th', { scope: 'col' }, '#'), ...headings)),
      this.body,
    );
    this.element = h(
      'section',
      { class: 'section' },
      h('header', {}, h('h2', {}, h('code', {}, rows.path)), ...(pager || []), tools),
      h('div', { class: 'table values', tabindex: 0 }, table),
      fields.length > MAX_COLUMNS && note(`Only the first ${MAX_COLUMNS} fields of each row are shown.`),
    );
  }

  readonly refresh = coalesce(async () => {
    const { first, rows, columns } = this;
    const length = Math.min(PAGE_ROWS, rows.count - first);
    const start = rows.offset + first * rows.stride;
    const view = await this.buffer()?.read(start, start + length * rows.stride);
    if (!view) return;
    const row = (_: unknown, index: number): HTMLElement => {
      const cells = columns.map((field) => h('td', {}, formatField(view, field, index * rows.stride)));
      return h('tr', {}, h('th', { scope: 'row' }, `${first + index}`), ...cells);
    };
    fill(this.body, ...Array.from({ length }, row));
    fill(this.range, `${first}–${first + length - 1} of ${rows.count}`);
  });
}

export class BufferTables {
  private readonly tables = new KeyedList<Table>();
  private readonly rest = h('div', { class: 'remarks' });
  readonly element = h('div', {}, this.tables.element, this.rest);
  private buffers: StorageBuffer[] = [];
  private readAt = 0;

  constructor(private readonly workspace: Workspace) {}

  /** Results come before inputs. */
  show(scene: Scene | undefined): void {
    const isInput = ({ binding }: StorageBuffer): number => Number(binding.access === 'read');
    this.buffers = scene?.storageBuffers.toSorted((a, b) => isInput(a) - isInput(b)) ?? [];
    this.readAt = 0;
    const { types = {} } = scene?.setup.shader.reflection ?? {};
    const all = this.buffers.flatMap(({ binding }) =>
      rowsOf(types, binding, scene?.setup.state.elements ?? 1).map((rows, index) => ({
        binding,
        rows,
        index,
      })),
    );
    const items = all.slice(0, MAX_TABLES).map(({ binding, rows, index }) => {
      const fields = columnsOf(types, rows)
        .take(MAX_COLUMNS + 1)
        .toArray();
      const buffer = () => this.buffers.find((each) => each.binding.name === binding.name);
      const draw = (): Table => new Table(buffer, rows, fields, index === 0 && this.fillChoice(binding));
      return { key: JSON.stringify([rows, fields, binding.access]), draw };
    });
    this.tables.show(items);
    const hidden = all.length - MAX_TABLES;
    fill(this.rest, hidden > 0 && note(`Not shown: ${count(hidden, 'more table')}.`));
  }

  refresh(isAnimating: boolean): void {
    if (isAnimating && Date.now() - this.readAt < REFRESH_MS) return;
    this.readAt = Date.now();
    for (const table of this.tables.parts) table.refresh();
  }

  private fillChoice(binding: StorageBuffer['binding']): HTMLElement {
    const { workspace } = this;
    const choice = select(
      `First contents of ${binding.name}`,
      FILLS,
      fillOf(binding, workspace.state),
      (chosen) => workspace.update({ fills: { ...workspace.state.fills, [binding.name]: chosen } }),
    );
    return h('label', { class: 'figures' }, 'Starts as ', choice);
  }
}
