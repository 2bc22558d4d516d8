// `lint`. src/api/serve_lint.cpp is the other side.
import { expectIterable, expectObject, expectOneOf } from '../core/arguments.js';
import { call } from '../core/call.js';
import type { Options, ValidateResult } from '../types.js';
import {
  type Browser,
  browserNames,
  type LintRule,
  type LintSeverity,
  lintRules,
  lintSeverities,
} from './lint-rules.js';

export interface LintOptions extends Options {
  /** A severity for each rule that should not have the one in `lintRules`. */
  rules?: Readonly<Partial<Record<LintRule, LintSeverity | undefined>>> | undefined;
  /** Those whose refusals `browser-support` foresees. Default: none. */
  browsers?: Iterable<Browser> | undefined;
}

const ruleNames = /* @__PURE__ */ Object.keys(lintRules) as LintRule[];

/** What `validate` gives, with the findings of the lint rules among its diagnostics. */
export function lint(source: string, options: LintOptions = {}): ValidateResult {
  const { rules = {}, browsers = [] } = expectObject(options, 'options');
  const chosen: Record<string, LintSeverity> = { ...lintRules };
  for (const [name, severity] of Object.entries(expectObject(rules, 'options.rules'))) {
    expectOneOf(name, ruleNames, 'each key of options.rules');
    if (severity !== undefined)
      chosen[name] = expectOneOf(severity, lintSeverities, `options.rules['${name}']`);
  }
  return call('lint', source, options, {
    // The core takes a rule that is not named for a warning.
    rules: Object.fromEntries(Object.entries(chosen).filter(([, severity]) => severity !== 'warning')),
    browsers: Array.from(expectIterable(browsers, 'options.browsers'), (name) =>
      expectOneOf(name, browserNames, 'each of options.browsers'),
    ),
  });
}
