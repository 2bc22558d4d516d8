// Which files to read, and where each result goes.
import fs from 'node:fs';
import path from 'node:path';
import type { Settings } from './flags.js';
import { attempt, UsageError } from './usage.js';

/** Stands for standard input or standard output. */
export const STREAM = '-';

export interface Job {
  input: string;
  /** For messages. */
  name: string;
  /** Where the SPIR-V or the reflection goes, unless it is only part of the report. */
  output: string | undefined;
}

export interface Plan {
  jobs: Job[];
  /** Whether the user named one shader, and not a list or a folder, however few files that holds. */
  isSingle: boolean;
  /** The folders in which a change could alter the jobs or their sources. */
  folders: string[];
}

interface Found {
  input: string;
  /** Its path from the folder that the user named, which an output folder repeats. */
  relative: string;
}

export function makePlan(settings: Settings): Plan {
  if (settings.paths.length === 0 && process.stdin.isTTY) {
    throw new UsageError(`name a file or a folder to ${settings.command}, or - for standard input`);
  }
  const paths = settings.paths.length > 0 ? settings.paths : [STREAM];
  const folders = new Set<string>();
  const found = paths.flatMap((given) => find(given, folders));
  const unique = [...new Map(found.map((each) => [identity(each.input), each])).values()];
  if (unique.length === 0 && !settings.watch) throw new UsageError(`no .wgsl files in ${paths.join(', ')}`);

  const isSingle = paths.length === 1 && found[0]?.input === paths[0];
  const jobs = unique.map((each) => ({
    input: each.input,
    name: each.input === STREAM ? settings.stdinName : each.input,
    output: outputOf(each, isSingle, settings),
  }));
  checkOutputs(jobs, settings);
  return { jobs, isSingle, folders: [...folders] };
}

function find(given: string, folders: Set<string>): Found[] {
  if (given === STREAM) return [{ input: STREAM, relative: 'stdin' }];
  if (attempt('read', given, () => fs.statSync(given)).isDirectory()) {
    return walk(given, folders).map((input) => ({ input, relative: path.relative(given, input) }));
  }
  folders.add(path.dirname(identity(given)));
  return [{ input: given, relative: path.basename(given) }];
}

/** Links to folders are not followed, so no cycle is possible. */
function walk(folder: string, folders: Set<string>): string[] {
  folders.add(folder);
  return attempt('read', folder, () => fs.readdirSync(folder, { withFileTypes: true }))
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const file = path.join(folder, entry.name);
      if (entry.isDirectory()) return walk(file, folders);
      return /\.wgsl$/i.test(entry.name) ? [file] : [];
    });
}

/** The same for two paths to one file. */
function identity(file: string): string {
  try {
    return file === STREAM ? file : fs.realpathSync(file);
  } catch {
    return path.resolve(file);
  }
}

function outputOf({ input, relative }: Found, isSingle: boolean, settings: Settings): string | undefined {
  const { command, output, emit } = settings;
  if (command === 'check' || (command === 'reflect' && (output ?? STREAM) === STREAM)) return undefined;
  const extension = command === 'reflect' ? '.json' : emit === 'assembly' ? '.spvasm' : '.spv';
  const renamed = (file: string) => file.replace(/\.wgsl$/i, '') + extension;
  if (output === undefined) return input === STREAM ? STREAM : renamed(input);

  const existing = attempt('write', output, () => fs.statSync(output, { throwIfNoEntry: false }));
  const isFolder = output !== STREAM && (existing?.isDirectory() || /[/\\]$/.test(output));
  if (isSingle && !isFolder) return output;
  if (!isFolder && (output === STREAM || existing || output.endsWith(extension))) {
    throw new UsageError(`for a folder or several shaders, --output must be a folder, not '${output}'`);
  }
  return path.join(output, renamed(relative));
}

function checkOutputs(jobs: Job[], { command, emit, fix, watch }: Settings): void {
  const inputs = new Set(jobs.map(({ input }) => identity(input)));
  if (inputs.has(STREAM) && watch)
    throw new UsageError('--watch needs a file or a folder, not standard input');
  if (inputs.has(STREAM) && fix && (command !== 'check' || jobs.length > 1)) {
    throw new UsageError(
      '--fix prints standard input once fixed, so it must be the only input of umber check',
    );
  }
  const writers = new Map<string, string>();
  for (const { name, output } of jobs) {
    if (output === STREAM && emit === 'binary' && process.stdout.isTTY) {
      throw new UsageError('SPIR-V is binary: name a file with --output, or read it with --emit assembly');
    }
    if (output === undefined || output === STREAM) continue;
    const target = identity(output);
    if (inputs.has(target) || /\.wgsl$/i.test(output)) {
      throw new UsageError(`the output ${output} would take the place of a shader`);
    }
    if (writers.has(target))
      throw new UsageError(`${writers.get(target)} and ${name} would both write ${output}`);
    writers.set(target, name);
  }
}
