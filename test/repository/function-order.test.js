import assert from 'node:assert/strict';
import test from 'node:test';
import { gzipSync } from 'node:zlib';
import { functionBodies, placesBySimilarity, withSortingNames } from '../../scripts/lib/function-order.js';
import { Random } from '../gpu/generator/random.js';

test('functions that are alike come close enough for gzip to see it', () => {
  const random = new Random(1);
  const noise = () => Buffer.from(Uint32Array.from({ length: 1000 }, () => random.word()).buffer);
  const originals = Array.from({ length: 20 }, noise);
  const bodies = [...originals, Buffer.of(0, 11), ...originals];
  const sorted = [];
  for (const [index, place] of placesBySimilarity(bodies).entries()) sorted[place] = bodies[index];

  assert.deepEqual(sorted.toSorted(Buffer.compare), bodies.toSorted(Buffer.compare));
  const size = (list) => gzipSync(Buffer.concat(list)).length;
  assert.ok(size(sorted) < 0.55 * size(bodies));
});

test('the names leave out imported functions', () => {
  const [header, types, imports, functions, code] = [
    '0061736d01000000',
    '010401600000',
    '020701016101620000',
    '0303020000',
    '0a080202000b0300010b',
  ];
  const binary = Buffer.from(header + types + imports + functions + code, 'hex');
  assert.deepEqual(functionBodies(binary), [Buffer.of(0, 11), Buffer.of(0, 1, 11)]);
  const [names] = WebAssembly.Module.customSections(new WebAssembly.Module(withSortingNames(binary)), 'name');
  assert.equal(Buffer.from(names).toString(), '\x01\x13\x02\x01\x07f000000\x02\x07f000001');
});
