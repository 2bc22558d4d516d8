import { compile } from 'umber-wgsl';
import { disassemble } from 'umber-wgsl/disassemble';
import type { Flags } from '../flags.js';
import { readOutputFlag } from '../outputs.js';
import { runTask, type Task } from '../run.js';
import { oneOf } from '../usage.js';

export function run(flags: Flags, paths: string[]): Promise<number> {
  const given = readOutputFlag(flags.output);
  const implied = given?.endsWith('.spvasm') ? 'assembly' : 'binary';
  const isBinary = (oneOf('--emit', flags.emit, ['binary', 'assembly']) ?? implied) === 'binary';
  const perform: Task['perform'] = (source, options) => {
    const { spirv, ...result } = compile(source, options);
    return {
      ...result,
      product: spirv && (isBinary ? new Uint8Array(spirv.buffer) : disassemble(spirv).text),
    };
  };
  const output = { given, extension: isBinary ? '.spv' : '.spvasm', isBinary };
  return runTask({ name: 'compile', perform, output }, flags, paths);
}
