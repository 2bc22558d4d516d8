// What `compile` and `reflect` share: one product for each shader, and the place where it goes.
import path from 'node:path';
import { type Reflection, validate } from 'umber-wgsl';
import { withOverrides } from '../driver/analysis.js';
import { type Build, buildShader, type Maker, variantFault } from '../driver/build.js';
import { writeOutput } from '../files/write.js';
import { isHostFile } from '../project/hosts/index.js';
import { type Analysis, isInside, type Project, type Shader } from '../project/index.js';
import type { Flags } from './flags.js';
import { STREAM } from './inputs.js';
import { expandOptionsOf, optionsOf } from './options.js';
import { type Origin, OutputPlan, type OutputRule, type Product } from './outputs.js';
import { toJson } from './print.js';
import { withProgress } from './progress.js';
import type { Outcome, Outcomes } from './report/outcome.js';
import type { Task } from './run.js';
import { count, UsageError } from './usage.js';
import type { Unit, Workspace } from './workspace.js';

export interface Made {
  /** Asked for late, since a reflection's spans are first mapped to their files. */
  products?(): Product[];
  reflection?: Reflection | undefined;
}

interface Job extends Origin {
  project: Project;
  shader: Shader;
  /** Whether a project's search brought it in, and not the user's naming it. */
  isFound: boolean;
}

interface Delivery extends Product {
  /** The shader's. */
  file: string;
  output: string;
}

export class BuildTask implements Task {
  readonly isVerdict = false;
  readonly #options;
  readonly #analysis: Analysis = (text, configured) =>
    validate(text, withOverrides(configured, optionsOf(this.flags)));
  #takesStdout = false;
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
    return this.#takesStdout;
  }

  async perform(units: Unit[], workspace: Workspace, outcomes: Outcomes): Promise<void> {
    const fault = units.map(({ project }) => variantFault(project, this.#options)).find(Boolean);
    if (fault) throw new UsageError(fault);
    const jobs = units.flatMap((unit) => jobsOf(unit, workspace));
    const builds = Array.from(
      withProgress(jobs, ({ name }) => name, !this.flags.quiet),
      (job) => ({ job, ...this.#build(job) }),
    );
    for (const { job, build } of builds) {
      // A project's modules are there to be imported, whether or not anything does so yet.
      if (job.isFound && !this.flags['entry-point'] && build.diagnostics[0]?.code === 'unknown-entry-point')
        continue;
      const outcome = outcomes.of(job.shader.file);
      outcomes.addDiagnostics(build.diagnostics);
      for (const { file, ...requirement } of build.requirements)
        outcomes.of(file).requirements.push(requirement);
      if (!this.rule) outcome.reflection = build.made?.reflection;
    }
    if (!this.rule) return;

    const { given } = this.rule;
    this.#takesStdout = given === STREAM || (given === undefined && jobs.some(({ name }) => name === STREAM));
    if (this.#takesStdout && this.flags['binding-map']) {
      throw new UsageError('--binding-map writes beside a file; with standard output, use --format json');
    }
    const sources = jobs.flatMap(({ project, shader }) => project.dependenciesOf(shader));
    const plan = new OutputPlan(this.rule, workspace.search.isSingle, sources);
    // Every path is settled before the first is written.
    const deliveries = builds.flatMap(({ job, build, isNew }) => {
      const placed = this.#place(plan, job, build);
      return isNew ? placed : [];
    });
    for (const delivery of deliveries)
      await outcomes.attempt(delivery.file, () => deliver(delivery, outcomes.of(delivery.file)));
  }

  #place(plan: OutputPlan, job: Job, build: Build<Made>): Delivery[] {
    // A shader with errors keeps its old files.
    const products = build.ok || this.#takesStdout ? (build.made?.products?.() ?? []) : [];
    const { file } = job.shader;
    return plan.place(job, products).flatMap((output, index) => {
      const product = products[index] as Product;
      if (!this.flags['binding-map']) return { file, output, ...product };
      const map = { file, output: plan.claim(job, `${output}.json`), content: toJson(product.bindingMap) };
      return [{ file, output, ...product }, map];
    });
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
        : [shaderOfFile(project, given, workspace)];
    return shaders.map((shader) => ({
      project,
      shader,
      isFound: kind === 'folder',
      name: kind === 'stream' ? STREAM : workspace.nameOf(shader.file),
      relative:
        kind === 'stream'
          ? 'stdin'
          : path.relative(isInside(base, shader.file) ? base : path.dirname(shader.file), shader.file),
    }));
  });
  return [...new Map(jobs.map((job) => [job.shader.id, job])).values()];
}

function shaderOfFile(project: Project, file: string, workspace: Workspace): Shader {
  if (!project.configurationFile || !isHostFile(file)) return project.shaderAt(file);
  const [shader, ...others] = project.shaders([file]).filter((each) => each.file === file);
  if (shader && others.length === 0) return shader;
  const held = count(shader ? others.length + 1 : 0, 'shader');
  throw new UsageError(`${workspace.nameOf(file)} holds ${held}, and a product needs exactly one`);
}

async function deliver(
  { output, content, entryPoint, bindingMap }: Delivery,
  outcome: Outcome,
): Promise<void> {
  if (output === STREAM) process.stdout.write(content);
  else await writeOutput(output, content);
  outcome.written.push({ path: output, bytes: Buffer.byteLength(content) });
  if (entryPoint) outcome.translations = { ...outcome.translations, [entryPoint]: { output, ...bindingMap } };
}
