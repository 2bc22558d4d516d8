// Checks a descriptor, edited as JSON, against the shader and a device of the user's choosing.

import { isolateHistory } from '@codemirror/commands';
import { jsonLanguage } from '@codemirror/lang-json';
import { type Diagnostic as Mark, setDiagnostics } from '@codemirror/lint';
import { Annotation, EditorState, type Extension, Transaction } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { PipelineDiagnostic, PipelineNote } from 'umber-wgsl';
import { changeTo, editing, reveal, within } from '../../code/setup.ts';
import type { Analysis, Shader } from '../../compiler/analysis.ts';
import { compiler } from '../../compiler/client.ts';
import type { SourceEditor } from '../../editor/source-editor.ts';
import { chooseStages, fullScreenVertexStage } from '../../inputs/stages.ts';
import { isRecord } from '../../state/state.ts';
import type { Workspace } from '../../state/workspace.ts';
import { coalesce } from '../../ui/coalesce.ts';
import { diagnosticView } from '../../ui/diagnostic.ts';
import { type Child, fill, h } from '../../ui/dom.ts';
import { button, count, messageOf, note, section } from '../../ui/widgets.ts';
import { awaitingShader, banner, type Pane } from '../pane.ts';
import { addModules, findField, findSyntaxError, makeDescriptor, type PipelineKind } from './descriptor.ts';
import { deviceOptions, deviceSettings, limitProblem } from './device-settings.ts';

const KINDS: PipelineKind[] = ['render', 'compute'];
const MAX_LISTED = 50;
const EMPTY_DESCRIPTOR = '{ "layout": "auto", "compute": {} }';

/** On a change that the user did not type. */
const fromState = Annotation.define<true>();

interface Verdict {
  content: Child[];
  marks: Mark[];
}

export class PipelinePane implements Pane {
  private readonly notice = h('div');
  private readonly verdict = h('div', { class: 'verdict', 'aria-live': 'polite' });
  private readonly tools = h('span', { class: 'chips' });
  private readonly device = h('div');
  private readonly body = h('div');
  private readonly json = new EditorView();
  private readonly extensions: Extension;
  private analysis: Analysis | undefined;
  /** The written descriptor that the last reset replaced. */
  private replaced: string | undefined;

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
    this.body.append(section('Descriptor', [this.tools], frame, help), this.verdict, this.device);
    element.append(this.notice, this.body);
    this.extensions = [
      editing('Pipeline descriptor', jsonLanguage),
      EditorView.lineWrapping,
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        const isTyped = docChanged && !transactions.some((transaction) => transaction.annotation(fromState));
        if (isTyped) workspace.update({ descriptor: state.doc.toString() });
      }),
    ];
    workspace.subscribe(({ opened, external, touches }) => {
      const touchesDevice = touches('disabledFeatures', 'limits', 'compatibility');
      if (external && touchesDevice)
        fill(this.device, ...deviceSettings(workspace.state, (changes) => workspace.update(changes)));
      if (opened) this.startAfresh();
      else if (external && this.analysis) this.show(this.analysis);
      else if (touchesDevice || touches('descriptor')) this.check();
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
    const resets = made.map(({ kind, text }, index) =>
      button(made.length > 1 ? `Reset to ${kind}` : 'Reset', () => {
        const { descriptor } = this.workspace.state;
        if (descriptor !== null && !made.some((each) => each.text === descriptor)) this.replaced = descriptor;
        this.replace(text, index === 0 ? null : text);
      }),
    );
    const { replaced } = this;
    const undo = (text: string): void => {
      this.replaced = undefined;
      this.replace(text, text);
    };
    fill(this.tools, replaced !== undefined && button('Undo reset', () => undo(replaced)), ...resets);
    this.setText(state.descriptor ?? made[0]?.text ?? EMPTY_DESCRIPTOR, Transaction.addToHistory.of(false));
    this.check();
  }

  hide(): void {
    this.analysis = undefined;
  }

  private startAfresh(): void {
    this.analysis = this.replaced = undefined;
    this.json.setState(EditorState.create({ extensions: this.extensions }));
    fill(this.verdict);
  }

  private setText(text: string, history: Annotation<unknown>): void {
    const { doc } = this.json.state;
    if (text !== doc.toString())
      this.json.dispatch({ changes: changeTo(doc, text), annotations: [fromState.of(true), history] });
  }

  private replace(text: string, descriptor: string | null): void {
    this.setText(text, isolateHistory.of('full'));
    this.workspace.update({ descriptor });
    if (this.analysis) this.show(this.analysis);
    this.tools.querySelector('button')?.focus();
  }

  /** Only places in the editor's own text can be jumped to. */
  private async validate(descriptor: Record<string, unknown>, source: string): Promise<PipelineDiagnostic[]> {
    const ownStages = addModules(descriptor, source);
    const { diagnostics } = await compiler.validatePipeline(descriptor, deviceOptions(this.workspace.state));
    const placed = <Item extends PipelineNote>(item: Item): Item =>
      ownStages.includes(item.stage ?? '') ? item : { ...item, line: 0 };
    return diagnostics.map((diagnostic) => ({ ...placed(diagnostic), notes: diagnostic.notes.map(placed) }));
  }

  /** The preview draws a lone fragment stage with a vertex stage of its own, which an application lacks. */
  private offerVertexStage({ reflection }: Shader): Child {
    const { vertex, fragment } = chooseStages(reflection, this.workspace.state);
    if (vertex || !fragment) return false;
    const add = (): void =>
      this.editor.append(
        `${this.workspace.state.source.endsWith('\n') ? '' : '\n'}\n${fullScreenVertexStage(fragment)}`,
      );
    return h(
      'div',
      { class: 'remarks' },
      note('The preview supplies a vertex stage that covers the picture. A pipeline needs its own.'),
      button('Add it to the shader', add, 'fix'),
    );
  }

  private report(diagnostics: PipelineDiagnostic[], text: string, { ok, shader }: Analysis): Verdict {
    const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
    const listed = diagnostics.slice(0, MAX_LISTED);
    const views = listed.map((diagnostic) => {
      const { field } = diagnostic;
      const onclick = (): void => reveal(this.json, findField(text, field));
      const heading = field && h('button', { type: 'button', class: 'link', onclick }, field);
      return diagnosticView(diagnostic, { reveal: this.editor.reveal }, heading);
    });
    const lacksVertexStage = diagnostics.some(
      ({ code, field }) => code === 'unknown-entry-point' && field.startsWith('vertex'),
    );
    const content = [
      errors > 0
        ? banner('error', `WebGPU would refuse this pipeline: ${count(errors, 'problem')}.`)
        : banner('check', 'WebGPU would create this pipeline.'),
      ...views,
      diagnostics.length > MAX_LISTED &&
        h('div', { class: 'remarks' }, note(`And ${diagnostics.length - MAX_LISTED} more.`)),
      lacksVertexStage && ok && shader && this.offerVertexStage(shader),
    ];
    const { doc } = this.json.state;
    return {
      content,
      marks: listed.map(({ field, severity, message }) => ({
        ...within(doc, findField(text, field)),
        severity,
        message,
      })),
    };
  }

  /** It is about the text in the editor, even while that has errors. */
  private async judge(text: string, analysis: Analysis): Promise<Verdict> {
    let descriptor: unknown;
    try {
      descriptor = JSON.parse(text);
      if (!isRecord(descriptor)) throw new TypeError('It must be a JSON object.');
    } catch (error) {
      const message = messageOf(error);
      const mark: Mark = {
        ...within(this.json.state.doc, findSyntaxError(text)),
        severity: 'error',
        message,
      };
      return { content: [banner('error', `The descriptor cannot be read. ${message}`)], marks: [mark] };
    }
    const problem = limitProblem(this.workspace.state);
    if (problem) return { content: [banner('warning', `No device has these limits: ${problem}`)], marks: [] };
    return this.report(await this.validate(descriptor, analysis.source), text, analysis);
  }

  private readonly check = coalesce(async () => {
    const { analysis } = this;
    if (!analysis?.shader) return;
    const { doc } = this.json.state;
    const { content, marks } = await this.judge(doc.toString(), analysis);
    if (doc !== this.json.state.doc) return;
    fill(this.verdict, ...content);
    this.json.dispatch(setDiagnostics(this.json.state, marks));
  });
}
