// Runs each file in `programs/`. A program calls `put…` with values, and `// =>` comments give them, in order.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';
import { junk } from './support/job.js';
import { assertNear, range, run, umberOnly } from './support/run.js';

const CAPACITY = 512;
const FOLDER = new URL('programs/', import.meta.url);
const SCALARS = { I: ['i32', Int32Array], U: ['u32', Uint32Array], F: ['f32', Float32Array] };

/** For each scalar, as for i32: `I(x)` is `x`, but not before run time; `putI` and `putI2` to `putI4` record. */
const helpers = Object.entries(SCALARS).map(
  ([letter, [type]], tag) => `
    fn ${letter}(value: ${type}) -> ${type} { return bitcast<${type}>(bitcast<u32>(value) ^ zero); }
    fn put${letter}(value: ${type}) { records[recordCount] = vec2(${tag}, bitcast<u32>(value)); recordCount++; }
    ${[2, 3, 4].map((lanes) => `fn put${letter}${lanes}(v: vec${lanes}<${type}>) { ${range(lanes, (lane) => `put${letter}(v[${lane}]);`).join(' ')} }`).join('\n')}`,
);

const PRELUDE = `
  var<uniform> zero: u32;
  var<storage, read_write> records: array<vec2u, ${CAPACITY}>;
  var<private> recordCount: u32;
  fn putB(value: bool) { putU(select(0u, 1u, value)); }
  ${helpers.join('\n')}`;

function recordedValues(records) {
  const views = Object.values(SCALARS).map(([, Type]) => new Type(records.buffer));
  return range(CAPACITY, (index) => views[records[2 * index]]?.[2 * index + 1]).filter(
    (value) => value !== undefined,
  );
}

for (const file of fs.readdirSync(FOLDER)) {
  // Tint zeroes a variable once per call, not each time that a loop reaches its declaration.
  test(file, file === 'zero-values.wgsl' ? umberOnly : {}, async () => {
    const source = fs.readFileSync(new URL(file, FOLDER), 'utf8');
    const { records } = await run({
      code: source + PRELUDE,
      resources: { zero: new Uint32Array(4), records: junk(2 * CAPACITY), scratch: junk(64) },
    });
    const values = recordedValues(records);
    source.split('\n').forEach((line, index) => {
      // `~>` is for results that WGSL gives to within some error.
      const [, arrow, list] = line.match(/\/\/ ([=~])> (.*)/) ?? [];
      if (!arrow) return;
      const expected = list.split(/ +/).map(Number);
      assertNear(
        values.splice(0, expected.length),
        expected,
        arrow === '~' ? 0.005 : 0,
        `${file}:${index + 1}: ${line.trim()}`,
      );
    });
    assert.deepEqual(values, [], 'values that no comment expects');
  });
}
