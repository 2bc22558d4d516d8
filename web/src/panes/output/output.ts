// The disassembly, with each instruction tied to its line of WGSL.

import { StreamLanguage } from '@codemirror/language';
import { EditorState } from '@codemirror/state';
import { EditorView, lineNumbers } from '@codemirror/view';
import { lineMarks, markLines } from '../../code/line-marks.ts';
import { reading } from '../../code/setup.ts';
import type { Analysis } from '../../compiler/analysis.ts';
import { compiler } from '../../compiler/client.ts';
import type { SourceEditor } from '../../editor/source-editor.ts';
import { overrideConstants } from '../../inputs/inputs.ts';
import type { Workspace } from '../../state/workspace.ts';
import { coalesce } from '../../ui/coalesce.ts';
import { diagnosticView } from '../../ui/diagnostic.ts';
import { fill, h } from '../../ui/dom.ts';
import { count, download, iconButton, milliseconds, select } from '../../ui/widgets.ts';
import { awaitingShader, type Pane } from '../pane.ts';

const ALL = 'All entry points';
/** In a narrower pane, lining up the opcodes would push the operands out of view. */
const MIN_ALIGNED_WIDTH = 440;

const assembly = StreamLanguage.define({
  token(stream) {
    if (stream.eatSpace() || stream.match(/^%\w+/)) return null;
    if (stream.match(/^;.*/)) return 'comment';
    if (stream.match(/^"(\\.|[^"\\])*"/)) return 'string';
    if (stream.match(/^Op[A-Z]\w*/)) return 'keyword';
    if (stream.match(/^-?\d[\w.+-]*/)) return 'number';
    if (stream.match(/^\w+/)) return 'typeName';
    stream.next();
    return 'punctuation';
  },
});

export class SpirvPane implements Pane {
  private readonly choice = select<string>('Entry point', [ALL], ALL, (name) => {
    this.workspace.update({ entryPoint: name === ALL ? null : name });
    this.compile();
  });
  private readonly results = h('span', { class: 'results' });
  private readonly messages = h('div');
  private readonly frame = h('div', { class: 'listing' });
  private readonly listing: EditorView;
  private analysis: Analysis | undefined;
  /** The line of WGSL for each line of the listing, or 0. */
  private sourceLines: Uint32Array = new Uint32Array();
  private cursorLine = 0;

  constructor(
    element: HTMLElement,
    private readonly workspace: Workspace,
    private readonly editor: SourceEditor,
  ) {
    const toolbar = h('div', { class: 'toolbar' }, this.choice, this.results);
    element.append(toolbar, this.messages, this.frame);
    this.listing = new EditorView({
      parent: this.frame,
      extensions: [
        reading('SPIR-V disassembly', assembly),
        EditorState.readOnly.of(true),
        EditorView.contentAttributes.of({ inputmode: 'none' }),
        lineMarks,
        // The gutter is as wide as the label of a line past the end.
        lineNumbers({ formatNumber: (line) => `${(this.sourceLines[line - 1] ?? 9999) || ''}` }),
        EditorView.updateListener.of(({ selectionSet, state }) => {
          if (selectionSet) this.followListing(state.doc.lineAt(state.selection.main.head).number);
        }),
      ],
    });
    editor.onCursor((line) => {
      const moved = line !== this.cursorLine;
      this.cursorLine = line;
      if (moved && this.analysis) this.followSource();
    });
  }

  show(analysis: Analysis): void {
    this.analysis = analysis;
    this.compile();
  }

  hide(): void {
    this.analysis = undefined;
  }

  private instructionsOf(sourceLine: number): number[] {
    const lines: number[] = [];
    this.sourceLines.forEach((line, index) => {
      if (line === sourceLine && line > 0) lines.push(index + 1);
    });
    return lines;
  }

  private followSource(): void {
    markLines(this.listing, this.analysis?.ok ? this.instructionsOf(this.cursorLine) : [], 'center');
    // The cursor may move within the editor's own update, when it cannot take another.
    queueMicrotask(() => markLines(this.editor.view, []));
  }

  private followListing(line: number): void {
    const sourceLine = (this.analysis?.ok && this.sourceLines[line - 1]) || 0;
    markLines(this.editor.view, [sourceLine], 'nearest');
    queueMicrotask(() => markLines(this.listing, this.instructionsOf(sourceLine)));
  }

  private showChoice(names: string[], chosen: string): void {
    if ([...this.choice.options].map(({ value }) => value).join() !== names.join()) {
      fill(this.choice, ...names.map((name) => new Option(name, name)));
    }
    this.choice.value = chosen;
  }

  private readonly compile = coalesce(async () => {
    const { analysis } = this;
    if (!analysis) return;
    const { shader } = analysis;
    const { state } = this.workspace;
    const names = shader?.reflection.entryPoints.map(({ name }) => name) ?? [];
    const entryPoint = names.find((name) => name === state.entryPoint);
    this.showChoice([ALL, ...names], entryPoint ?? ALL);

    const result =
      shader &&
      (await compiler.compile(shader.source, { entryPoint, constants: overrideConstants(shader, state) }));
    const errors = result?.diagnostics.filter(({ severity }) => severity === 'error') ?? [];
    fill(
      this.messages,
      awaitingShader(analysis),
      ...errors.map((error) => diagnosticView(error, this.editor)),
    );
    this.frame.hidden = !result?.ok;
    if (!result?.ok) return fill(this.results);

    const { spirv, time, listing, sourceLines } = result;
    const save = (): void => download(entryPoint ?? this.workspace.state.name, 'spv', spirv.slice());
    const figures = `${count(spirv.byteLength, 'byte')} · ${milliseconds(time)}`;
    const title = 'The size and compile time of the binary, without debug information';
    fill(
      this.results,
      h('span', { class: 'figures', title }, figures),
      iconButton('Download', 'download', save),
    );

    this.sourceLines = sourceLines;
    const insert = this.frame.clientWidth < MIN_ALIGNED_WIDTH ? listing.replace(/^ +/gm, '') : listing;
    const { scrollTop } = this.listing.scrollDOM;
    this.listing.dispatch({ changes: { from: 0, to: this.listing.state.doc.length, insert } });
    this.listing.scrollDOM.scrollTop = scrollTop;
    this.followSource();
  });
}
