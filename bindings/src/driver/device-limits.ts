// What only a pipeline shows about an entry point, whichever pipeline it ends up in.
import {
  type Diagnostic,
  type EntryPoint,
  type PipelineResult,
  type ReflectOptions,
  reflect,
  type Span,
  validateComputePipeline,
  validateRenderPipeline,
  vertexBufferLayout,
} from 'umber-wgsl';
import { Lines } from '../diagnostics/lines.js';
import { outlineOf } from './outline.js';

/** The other codes are about the descriptor, which is made up here. */
const DEVICE_CODES = ['device-limit', 'missing-feature', 'compatibility-mode'];
const IDLE_VERTEX_SHADER = '@vertex fn main() -> @builtin(position) vec4f { return vec4f(); }';

/** Nothing is said of a shader that has errors, since no pipeline can be made of it. */
export function deviceDiagnostics(code: string, options: ReflectOptions): Diagnostic[] {
  if (!options.holes) return diagnosticsOfWhole(code, options);
  const outline = outlineOf(code, options);
  if (!outline) return [];
  const lines = new Lines(code);
  const inCode = <Place extends Span>(span: Place): Place => {
    if (span.line === 0) return span;
    const { offset, length } = outline.toFile(span);
    const { number: line, start } = lines.at(offset);
    return { ...span, offset, length, line, column: offset - start + 1 };
  };
  return diagnosticsOfWhole(outline.text, { ...options, holes: undefined }).map((each) => ({
    ...inCode(each),
    notes: each.notes.map(inCode),
    fixes: [],
  }));
}

function diagnosticsOfWhole(code: string, options: ReflectOptions): Diagnostic[] {
  const entryPoints = reflect(code, options).reflection?.entryPoints ?? [];
  return entryPoints.flatMap((entryPoint) =>
    pipelineOf(code, entryPoint, options)
      .diagnostics.filter((diagnostic) => DEVICE_CODES.includes(diagnostic.code))
      .map(({ stage, field, notes, ...diagnostic }) => ({
        ...diagnostic,
        ...(diagnostic.line === 0 && entryPoint.span),
        notes: notes.map(({ stage, ...note }) => note),
      })),
  );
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
