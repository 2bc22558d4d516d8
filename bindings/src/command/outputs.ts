// Where each product goes.
import fs from 'node:fs';
import path from 'node:path';
import { attempt } from '../files/file-error.js';
import { descriptorOf, realPath } from '../files/links.js';
import { isShaderFile } from '../project/index.js';
import { STREAM } from './inputs.js';
import { UsageError } from './usage.js';

export interface OutputRule {
  /** The value of `--output`. */
  given: string | undefined;
  /** With its dot. */
  extension: string;
  isBinary: boolean;
}

/** The file that a product is made from. */
export interface Origin {
  /** As the user would write it, or `STREAM`. */
  name: string;
  /** Its path from the folder that the user named, which an output folder repeats. */
  relative: string;
}

export function readOutputFlag(value: string | undefined): string | undefined {
  if (value === '') throw new UsageError('--output needs a path');
  return value !== undefined && descriptorOf(value) === 1 ? STREAM : value;
}

/** The output of each origin. It refuses before anything is written, as it must for any of `sources`. */
export function placeOutputs(
  origins: Origin[],
  isSingle: boolean,
  rule: OutputRule,
  sources: string[],
): string[] {
  const taken = new Set(sources.map((source) => realPath(source)));
  const writers = new Map<string, Origin>();
  return origins.map((origin) => {
    const output = outputOf(origin, isSingle, rule);
    if (output === STREAM && rule.isBinary && process.stdout.isTTY) {
      throw new UsageError('SPIR-V is binary: name a file with --output, or read it with --emit assembly');
    }
    if (output === STREAM) return output;
    const target = realPath(output);
    const isLink = target !== path.join(realPath(path.dirname(output)), path.basename(output));
    const mayBeShader = isShaderFile(rule.extension) && !isLink;
    if (taken.has(target) || (!mayBeShader && [output, target].some(isShaderFile))) {
      const link = isLink ? `, which leads to ${path.relative('.', target)},` : '';
      throw new UsageError(`the output ${output}${link} would take the place of a shader`);
    }
    const rival = writers.get(target);
    if (rival) throw new UsageError(`${rival.name} and ${origin.name} would both write ${output}`);
    writers.set(target, origin);
    return output;
  });
}

function outputOf({ name, relative }: Origin, isSingle: boolean, { given, extension }: OutputRule): string {
  const renamed = (file: string) => file.replace(/\.w[ge]sl$/i, '') + extension;
  if (given === undefined) return name === STREAM ? STREAM : renamed(name);

  const existing = attempt('write', given, () => fs.statSync(given, { throwIfNoEntry: false }));
  const isFolder = given !== STREAM && (existing?.isDirectory() || /[/\\]$/.test(given));
  if (isSingle && !isFolder) return given;
  if (!isFolder && (given === STREAM || existing || given.endsWith(extension))) {
    throw new UsageError(`for a folder or several shaders, --output must be a folder, not '${given}'`);
  }
  return path.join(given, renamed(relative));
}
