// Home-made loaders spell an include in many ways. A line that names a `.wgsl` file after such a word is no WGSL.
import type { Directive } from './directives.js';

const INCLUDE =
  /^[ \t]*[@!%]?(?:use|include|import|require)\b[ \t]*\(?["'<]?([\w@./-]+\.wgsl)["'>]?\)?(?:[ \t]*;)?(?=[ \t]*$)/gm;

/** `code` has no comments. Such loaders mostly take in each file once. */
export function readBareIncludes(code: string): Directive[] {
  if (!code.includes('.wgsl')) return [];
  return Array.from(code.matchAll(INCLUDE), ({ 0: line, 1: path = '', index }): Directive => {
    const pathAt = { offset: index + line.lastIndexOf(path), length: path.length };
    return { kind: 'include', offset: index, length: line.length, path, pathAt, isOnce: true };
  });
}
