import { init, validate } from 'umber-wgsl';
import type { Browser } from 'umber-wgsl/editor';
import { withDeviceLimits, withOverrides } from '../../driver/analysis.js';
import type { Analysis, CheckResult, Project } from '../../project/index.js';
import type { Flags } from '../flags.js';
import { lintOptionsOf, optionsOf } from '../options.js';
import { withProgress } from '../progress.js';
import type { Outcomes } from '../report/outcome.js';
import { runTask, type Task } from '../run.js';
import { pathsOf } from '../workspace.js';

export function run(flags: Flags, paths: string[]): Promise<number> {
  const analysisFor = analyses(flags);
  const namesHoles = Boolean(flags.verbose) || flags.format === 'json';
  const perform: Task['perform'] = async (units, workspace, outcomes) => {
    const jobs = [];
    for (const unit of units) {
      jobs.push({ project: unit.project, paths: pathsOf(unit), analysis: await analysisFor(unit.project) });
    }
    const work = jobs.flatMap((job) => job.project.shaders(job.paths).map((shader) => ({ job, shader })));
    const shown = withProgress(work, ({ shader }) => workspace.nameOf(shader.file), !flags.quiet);
    for (const { job, shader } of shown) job.project.checkShader(shader, job.analysis);
    for (const { project, paths, analysis } of jobs)
      record(project, project.check(analysis, paths), outcomes, namesHoles);
  };
  return runTask({ verb: 'check', isVerdict: true, loadsBinaries: true, analysisFor, perform }, flags, paths);
}

/** One for each project, which remembers its results under it. */
function analyses(flags: Flags): (project: Project) => Promise<Analysis> {
  const given = optionsOf(flags);
  const { rules, browsers } = lintOptionsOf(flags);
  const hasDevice = ({ configuration }: Project) =>
    Boolean(flags.device ?? flags.limit ?? configuration.device);
  const create = async (project: Project): Promise<Analysis> => {
    const hasLints =
      !flags['no-lint'] && Boolean(flags.lint ?? rules ?? browsers ?? project.configurationFile);
    const editor = hasLints ? await import('umber-wgsl/editor') : undefined;
    // Under `--watch`, the configuration may come to name a device.
    const needsLibrary = !editor || flags.watch || hasDevice(project);
    await Promise.all([editor?.init(), needsLibrary && init()]);
    return (text, configured) => {
      const { lint } = project.configuration;
      const options = withOverrides(configured, given);
      const lints = {
        rules: { ...lint.rules, ...rules },
        browsers: browsers ?? (lint.browsers as Browser[]),
      };
      const result = editor ? editor.lint(text, Object.assign(lints, options)) : validate(text, options);
      return hasDevice(project) ? withDeviceLimits(result, text, options) : result;
    };
  };
  const byProject = new Map<Project, Promise<Analysis>>();
  return (project) => {
    const analysis = byProject.get(project) ?? create(project);
    byProject.set(project, analysis);
    return analysis;
  };
}

function record(project: Project, result: CheckResult, outcomes: Outcomes, namesHoles: boolean): void {
  for (const { file, diagnostics, requirements } of result.files) {
    outcomes.of(file).requirements = requirements;
    outcomes.addDiagnostics(diagnostics);
  }
  if (!project.configurationFile) return;
  const holes = namesHoles ? result.shaders.flatMap((shader) => shader.holes) : [];
  const distinct = new Map(holes.map((hole) => [`${hole.at.file} ${hole.at.offset} ${hole.reason}`, hole]));
  for (const { at, reason } of [...distinct.values()].sort((a, b) => a.at.offset - b.at.offset)) {
    const { file, ...span } = project.locate(at);
    outcomes.of(file).holes.push({ ...span, reason });
  }
  outcomes.shaders ??= { inFull: 0, aroundHoles: 0 };
  outcomes.shaders.inFull += result.checkedInFull;
  outcomes.shaders.aroundHoles += result.checkedAroundHoles;
}
