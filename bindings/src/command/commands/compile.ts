import { compile, init, validate } from 'umber-wgsl';
import type { Maker } from '../../driver/build.js';
import { LANGUAGES, type Language, loadTranslator } from '../../driver/translation.js';
import { BuildTask, type Made } from '../build-task.js';
import type { Flags } from '../flags.js';
import { STREAM } from '../inputs.js';
import { readList } from '../options.js';
import { readOutputFlag } from '../outputs.js';
import { runTask } from '../run.js';
import { oneOf, UsageError } from '../usage.js';

interface Form {
  extension: string;
  /** The flags that it takes, among those that not every form does. */
  takes: (keyof Flags)[];
  load(flags: Flags): Promise<Maker<Made>>;
}

const LOWERING_FLAGS = ['entry-point', 'constant', 'bind', 'no-bounds-checks'] as const;
const SPIRV_FLAGS: Form['takes'] = [
  ...LOWERING_FLAGS,
  'spirv-version',
  'flip-y',
  'depth-range',
  'demote-to-helper',
  'debug',
];

const FORMS = {
  binary: {
    extension: '.spv',
    takes: SPIRV_FLAGS,
    load: async () => spirvAs((spirv) => new Uint8Array(spirv.buffer)),
  },
  assembly: { extension: '.spvasm', takes: SPIRV_FLAGS, load: loadAssembly },
  wgsl: { extension: '.wgsl', takes: ['minify', 'keep'], load: loadWgsl },
  glsl: language('glsl', 'surface'),
  hlsl: language('hlsl'),
  msl: language('msl'),
} satisfies Record<string, Form>;

export async function run(flags: Flags, paths: string[]): Promise<number> {
  const given = readOutputFlag(flags.output);
  const implied = given?.endsWith('.spvasm') ? 'assembly' : 'binary';
  const emit = oneOf('--emit', flags.emit, Object.keys(FORMS) as (keyof typeof FORMS)[]) ?? implied;
  const { extension, takes, load }: Form = FORMS[emit];
  const stray = Object.values<Form>(FORMS)
    .flatMap((form) => form.takes)
    .find((name) => name in flags && !takes.includes(name));
  if (stray) throw new UsageError(`--${stray} does not go with --emit ${emit}`);
  // Beside its source, WGSL would take that source's name.
  const rule = { given: given ?? (emit === 'wgsl' ? STREAM : undefined), extension };
  return runTask(new BuildTask('compile', flags, await load(flags), rule), flags, paths);
}

function spirvAs(convert: (spirv: Uint32Array<ArrayBuffer>) => string | Uint8Array): Maker<Made> {
  return (text, options) => {
    const { spirv, ...result } = compile(text, options);
    return { ...result, products: () => (spirv ? [{ content: convert(spirv) }] : []) };
  };
}

async function loadAssembly(): Promise<Maker<Made>> {
  const { disassemble } = await import('umber-wgsl/disassemble');
  return spirvAs((spirv) => disassemble(spirv).text);
}

async function loadWgsl(flags: Flags): Promise<Maker<Made>> {
  if (flags.keep && !flags.minify) throw new UsageError('--keep goes with --minify');
  if (!flags.minify)
    return (text, options) => ({ ...validate(text, options), products: () => [{ content: text }] });
  const editor = await import('umber-wgsl/editor');
  await editor.init();
  return (text, options) => {
    const { code } = editor.minify(text, { ...options, keep: flags.keep?.flatMap(readList) });
    return {
      ...validate(text, options),
      products: () => (code === undefined ? [] : [{ content: `${code}\n` }]),
    };
  };
}

function language(target: Language, ...ownFlags: Form['takes']): Form {
  const load: Form['load'] = async (flags) => {
    const [translate] = await Promise.all([loadTranslator(target), init()]);
    const chosen = {
      version: flags['target-version'],
      surface: oneOf('--surface', flags.surface, ['canvas', 'texture']),
    };
    try {
      translate('', chosen);
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
      throw new UsageError(
        error.message.replace('options.version', '--target-version').replace('options.target', '--emit'),
      );
    }
    return (text, options) => {
      const { translations, ...result } = translate(text, { ...options, ...chosen });
      const products = Object.entries(translations).map(([entryPoint, { code, ...bindingMap }]) => ({
        content: code,
        entryPoint,
        bindingMap,
      }));
      return { ...result, products: () => (result.ok ? products : []) };
    };
  };
  return {
    extension: LANGUAGES[target],
    takes: [...LOWERING_FLAGS, 'target-version', 'binding-map', ...ownFlags],
    load,
  };
}
