// Storage buffers as typed tables. Only the page in view is read back from the GPU.

import { type Field, isFloat, readField } from '../../inputs/memory.ts';
import { fillOf, type Rows } from '../../inputs/storage.ts';
import type { StorageBuffer } from '../../render/webgpu/resources.ts';
import { FILLS } from '../../state/state.ts';
import type { Workspace } from '../../state/workspace.ts';
import { coalesce } from '../../ui/coalesce.ts';
import { fill, h } from '../../ui/dom.ts';
import { iconButton, select } from '../../ui/widgets.ts';

const PAGE_ROWS = 64;
const MAX_TABLES = 12;

async function readBack(device: GPUDevice, buffer: GPUBuffer, from: number, to: number): Promise<DataView> {
  // Copies go by whole words, but 16-bit values need not.
  const start = from - (from % 4);
  const size = Math.ceil((to - start) / 4) * 4;
  const staging = device.createBuffer({ size, usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ });
  const commands = device.createCommandEncoder();
  commands.copyBufferToBuffer(buffer, start, staging, 0, size);
  device.queue.submit([commands.finish()]);
  await staging.mapAsync(GPUMapMode.READ);
  const bytes = staging.getMappedRange().slice(0);
  staging.destroy();
  return new DataView(bytes, from - start);
}

function formatField(view: DataView, field: Field, base: number): string {
  const format = (value: number): string =>
    isFloat(field.scalar) && Number.isFinite(value)
      ? `${Number(value.toPrecision(7))}`.replace(/^-?\d+$/, '$&.0')
      : `${value}`;
  const values = readField(view, field, base).map(format).join(', ');
  return field.offsets.length > 1 ? `(${values})` : values;
}

class Table {
  readonly element: HTMLElement;
  private readonly body = h('tbody');
  private readonly range = h('span', { class: 'figures' });
  private first = 0;

  constructor(
    private readonly device: GPUDevice,
    private readonly buffer: GPUBuffer,
    private readonly rows: Rows,
    tools: HTMLElement | false,
  ) {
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
    const headings = rows.columns.map(({ path, type }) =>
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
    );
  }

  readonly refresh = coalesce(async () => {
    const { first, rows } = this;
    const length = Math.min(PAGE_ROWS, rows.count - first);
    const start = rows.offset + first * rows.stride;
    // Mapping fails only when the device is lost, which the pane reports.
    const view = await readBack(this.device, this.buffer, start, start + length * rows.stride).catch(
      () => undefined,
    );
    if (!view) return;
    const row = (_: unknown, index: number): HTMLElement => {
      const cells = rows.columns.map((field) => h('td', {}, formatField(view, field, index * rows.stride)));
      return h('tr', {}, h('th', { scope: 'row' }, `${first + index}`), ...cells);
    };
    fill(this.body, ...Array.from({ length }, row));
    fill(this.range, `${first}–${first + length - 1} of ${rows.count}`);
  });
}

/** Results come before inputs. */
export function bufferTables(
  device: GPUDevice,
  buffers: StorageBuffer[],
  workspace: Workspace,
): { element: HTMLElement; refresh(): void }[] {
  const isInput = ({ binding }: StorageBuffer): number => Number(binding.access === 'read');
  const tables = buffers
    .toSorted((a, b) => isInput(a) - isInput(b))
    .flatMap(({ binding, buffer, tables }) => {
      const choice = select(
        `First contents of ${binding.name}`,
        FILLS,
        fillOf(binding, workspace.state),
        (chosen) => workspace.update({ fills: { ...workspace.state.fills, [binding.name]: chosen } }),
      );
      const tools = h('label', { class: 'figures' }, 'Starts as ', choice);
      return tables
        .slice(0, MAX_TABLES)
        .map((rows, index) => new Table(device, buffer, rows, index === 0 && tools));
    });
  return tables.slice(0, MAX_TABLES);
}
