// From an imported shader to a JavaScript module and what there is to say about it. It knows no bundler.
import path from 'node:path';
import { init } from 'umber-wgsl';
import { adviceFor } from '../driver/advice.js';
import { withDeviceLimits } from '../driver/analysis.js';
import { buildShader, isError, type Maker, variantFault } from '../driver/build.js';
import { showDiagnostics } from '../driver/show.js';
import {
  DEFAULTS,
  type FileDiagnostic,
  findConfiguration,
  openProject,
  type Project,
} from '../project/index.js';
import { exporting, type Made, type ShaderImport } from './forms.js';
import type { PluginOptions, ShaderOptions } from './types.js';
import { readUpstream } from './upstream.js';

/** As Rollup has it. */
export interface Log {
  message: string;
  id: string;
  loc?: { file: string; line: number; column: number };
  frame?: string;
}

export interface Result {
  /** Nothing if there is an error, or if the module is to stay as other plugins left it. */
  code?: string | undefined;
  error?: Log | undefined;
  warnings: Log[];
  /** The files, there or missing, whose change could alter the result. */
  dependencies: string[];
}

/** A build may hold the plugin twice, as when a worker's configuration names it too. */
const MARK = '// Made by Umber\n';

export class ShaderModules {
  readonly #projects = new Map<string | undefined, Project>();

  constructor(private readonly options: PluginOptions) {}

  /** Some file may have changed. */
  forget(): void {
    this.#projects.clear();
  }

  /** `code` is the file as the bundler read it, or what other plugins made of that. */
  async make(shader: ShaderImport, code: string): Promise<Result> {
    const file = path.resolve(shader.file);
    if (code.includes(MARK)) return { warnings: [], dependencies: [] };
    const upstream = readUpstream(file, code);
    if (upstream.kind === 'opaque') {
      const message = `${nameOf(file)} is not checked: another plugin made it a module that is not a plain string`;
      return { warnings: [{ message, id: file }], dependencies: [] };
    }
    const chosen = typeof this.options === 'function' ? (this.options(file) ?? {}) : this.options;
    const [make] = await Promise.all([shader.form.load({ ...shader, file }, chosen), init()]);
    const job = {
      file,
      make,
      isText: shader.isText,
      options: withVariant(chosen, shader.parameters.variant),
    };
    const project = this.#projectOf(file);
    if (upstream.kind === 'untouched') return build(project, job);

    project.overlay(file, upstream.text);
    const result = build(project, job, openProject(file, { fallback: DEFAULTS }));
    project.overlay(file, undefined);
    const isSameModule = upstream.kind === 'module' && result.code?.includes(JSON.stringify(upstream.text));
    return shader.isText && isSameModule ? { ...result, code: undefined } : result;
  }

  #projectOf(file: string): Project {
    const configurationFile = findConfiguration(file);
    const project = this.#projects.get(configurationFile) ?? openProject(file, { configurationFile });
    this.#projects.set(configurationFile, project);
    return project;
  }
}

/** The options may be a `GPUDevice`, whose members are on its prototype. */
function withVariant(options: ShaderOptions, variant: string | undefined): ShaderOptions {
  const { features, limits } = options;
  return { ...options, features, limits, variant: variant ?? options.variant };
}

interface Job {
  file: string;
  make: Maker<Made>;
  isText: boolean;
  options: ShaderOptions;
}

/** `authored` is the project as it is saved, when `project` has a text that other plugins made. */
function build(project: Project, job: Job, authored?: Project): Result {
  const { file, isText, options } = job;
  const settings = project.configurationFile ? [project.configurationFile] : [];
  const fault = variantFault(project, options);
  if (project.configurationErrors.length > 0) {
    return { error: toLog(project, project.configurationErrors), warnings: [], dependencies: settings };
  }
  if (fault) return { error: { message: fault, id: file }, warnings: [], dependencies: settings };

  const make: Maker<Made> = (text, all) =>
    project.configuration.device ? withDeviceLimits(job.make(text, all), text, all) : job.make(text, all);
  const shader = project.shaderAt(file);
  const { ok, diagnostics, made } = buildShader(project, shader, make, options, isText);
  const log = (list: FileDiagnostic[]) =>
    authored ? toAuthorsLog(project, authored, job, list) : toLog(project, list);
  const warnings = diagnostics.filter((each) => !isError(each)).map((each) => log([each]));
  const dependencies = [...new Set([...settings, ...project.dependenciesOf(shader)])].filter(
    (each) => each !== file,
  );
  if (!ok) {
    const error = log(diagnostics.filter(isError));
    const advice = adviceFor(
      project,
      file,
      diagnostics.filter((each) => each.file === file),
    );
    if (advice) error.frame += `\n\n${nameOf(file)} ${advice}`;
    return { error, warnings, dependencies };
  }
  const piece = { id: file, file, files: [file] };
  const own =
    isText && project.isInPieces(shader) && project.expand(piece, { ...options, isBare: true }).text;
  const code = own === false ? made?.module() : exporting(JSON.stringify(own));
  return { code: MARK + code, warnings, dependencies };
}

/** The author's own lines, if the same faults show there. Otherwise those of the text that was checked. */
function toAuthorsLog(project: Project, authored: Project, job: Job, diagnostics: FileDiagnostic[]): Log {
  const { file, make, options, isText } = job;
  const candidates = buildShader(authored, authored.shaderAt(file), make, options, isText).diagnostics;
  const found = candidates.filter(({ message }) => diagnostics.some((each) => each.message === message));
  if (diagnostics.every(({ message }) => found.some((each) => each.message === message)))
    return toLog(authored, found);
  const { loc, ...log } = toLog(
    project,
    diagnostics,
    (each) => nameOf(each) + (each === file ? ' (after other plugins)' : ''),
  );
  return log;
}

function toLog(project: Project, diagnostics: FileDiagnostic[], name = nameOf): Log {
  const { file, message, line, column } = diagnostics[0] as FileDiagnostic;
  return {
    message: diagnostics.length > 1 ? `${message} (and ${diagnostics.length - 1} more)` : message,
    id: file,
    // Rollup counts columns from 0.
    ...(line > 0 && { loc: { file, line, column: column - 1 } }),
    frame: showDiagnostics(diagnostics, { read: (each) => project.read(each), nameOf: name }),
  };
}

function nameOf(file: string): string {
  return path.relative('.', file);
}
