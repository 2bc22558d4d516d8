// `umber-wgsl/translate`. It is bundled apart from the library, and has a binary of its own.
import {
  expectBoolean,
  expectIterable,
  expectObject,
  expectOneOf,
  expectString,
  expectU32,
  optional,
} from '../core/arguments.js';
import { call } from '../core/call.js';
import { type InitOptions, initFrom } from '../core/init.js';
import { encodeBindings, encodeConstants } from '../core/options.js';
import { addOrigins } from '../diagnostics/origins.js';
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
  const result = call<Translation>(
    'translate',
    source,
    options,
    encodeRequest(expectObject(options, 'options')),
  );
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

/** src/api/serve_translate.cpp reads this. */
function encodeRequest(options: TranslateOptions): object {
  const target = expectOneOf(options.target, TARGETS, 'options.target');
  const names = Object.keys(VERSIONS[target]);
  const { version = names[0], stage } = options;
  const { surface, extensions } = options.target === 'glsl' ? options : {};
  const { addedRegister, immediatesRegister } = options.target === 'hlsl' ? options : {};
  const { sizesSlot, immediatesSlot, pointSize } = options.target === 'msl' ? options : {};
  return {
    target,
    version: VERSIONS[target][expectOneOf(version, names, 'options.version')],
    entryPoint: optional(expectString, options.entryPoint, 'options.entryPoint'),
    stage:
      stage === undefined
        ? undefined
        : expectOneOf(stage, ['vertex', 'fragment', 'compute'], 'options.stage'),
    constants: optional(encodeConstants, options.constants, 'options.constants'),
    bindings: optional(encodeBindings, options.bindings, 'options.bindings'),
    boundsChecks: optional(expectBoolean, options.boundsChecks, 'options.boundsChecks'),
    lines: optional(expectBoolean, options.lines, 'options.lines'),
    surface:
      surface === undefined ? undefined : expectOneOf(surface, ['canvas', 'texture'], 'options.surface'),
    extensions: optional(encodeNames, extensions, 'options.extensions'),
    addedRegister: optional(encodeRegister, addedRegister, 'options.addedRegister'),
    immediatesRegister: optional(encodeRegister, immediatesRegister, 'options.immediatesRegister'),
    sizesSlot: optional(expectU32, sizesSlot, 'options.sizesSlot'),
    immediatesSlot: optional(expectU32, immediatesSlot, 'options.immediatesSlot'),
    pointSize: optional(expectBoolean, pointSize, 'options.pointSize'),
  };
}

function encodeNames(names: Iterable<string>, option: string): string[] {
  return Array.from(expectIterable(names, option), (name) => expectString(name, `each of ${option}`));
}

function encodeRegister(register: HlslRegister, name: string): HlslRegister {
  const { slot, space } = expectObject(register, name);
  return { slot: expectU32(slot, `${name}.slot`), space: expectU32(space, `${name}.space`) };
}
