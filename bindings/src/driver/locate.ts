import type { Span } from 'umber-wgsl';
import { Lines } from '../diagnostics/lines.js';
import type { FileRange, Project } from '../project/index.js';

export function locate(project: Project, at: FileRange): Span & { file: string } {
  const line = new Lines(project.read(at.file) ?? '').at(at.offset);
  return { ...at, line: line.number, column: at.offset - line.start + 1 };
}
