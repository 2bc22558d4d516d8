// Under the editor: problems, references, the evaluator and the status of the last check.

import type { References } from 'umber-wgsl/editor';
import { code } from '../code/highlight.ts';
import type { Analysis } from '../compiler/analysis.ts';
import { compiler } from '../compiler/client.ts';
import type { Workspace } from '../state/workspace.ts';
import { coalesce } from '../ui/coalesce.ts';
import { diagnosticView, place, prose } from '../ui/diagnostic.ts';
import { byId, fill, h, icon } from '../ui/dom.ts';
import { LongList } from '../ui/long-list.ts';
import { markTab, wireTabs } from '../ui/tabs.ts';
import { count, milliseconds, note } from '../ui/widgets.ts';
import { askAtCursor } from './commands.ts';
import type { SourceEditor } from './source-editor.ts';

const MAX_LISTED = 100;
const SECTIONS = ['problems', 'references', 'evaluate'];

export class Drawer {
  private readonly expression = byId<HTMLInputElement>('expression');
  private readonly problems = new LongList(byId('problems'));
  /** Where the name is declared whose references are listed. */
  private listedAt: number | undefined;
  private chosen = 'problems';
  /** The section that new errors pushed aside, to go back to once they are mended. */
  private interrupted: string | undefined;
  private errors = 0;

  constructor(
    private readonly workspace: Workspace,
    private readonly editor: SourceEditor,
  ) {
    wireTabs(byId('drawer-tabs'), (name) => this.choose(name));
    this.expression.addEventListener('input', this.evaluate);
    editor.onCursor((line, column) => fill(byId('cursor'), `${line}:${column}`));
    editor.onEdit((changes) => {
      if (this.listedAt !== undefined) this.listedAt = changes.mapPos(this.listedAt, 1);
    });
    workspace.subscribe(({ opened }) => {
      if (!opened) return;
      this.listedAt = undefined;
      this.drawReferences([]);
      this.choose('problems');
      this.problems.show([]);
      fill(byId('verdict'), 'Checking…');
    });
  }

  showAnalysis({ ok, diagnostics, time }: Analysis): void {
    this.problems.show(diagnostics.map((diagnostic) => () => diagnosticView(diagnostic, this.editor)));
    for (const badge of document.querySelectorAll('.problem-count')) {
      fill(badge, diagnostics.length > 0 && `${diagnostics.length}`);
      badge.classList.toggle('warning', ok);
    }
    const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
    const verdict = ok ? 'Valid' : count(errors, 'error');
    fill(byId('verdict'), icon(ok ? 'check' : 'error'), verdict);
    fill(byId('check-time'), milliseconds(time));
    this.bringErrorsForward(errors);
    this.evaluate();
    this.refreshReferences();
  }

  showReferences(references: References): void {
    this.listedAt = (references.find(({ isDeclaration }) => isDeclaration) ?? references[0])?.offset;
    this.drawReferences(references);
    this.choose('references');
    byId('references').querySelector('button')?.focus();
  }

  private bringErrorsForward(errors: number): void {
    const { chosen, interrupted } = this;
    if (errors > this.errors && chosen !== 'problems') {
      this.choose('problems');
      this.interrupted = chosen;
    } else if (errors === 0 && interrupted) this.choose(interrupted);
    this.errors = errors;
  }

  private drawReferences(references: References): void {
    const { doc } = this.editor.view.state;
    const [first] = references;
    const rows = references.slice(0, MAX_LISTED).map((reference) => {
      const text = doc.lineAt(reference.offset).text.trim().slice(0, 200);
      const tag = reference.isDeclaration && h('span', { class: 'chip' }, 'declaration');
      return place(reference, this.editor.reveal, code(text), ' ', tag);
    });
    const doubt =
      references.unresolved &&
      note(`Because of errors, ${count(references.unresolved.length, 'more place')} may refer to it.`);
    const heading = first
      ? note(
          code(doc.sliceString(first.offset, first.offset + first.length)),
          ` is in ${count(references.length, 'place')}.`,
        )
      : note('Put the cursor on a name and press ', h('kbd', {}, 'Shift+F12'), '.');
    const rest = references.length > MAX_LISTED && note(`And ${references.length - MAX_LISTED} more.`);
    fill(byId('references'), heading, doubt, ...rows, rest);
  }

  private choose(name: string): void {
    this.chosen = name;
    this.interrupted = undefined;
    markTab(byId('drawer-tabs'), name);
    for (const id of SECTIONS) byId(id).hidden = id !== name;
  }

  private readonly refreshReferences = coalesce(async () => {
    const { listedAt } = this;
    if (listedAt === undefined) return;
    const references = await askAtCursor(this.editor.view, (source) => compiler.references(source, listedAt));
    if (references && listedAt === this.listedAt) this.drawReferences(references);
  });

  private readonly evaluate = coalesce(async () => {
    const output = byId('evaluation');
    if (!this.expression.value.trim()) return fill(output);
    const result = await compiler.evaluate(this.expression.value, this.workspace.state.source);
    if (result.ok) fill(output, code(result.value), h('span', { class: 'chip' }, result.type));
    else fill(output, icon('error'), h('span', {}, ...prose(result.diagnostics[0]?.message ?? '')));
  });
}
