// The names that `lint` takes. This file imports nothing, so a configuration can be checked without a binary.

export const lintSeverities = ['error', 'warning', 'info', 'off'] as const;
export type LintSeverity = (typeof lintSeverities)[number];

/** Each rule of src/lint/lint.h, with its default severity. docs/lints.md describes them. */
export const lintRules = {
  'unused-variable': 'warning',
  'unused-parameter': 'warning',
  'unused-function': 'warning',
  'unused-binding': 'warning',
  'needless-var': 'off',
  'struct-padding': 'warning',
  'integer-division': 'warning',
  'unsigned-comparison': 'warning',
  'loop-direction': 'warning',
  'self-assignment': 'warning',
  'missing-barrier': 'warning',
  'negative-pow-base': 'warning',
  'crossed-smoothstep': 'off',
  'browser-support': 'warning',
} as const satisfies Record<string, LintSeverity>;
export type LintRule = keyof typeof lintRules;

export const browserNames = ['chrome', 'firefox', 'safari'] as const;
export type Browser = (typeof browserNames)[number];
