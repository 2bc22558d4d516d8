// What only a pipeline shows about an entry point, whichever pipeline it ends up in.
import {
  type Diagnostic,
  type EntryPoint,
  type PipelineResult,
  type ReflectOptions,
  reflect,
  validateComputePipeline,
  validateRenderPipeline,
  vertexBufferLayout,
} from 'umber-wgsl';

/** The other codes are about the descriptor, which is made up here. */
const DEVICE_CODES = ['device-limit', 'missing-feature', 'compatibility-mode'];
const IDLE_VERTEX_SHADER = '@vertex fn main() -> @builtin(position) vec4f { return vec4f(); }';

/** Nothing is said of a shader that has errors or holes, since no pipeline can be made of it. */
export function deviceDiagnostics(code: string, options: ReflectOptions): Diagnostic[] {
  if (options.holes) return [];
  const found = new Map<string, Diagnostic>();
  for (const entryPoint of reflect(code, options).reflection?.entryPoints ?? []) {
    for (const { stage, field, notes, ...diagnostic } of pipelineOf(code, entryPoint, options).diagnostics) {
      if (!DEVICE_CODES.includes(diagnostic.code)) continue;
      const placed = {
        ...diagnostic,
        ...(diagnostic.line === 0 && entryPoint.span),
        notes: notes.map(({ stage, ...note }) => note),
      };
      // Entry points that share a variable share its fault.
      found.set(`${placed.offset} ${placed.message}`, placed);
    }
  }
  return [...found.values()];
}

function pipelineOf(code: string, entryPoint: EntryPoint, options: ReflectOptions): PipelineResult {
  const stage = { module: { code }, entryPoint: entryPoint.name, constants: options.constants };
  const layout = 'auto';
  if (entryPoint.stage === 'compute') return validateComputePipeline({ layout, compute: stage }, options);
  const stages =
    entryPoint.stage === 'vertex'
      ? { vertex: { ...stage, buffers: [vertexBufferLayout(entryPoint)] } }
      : { vertex: { module: { code: IDLE_VERTEX_SHADER } }, fragment: { ...stage, targets: [] } };
  return validateRenderPipeline({ layout, ...stages }, options);
}
