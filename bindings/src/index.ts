export { type CompileOptions, type CompileResult, compile, validate } from './compile.js';
export { type InitOptions, init, type WasmSource } from './core/init.js';
export { type ApplyFixesOptions, applyFixes } from './diagnostics/fixes.js';
export { type FormatOptions, formatDiagnostics } from './diagnostics/format.js';
export { assemble, type Piece } from './diagnostics/origins.js';
export { guardDevice, guardGPU } from './guard/guard.js';
export type * from './guard/types.js';
export * from './pipeline/index.js';
export type * from './types.js';
