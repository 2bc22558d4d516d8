import {
  expectArray,
  expectBoolean,
  expectObject,
  expectOneOf,
  expectString,
  optional,
  wrongType,
} from './core/arguments.js';
import { call } from './core/call.js';
import { encodeBindings, encodeConstants } from './core/options.js';
import type { BindingRemap, Constants, Options, ResultWith, ValidateResult } from './types.js';

const SPIRV_VERSIONS = ['1.3', '1.4', '1.5', '1.6'] as const;

export interface CompileOptions extends Options {
  /** The one entry point to emit. Default: every entry point, in one module. */
  entryPoint?: string | undefined;
  /** Override values. Default: the initializers. */
  constants?: Constants | undefined;
  /** Default: '1.3', for Vulkan 1.1. */
  spirvVersion?: (typeof SPIRV_VERSIONS)[number] | undefined;
  /** Resources that are not listed keep `@group` as their descriptor set and `@binding` as their binding. */
  bindings?: readonly BindingRemap[] | undefined;
  /** Negates the y of each vertex position, for a Vulkan viewport that is not flipped. Default: false. */
  flipY?: boolean | undefined;
  /** The viewport's `minDepth` and `maxDepth`, which `frag_depth` is clamped to. Default: [0, 1]. */
  depthRange?: readonly [min: number, max: number] | undefined;
  /** Whether `discard` may use the device's `shaderDemoteToHelperInvocation`. Default: only for SPIR-V 1.6. */
  demoteToHelper?: boolean | undefined;
  /** Keeps every index and texel coordinate in range. Turn it off only for trusted shaders. Default: true. */
  boundsChecks?: boolean | undefined;
  /** Emits names and source lines. Default: false. */
  debug?: boolean | undefined;
}

export type CompileResult = ResultWith<{ spirv: Uint32Array<ArrayBuffer> }>;

/** The verdict of `createShaderModule`, with every diagnostic. */
export function validate(source: string, options: Options = {}): ValidateResult {
  return call('validate', source, options);
}

/** Translates WGSL to SPIR-V. */
export function compile(source: string, options?: CompileOptions): CompileResult {
  if (options === undefined) return call('compile', source, {}) as CompileResult;
  const request = encodeRequest(expectObject(options, 'options'));
  const isGiven = Object.values(request).some((value) => value !== undefined);
  return call('compile', source, options, isGiven ? request : undefined) as CompileResult;
}

/** src/api/serve_compile.cpp reads this. */
function encodeRequest(options: CompileOptions): object {
  return {
    entryPoint: optional(expectString, options.entryPoint, 'options.entryPoint'),
    constants: optional(encodeConstants, options.constants, 'options.constants'),
    spirvMinorVersion: optional(encodeMinorVersion, options.spirvVersion, 'options.spirvVersion'),
    bindings: optional(encodeBindings, options.bindings, 'options.bindings'),
    flipY: optional(expectBoolean, options.flipY, 'options.flipY'),
    depthRange: optional(expectDepthRange, options.depthRange, 'options.depthRange'),
    demoteToHelper: optional(expectBoolean, options.demoteToHelper, 'options.demoteToHelper'),
    boundsChecks: optional(expectBoolean, options.boundsChecks, 'options.boundsChecks'),
    debug: optional(expectBoolean, options.debug, 'options.debug'),
  };
}

function encodeMinorVersion(version: string, name: string): number {
  return Number(expectOneOf(version, SPIRV_VERSIONS, name).slice('1.'.length));
}

function expectDepthRange(range: readonly number[], name: string): readonly number[] {
  const [min, max] = expectArray(range, name);
  const isPair = range.length === 2 && typeof min === 'number' && typeof max === 'number';
  if (isPair && 0 <= min && min <= max && max <= 1) return range;
  throw wrongType(name, '[min, max] with 0 <= min <= max <= 1', range);
}
