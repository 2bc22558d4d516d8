// The globals of JavaScript and of pages that shaders are built with. Each is an unknown value, keyed by its path.
import { endOf, startOf } from '../script/syntax.js';
import { rangeOf, written } from '../text.js';
import { applyNative, inputOf, mapped, placeOf, type Site } from './methods.js';
import {
  arrayOf,
  known,
  type Lazy,
  partsOf,
  plain,
  primitive,
  UNDEFINED,
  type Unknown,
  unknownAt,
  type Value,
} from './values.js';

const CONVERSIONS = new Map<string, unknown>(Object.entries({ Number, Boolean, parseInt, parseFloat }));

export function builtInValue(name: string): Value {
  return name === 'undefined'
    ? UNDEFINED
    : { kind: 'unknown', key: name, reason: `'${name}' is a global of the host` };
}

export function builtInMember({ key }: Unknown, name: string): Value | undefined {
  const constant = key === 'Math' || key === 'Number' ? Reflect.get(globalThis[key], name) : undefined;
  if (typeof constant === 'number') return primitive(constant);
  const bits = name === 'BYTES_PER_ELEMENT' && /^[A-Za-z]+(\d+)Array$/.exec(key)?.[1];
  return bits ? primitive(Number(bits) / 8) : undefined;
}

export function builtInCall(site: Site, callee: Unknown): Value {
  const { node, frame } = site;
  const result = site.inputs.isOpen ? undefined : resultOf(site, callee.key);
  if (result) return result;
  const given = frame.module.source.slice(endOf(node.callee), Math.min(endOf(node), startOf(node) + 200));
  return { ...unknownAt(node, frame), key: callee.key + given };
}

function resultOf(site: Site, name: string): Value | undefined {
  if (CONVERSIONS.has(name)) return applyNative(site, CONVERSIONS.get(name));
  if (/^Math\.(?!random)[a-z\d]+$/.test(name))
    return applyNative(site, Reflect.get(Math, name.slice('Math.'.length)));
  if (/^(?:(?:Float|Int|Uint)\d+)?Array$/.test(name)) return newArray(site, site.inputs.values.length === 1);
  switch (name) {
    case 'String':
      return { kind: 'text', parts: partsOf(inputOf(site, 0), placeOf(site)) };
    case 'Object.freeze':
      return inputOf(site, 0);
    case 'Object.keys':
    case 'Object.values':
    case 'Object.entries':
      return listMembers(site, name);
    case 'Array.from':
      return arrayFrom(site);
    case 'document.getElementById':
    case 'document.querySelector':
      return scriptElement(site);
    default:
      return undefined;
  }
}

function blankItems({ run }: Site, length: Value | undefined): Lazy[] | undefined {
  const count = length && plain(length)?.value;
  if (typeof count !== 'number' || !(count >= 0 && count <= 4096)) return undefined;
  run.spend(count / 16);
  return Array.from({ length: count }, () => () => UNDEFINED);
}

function newArray(site: Site, hasOneInput: boolean): Value | undefined {
  const given = hasOneInput ? inputOf(site, 0) : undefined;
  const items = given?.kind === 'array' ? given.items : blankItems(site, given);
  return items && { kind: 'array', items };
}

function arrayFrom(site: Site): Value | undefined {
  const given = inputOf(site, 0);
  const length = given.kind === 'object' ? given.get('length', given) : undefined;
  const source = given.kind === 'array' ? given.items : blankItems(site, length);
  const items = source && site.inputs.values.length > 1 ? mapped(site, source, inputOf(site, 1)) : source;
  return items && { kind: 'array', items };
}

function listMembers(site: Site, name: string): Value | undefined {
  const object = inputOf(site, 0);
  if (object.kind !== 'object') return undefined;
  const items = object.keys()?.map((member) => () => {
    const key = known(member, placeOf(site));
    if (name === 'Object.keys') return key;
    const value = object.get(member, object) ?? UNDEFINED;
    return name === 'Object.values' ? value : arrayOf([key, value]);
  });
  return items && { kind: 'array', items };
}

/** A script element of the same page, which is read for its text. */
function scriptElement(site: Site): Value | undefined {
  const { file, source, elements } = site.frame.module;
  const id = String(plain(inputOf(site, 0))?.value).replace(/^(?:script)?#/, '');
  const element = elements.find((candidate) => candidate.id === id);
  if (!element) return undefined;
  const owner = rangeOf(file, element.start, element.end);
  const text: Value = {
    kind: 'text',
    parts: [{ ...written(file, source, element.start, element.end), owner }],
  };
  const get = (name: string) =>
    /^(?:text|textContent|innerText|innerHTML)$/.test(name) ? text : unknownAt(site.node, site.frame);
  return { kind: 'object', get, keys: () => undefined };
}
