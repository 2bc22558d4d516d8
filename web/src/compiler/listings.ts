// In the worker: a shader in each target's form, tied to the lines of its source.

import { decode } from '@jridgewell/sourcemap-codec';
import { type Constants, compile, type Diagnostic } from 'umber-wgsl';
import type { TranslateOptions } from 'umber-wgsl/translate';
import type { Target } from '../state/state.ts';
import { editor, timed, translator } from './binaries.ts';

/** Strings and typed arrays cross to the page far faster than an object for each line. */
export interface Listing {
  text: string;
  /** What a download holds. */
  file: Uint8Array<ArrayBuffer>;
  extension: string;
  /** For each piece of `text`, its line of WGSL, or 0. */
  sourceLines: Uint32Array;
  /** Where each piece starts, in a text of one line. Without it, each line is a piece. */
  columns?: Uint32Array;
  remark?: string | undefined;
}

export interface Output {
  diagnostics: Diagnostic[];
  time: number;
  listing?: Listing;
}

export interface Selection {
  entryPoint: string | undefined;
  constants: Constants;
}

/** The download has none of these. The listing shows what they say in its gutter and in the names of ids. */
const DEBUG_OPCODES = ['OpLine', 'OpNoLine', 'OpString', 'OpSource', 'OpName', 'OpMemberName'];
const HEADER_WORDS = 5;
const GLSL_EXTENSIONS = { vertex: 'vert', fragment: 'frag', compute: 'comp' };

const utf8 = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);

async function listSpirv(source: string, selection: Selection): Promise<Output> {
  const { spirv, diagnostics, time } = timed(() => compile(source, selection));
  const named = spirv && compile(source, { ...selection, debug: true }).spirv;
  if (!spirv || !named) return { diagnostics, time };
  const { disassemble } = await import('umber-wgsl/disassemble');
  const lines = [
    ...disassemble(spirv.subarray(0, HEADER_WORDS)).lines,
    ...disassemble(named).lines.filter(({ opcode }) => opcode && !DEBUG_OPCODES.includes(opcode)),
  ];
  const listing = {
    text: lines.map(({ text }) => text).join('\n'),
    file: new Uint8Array(spirv.slice().buffer),
    extension: 'spv',
    sourceLines: Uint32Array.from(lines, ({ sourceLine }) => sourceLine),
  };
  return { diagnostics, time, listing };
}

async function listText(source: string, options: TranslateOptions): Promise<Output> {
  const { translate } = await translator();
  const result = timed(() => translate(source, { ...options, lines: true }));
  const { diagnostics, time } = result;
  if (!result.ok) return { diagnostics, time };
  const { code, stage, lines = [], profile, flags = [] } = result;
  const listing = {
    text: code,
    file: utf8(code),
    extension:
      options.target === 'glsl' ? GLSL_EXTENSIONS[stage] : options.target === 'hlsl' ? 'hlsl' : 'metal',
    sourceLines: Uint32Array.from(lines, (span) => span?.line ?? 0),
    remark: profile && `Entry point ${result.entryPoint}, for ${[profile, ...flags].join(' ')}`,
  };
  return { diagnostics, time, listing };
}

/** For WebGL 2 if that can run it, and else for OpenGL ES 3.1. */
async function listGlsl(source: string, selection: Selection): Promise<Output> {
  const forWebGl = await listText(source, { ...selection, target: 'glsl' });
  if (forWebGl.listing) return forWebGl;
  const output = await listText(source, { ...selection, target: 'glsl', version: '310 es' });
  if (output.listing) output.listing.remark = 'This needs GLSL ES 3.10, which WebGL 2 does not run.';
  return output;
}

async function listMinified(source: string): Promise<Output> {
  const { minify } = await editor();
  const { code, map, diagnostics, time } = timed(() => minify(source, { sourceMap: true }));
  if (code === undefined) return { diagnostics, time };
  const [segments = []] = decode(map?.mappings ?? '');
  const listing = {
    text: code,
    file: utf8(code),
    extension: 'min.wgsl',
    sourceLines: Uint32Array.from(segments, ([, , line = -1]) => line + 1),
    columns: Uint32Array.from(segments, ([column]) => column),
    remark: `The source has ${utf8(source).length.toLocaleString('en')} bytes.`,
  };
  return { diagnostics, time, listing };
}

export function listOutput(source: string, target: Target, selection: Selection): Promise<Output> {
  if (target === 'spirv') return listSpirv(source, selection);
  if (target === 'glsl') return listGlsl(source, selection);
  if (target === 'minified') return listMinified(source);
  return listText(source, { ...selection, target });
}
