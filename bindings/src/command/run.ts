// What `check`, `compile` and `reflect` share: from the paths to a report and an exit code.
import fs from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { type CompileOptions, init, type Reflection, type ValidateResult, validate } from 'umber-wgsl';
import { attempt, FileError } from '../files/file-error.js';
import { TextFile } from '../files/text-file.js';
import { rewrite, writeOutput } from '../files/write.js';
import { EXIT } from './commands.js';
import type { Flags } from './flags.js';
import { type Input, Search, STREAM } from './inputs.js';
import { optionsOf } from './options.js';
import { type OutputRule, placeOutputs } from './outputs.js';
import { repair } from './repair.js';
import { report } from './report/index.js';
import { blankOutcome, type Outcome } from './report/outcome.js';
import { oneOf, UsageError } from './usage.js';
import { watch } from './watch.js';

export interface Task {
  name: string;
  perform(
    source: string,
    options: CompileOptions,
  ): ValidateResult & { product?: string | Uint8Array | undefined; reflection?: Reflection | undefined };
  /** For a task whose products are written. */
  output?: OutputRule | undefined;
  /** Runs after a report for people. */
  finish?(outcomes: Outcome[], isSingle: boolean): void;
}

export async function runTask(task: Task, flags: Flags, given: string[]): Promise<number> {
  if (given.length === 0 && process.stdin.isTTY) {
    throw new UsageError(`name a file or a folder to ${task.name}, or - for standard input`);
  }
  const paths = given.length > 0 ? given : [STREAM];
  if (flags.unsafe && !flags.fix) throw new UsageError('--unsafe goes with --fix');
  if (paths.includes(STREAM) && flags.watch) {
    throw new UsageError('--watch needs a file or a folder, not standard input');
  }
  if (paths.includes(STREAM) && flags.fix && (task.name !== 'check' || paths.length > 1)) {
    throw new UsageError(
      '--fix prints standard input once fixed, so it must be the only input of umber check',
    );
  }
  const run = new Run(task, flags, paths);
  await init();
  return flags.watch
    ? watch(paths, flags.quiet ?? false, (search) => run.once(search))
    : run.once(new Search(paths));
}

class Run {
  readonly #options: CompileOptions;
  readonly #format;

  constructor(
    private readonly task: Task,
    private readonly flags: Flags,
    private readonly paths: string[],
  ) {
    this.#options = optionsOf(flags);
    this.#format = oneOf('--format', flags.format, ['text', 'json', 'github']) ?? 'text';
  }

  async once({ inputs, failures, isSingle }: Search): Promise<number> {
    const { task, flags, paths } = this;
    if (inputs.length + failures.length === 0 && !flags.watch) {
      throw new UsageError(`no .wgsl files in ${paths.join(', ')}`);
    }
    const outputs = task.output ? placeOutputs(inputs, isSingle, task.output) : new Map<Input, string>();
    const outcomes: Outcome[] = failures.map((failure) => ({ ...blankOutcome(failure.file), failure }));
    for (const input of inputs) outcomes.push(await this.#process(input, outputs.get(input)));

    report(outcomes, {
      format: this.#format,
      quiet: flags.quiet ?? false,
      listRequirements: flags.requirements ?? false,
      isVerdict: task.name === 'check',
      isStdoutTaken: [...outputs.values()].includes(STREAM) || Boolean(flags.fix && paths.includes(STREAM)),
    });
    if (this.#format !== 'json') task.finish?.(outcomes, isSingle);
    if (outcomes.some(({ failure }) => failure)) return EXIT.wrongUse;
    return outcomes.every(({ ok }) => ok) ? EXIT.success : EXIT.shaderError;
  }

  async #process({ path }: Input, output: string | undefined): Promise<Outcome> {
    const outcome = blankOutcome(path === STREAM ? (this.flags['stdin-name'] ?? '<stdin>') : path);
    const orFail = (error: unknown) => {
      if (!(error instanceof FileError)) throw error;
      outcome.failure = error;
    };
    try {
      const bytes =
        path === STREAM ? await buffer(process.stdin) : attempt('read', path, () => fs.readFileSync(path));
      const original = attempt('read', outcome.file, () => TextFile.decode(bytes));
      outcome.source = original.source;
      if (this.flags.fix) await this.#fix(path, original, outcome).catch(orFail);
      if (this.flags.fix && path === STREAM && outcome.repairs.length === 0) process.stdout.write(bytes);

      const { product, ...result } = this.task.perform(outcome.source, this.#options);
      Object.assign(outcome, result);
      if (product === undefined || output === undefined) return outcome;
      if (output === STREAM) process.stdout.write(product);
      else await writeOutput(output, product);
      outcome.written = { path: output, bytes: Buffer.byteLength(product) };
    } catch (error) {
      orFail(error);
    }
    return outcome;
  }

  async #fix(path: string, original: TextFile, outcome: Outcome): Promise<void> {
    const diagnose = (source: string) => validate(source, this.#options).diagnostics;
    const { text, repairs } = repair(original, diagnose, !this.flags.unsafe);
    if (repairs.length === 0) return;
    if (path === STREAM) process.stdout.write(text.encode(outcome.file));
    else await rewrite(path, original, text);
    Object.assign(outcome, { source: text.source, repairs });
  }
}
