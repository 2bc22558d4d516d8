import { validate } from 'umber-wgsl';
import { withDeviceLimits, withOverrides } from '../../driver/analysis.js';
import { locate } from '../../driver/locate.js';
import type { Analysis, CheckResult, Project } from '../../project/index.js';
import type { Flags } from '../flags.js';
import { optionsOf } from '../options.js';
import { withProgress } from '../progress.js';
import type { Outcomes } from '../report/outcome.js';
import { runTask, type Task } from '../run.js';
import { pathsOf } from '../workspace.js';

export function run(flags: Flags, paths: string[]): Promise<number> {
  const analysisFor = analyses(flags);
  const perform: Task['perform'] = (units, workspace, outcomes) => {
    const work = units.flatMap((unit) =>
      unit.project.shaders(pathsOf(unit)).map((shader) => ({ ...unit, shader })),
    );
    for (const { project, shader } of withProgress(
      work,
      (each) => workspace.nameOf(each.shader.file),
      !flags.quiet,
    )) {
      project.checkShader(shader, analysisFor(project));
    }
    for (const unit of units) {
      record(unit.project, unit.project.check(analysisFor(unit.project), pathsOf(unit)), outcomes);
    }
  };
  return runTask({ verb: 'check', isVerdict: true, analysisFor, perform }, flags, paths);
}

/** One for each project, which remembers its results under it. */
function analyses(flags: Flags): (project: Project) => Analysis {
  const given = optionsOf(flags);
  const byProject = new Map<Project, Analysis>();
  const create =
    (project: Project): Analysis =>
    (text, configured) => {
      const options = withOverrides(configured, given);
      const result = validate(text, options);
      const hasDevice = flags.device ?? flags.limit ?? project.configuration.device;
      return hasDevice ? withDeviceLimits(result, text, options) : result;
    };
  return (project) => {
    const analysis = byProject.get(project) ?? create(project);
    byProject.set(project, analysis);
    return analysis;
  };
}

function record(project: Project, result: CheckResult, outcomes: Outcomes): void {
  for (const { file, diagnostics, requirements } of result.files) {
    outcomes.of(file).requirements = requirements;
    outcomes.addDiagnostics(diagnostics);
  }
  if (!project.configurationFile) return;
  const holes = result.shaders.flatMap((shader) => shader.holes);
  const distinct = new Map(holes.map((hole) => [`${hole.at.file} ${hole.at.offset} ${hole.reason}`, hole]));
  for (const { at, reason } of [...distinct.values()].sort((a, b) => a.at.offset - b.at.offset)) {
    const { file, ...span } = locate(project, at);
    outcomes.of(file).holes.push({ ...span, reason });
  }
  outcomes.shaders ??= { inFull: 0, aroundHoles: 0 };
  outcomes.shaders.inFull += result.checkedInFull;
  outcomes.shaders.aroundHoles += result.checkedAroundHoles;
}
