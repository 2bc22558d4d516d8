// `umber-wgsl/translate`. It is bundled apart from the library, and has a binary of its own.
import {
  expectBoolean,
  expectIterable,
  expectObject,
  expectOneOf,
  expectString,
  expectU32,
} from '../core/arguments.js';
import { call } from '../core/call.js';
import { type InitOptions, initFrom } from '../core/init.js';
import { encodeBindings, encodeConstants } from '../core/options.js';
import { addOrigins } from '../diagnostics/origins.js';
import { readSummary } from './summary.js';
import type { HlslRegister, TranslateOptions, TranslateResult, Translation } from './types.js';

export type { InitOptions, WasmSource } from '../core/init.js';
export type { BindingRemap, Constants, Diagnostic, Options, Span } from '../types.js';
export type * from './types.js';

/** For each target, its versions with the numbers that the core knows them by. The first is the default. */
const VERSIONS: Record<TranslateOptions['target'], Record<string, number>> = {
  glsl: { '300 es': 300, '310 es': 310 },
  hlsl: {
    '6.2': 62,
    '5.1': 51,
    '6.0': 60,
    '6.1': 61,
    '6.3': 63,
    '6.4': 64,
    '6.5': 65,
    '6.6': 66,
    '6.7': 67,
    '6.8': 68,
  },
  msl: { '2.3': 23, '2.4': 24, '3.0': 30, '3.1': 31, '3.2': 32 },
};
const TARGETS = /* @__PURE__ */ Object.keys(VERSIONS) as TranslateOptions['target'][];
const VERSION_NAMES = {
  glsl: /* @__PURE__ */ Object.keys(VERSIONS.glsl),
  hlsl: /* @__PURE__ */ Object.keys(VERSIONS.hlsl),
  msl: /* @__PURE__ */ Object.keys(VERSIONS.msl),
};

/**
 * Loads `umber-wgsl/umber-translate.wasm`, after which `translate` is synchronous. It is independent of the
 * library's own `init`.
 */
export function init(options: InitOptions = {}): Promise<void> {
  // Bundlers recognize exactly this expression, and copy the file.
  return initFrom(options, 'umber-translate.wasm', () => new URL('./umber-translate.wasm', import.meta.url));
}

/** Translates one entry point of a WGSL source to another shading language. */
export function translate(source: string, options: TranslateOptions): TranslateResult {
  const brief = encodeBrief(expectObject(options, 'options'));
  const result = call<Translation>('translate', source, options, encodeRequest(options), brief);
  if (result.ok) readSummary(result as Translation);
  if (result.ok && options.target === 'glsl' && result.stage !== 'compute')
    result.surface = options.surface ?? 'canvas';
  if (result.lines && options.origins !== undefined) {
    addOrigins(
      result.lines.filter((span) => span !== null),
      source,
      options.origins,
      'options.origins',
    );
  }
  return result as TranslateResult;
}

/** src/api/serve_translate.cpp reads this, and the request. */
function encodeBrief(options: TranslateOptions): string {
  const target = expectOneOf(options.target, TARGETS, 'options.target');
  const names = VERSION_NAMES[target];
  const { version = names[0], entryPoint } = options;
  const dialect = `${target} ${VERSIONS[target][expectOneOf(version, names, 'options.version')]}`;
  return entryPoint === undefined ? dialect : `${dialect} ${expectString(entryPoint, 'options.entryPoint')}`;
}

/** Most calls have none. */
function encodeRequest(options: TranslateOptions): object | undefined {
  const { stage, constants, bindings, boundsChecks, lines } = options;
  const request: Record<string, unknown> = {};
  if (stage !== undefined)
    request.stage = expectOneOf(stage, ['vertex', 'fragment', 'compute'], 'options.stage');
  if (constants !== undefined) request.constants = encodeConstants(constants, 'options.constants');
  if (bindings !== undefined) request.bindings = encodeBindings(bindings, 'options.bindings');
  if (boundsChecks !== undefined) request.boundsChecks = expectBoolean(boundsChecks, 'options.boundsChecks');
  if (lines !== undefined) request.lines = expectBoolean(lines, 'options.lines');
  if (options.target === 'glsl') {
    const { surface, extensions } = options;
    if (surface !== undefined)
      request.surface = expectOneOf(surface, ['canvas', 'texture'], 'options.surface');
    if (extensions !== undefined) request.extensions = encodeNames(extensions, 'options.extensions');
  } else if (options.target === 'hlsl') {
    const { addedRegister: added, immediatesRegister: immediates } = options;
    if (added !== undefined) request.addedRegister = encodeRegister(added, 'options.addedRegister');
    if (immediates !== undefined)
      request.immediatesRegister = encodeRegister(immediates, 'options.immediatesRegister');
  } else {
    const { sizesSlot, immediatesSlot, pointSize } = options;
    if (sizesSlot !== undefined) request.sizesSlot = expectU32(sizesSlot, 'options.sizesSlot');
    if (immediatesSlot !== undefined)
      request.immediatesSlot = expectU32(immediatesSlot, 'options.immediatesSlot');
    if (pointSize !== undefined) request.pointSize = expectBoolean(pointSize, 'options.pointSize');
  }
  return Object.keys(request).length > 0 ? request : undefined;
}

function encodeNames(names: Iterable<string>, option: string): string[] {
  return Array.from(expectIterable(names, option), (name) => expectString(name, `each of ${option}`));
}

function encodeRegister(register: HlslRegister, name: string): HlslRegister {
  const { slot, space } = expectObject(register, name);
  return { slot: expectU32(slot, `${name}.slot`), space: expectU32(space, `${name}.space`) };
}
