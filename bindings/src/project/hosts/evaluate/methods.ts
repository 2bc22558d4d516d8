// The methods of strings, numbers and arrays.
import type { FileRange } from '../../pieces.js';
import type { Call } from '../script/syntax.js';
import { cut, flatten, type Part } from '../text.js';
import { callFunction } from './functions.js';
import type { Run } from './run.js';
import {
  arrayOf,
  type Frame,
  type Inputs,
  isNullish,
  known,
  type Lazy,
  lazy,
  type Primitive,
  partsOf,
  plain,
  primitive,
  type Text,
  UNDEFINED,
  unknownAt,
  type Value,
} from './values.js';

/** A call that is being worked out. */
export interface Site {
  run: Run;
  node: Call;
  frame: Frame;
  inputs: Inputs;
}

type Constant = Primitive | string;

/** Methods whose result is no longer than their subject, or nearly, and keeps nothing of where it was written. */
const PURE_METHODS =
  /^(?:to(?:Fixed|Precision|Exponential|String|UpperCase|LowerCase)|includes|startsWith|endsWith|indexOf|charAt)$/;

export const inputOf = ({ inputs }: Site, index: number): Value => inputs.values[index]?.() ?? UNDEFINED;
export const placeOf = ({ node, frame }: Site): FileRange => frame.module.rangeOf(node);

export function constantsOf({ inputs }: Site): Constant[] | undefined {
  const constants = inputs.values.map((input) => plain(input()));
  return constants.every((constant) => constant !== undefined)
    ? constants.map(({ value }) => value)
    : undefined;
}

/** Applies one of JavaScript's own pure functions. Where that throws, as `toFixed(200)` does, nothing is known. */
export function applyNative(site: Site, native: unknown, self?: Constant): Value | undefined {
  const constants = constantsOf(site);
  if (!constants || typeof native !== 'function') return undefined;
  try {
    return known(native.apply(self, constants), placeOf(site));
  } catch {
    return undefined;
  }
}

export function callMethod(site: Site, self: Value, name: string): Value | undefined {
  if (site.inputs.isOpen) return undefined;
  const result =
    self.kind === 'text'
      ? stringMethod(site, self, name)
      : self.kind === 'array' && arrayMethod(site, self.items, name);
  if (result) return result;
  const constant = plain(self)?.value;
  return constant != null && PURE_METHODS.test(name)
    ? applyNative(site, Object(constant)[name], constant)
    : undefined;
}

function stringMethod(site: Site, self: Text, name: string): Value | undefined {
  const { run, inputs } = site;
  const text = flatten(self.parts);
  run.spend(text.length / 1000);
  const between = (start: number, end: number): Text =>
    run.join(cut(self.parts, [start, Math.max(start, end)]).slice(1, 2));
  switch (name) {
    case 'toString':
      return self;
    case 'trim':
    case 'trimStart':
    case 'trimEnd': {
      const start = name === 'trimEnd' ? 0 : text.length - text.trimStart().length;
      return between(start, start + text[name]().length);
    }
    case 'slice':
    case 'substring': {
      const bounds = plain(self) && constantsOf(site);
      if (!bounds) return undefined;
      const [start = 0, end] = bounds as number[];
      const offset = text.length - text[name](start).length;
      return between(offset, offset + text[name](start, end).length);
    }
    case 'concat':
      return run.join([self.parts, ...inputs.values.map((input) => partsOf(input(), placeOf(site)))]);
    case 'repeat':
      return repeat(site, self);
    case 'replace':
    case 'replaceAll':
      return replace(site, self, text, name === 'replaceAll');
    case 'split': {
      const matches = matchesOf(inputOf(site, 0), text, true);
      const stretches = matches && cut(self.parts, boundsOf(matches)).filter((_, i) => i % 2 === 0);
      return stretches && arrayOf(stretches.map((parts) => ({ kind: 'text', parts })));
    }
    default:
      return undefined;
  }
}

function repeat(site: Site, { parts }: Text): Value | undefined {
  const count = plain(inputOf(site, 0))?.value;
  if (typeof count !== 'number' || !(count >= 0)) return undefined;
  site.run.spend(count);
  return site.run.join(Array.from({ length: count }, () => parts));
}

/** Only patterns that cannot backtrack for long are run: no repeated group or back reference, and few repeats. */
function isQuick(source: string): boolean {
  if (source.length > 10_000) return false;
  const bare = source.replace(/\\\D|\[(?:\\.|[^\]\\])*\]/g, 'x');
  if (/\)[*+{]|\\[1-9]|\(\?<?[=!]/.test(bare) || (bare.match(/[?|]/g)?.length ?? 0) > 8) return false;
  // Repeats that touch can share out one run of characters in many ways.
  return (
    (bare.match(/[*+{]/g)?.length ?? 0) <= 3 &&
    !/[*+]\??[()]*[x.][*+]/.test(bare) &&
    !/\.[*+].*\.[*+]/.test(bare)
  );
}

function matchesOf(pattern: Value, text: string, isGlobal: boolean): RegExpMatchArray[] | undefined {
  const literal = plain(pattern)?.value;
  const { source, flags } =
    pattern.kind === 'pattern' ? pattern : { source: String(literal).replace(/[^\w\s]/g, '\\$&'), flags: '' };
  if (pattern.kind === 'pattern' ? !isQuick(source) : typeof literal !== 'string' || literal === '')
    return undefined;
  try {
    const [first, ...rest] = text.matchAll(RegExp(source, `${flags.replace('g', '')}g`));
    return first ? [first, ...(isGlobal || flags.includes('g') ? rest : [])] : [];
  } catch {
    return undefined;
  }
}

const boundsOf = (matches: RegExpMatchArray[]) =>
  matches.flatMap(({ 0: match, index = 0 }) => [index, index + match.length]);

function replace(site: Site, self: Text, text: string, isGlobal: boolean): Value | undefined {
  const { run } = site;
  const matches = matchesOf(inputOf(site, 0), text, isGlobal);
  if (!matches) return undefined;
  run.spend(matches.length);
  const texts = cut(self.parts, boundsOf(matches)).map((stretch, i): readonly Part[] => {
    const match = matches[(i - 1) / 2];
    if (!match) return stretch;
    const from = stretch[0]?.from ?? placeOf(site);
    let value = inputOf(site, 1);
    if (value.kind === 'function') {
      const groups = Array.from(match, (group) => () => known(group, from));
      value = callFunction(run, value, { values: groups });
    } else if (value.kind === 'text' && /\$[&`'\d$<]/.test(flatten(value.parts))) {
      value = unknownAt(site.node, site.frame);
    }
    return partsOf(value, from);
  });
  return run.join(texts);
}

/** Calls the site's callback for each item, when that item's result is needed. */
export function mapped(site: Site, items: readonly Lazy[], callback: Value): Lazy[] | undefined {
  if (callback.kind !== 'function') return undefined;
  site.run.spend(items.length);

  const all = (): Value => ({ kind: 'array', items });
  return items.map((item, i) =>
    lazy(site.node, site.frame, () =>
      callFunction(site.run, callback, { values: [item, () => primitive(i), all] }),
    ),
  );
}

function arrayMethod(site: Site, items: readonly Lazy[], name: string): Value | undefined {
  const { run, inputs } = site;
  const array = (of: readonly Lazy[] | undefined): Value | undefined => of && { kind: 'array', items: of };
  run.spend(items.length / 16);
  switch (name) {
    case 'join': {
      const from = placeOf(site);
      const separator = partsOf(inputs.values.length > 0 ? inputOf(site, 0) : known(',', from), from);
      const texts = items
        .map((item) => item())
        .map((value) => (isNullish(value) ? [] : partsOf(value, from)));
      return run.join(texts.flatMap((parts, i) => (i > 0 ? [separator, parts] : [parts])));
    }
    case 'map':
      return array(mapped(site, items, inputOf(site, 0)));
    case 'filter': {
      const test = inputOf(site, 0);
      const verdicts = test.kind === 'unknown' && test.key === 'Boolean' ? items : mapped(site, items, test);
      return array(verdicts && items.filter((_, i) => run.isTruthy(verdicts[i]?.() ?? UNDEFINED)));
    }
    case 'concat': {
      const added = inputs.values.map((input) => input());
      if (added.some(({ kind }) => kind === 'unknown')) return undefined;
      return array([
        ...items,
        ...added.flatMap((value) => (value.kind === 'array' ? value.items : [() => value])),
      ]);
    }
    case 'slice': {
      const bounds = constantsOf(site);
      return array(bounds && items.slice(...(bounds as number[])));
    }
    case 'reduce': {
      const callback = inputOf(site, 0);
      const [first, ...rest] = [...inputs.values.slice(1, 2), ...items];
      if (callback.kind !== 'function' || !first) return undefined;
      const skipped = items.length - rest.length;
      const step = (sum: Value, item: Lazy, i: number) =>
        callFunction(run, callback, { values: [() => sum, item, () => primitive(i + skipped)] });
      return rest.reduce(step, first());
    }
    case 'fill':
      return array(inputs.values.length === 1 ? items.map(() => () => inputOf(site, 0)) : undefined);
    default:
      return undefined;
  }
}
