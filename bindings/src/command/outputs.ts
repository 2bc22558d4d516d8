// Where each product goes.
import fs from 'node:fs';
import path from 'node:path';
import { attempt } from '../files/file-error.js';
import { descriptorOf } from '../files/links.js';
import { type Input, identity, STREAM } from './inputs.js';
import { UsageError } from './usage.js';

export interface OutputRule {
  /** The value of `--output`. */
  given: string | undefined;
  /** With its dot. */
  extension: string;
  isBinary: boolean;
}

const SHADER_NAME = /\.w[ge]sl$/i;

export function readOutputFlag(value: string | undefined): string | undefined {
  if (value === '') throw new UsageError('--output needs a path');
  return value !== undefined && descriptorOf(value) === 1 ? STREAM : value;
}

/** The output of each input. It refuses before anything is written. */
export function placeOutputs(inputs: Input[], isSingle: boolean, rule: OutputRule): Map<Input, string> {
  const outputs = new Map(inputs.map((input) => [input, outputOf(input, isSingle, rule)]));
  const sources = new Set(inputs.map((input) => identity(input.path)));
  const writers = new Map<string, Input>();
  for (const [input, output] of outputs) {
    if (output === STREAM && rule.isBinary && process.stdout.isTTY) {
      throw new UsageError('SPIR-V is binary: name a file with --output, or read it with --emit assembly');
    }
    if (output === STREAM) continue;
    const target = identity(output);
    if (sources.has(target) || SHADER_NAME.test(output) || SHADER_NAME.test(target)) {
      const link = SHADER_NAME.test(output) ? '' : `, which leads to ${path.relative('.', target)},`;
      throw new UsageError(`the output ${output}${link} would take the place of a shader`);
    }
    const rival = writers.get(target);
    if (rival) throw new UsageError(`${rival.path} and ${input.path} would both write ${output}`);
    writers.set(target, input);
  }
  return outputs;
}

function outputOf(input: Input, isSingle: boolean, { given, extension }: OutputRule): string {
  const renamed = (file: string) => file.replace(SHADER_NAME, '') + extension;
  if (given === undefined) return input.path === STREAM ? STREAM : renamed(input.path);

  const existing = attempt('write', given, () => fs.statSync(given, { throwIfNoEntry: false }));
  const isFolder = given !== STREAM && (existing?.isDirectory() || /[/\\]$/.test(given));
  if (isSingle && !isFolder) return given;
  if (!isFolder && (given === STREAM || existing || given.endsWith(extension))) {
    throw new UsageError(`for a folder or several shaders, --output must be a folder, not '${given}'`);
  }
  return path.join(given, renamed(input.relative));
}
