// Checks a descriptor, edited as JSON, against the shader and a device of the user's choosing.

import { jsonLanguage } from '@codemirror/lang-json';
import { setDiagnostics } from '@codemirror/lint';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { PipelineDiagnostic, PipelineNote } from 'umber-wgsl';
import { editing, reveal, within } from '../../code/setup.ts';
import type { Analysis, Shader } from '../../compiler/analysis.ts';
import { compiler } from '../../compiler/client.ts';
import type { SourceEditor } from '../../editor/source-editor.ts';
import { isRecord } from '../../state/state.ts';
import type { Workspace } from '../../state/workspace.ts';
import { coalesce } from '../../ui/coalesce.ts';
import { diagnosticView } from '../../ui/diagnostic.ts';
import { type Child, fill, h } from '../../ui/dom.ts';
import { button, count, messageOf, note, section } from '../../ui/widgets.ts';
import { awaitingShader, banner, type Pane } from '../pane.ts';
import { addModules, findField, makeDescriptor, type PipelineKind } from './descriptor.ts';
import { deviceOptions, deviceSettings } from './device-settings.ts';

const KINDS: PipelineKind[] = ['render', 'compute'];
const MAX_LISTED = 50;

export class PipelinePane implements Pane {
  private readonly notice = h('div');
  private readonly verdict = h('div', { class: 'verdict', 'aria-live': 'polite' });
  private readonly generators = h('span', { class: 'chips' });
  private readonly device = h('div');
  private readonly body = h('div');
  private readonly json = new EditorView();
  private readonly extensions: Extension;
  private analysis: Analysis | undefined;

  constructor(
    element: HTMLElement,
    private readonly workspace: Workspace,
    private readonly editor: SourceEditor,
  ) {
    const help = note(
      'A stage without a ',
      h('code', {}, 'module'),
      ' uses the shader in the editor. The descriptor follows the shader until you edit it.',
    );
    const frame = h('div', { class: 'descriptor' }, this.json.dom);
    this.body.append(section('Descriptor', [this.generators], frame, help), this.verdict, this.device);
    element.append(this.notice, this.body);
    this.extensions = [
      editing('Pipeline descriptor', jsonLanguage),
      EditorView.lineWrapping,
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) workspace.update({ descriptor: state.doc.toString() });
      }),
    ];
    workspace.subscribe(({ opened, touches }) => {
      if (opened)
        fill(this.device, ...deviceSettings(workspace.state, (changes) => workspace.update(changes)));
      else if (touches('descriptor', 'disabledFeatures', 'limits', 'compatibility')) this.check();
    });
  }

  show(analysis: Analysis): void {
    const { shader } = analysis;
    this.analysis = analysis;
    fill(this.notice, awaitingShader(analysis));
    this.body.hidden = !shader;
    if (!shader) return;
    const { state } = this.workspace;
    const made = KINDS.flatMap((kind) => {
      const text = makeDescriptor(shader, state, kind);
      return text ? [{ kind, text }] : [];
    });
    const buttons = made.map(({ kind, text }, index) =>
      button(made.length > 1 ? `Reset to ${kind}` : 'Reset', () => {
        this.setText(text);
        this.workspace.update({ descriptor: index === 0 ? null : text });
      }),
    );
    fill(this.generators, ...buttons);
    this.setText(state.descriptor ?? made[0]?.text ?? '{ "layout": "auto", "compute": {} }');
    this.check();
  }

  hide(): void {
    this.analysis = undefined;
  }

  private setText(doc: string): void {
    if (doc === '' || doc !== this.json.state.doc.toString()) {
      this.json.setState(EditorState.create({ doc, extensions: this.extensions }));
    }
  }

  /** Only places in the editor's own, current text can be jumped to. */
  private async validate(text: string, shader: Shader): Promise<PipelineDiagnostic[]> {
    const descriptor: unknown = JSON.parse(text);
    if (!isRecord(descriptor)) throw new TypeError('It must be a JSON object.');
    const { state } = this.workspace;
    const ownStages = addModules(descriptor, shader, state);
    const { diagnostics } = await compiler.validatePipeline(descriptor, deviceOptions(state));
    const placed = <Item extends PipelineNote>(item: Item): Item =>
      shader.source === state.source && ownStages.includes(item.stage ?? '') ? item : { ...item, line: 0 };
    return diagnostics.map((diagnostic) => ({ ...placed(diagnostic), notes: diagnostic.notes.map(placed) }));
  }

  private report(diagnostics: PipelineDiagnostic[], text: string): Child[] {
    const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
    const views = diagnostics.map((diagnostic) => {
      const { field } = diagnostic;
      const onclick = (): void => reveal(this.json, findField(text, field));
      const heading = field && h('button', { type: 'button', class: 'link', onclick }, field);
      return diagnosticView(diagnostic, { reveal: this.editor.reveal }, heading);
    });
    return [
      errors > 0
        ? banner('error', `WebGPU would refuse this pipeline: ${count(errors, 'problem')}.`)
        : banner('check', 'WebGPU would create this pipeline.'),
      ...views,
    ];
  }

  private readonly check = coalesce(async () => {
    const shader = this.analysis?.shader;
    if (!shader) return;
    const { doc } = this.json.state;
    const text = doc.toString();
    let diagnostics: PipelineDiagnostic[] = [];
    try {
      diagnostics = await this.validate(text, shader);
      fill(this.verdict, ...this.report(diagnostics, text).slice(0, MAX_LISTED));
    } catch (error) {
      fill(this.verdict, banner('error', `The descriptor cannot be read. ${messageOf(error)}`));
    }
    if (doc !== this.json.state.doc) return;
    const marks = diagnostics
      .slice(0, MAX_LISTED)
      .map(({ field, severity, message }) => ({ ...within(doc, findField(text, field)), severity, message }));
    this.json.dispatch(setDiagnostics(this.json.state, marks));
  });
}
