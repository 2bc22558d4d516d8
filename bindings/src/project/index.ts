// The project model, which the command, the bundler plugin and the language server share.
export {
  CONFIGURATION_FILE,
  type Configuration,
  DEFAULTS,
  type Defines,
  type Device,
  type Dialect,
} from './configuration/types.js';
export { isShaderFile } from './discovery.js';
export type { Expansion } from './expansion.js';
export { isInside, relativePath } from './files.js';
export { type Inference, inferConfiguration } from './init/index.js';
export type { FileRange, Problem } from './pieces.js';
export { findConfiguration, type OpenOptions, openProject, type Project } from './project.js';
export type * from './types.js';
