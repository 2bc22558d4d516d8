import { expectArray, expectObject } from '../core/arguments.js';
import { type FormatOptions, formatDiagnostics } from '../diagnostics/format.js';
import type { Note } from '../types.js';
import type {
  PipelineDiagnostic,
  PipelineNote,
  ShaderModuleDescriptor,
  ShaderStage,
} from './descriptor-types.js';

/** The part of either kind of pipeline descriptor that holds the sources. */
export type PipelineSources = { [Stage in ShaderStage]?: { module: ShaderModuleDescriptor } | undefined };

/** Pipeline diagnostics as text for people: each with its field, and its line of the right stage's source. */
export function formatPipelineDiagnostics(
  descriptor: PipelineSources,
  diagnostics: readonly PipelineDiagnostic[],
  options: Pick<FormatOptions, 'color'> = {},
): string {
  expectObject(descriptor, 'descriptor');
  const { color } = expectObject(options, 'options');
  const moduleOf = (stage: ShaderStage | null) => (stage ? descriptor[stage]?.module : undefined);
  const fileOf = (stage: ShaderStage | null) =>
    stage ? `${moduleOf(stage)?.label || `${stage} shader`}` : undefined;

  const format = (diagnostic: PipelineDiagnostic): string => {
    const { stage, field, message } = diagnostic;
    const code = moduleOf(stage)?.code ?? '';
    // Only one source is quoted, so a note into another gives its place in words.
    const inThisSource = (note: PipelineNote): Note => {
      if (note.line === 0 || moduleOf(note.stage)?.code === code) return note;
      const { origin, ...rest } = note;
      const { file, line, column } = origin ?? { ...note, file: fileOf(note.stage) };
      return { ...rest, line: 0, message: `${note.message} (${file}:${line}:${column})` };
    };
    const shown = {
      ...diagnostic,
      message: message.startsWith(field) ? message : `${field}: ${message}`,
      notes: diagnostic.notes.map(inThisSource),
    };
    return formatDiagnostics(code, [shown], { file: fileOf(stage), color });
  };
  return expectArray(diagnostics, 'diagnostics').map(format).join('\n\n');
}
