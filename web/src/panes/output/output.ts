// What the compiler makes of the shader, for each target. The cursor on either side marks the other.

import type { Language } from '@codemirror/language';
import { markLines } from '../../code/line-marks.ts';
import { cFamily, spirvAssembly } from '../../code/targets.ts';
import { wgsl } from '../../code/wgsl.ts';
import type { Analysis } from '../../compiler/analysis.ts';
import { compiler } from '../../compiler/client.ts';
import type { Listing } from '../../compiler/listings.ts';
import type { SourceEditor } from '../../editor/source-editor.ts';
import { overrideConstants } from '../../inputs/controls.ts';
import { TARGETS, type Target } from '../../state/state.ts';
import type { Workspace } from '../../state/workspace.ts';
import { coalesce } from '../../ui/coalesce.ts';
import { diagnosticView } from '../../ui/diagnostic.ts';
import { fill, h } from '../../ui/dom.ts';
import { copyText, download } from '../../ui/export.ts';
import { count, iconButton, milliseconds, note, select } from '../../ui/widgets.ts';
import { awaitingShader, emptyState, type Pane } from '../pane.ts';
import { ListingView } from './listing-view.ts';

/** `takes` says which entry points go into one listing. */
const ABOUT: Record<Target, { label: string; language: Language; takes: 'any' | 'one' | 'all' }> = {
  spirv: { label: 'SPIR-V', language: spirvAssembly, takes: 'any' },
  glsl: { label: 'GLSL', language: cFamily, takes: 'one' },
  hlsl: { label: 'HLSL', language: cFamily, takes: 'one' },
  msl: { label: 'MSL', language: cFamily, takes: 'one' },
  minified: { label: 'Minified WGSL', language: wgsl, takes: 'all' },
};

const ALL = 'All entry points';
/** In a narrower pane, lining up SPIR-V's opcodes would push the operands out of view. */
const MIN_ALIGNED_WIDTH = 440;

export class OutputPane implements Pane {
  private readonly targetChoice = select(
    'Target',
    TARGETS,
    'spirv',
    (target) => this.workspace.update({ target }),
    (target) => ABOUT[target].label,
  );
  private readonly entryChoice = select<string>('Entry point', [ALL], ALL, (name) =>
    this.workspace.update({ entryPoint: name === ALL ? null : name }),
  );
  private readonly results = h('span', { class: 'results' });
  private readonly messages = h('div', { class: 'remarks' });
  private readonly frame = h('div', { class: 'listing' });
  private readonly listing = new ListingView(this.frame, (line) => this.followListing(line));
  private analysis: Analysis | undefined;
  private cursorLine = 0;

  constructor(
    element: HTMLElement,
    private readonly workspace: Workspace,
    private readonly editor: SourceEditor,
  ) {
    element.append(
      h('div', { class: 'toolbar' }, this.targetChoice, this.entryChoice, this.results),
      this.messages,
      this.frame,
    );
    editor.onCursor((line) => {
      const moved = line !== this.cursorLine;
      this.cursorLine = line;
      if (moved && this.analysis) this.followSource();
    });
    workspace.subscribe(
      ({ opened, touches }) => !opened && touches('target', 'entryPoint', 'overrides') && this.compile(),
    );
  }

  show(analysis: Analysis): void {
    this.analysis = analysis;
    this.compile();
  }

  hide(): void {
    this.analysis = undefined;
    markLines(this.editor.view, []);
  }

  private followSource(): void {
    this.listing.mark(this.analysis?.ok ? this.cursorLine : 0, 'center');
    // The cursor may move within the editor's own update, when it cannot take another.
    queueMicrotask(() => markLines(this.editor.view, []));
  }

  private followListing(line: number): void {
    const sourceLine = this.analysis?.ok ? line : 0;
    markLines(this.editor.view, [sourceLine], 'nearest');
    queueMicrotask(() => this.listing.mark(sourceLine));
  }

  /** Fills the lists, and returns the entry point to compile; `undefined` for all. */
  private choose(target: Target, names: string[]): string | undefined {
    const { takes } = ABOUT[target];
    const choices = takes === 'one' ? names : [ALL, ...(takes === 'any' ? names : [])];
    const chosen = choices.find((name) => name === this.workspace.state.entryPoint) ?? choices[0];
    if ([...this.entryChoice.options].map(({ value }) => value).join() !== choices.join()) {
      fill(this.entryChoice, ...choices.map((name) => new Option(name, name)));
    }
    this.entryChoice.value = chosen ?? '';
    this.entryChoice.hidden = takes === 'all' || names.length === 0;
    this.targetChoice.value = target;
    return chosen === ALL ? undefined : chosen;
  }

  private showListing(listing: Listing, target: Target, time: number, entryPoint: string | undefined): void {
    const { label, language } = ABOUT[target];
    const save = (): void =>
      download(entryPoint ?? this.workspace.state.name, listing.extension, listing.file);
    const title = 'The size of the download, and the time that it took to make';
    fill(
      this.results,
      h('span', { class: 'figures', title }, `${count(listing.file.length, 'byte')} · ${milliseconds(time)}`),
      iconButton('Copy', 'copy', () => copyText(listing.text, `The ${label} is copied.`)),
      iconButton('Download', 'download', save),
    );
    const isCramped = target === 'spirv' && this.frame.clientWidth < MIN_ALIGNED_WIDTH;
    this.listing.show(
      isCramped ? { ...listing, text: listing.text.replace(/^ +/gm, '') } : listing,
      label,
      language,
    );
    this.followSource();
  }

  private readonly compile = coalesce(async () => {
    const { analysis } = this;
    if (!analysis) return;
    const { shader } = analysis;
    const { state } = this.workspace;
    const { target } = state;
    const entryPoint = this.choose(target, shader?.reflection.entryPoints.map(({ name }) => name) ?? []);
    const lacksEntryPoint = shader && ABOUT[target].takes === 'one' && !entryPoint;
    const output =
      shader && !lacksEntryPoint
        ? await compiler.listOutput(shader.source, target, {
            entryPoint,
            constants: overrideConstants(shader, state),
          })
        : undefined;
    const errors = output?.diagnostics.filter(({ severity }) => severity === 'error') ?? [];
    const listing = output?.listing;
    fill(
      this.messages,
      awaitingShader(analysis),
      lacksEntryPoint && emptyState('Nothing to translate', 'Add a @fragment, @vertex or @compute function.'),
      ...errors.map((error) => diagnosticView(error, { reveal: this.editor.reveal })),
      listing?.remark && note(listing.remark),
    );
    this.frame.hidden = !listing;
    if (listing) this.showListing(listing, target, output.time, entryPoint);
    else fill(this.results);
  });
}
