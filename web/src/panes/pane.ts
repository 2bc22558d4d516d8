import type { Analysis } from '../compiler/analysis.ts';
import { type Child, h, icon } from '../ui/dom.ts';

/** A pane does no work while it is hidden. */
export interface Pane {
  /** Called when the pane comes into view, and with each analysis while it stays there. */
  show(analysis: Analysis): void;
  hide?(): void;
}

export const banner = (iconName: string, ...content: Child[]): HTMLElement =>
  h('div', { class: `banner ${iconName}` }, icon(iconName), h('div', {}, ...content));

export const awaitingShader = ({ shader }: Analysis): HTMLElement | false =>
  !shader && emptyState('Nothing to show yet', 'This pane fills in once the shader is valid.');

export const emptyState = (title: string, ...content: Child[]): HTMLElement =>
  h('div', { class: 'empty' }, h('strong', {}, title), h('p', {}, ...content));
