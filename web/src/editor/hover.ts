import type { Extension } from '@codemirror/state';
import { activateHover, closeHoverTooltips, hasHoverTooltips, hoverTooltip, keymap } from '@codemirror/view';
import type { Hover, HoverLayout, Signature } from 'umber-wgsl/editor';
import { code } from '../code/highlight.ts';
import { compiler } from '../compiler/client.ts';
import { type Child, h } from '../ui/dom.ts';
import { count, table } from '../ui/widgets.ts';

const overloadRow = ({ label, constraints }: Signature): HTMLElement =>
  h('div', { class: 'overload' }, code(label), constraints && h('small', {}, constraints));

function layoutRows({ size, align, offset, members }: HoverLayout): Child[] {
  const facts = [size === null ? 'sized at run time' : count(size, 'byte'), `aligned to ${align}`];
  if (offset !== undefined) facts.push(`at offset ${offset}`);
  const rows = members?.map((m) => [`${m.offset}`, `${m.size ?? '…'}`, code(`${m.name}: ${m.type}`)]);
  return [h('small', {}, facts.join(', ')), rows && table(['Offset', 'Size', 'Member'], rows)];
}

function describe({ label, type, value, layout, documentation, overloads = [] }: Hover): HTMLElement {
  const about = documentation && h('p', {}, documentation);
  if (overloads.length > 0) {
    const heading = overloads.length > 1 && h('small', {}, count(overloads.length, 'overload'));
    return h('div', { class: 'info-card hover' }, about, heading, ...overloads.map(overloadRow));
  }
  return h(
    'div',
    { class: 'info-card hover' },
    code(label),
    type !== undefined && !label.includes(type) && code(type),
    value !== undefined && code(`= ${value}`),
    about,
    ...(layout ? layoutRows(layout) : []),
  );
}

const tooltip = hoverTooltip(
  async (view, position, side) => {
    const hover = await compiler.hover(view.state.doc.toString(), side < 0 ? position - 1 : position);
    if (!hover) return null;
    const { offset, length } = hover.span;
    return { pos: offset, end: offset + length, above: true, create: () => ({ dom: describe(hover) }) };
  },
  { hideOnChange: true },
);

export const hover: Extension = [
  tooltip,
  keymap.of([
    {
      key: 'Mod-i',
      run(view) {
        activateHover(view, view.state.selection.main.head, 1, { until: (change) => !!change.selection });
        return true;
      },
    },
    {
      key: 'Escape',
      run(view) {
        if (hasHoverTooltips(view.state)) view.dispatch({ effects: closeHoverTooltips });
        // Escape also closes whatever else is open.
        return false;
      },
    },
  ]),
];
