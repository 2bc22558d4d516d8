import { addOrigins } from '../diagnostics/origins.js';
import type { Options, ValidateResult } from '../types.js';
import { expectObject, expectString } from './arguments.js';
import { discardInstance, instance, type Operation } from './instance.js';
import { encodeDevice, encodeHoles } from './options.js';

/**
 * Runs an operation of the core. The result also has the members of the operation's reply, its words as
 * `spirv`, and its `code`. It has none of those if the source is too long or the core fails.
 * @param request What only this operation reads. It crosses as JSON.
 * @param brief The same, for what every call has. It crosses as it is.
 */
export function call<Members = unknown>(
  operation: Operation,
  source: string,
  options: Options,
  request?: object,
  brief?: string,
): ValidateResult & Partial<Members> {
  const core = instance();
  expectString(source, 'source');
  const device = encodeDevice(expectObject(options, 'options'));
  const holes = options.holes === undefined ? undefined : encodeHoles(options.holes, source);
  if (holes && /compile|translate/.test(operation)) {
    throw new TypeError('options.holes must be empty: a source with holes cannot be compiled');
  }
  const sent = holes ? { ...request, holes } : request;

  let result: ValidateResult;
  if (source.length > core.maxSourceBytes) {
    result = refusal('limit-exceeded', `the source is longer than the limit of ${core.maxSourceBytes} bytes`);
  } else {
    try {
      const json = sent ? JSON.stringify(sent) : '';
      result = core.run(operation, source, brief === undefined ? json : `${json}\n${brief}`, device);
    } catch (error) {
      discardInstance();
      result = refusal('internal-error', `the compiler ran out of memory, or has a bug (${error})`);
    }
  }
  if (options.origins !== undefined) {
    const spans = [...result.diagnostics.flatMap((each) => [each, ...each.notes]), ...result.requirements];
    addOrigins(spans, source, options.origins, 'options.origins');
  }
  return result as ValidateResult & Partial<Members>;
}

function refusal(code: string, message: string): ValidateResult {
  const nowhere = { offset: 0, length: 0, line: 0, column: 0 };
  return {
    ok: false,
    diagnostics: [{ severity: 'error', code, message, ...nowhere, notes: [], fixes: [] }],
    requirements: [],
  };
}
