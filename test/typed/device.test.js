// Values written from JavaScript are read by the shader itself, which Tint compiles and lavapipe runs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bufferType } from '../../dist/runtime.js';
import { runOnDawn } from '../gpu/support/dawn.js';
import { junk, planJob } from '../gpu/support/job.js';
import { loadTyped, reflectionOf } from './load.js';
import { RandomStructs } from './random-structs.js';

const CASES = Number(process.env.TYPED_CASES ?? 24);
/** The driver takes long over more. */
const MAX_SCALARS = 400;

function* cases() {
  const random = new RandomStructs(19);
  for (let made = 0; made < CASES; ) {
    const [root, leaves] = [random.root(), []];
    const { given, plain } = random.value(root, 'data', leaves);
    if (leaves.length > MAX_SCALARS) continue;
    const reads = leaves.map(({ scalar, expression }, i) => {
      const word = scalar === 'f16' ? `f32(${expression})` : expression;
      return `seen[${i}] = bitcast<u32>(${word});`;
    });
    const code = [
      'enable f16;',
      ...random.declarations,
      `@group(0) @binding(0) var<storage, read_write> data: ${root.name};`,
      '@group(0) @binding(1) var<storage, read_write> seen: array<u32>;',
      `@compute @workgroup_size(1) fn main() { ${reads.join('\n')} }`,
    ].join('\n');
    made++;
    yield { code, given, plain, leaves };
  }
}

test('a shader reads what JavaScript wrote, for generated structs', async () => {
  for (const { code, given, plain, leaves } of cases()) {
    const [generated, reflected] = [
      (await loadTyped(code)).buffers.data,
      bufferType(reflectionOf(code), 'data'),
    ];
    const [data, other] = [generated, reflected].map((type) => {
      const bytes = junk(type.sizeFor(5), Uint8Array);
      type.write(bytes, given);
      return bytes;
    });
    assert.deepEqual(data, other, code);

    const results = await runOnDawn(planJob({ code, resources: { data, seen: junk(leaves.length) } }));
    const floats = new Float32Array(results.seen.buffer);
    const seen = leaves.map(
      ({ scalar }, i) => ({ u32: results.seen[i], i32: results.seen[i] | 0 })[scalar] ?? floats[i],
    );
    assert.deepEqual(
      seen,
      leaves.map(({ number }) => number),
      code,
    );
    // The least size that can be bound may have room for more elements than were written.
    const read = generated.read(results.data);
    Object.values(read).at(-1).length = 5;
    assert.deepEqual(read, plain, code);
  }
});
