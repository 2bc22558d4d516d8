// Checks the open documents at once after each change, and the rest of their projects when typing pauses.
import { setImmediate, setTimeout } from 'node:timers/promises';
import { lint } from 'umber-wgsl/editor';
import {
  type Diagnostic,
  DiagnosticSeverity,
  DiagnosticTag,
  type PublishDiagnosticsParams,
} from 'vscode-languageserver';
import { withDeviceLimits } from '../driver/analysis.js';
import type { Analysis, FileDiagnostic, Project, Shader } from '../project/index.js';
import { unique } from '../project/report.js';
import { isConfiguration, type Workspace } from './workspace.js';

const PAUSE_MS = 400;
const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
};

const analyses = new WeakMap<Project, Analysis>();

/** The project remembers its results under this function. */
export function analysisOf(project: Project): Analysis {
  const analysis: Analysis =
    analyses.get(project) ??
    ((text, options) => {
      const { lint: settings, device } = project.configuration;
      const result = lint(text, { ...options, ...settings });
      return device ? withDeviceLimits(result, text, options) : result;
    });
  analyses.set(project, analysis);
  return analysis;
}

export function toProtocol(workspace: Workspace, project: Project, diagnostic: FileDiagnostic): Diagnostic {
  const { severity, code, message, notes } = diagnostic;
  const placeless = notes.filter(({ line }) => line === 0).map((note) => note.message);
  return {
    range: workspace.rangeOf(project, diagnostic),
    severity: SEVERITIES[severity],
    code,
    source: 'umber',
    message: [message, ...placeless].join('\n'),
    relatedInformation: notes
      .filter(({ line }) => line > 0)
      .map((note) => ({ location: workspace.locationOf(project, note), message: note.message })),
    tags: code.startsWith('unused-') && code !== 'unused-result' ? [DiagnosticTag.Unnecessary] : [],
  };
}

/** What one shader, or one configuration, was last found to have. */
interface Verdict {
  project: Project;
  /** The file that it is named after. */
  file: string;
  diagnostics: FileDiagnostic[];
}

export class Diagnostics {
  readonly #verdicts = new Map<string, Verdict>();
  /** The files whose published diagnostics may be out of date. */
  readonly #stale = new Set<string>();
  #round = 0;

  constructor(
    private readonly workspace: Workspace,
    private readonly listener: {
      publish(params: PublishDiagnosticsParams): void;
      failed(error: unknown): void;
      /** The open documents have been checked. */
      checked(): void;
    },
  ) {}

  /** Starts a round, which ends the one before. The offsets in the `changed` files no longer count. */
  refresh(changed: string[]): void {
    for (const file of changed) {
      if (this.workspace.holdsShaders(file)) this.#stale.add(file);
    }
    const files = new Set(changed);
    for (const [key, verdict] of this.#verdicts) {
      const kept = verdict.diagnostics.filter(({ file }) => !files.has(file));
      if (files.has(verdict.file)) this.#record(key, undefined);
      else if (kept.length < verdict.diagnostics.length) this.#record(key, { ...verdict, diagnostics: kept });
    }
    this.#run(++this.#round).catch(this.listener.failed);
  }

  async #run(round: number): Promise<void> {
    const { workspace } = this;
    const current = new Set<string>();
    const isOvertaken = async (wait: Promise<void> = setImmediate()) => {
      await wait;
      return round !== this.#round;
    };
    /** False if a newer round has begun. */
    const check = async (project: Project, shaders: () => Shader[]) => {
      const { root, configurationErrors, configurationFile = root } = project;
      current.add(root);
      this.#record(root, { project, file: configurationFile, diagnostics: configurationErrors });
      for (const [index, shader] of configurationErrors.length > 0 ? [] : shaders().entries()) {
        if (index > 0 && (await isOvertaken())) return false;
        const key = `${root}\n${shader.id}`;
        const { diagnostics } = project.checkShader(shader, analysisOf(project));
        current.add(key);
        this.#record(key, { project, file: shader.file, diagnostics });
      }
      return true;
    };

    for (const file of [...workspace.open.keys()].reverse()) {
      if (await isOvertaken()) return;
      if (!workspace.holdsShaders(file) && !isConfiguration(file)) continue;
      const project = workspace.projectOf(file);
      if (!(await check(project, () => (isConfiguration(file) ? [] : project.shaders([file]))))) return;
      this.#publish((each) => each === file);
    }
    this.#publish();
    this.listener.checked();

    if (await isOvertaken(setTimeout(PAUSE_MS))) return;
    // Without a configuration, nobody has said that the other files are meant to be checked.
    for (const project of workspace.projects.filter(({ configurationFile }) => configurationFile)) {
      if (!(await check(project, () => project.shaders()))) return;
    }
    for (const key of this.#verdicts.keys()) if (!current.has(key)) this.#record(key, undefined);
    this.#publish();
  }

  #record(key: string, verdict: Verdict | undefined): void {
    const before = this.#verdicts.get(key)?.diagnostics ?? [];
    if (before === verdict?.diagnostics) return;
    for (const { file } of [...before, ...(verdict?.diagnostics ?? [])]) this.#stale.add(file);
    if (verdict) this.#verdicts.set(key, verdict);
    else this.#verdicts.delete(key);
  }

  #publish(isChosen: (file: string) => boolean = () => true): void {
    const { workspace } = this;
    for (const file of [...this.#stale].filter(isChosen)) {
      this.#stale.delete(file);
      const verdicts = [...this.#verdicts.values()].filter(({ diagnostics }) =>
        diagnostics.some((each) => each.file === file),
      );
      const found = unique(
        verdicts.map(({ diagnostics }) => diagnostics.filter((each) => each.file === file)),
      );
      const version = workspace.open.get(file)?.version;
      this.listener.publish({
        uri: workspace.uriOf(file),
        ...(version !== undefined && { version }),
        diagnostics: found.map((each) => toProtocol(workspace, (verdicts[0] as Verdict).project, each)),
      });
    }
  }
}
