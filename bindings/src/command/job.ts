// The work on one shader.
import fs from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { compile, type Reflection, reflect, type ValidateResult, validate } from 'umber-wgsl';
import { disassemble } from 'umber-wgsl/disassemble';
import { replaceFile } from '../files/replace-file.js';
import { TextFile } from '../files/text-file.js';
import type { Settings } from './flags.js';
import { type Job, STREAM } from './plan.js';
import { attempt } from './usage.js';

export interface Outcome extends ValidateResult {
  file: string;
  source: string;
  fixed: boolean;
  reflection?: Reflection | undefined;
  written?: { path: string; bytes: number };
}

/** One fix can uncover the next, but two could also undo each other for ever. */
const MAX_FIX_ROUNDS = 20;

export async function runJob({ input, name, output }: Job, settings: Settings): Promise<Outcome> {
  const bytes =
    input === STREAM ? await buffer(process.stdin) : attempt('read', name, () => fs.readFileSync(input));
  const original = attempt('read', name, () => TextFile.decode(bytes));
  const text = settings.fix ? repair(original, settings) : original;
  const fixed = text.source !== original.source;
  if (fixed || (settings.fix && input === STREAM)) write(input, text.encode());

  const { product, ...result } = perform(text.source, settings);
  const outcome: Outcome = { ...result, file: name, source: text.source, fixed };
  if (product === undefined || output === undefined) return outcome;
  write(output, product);
  return { ...outcome, reflection: undefined, written: { path: output, bytes: Buffer.byteLength(product) } };
}

function repair(original: TextFile, { options }: Settings): TextFile {
  let text = original;
  for (let round = 0; round < MAX_FIX_ROUNDS; round++) {
    const next = text.withFixes(validate(text.source, options).diagnostics);
    if (next.source === text.source) break;
    text = next;
  }
  return text;
}

function perform(
  source: string,
  { command, options, emit }: Settings,
): ValidateResult & Pick<Outcome, 'reflection'> & { product?: string | Uint8Array | undefined } {
  if (command === 'check') return validate(source, options);
  if (command === 'reflect') {
    const result = reflect(source, options);
    return { ...result, product: result.reflection && toJson(result.reflection) };
  }
  const { spirv, ...result } = compile(source, options);
  if (!spirv) return result;
  return { ...result, product: emit === 'assembly' ? disassemble(spirv).text : new Uint8Array(spirv.buffer) };
}

export function toJson(value: unknown): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}

function write(file: string, content: string | Uint8Array): void {
  if (file === STREAM) process.stdout.write(content);
  else attempt('write', file, () => replaceFile(file, content));
}
