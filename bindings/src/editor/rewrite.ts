// The calls that give the source back, written another way.
import {
  expectBoolean,
  expectIterable,
  expectObject,
  expectString,
  expectU32,
  optional,
  wrongType,
} from '../core/arguments.js';
import { call } from '../core/call.js';
import type { Diagnostic, Options } from '../types.js';

export interface FormatStyle extends Pick<Options, 'holes' | 'origins'> {
  /** A number of spaces from 1 to 16, or 'tab'. Default: 2. */
  indent?: number | 'tab' | undefined;
  /** The column that lines should not pass. Default: 100. */
  width?: number | undefined;
  /** Spaces or tabs that start every line, for a shader that is indented within another file. */
  margin?: string | undefined;
}

export interface FormatResult {
  ok: boolean;
  diagnostics: Diagnostic[];
  /** The source itself, unless `ok`. */
  code: string;
}

export interface MinifyOptions extends Omit<Options, 'holes' | 'limits'> {
  /** Declarations and members that stay, under their names. Entry points and overrides always do. */
  keep?: Iterable<string> | undefined;
  /** Asks for `map`. A string is the source's name in it. */
  sourceMap?: boolean | string | undefined;
}

/** Version 3 of the source map format. */
export interface SourceMap {
  version: 3;
  sources: string[];
  sourcesContent: string[];
  names: string[];
  mappings: string;
}

export type MinifyResult =
  | {
      ok: true;
      diagnostics: Diagnostic[];
      code: string;
      /** The new name of each module-scope declaration that remains, by its old one. */
      names: Record<string, string>;
      map?: SourceMap;
    }
  | { ok: false; diagnostics: Diagnostic[]; code?: undefined; names?: undefined; map?: undefined };

const MAX_INDENT = 16;

function indentationOf(indent: number | 'tab', name: string): string {
  if (indent === 'tab') return '\t';
  if (Number.isInteger(indent) && indent >= 1 && indent <= MAX_INDENT) return ' '.repeat(indent);
  throw wrongType(name, `"tab" or an integer from 1 to ${MAX_INDENT}`, indent);
}

function expectBlank(value: string, name: string): string {
  if (/[^ \t]/.test(expectString(value, name))) throw wrongType(name, 'only spaces and tabs', value);
  return value;
}

/** Changes only spacing and trailing commas, and needs only the syntax to be right. */
export function format(source: string, options: FormatStyle = {}): FormatResult {
  const { indent, width, margin, holes, origins } = expectObject(options, 'options');
  const request = {
    indent: optional(indentationOf, indent, 'options.indent'),
    width: optional(expectU32, width, 'options.width'),
    margin: optional(expectBlank, margin, 'options.margin'),
  };
  const {
    ok,
    diagnostics,
    code = '',
  } = call<{ code: string }>('format', source, { holes, origins }, request);
  return { ok, diagnostics, code: ok ? code : source };
}

/** The shortest text that Umber finds for a valid shader. It compiles to the same SPIR-V. */
export function minify(source: string, options: MinifyOptions = {}): MinifyResult {
  const {
    keep = [],
    sourceMap = false,
    features,
    languageFeatures,
    featureLevel,
    origins,
  } = expectObject(options, 'options');
  const request = {
    keep: Array.from(expectIterable(keep, 'options.keep'), (name) =>
      expectString(name, 'each of options.keep'),
    ),
    sourceMap: typeof sourceMap === 'string' || expectBoolean(sourceMap, 'options.sourceMap'),
  };
  type Members = { code: string; mappings: string; mappedNames: string[] };
  const reply = call<Members>(
    'minify',
    source,
    { features, languageFeatures, featureLevel, origins },
    request,
  );
  const { ok, diagnostics, mappings, mappedNames = [] } = reply;
  if (!ok) return { ok, diagnostics };

  const lines = (reply.code ?? '').split('\n');
  const result: MinifyResult = { ok, diagnostics, code: lines[0] as string, names: {} };
  // No WGSL name starts with two underscores, so none is `__proto__`.
  for (let at = 1; at < lines.length; at += 2) result.names[lines[at] as string] = lines[at + 1] as string;
  if (mappings !== undefined) {
    const sources = [typeof sourceMap === 'string' ? sourceMap : 'shader.wgsl'];
    result.map = { version: 3, sources, sourcesContent: [source], names: mappedNames, mappings };
  }
  return result;
}
