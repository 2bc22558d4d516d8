// The WGSL editor, kept in step with the workspace.

import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { type ChangeDesc, EditorState, type Extension, type Text, Transaction } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
  scrollPastEnd,
} from '@codemirror/view';
import type { Diagnostic, Edit, Fix } from 'umber-wgsl';
import type { Reference } from 'umber-wgsl/editor';
import { lineMarks } from '../code/line-marks.ts';
import { changeTo, editing, type Range, reveal, within } from '../code/setup.ts';
import { wgsl } from '../code/wgsl.ts';
import { onPreferences } from '../state/preferences.ts';
import type { Workspace } from '../state/workspace.ts';
import { diagnosticView } from '../ui/diagnostic.ts';
import { toast } from '../ui/toast.ts';
import { applyEdits } from './commands.ts';
import { completion } from './completion.ts';
import { formatting } from './format.ts';
import { hover } from './hover.ts';
import { inlayHints, refreshHints } from './inlay-hints.ts';
import { rename } from './rename.ts';
import { signatureHelp } from './signature.ts';
import { symbols } from './symbols.ts';

export interface EditorHost {
  /** On a phone the editor may be behind a pane. */
  bringForward(): void;
  showReferences(references: Reference[]): void;
}

export class SourceEditor {
  readonly view: EditorView;
  private readonly cursorListeners: ((line: number, column: number) => void)[] = [];
  private readonly editListeners: ((changes: ChangeDesc) => void)[] = [];
  private diagnostics: Diagnostic[] = [];
  /** The text that `diagnostics` are about. */
  private checkedText: Text | undefined;

  constructor(
    parent: HTMLElement,
    private readonly workspace: Workspace,
    private readonly host: EditorHost,
  ) {
    this.view = new EditorView({ parent });
    const extensions = this.extensions();
    this.keepCursorInView(parent);
    onPreferences(() => refreshHints(this.view));
    workspace.subscribe(({ opened, external, touches }) => {
      if (!external || !touches('source')) return;
      if (!opened) return this.followOtherTab();
      // A new state has no history, so undo cannot bring one shader's text into another's draft.
      this.view.setState(EditorState.create({ doc: workspace.state.source, extensions }));
      this.view.scrollDOM.scrollTo(0, 0);
      this.reportCursor();
    });
  }

  onCursor(listener: (line: number, column: number) => void): void {
    this.cursorListeners.push(listener);
  }

  onEdit(listener: (changes: ChangeDesc) => void): void {
    this.editListeners.push(listener);
  }

  /** Adds text at the end, as an edit that can be undone. */
  append(text: string): void {
    this.edit([{ offset: this.view.state.doc.length, length: 0, text }]);
  }

  readonly reveal = (range: Range): void => {
    this.host.bringForward();
    reveal(this.view, range);
  };

  readonly applyFix = (fix: Fix): void => {
    if (this.view.state.doc === this.checkedText) this.edit(fix.edits);
  };

  showDiagnostics(diagnostics: Diagnostic[]): void {
    const { state } = this.view;
    this.diagnostics = diagnostics;
    this.checkedText = state.doc;
    const marks = diagnostics.map((diagnostic) => ({
      ...within(state.doc, diagnostic),
      severity: diagnostic.severity,
      message: diagnostic.message,
      renderMessage: () => diagnosticView(diagnostic, this),
    }));
    this.view.dispatch(setDiagnostics(state, marks));
  }

  /** Makes the edits, and shows the first. */
  private edit(edits: Edit[]): void {
    applyEdits(this.view, edits);
    const [first] = edits.toSorted((a, b) => a.offset - b.offset);
    if (first) this.reveal({ offset: first.offset + first.text.length, length: 0 });
  }

  private followOtherTab(): void {
    const changes = changeTo(this.view.state.doc, this.workspace.state.source);
    this.view.dispatch({
      changes,
      annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
    });
  }

  /** The problem list, or a phone's keyboard, must not open over the line being typed. */
  private keepCursorInView(frame: HTMLElement): void {
    let bottom = 0;
    new ResizeObserver(() => {
      const { head } = this.view.state.selection.main;
      const cursor = this.view.hasFocus ? this.view.coordsAtPos(head) : null;
      if (cursor && cursor.top > 0 && cursor.top < bottom) {
        this.view.dispatch({ effects: EditorView.scrollIntoView(head, { yMargin: 24 }) });
      }
      bottom = frame.getBoundingClientRect().bottom;
    }).observe(frame);
  }

  private fixNearCursor(): boolean {
    const { head } = this.view.state.selection.main;
    const { from, to } = this.view.state.doc.lineAt(head);
    const [nearest] = this.diagnostics
      .filter(({ offset, length, fixes }) => fixes.length > 0 && offset <= to && offset + length >= from)
      .sort((a, b) => Math.abs(a.offset - head) - Math.abs(b.offset - head));
    if (nearest?.fixes[0]) this.applyFix(nearest.fixes[0]);
    else toast('No problem on this line has a fix.');
    return true;
  }

  private goToNextProblem(): boolean {
    const { from } = this.view.state.selection.main;
    const next = this.diagnostics.find(({ offset }) => offset > from) ?? this.diagnostics[0];
    if (next) this.reveal(next);
    return true;
  }

  private reportCursor(): void {
    const { doc, selection } = this.view.state;
    const line = doc.lineAt(selection.main.head);
    for (const listener of this.cursorListeners) listener(line.number, selection.main.head - line.from + 1);
  }

  private extensions(): Extension {
    return [
      keymap.of([
        { key: 'Mod-.', run: () => this.fixNearCursor() },
        { key: 'F8', run: () => this.goToNextProblem() },
      ]),
      completion,
      hover,
      signatureHelp,
      symbols(this.host.showReferences),
      rename,
      formatting,
      inlayHints,
      editing('WGSL source', wgsl),
      lintGutter(),
      lineNumbers(),
      scrollPastEnd(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      lineMarks,
      EditorView.updateListener.of(({ docChanged, selectionSet, state, changes, transactions }) => {
        const isOwn = !transactions.some((transaction) => transaction.annotation(Transaction.remote));
        if (docChanged && isOwn) this.workspace.update({ source: state.doc.toString() });
        if (docChanged) for (const listener of this.editListeners) listener(changes);
        if (docChanged || selectionSet) this.reportCursor();
      }),
    ];
  }
}
