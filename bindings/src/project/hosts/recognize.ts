// Tells WGSL from the other text that programs keep in strings. Holes are written as HOLE.
import { HOLE } from './text.js';

const SIGNS = /wgsl\s*(?:\*\/\s*[`'"]|`)|@(?:vertex|fragment|compute)\b|@group\(|\bfn\s+[\w${}]+\(/i;
const STAGE = /@(?:vertex|fragment|compute)\b/;
const ENTRY_POINT = /@(?:vertex|fragment|compute)\b[^;{}]{0,400}?\bfn\s/;
const DECLARATION = /^(?:@|(?:fn|struct|const|const_assert|var|override|alias|enable|requires|diagnostic)\b)/;
const ONLY_IN_WGSL = /@(?:group|location|builtin)\(|\bvar<|\bvec[234][fiuh<]|\bmat[234]x[234][fh<]|\barray</;
const GLSL = /^\s*#version\s|\bvoid\s+main\s*\(|\bgl_(?:Position|FragColor)\b/m;
const COMMENT_OR_DIRECTIVE = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$(?![\s\S]))|^[ \t]*#[a-z].*/gm;

/** Text that the host replaces. Its braces are not the shader's. */
const PLACEHOLDER = /\{\{[^{}\n]*\}\}|\$?\{\w+\}/g;

/** A quick test of a whole file, which errs towards yes. */
export const hasSignsOfWgsl = (source: string): boolean => SIGNS.test(source);

export const namesStage = (source: string): boolean => STAGE.test(source);

const codeOf = (text: string): string => text.replace(COMMENT_OR_DIRECTIVE, ' ').replace(PLACEHOLDER, HOLE);

export const hasEntryPoint = (text: string): boolean => namesStage(text) && ENTRY_POINT.test(codeOf(text));

export const isGlsl = (text: string): boolean => GLSL.test(text) && !/\bfn\s/.test(codeOf(text));

/** For a string that nothing marks. Prose and other languages that quote a shader start otherwise, or have quotes. */
export function isPlainlyWgsl(text: string): boolean {
  if (!namesStage(text) && !ONLY_IN_WGSL.test(text)) return false;
  const code = codeOf(text);
  const start = code.replaceAll(HOLE, ' ').trimStart();
  if (
    !(DECLARATION.test(start) || /^(?:attribute|varying|uniform) \w+ ?:/.test(start)) ||
    /["'`]/.test(code) ||
    !/[{;]/.test(code)
  )
    return false;
  return ENTRY_POINT.test(code) || ONLY_IN_WGSL.test(code);
}

/** Whole declarations, not statements, members or half a function, which mean nothing alone. */
export function isDeclarations(text: string): boolean {
  const code = codeOf(text);
  let depth = 0;
  let start = 0;
  for (const { 0: mark, index } of code.matchAll(/[{};]/g)) {
    if (mark !== ';') depth += mark === '{' ? 1 : -1;
    if (depth < 0) return false;
    if (depth > 0) continue;
    const item = code.slice(start, index).replaceAll(HOLE, ' ').trim();
    if (item !== '' && !DECLARATION.test(item)) return false;
    start = index + 1;
  }
  const isClosed = depth === 0 && code.slice(start).replaceAll(HOLE, ' ').trim() === '';
  // `const` and a plain `var` are statements too.
  return isClosed && /\b(?:fn|struct|alias|override)\s|\bvar<|@group/.test(code);
}

const TEST_FILE =
  /(?:^|[/\\])(?:test_[^/\\]*|[^/\\]*[._-](?:test|spec|unittest)s?\.\w+)$|[/\\]__tests__[/\\]/i;
const TEST_START =
  /^[ \t]*(?:(?:\w+\.)?(?:it|test)(?:\.\w+){0,8}\(|#\[\w*test\]|TEST\w*\(|func Test|(?:async )?def test)/gm;
const EXPECTS_FAILURE = /invalid|error|fail|throw|reject|raises|should_panic|[_.]err\b|\bbad|broken|wrong/i;

export const isTestFile = (file: string): boolean => TEST_FILE.test(file);

/**
 * Whether the shader at an offset is to be left alone: a comment on its first line or the one before says
 * `umber-skip`, or it stands in a test that speaks of failure.
 */
export function exemptions(source: string): (offset: number) => boolean {
  const starts = Array.from(source.matchAll(TEST_START), ({ index }) => index);
  const failing = starts
    .map((start, i) => ({ start, end: starts[i + 1] ?? source.length }))
    .filter(({ start, end }) => EXPECTS_FAILURE.test(source.slice(start, end)));
  const skipped = Array.from(source.matchAll(/umber-skip.*(?:\r?\n.*)?/gm), ({ 0: lines, index }) => ({
    start: source.lastIndexOf('\n', index) + 1,
    end: index + lines.length + 1,
  }));
  const ranges = [...failing, ...skipped];
  return (offset) => ranges.some(({ start, end }) => start <= offset && offset < end);
}
