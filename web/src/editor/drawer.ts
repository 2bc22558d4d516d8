// Under the editor: problems, references, the evaluator and the status of the last check.

import type { Reference } from 'umber-wgsl/editor';
import { code } from '../code/highlight.ts';
import type { Analysis } from '../compiler/analysis.ts';
import { compiler } from '../compiler/client.ts';
import type { Workspace } from '../state/workspace.ts';
import { coalesce } from '../ui/coalesce.ts';
import { diagnosticView, place, prose } from '../ui/diagnostic.ts';
import { byId, fill, h, icon } from '../ui/dom.ts';
import { markTab, wireTabs } from '../ui/tabs.ts';
import { count, milliseconds, note } from '../ui/widgets.ts';
import type { SourceEditor } from './source-editor.ts';

const MAX_LISTED = 100;
const SECTIONS = ['problems', 'references', 'evaluate'];

const rest = (total: number): HTMLElement | false =>
  total > MAX_LISTED && note(`And ${total - MAX_LISTED} more.`);

export class Drawer {
  private readonly expression = byId<HTMLInputElement>('expression');

  constructor(
    private readonly workspace: Workspace,
    private readonly editor: SourceEditor,
  ) {
    wireTabs(byId('drawer-tabs'), (name) => this.choose(name));
    this.expression.addEventListener('input', this.evaluate);
    editor.onCursor((line, column) => fill(byId('cursor'), `${line}:${column}`));
    workspace.subscribe(({ opened, touches }) => {
      const hasList = byId('references').childElementCount > 1;
      if (opened || (hasList && touches('source'))) this.clearReferences();
      if (!opened) return;
      this.choose('problems');
      fill(byId('problems'));
      fill(byId('verdict'), 'Checking…');
    });
  }

  showAnalysis({ ok, diagnostics, time }: Analysis): void {
    const listed = diagnostics
      .slice(0, MAX_LISTED)
      .map((diagnostic) => diagnosticView(diagnostic, this.editor));
    fill(byId('problems'), ...listed, rest(diagnostics.length));
    for (const badge of document.querySelectorAll('.problem-count')) {
      fill(badge, diagnostics.length > 0 && `${diagnostics.length}`);
      badge.classList.toggle('warning', ok);
    }
    const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
    const verdict = ok ? 'Valid' : count(errors, 'error');
    fill(byId('verdict'), icon(ok ? 'check' : 'error'), verdict);
    fill(byId('check-time'), milliseconds(time));
    this.evaluate();
  }

  showReferences(references: Reference[]): void {
    const { doc } = this.editor.view.state;
    const rows = references.slice(0, MAX_LISTED).map((reference) => {
      const text = doc.lineAt(reference.offset).text.trim().slice(0, 200);
      const tag = reference.isDeclaration && h('span', { class: 'chip' }, 'declaration');
      return place(reference, this.editor.reveal, code(text), ' ', tag);
    });
    fill(byId('references'), note(count(references.length, 'place')), ...rows, rest(references.length));
    this.choose('references');
    rows[0]?.focus();
  }

  private clearReferences(): void {
    fill(byId('references'), note('Put the cursor on a name and press ', h('kbd', {}, 'Shift+F12'), '.'));
  }

  private choose(name: string): void {
    markTab(byId('drawer-tabs'), name);
    for (const id of SECTIONS) byId(id).hidden = id !== name;
  }

  private readonly evaluate = coalesce(async () => {
    const output = byId('evaluation');
    if (!this.expression.value.trim()) return fill(output);
    const result = await compiler.evaluate(this.expression.value, this.workspace.state.source);
    if (result.ok) fill(output, code(result.value), h('span', { class: 'chip' }, result.type));
    else fill(output, icon('error'), h('span', {}, ...prose(result.diagnostics[0]?.message ?? '')));
  });
}
