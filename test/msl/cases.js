// Reads a folder of cases, and compares buffers with what a case expects. docs/msl.md gives the format.
import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';

/** Undefined if the folder has no such suite. */
export function readCases(folder, suite) {
  const file = [`${suite}.jsonl`, `${suite}.jsonl.br`]
    .map((name) => path.join(folder, name))
    .find(fs.existsSync);
  if (!file) return undefined;
  const bytes = file.endsWith('.br')
    ? zlib.brotliDecompressSync(fs.readFileSync(file))
    : fs.readFileSync(file);
  // A suite may be longer than a string can be.
  const cases = [];
  for (let start = 0, end = 0; start < bytes.length; start = end + 1) {
    end = bytes.indexOf('\n', start);
    if (end < 0) end = bytes.length;
    const line = bytes.toString('utf8', start, end).trim();
    if (line) cases.push(JSON.parse(line));
  }
  return cases;
}

/** A buffer whose values are all to be written starts as junk, so that a missing store shows. */
export function initialBuffers({ buffers, expect }) {
  return buffers.map(({ group, binding, size, data = '' }, index) => {
    const isOutput = index === 0 && expect[0].values !== undefined;
    const bytes = Buffer.alloc(size, isOutput ? 0xcd : 0);
    if (!isOutput) bytes.write(data, 'base64');
    return { group, binding, bytes };
  });
}

function halfValue(bits) {
  const [sign, exponent, fraction] = [bits >> 15 ? -1 : 1, (bits >> 10) & 31, bits & 1023];
  if (exponent === 31) return fraction === 0 ? sign * Infinity : Number.NaN;
  return sign * (exponent === 0 ? fraction : fraction + 1024) * 2 ** (Math.max(exponent, 1) - 25);
}

const METHODS = {
  f32: 'readFloatLE',
  f64: 'readDoubleLE',
  i32: 'readInt32LE',
  u32: 'readUInt32LE',
  i64: 'readBigInt64LE',
};

function isWithin(value, [low, high, ...others], parse) {
  return (
    low !== undefined && ((parse(low) <= value && value <= parse(high)) || isWithin(value, others, parse))
  );
}

function isPaddingOf(types, name, offset) {
  const { kind, members, element, stride, size } = types[name];
  if (stride) return isPaddingOf(types, element, offset % stride);
  if (kind !== 'struct') return offset >= size;
  const member = members.findLast((each) => each.offset <= offset);
  const { size: memberSize, count } = types[member.type];
  const within = offset - member.offset;
  return (count !== null && within >= memberSize) || isPaddingOf(types, member.type, within);
}

/** Whether a byte of a buffer belongs to no value, by the shader's reflection. */
export function isPadding({ bindings, types }, { group, binding }, offset) {
  const { type } = bindings.find((each) => each.group === group && each.binding === binding);
  return isPaddingOf(types, type, offset);
}

/**
 * The first difference between the buffers after a run and what the case expects, if there is one.
 * `isIgnored({ group, binding }, offset)` excuses a byte.
 */
export function wrongValue({ buffers, expect }, contents, isIgnored = () => false) {
  for (const { group, binding, data, type, values = [] } of expect) {
    const bytes =
      contents[buffers.findIndex((buffer) => buffer.group === group && buffer.binding === binding)];
    const exact = Buffer.from(data ?? '', 'base64');
    const at = exact.findIndex((byte, i) => bytes[i] !== byte && !isIgnored({ group, binding }, i));
    if (at >= 0) return `a wrong byte\n${group}:${binding} has ${bytes[at]} at ${at}, and not ${exact[at]}`;
    for (const [offset, ...ranges] of values) {
      const value = type === 'f16' ? halfValue(bytes.readUInt16LE(offset)) : bytes[METHODS[type]](offset);
      if (isWithin(value, ranges, type === 'i64' ? BigInt : Number)) continue;
      return `a wrong ${type}\n${group}:${binding} has ${value} at ${offset}, outside ${ranges.join(' ')}`;
    }
  }
  return undefined;
}
