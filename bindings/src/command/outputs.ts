// Where each product goes.
import fs from 'node:fs';
import path from 'node:path';
import { attempt } from '../files/file-error.js';
import { descriptorOf, realPath } from '../files/links.js';
import { isShaderFile } from '../project/index.js';
import { STREAM } from './inputs.js';
import { list, UsageError } from './usage.js';

export interface OutputRule {
  /** The value of `--output`. */
  given: string | undefined;
  /** With its dot. */
  extension: string;
}

/** The file that a product is made from. */
export interface Origin {
  /** As the user would write it, or `STREAM`. */
  name: string;
  /** Its path from the folder that the user named, which an output folder repeats. */
  relative: string;
}

export interface Product {
  content: string | Uint8Array;
  /** For a product that holds only one. It is part of the file's name. */
  entryPoint?: string;
  /** What a host must bind. */
  bindingMap?: object;
}

export function readOutputFlag(value: string | undefined): string | undefined {
  if (value === '') throw new UsageError('--output needs a path');
  return value !== undefined && descriptorOf(value) === 1 ? STREAM : value;
}

/** Hands out paths, and refuses one that is taken, or that would harm a shader. It writes nothing. */
export class OutputPlan {
  readonly #sources: Set<string>;
  readonly #writers = new Map<string, Origin>();

  constructor(
    private readonly rule: OutputRule,
    private readonly isSingle: boolean,
    sources: string[],
  ) {
    this.#sources = new Set([...new Set(sources)].map((source) => realPath(source)));
  }

  /** The path of each product. */
  place(origin: Origin, products: Product[]): string[] {
    const outputs = products.map((product) => this.#pathOf(origin, product));
    if (new Set(outputs).size < outputs.length) {
      const names = list(
        products.map(({ entryPoint }) => `'${entryPoint}'`),
        'or',
      );
      throw new UsageError(
        `each entry point needs a file: choose ${names} with --entry-point, or give --output a folder`,
      );
    }
    if (outputs[0] === STREAM && typeof products[0]?.content !== 'string' && process.stdout.isTTY) {
      throw new UsageError('SPIR-V is binary: name a file with --output, or read it with --emit assembly');
    }
    return outputs.map((output) => this.claim(origin, output));
  }

  claim(origin: Origin, output: string): string {
    if (output === STREAM) return output;
    const target = realPath(output);
    const isLink = target !== path.join(realPath(path.dirname(output)), path.basename(output));
    const mayBeShader = isShaderFile(this.rule.extension) && !isLink;
    if (this.#sources.has(target) || (!mayBeShader && [output, target].some(isShaderFile))) {
      const link = isLink ? `, which leads to ${path.relative('.', target)},` : '';
      throw new UsageError(`the output ${output}${link} would take the place of a shader`);
    }
    const rival = this.#writers.get(target);
    if (rival) throw new UsageError(`${rival.name} and ${origin.name} would both write ${output}`);
    this.#writers.set(target, origin);
    return output;
  }

  #pathOf({ name, relative }: Origin, { entryPoint }: Product): string {
    const { given, extension } = this.rule;
    const renamed = (file: string) =>
      file.replace(/\.w[ge]sl$/i, '') + (entryPoint ? `.${entryPoint}` : '') + extension;
    if (given === undefined) return name === STREAM ? STREAM : renamed(name);

    const existing = attempt('write', given, () => fs.statSync(given, { throwIfNoEntry: false }));
    const isFolder = given !== STREAM && (existing?.isDirectory() || /[/\\]$/.test(given));
    if (this.isSingle && !isFolder) return given;
    if (!isFolder && (given === STREAM || existing || given.endsWith(extension))) {
      throw new UsageError(`for a folder or several shaders, --output must be a folder, not '${given}'`);
    }
    return path.join(given, renamed(relative));
  }
}
