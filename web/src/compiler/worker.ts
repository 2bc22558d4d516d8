// Runs the compiler off the page's thread.

import * as umber from 'umber-wgsl';
import type { Browser, LintRule } from 'umber-wgsl/editor';
import type { GlslOptions } from 'umber-wgsl/translate';
import { editor, timed, translator } from './binaries.ts';
import { listOutput } from './listings.ts';
import { specialize } from './specialize.ts';

let latest: { source: string; result: ReturnType<typeof umber.reflect> & { time: number } } | undefined;

/** The check and the typed module share one analysis of each version, as lints and hints do in the editor's binary. */
function reflectOnce(source: string) {
  if (latest?.source !== source) latest = { source, result: timed(() => umber.reflect(source)) };
  return latest.result;
}

const methods = {
  /** A valid shader's diagnostics include its lints, and what `browsers` would refuse. */
  async check(source: string, withLints: boolean, browsers: Browser[]) {
    const result = reflectOnce(source);
    if (!result.ok) return result;
    const { lint, lintRules } = await editor();
    const off = withLints
      ? []
      : (Object.keys(lintRules) as LintRule[]).filter((rule) => rule !== 'browser-support');
    const rules = Object.fromEntries(off.map((rule) => [rule, 'off']));
    return { ...result, diagnostics: lint(source, { rules, browsers }).diagnostics };
  },

  specialize,
  listOutput,
  toGlsl: async (source: string, options: Omit<GlslOptions, 'target'>) =>
    (await translator()).translate(source, { ...options, target: 'glsl' }),

  async typedModule(source: string, label: string) {
    const { typedModule } = await import('umber-wgsl/typed');
    const { reflection } = reflectOnce(source);
    return reflection && typedModule(source, reflection, { label });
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
  format: async (source: string) => (await editor()).format(source),
  inlayHints: async (source: string, from: number, to: number) =>
    (await editor()).inlayHints(source).filter(({ offset }) => from <= offset && offset <= to),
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
