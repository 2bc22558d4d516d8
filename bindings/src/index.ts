export { type BindingRemap, type CompileOptions, type CompileResult, compile, validate } from './compile.js';
export { applyFixes } from './fixes.js';
export { type FormatOptions, formatDiagnostics } from './format.js';
export { type InitOptions, init, type WasmSource } from './init.js';
export { assemble, type Piece } from './origins.js';
export * from './pipeline/index.js';
export type * from './types.js';
