import { compile, validate } from 'umber-wgsl';
import type { Maker } from '../../driver/build.js';
import { BuildTask, type Made } from '../build-task.js';
import type { Flags } from '../flags.js';
import { STREAM } from '../inputs.js';
import { readOutputFlag } from '../outputs.js';
import { runTask } from '../run.js';
import { oneOf } from '../usage.js';

interface Form {
  extension: string;
  load(flags: Flags): Promise<Maker<Made>>;
}

const FORMS = {
  binary: { extension: '.spv', load: async () => spirvAs((spirv) => new Uint8Array(spirv.buffer)) },
  assembly: {
    extension: '.spvasm',
    async load() {
      const { disassemble } = await import('umber-wgsl/disassemble');
      return spirvAs((spirv) => disassemble(spirv).text);
    },
  },
  wgsl: {
    extension: '.wgsl',
    load: async () => (text, options) => ({ ...validate(text, options), content: () => text }),
  },
} satisfies Record<string, Form>;

export async function run(flags: Flags, paths: string[]): Promise<number> {
  const given = readOutputFlag(flags.output);
  const implied = given?.endsWith('.spvasm') ? 'assembly' : 'binary';
  const emit = oneOf('--emit', flags.emit, Object.keys(FORMS) as (keyof typeof FORMS)[]) ?? implied;
  const { extension, load }: Form = FORMS[emit];
  // Beside its source, WGSL would take that source's name.
  const rule = {
    given: given ?? (emit === 'wgsl' ? STREAM : undefined),
    extension,
    isBinary: emit === 'binary',
  };
  return runTask(new BuildTask('compile', flags, await load(flags), rule), flags, paths);
}

function spirvAs(convert: (spirv: Uint32Array<ArrayBuffer>) => string | Uint8Array): Maker<Made> {
  return (text, options) => {
    const { spirv, ...result } = compile(text, options);
    return { ...result, content: spirv && (() => convert(spirv)) };
  };
}
