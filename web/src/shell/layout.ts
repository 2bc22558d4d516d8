// Which pane is in view. A wide page has the editor beside one pane; a narrow one shows either.

import type { Analysis } from '../compiler/analysis.ts';
import type { Pane } from '../panes/pane.ts';
import { PANES, type PaneName } from '../state/state.ts';
import { tryStorage } from '../state/storage.ts';
import type { Workspace } from '../state/workspace.ts';
import { byId } from '../ui/dom.ts';
import { markTab, wireTabs } from '../ui/tabs.ts';

/** As in styles/layout.css. */
const NARROW = matchMedia('(width < 800px)');
const SPLIT_KEY = 'umber.split';
const [MIN_SPLIT, MAX_SPLIT] = [25, 75];

function wireSplitter(splitter: HTMLElement, main: HTMLElement): void {
  let split = 0;
  const set = (percent: number): void => {
    split = Math.max(MIN_SPLIT, Math.min(MAX_SPLIT, percent));
    main.style.setProperty('--split', `${split}%`);
    splitter.ariaValueNow = `${Math.round(split)}`;
    tryStorage(() => localStorage.setItem(SPLIT_KEY, `${split}`));
  };
  set(Number(tryStorage(() => localStorage.getItem(SPLIT_KEY))) || 55);
  splitter.addEventListener('pointerdown', ({ pointerId }) => splitter.setPointerCapture(pointerId));
  splitter.addEventListener('pointermove', ({ pointerId, clientX }) => {
    if (splitter.hasPointerCapture(pointerId)) set((100 * clientX) / main.clientWidth);
  });
  splitter.addEventListener('keydown', ({ key }) => {
    if (key === 'ArrowLeft' || key === 'ArrowRight') set(split + (key === 'ArrowLeft' ? -2 : 2));
  });
}

export class Layout {
  private readonly tabs = byId('pane-tabs');
  private analysis: Analysis | undefined;
  private editorInFront = true;
  private shown: Pane | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly panes: Record<PaneName, Pane>,
  ) {
    wireTabs(this.tabs, (name) => this.choose(name));
    wireSplitter(byId('splitter'), byId('main'));
    NARROW.addEventListener('change', () => this.arrange());
    workspace.subscribe(({ opened }) => {
      if (!opened) return;
      this.analysis = undefined;
      byId('stale').hidden = true;
      this.arrange();
    });
  }

  /** `name` is a pane's, or `code`. */
  choose(name: string): void {
    const pane = PANES.find((candidate) => candidate === name);
    this.editorInFront = !pane;
    if (pane) this.workspace.update({ pane });
    this.arrange();
  }

  showAnalysis(analysis: Analysis): void {
    this.analysis = analysis;
    byId('stale').hidden = analysis.ok || !analysis.shader;
    this.shown?.show(analysis);
  }

  private arrange(): void {
    const front = NARROW.matches && this.editorInFront ? 'code' : this.workspace.state.pane;
    document.body.dataset.front = front;
    markTab(this.tabs, front);
    for (const name of PANES) byId(name).hidden = name !== front;
    const pane = front === 'code' ? undefined : this.panes[front];
    if (pane === this.shown) return;
    this.shown?.hide?.();
    this.shown = pane;
    if (this.analysis) pane?.show(this.analysis);
  }
}
