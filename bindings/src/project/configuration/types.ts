import type { Browser, LintRule, LintSeverity } from '../../editor/lint-rules.js';
import type { Options } from '../../types.js';

export const CONFIGURATION_FILE = 'umber.config.json';

export const DIALECTS = ['preprocessor', 'naga_oil', 'wesl', 'wgpu'] as const;
export type Dialect = (typeof DIALECTS)[number];

/** `false` says that a name is not defined. */
export type Defines = Readonly<Record<string, boolean | number | string>>;

export interface Variant {
  /** Globs for the shaders that have this variant. Default: all. */
  files?: string[];
  defines: Defines;
}

export interface Device extends Pick<Options, 'featureLevel'> {
  features?: string[];
  languageFeatures?: string[];
  limits?: Record<string, number>;
}

/** `umber.config.json`, with its defaults filled in. Paths and globs start at its folder. */
export interface Configuration {
  include: string[];
  ignore: string[];
  dialects: Dialect[];
  /** Each list is one shader, which the host makes by joining those files. */
  groups: string[][];
  /** Globs for the files of statements that the host puts into a function. */
  statements: string[];
  /** Such as `{NAME}`. */
  placeholders: string[];
  /** By glob, the module-scope names that the host declares, and its directives such as `enable f16`. */
  external: Record<string, string[]>;
  includePaths: string[];
  includeOnce: boolean;
  /** By name, the folder of a package's modules, or null if only the host has them. */
  packages: Record<string, string | null>;
  defines: Defines;
  variants: Record<string, Variant>;
  device: Device | undefined;
  lint: { rules?: Partial<Record<LintRule, LintSeverity>>; browsers?: Browser[] };
  format: { indent?: number | 'tab'; width?: number };
}

export const DEFAULTS: Configuration = {
  include: ['**'],
  ignore: [],
  dialects: ['preprocessor', 'naga_oil', 'wesl'],
  groups: [],
  statements: [],
  placeholders: [],
  external: {},
  includePaths: [],
  includeOnce: false,
  packages: {},
  defines: {},
  variants: {},
  device: undefined,
  lint: {},
  format: {},
};

/** Without a configuration, each `.wgsl` file is one shader in plain WGSL. */
export const UNCONFIGURED: Configuration = { ...DEFAULTS, include: ['**/*.wgsl'], dialects: [] };
