// Runs the compiler off the page's thread. The editor services and the disassembler load on first use.

import * as umber from 'umber-wgsl';

async function editor(): Promise<typeof import('umber-wgsl/editor')> {
  const services = await import('umber-wgsl/editor');
  await services.init();
  return services;
}

function timed<Result>(work: () => Result): Result & { time: number } {
  const start = performance.now();
  const result = work();
  return { ...result, time: performance.now() - start };
}

/** The listing shows what these say in its gutter and in the names of ids. */
const DEBUG_OPCODES = ['OpLine', 'OpNoLine', 'OpString', 'OpSource', 'OpName'];

const methods = {
  reflect: (source: string, constants?: umber.Constants) => timed(() => umber.reflect(source, { constants })),

  async compile(source: string, options: umber.CompileOptions) {
    const result = timed(() => umber.compile(source, options));
    const debug = result.ok ? umber.compile(source, { ...options, debug: true }).spirv : undefined;
    const lines = debug ? (await import('umber-wgsl/disassemble')).disassemble(debug).lines : [];
    const listed = lines.filter((line) => !DEBUG_OPCODES.includes(line.opcode));
    // A string and a typed array cross to the page far faster than an object for each line.
    return {
      ...result,
      listing: listed.map((line) => line.text).join('\n'),
      sourceLines: Uint32Array.from(listed, (line) => line.sourceLine),
    };
  },

  validatePipeline: (descriptor: object, options: umber.Options) =>
    'compute' in descriptor
      ? umber.validateComputePipeline(descriptor as umber.ComputePipelineDescriptor, options)
      : umber.validateRenderPipeline(descriptor as umber.RenderPipelineDescriptor, options),

  hover: async (source: string, offset: number) => (await editor()).hover(source, offset),
  definition: async (source: string, offset: number) => (await editor()).definition(source, offset),
  references: async (source: string, offset: number) => (await editor()).references(source, offset),
  rename: async (source: string, offset: number, name: string) =>
    (await editor()).rename(source, offset, name),
  signatureHelp: async (source: string, offset: number) => (await editor()).signatureHelp(source, offset),
  complete: async (source: string, offset: number) => (await editor()).complete(source, offset),
  evaluate: async (expression: string, source: string) => (await editor()).evaluate(expression, { source }),
};

export type Methods = typeof methods;
export type Request = { id: number; method: keyof Methods; parameters: unknown[] };
export type Reply = { id: number; result: unknown } | { id: number; error: string };

addEventListener('message', async ({ data: { id, method, parameters } }: MessageEvent<Request>) => {
  try {
    await umber.init();
    postMessage({ id, result: await Reflect.apply(methods[method], undefined, parameters) } satisfies Reply);
  } catch (error) {
    postMessage({ id, error: error instanceof Error ? error.message : String(error) } satisfies Reply);
  }
});
