// What `compile` and `reflect` share: one product for each shader, and the place where it goes.
import path from 'node:path';
import { type Reflection, validate } from 'umber-wgsl';
import { withOverrides } from '../driver/analysis.js';
import { type Build, buildShader, type Maker, variantFault } from '../driver/build.js';
import { writeOutput } from '../files/write.js';
import { isInside } from '../project/files.js';
import type { Analysis, Project, Shader } from '../project/index.js';
import type { Flags } from './flags.js';
import { STREAM } from './inputs.js';
import { expandOptionsOf, optionsOf } from './options.js';
import { type Origin, type OutputRule, placeOutputs } from './outputs.js';
import { withProgress } from './progress.js';
import type { Outcome, Outcomes } from './report/outcome.js';
import type { Task } from './run.js';
import { UsageError } from './usage.js';
import type { Unit, Workspace } from './workspace.js';

export interface Made {
  /** Asked for late, since a reflection's spans are first mapped to their files. */
  content?: (() => string | Uint8Array) | undefined;
  reflection?: Reflection | undefined;
}

interface Job extends Origin {
  project: Project;
  shader: Shader;
}

export class BuildTask implements Task {
  readonly isVerdict = false;
  readonly #options;
  readonly #analysis: Analysis = (text, configured) =>
    validate(text, withOverrides(configured, optionsOf(this.flags)));
  #outputs: string[] = [];
  /** By shader, the last build and the texts behind it, so that `--watch` repeats only what changed. */
  readonly #builds = new Map<string, { sources: (string | undefined)[]; build: Build<Made> }>();

  constructor(
    readonly verb: string,
    private readonly flags: Flags,
    private readonly make: Maker<Made>,
    /** Without it, nothing is written. */
    private readonly rule?: OutputRule,
  ) {
    this.#options = { ...optionsOf(flags), ...expandOptionsOf(flags) };
  }

  analysisFor(): Analysis {
    return this.#analysis;
  }

  takesStdout(): boolean {
    return this.#outputs.includes(STREAM);
  }

  async perform(units: Unit[], workspace: Workspace, outcomes: Outcomes): Promise<void> {
    const fault = units.map(({ project }) => variantFault(project, this.#options)).find(Boolean);
    if (fault) throw new UsageError(fault);
    const jobs = units.flatMap((unit) => jobsOf(unit, workspace));
    const sources = jobs.flatMap(({ project, shader }) => project.dependenciesOf(shader));
    this.#outputs = this.rule ? placeOutputs(jobs, workspace.search.isSingle, this.rule, sources) : [];
    const isProgressWanted = !this.flags.quiet && !this.takesStdout();
    for (const [index, job] of withProgress([...jobs.entries()], ([, { name }]) => name, isProgressWanted)) {
      const { build, isNew } = this.#build(job);
      const outcome = outcomes.of(job.shader.file);
      const output = this.#outputs[index];
      outcomes.addDiagnostics(build.diagnostics);
      for (const { file, ...requirement } of build.requirements)
        outcomes.of(file).requirements.push(requirement);
      if (output === undefined) outcome.reflection = build.made?.reflection;
      // A shader with errors keeps its old output.
      else if (isNew && (build.ok || output === STREAM)) {
        await outcomes.attempt(outcome.file, () => deliver(build.made?.content?.(), output, outcome));
      }
    }
  }

  #build({ project, shader }: Job): { build: Build<Made>; isNew: boolean } {
    const files = [project.configurationFile ?? [], project.dependenciesOf(shader)].flat();
    const sources = files.map((file) => project.read(file));
    const last = this.#builds.get(shader.id);
    if (last?.sources.length === sources.length && last.sources.every((text, i) => text === sources[i])) {
      return { build: last.build, isNew: false };
    }
    const build = buildShader(project, shader, this.make, this.#options);
    if (this.flags.watch) this.#builds.set(shader.id, { sources, build });
    return { build, isNew: true };
  }
}

/** In a folder, shaders that stand in strings are left out: they have no file to name a product after. */
function jobsOf({ project, inputs }: Unit, workspace: Workspace): Job[] {
  const jobs = inputs.flatMap(({ path: given, kind, base }) => {
    const shaders =
      kind === 'folder'
        ? project.shaders([given]).filter(({ at, file }) => !at && isInside(given, file))
        : [project.shaderAt(given)];
    return shaders.map((shader) => ({
      project,
      shader,
      name: kind === 'stream' ? STREAM : workspace.nameOf(shader.file),
      relative:
        kind === 'stream'
          ? 'stdin'
          : path.relative(isInside(base, shader.file) ? base : path.dirname(shader.file), shader.file),
    }));
  });
  return [...new Map(jobs.map((job) => [job.shader.id, job])).values()];
}

async function deliver(
  content: string | Uint8Array | undefined,
  output: string,
  outcome: Outcome,
): Promise<void> {
  if (content === undefined) return;
  if (output === STREAM) process.stdout.write(content);
  else await writeOutput(output, content);
  outcome.written = { path: output, bytes: Buffer.byteLength(content) };
}
