// Umber's verdict is Dawn's: for every format, and for random descriptors. PIPELINE_CASES asks for more of those.
import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { init } from '../../dist/index.js';
import { bufferOf, compute, fs, layoutOf, main, render, times, vs } from './build.js';
import { refusalOf } from './create.js';
import { deviceFor, validatePipeline } from './devices.js';
import { RandomDescriptors, scalarOf, TEXTURE_FORMATS, VERTEX_FORMATS } from './random-descriptors.js';

await init();

const CASES = Number(process.env.PIPELINE_CASES ?? 250);
const DEVICES = {
  'every feature': {},
  'no feature': { features: [] },
  'tier 1': { features: ['texture-formats-tier1'] },
  'compatibility mode': { featureLevel: 'compatibility' },
};

function* textureFormatCases() {
  for (const format of TEXTURE_FORMATS) {
    const into = (type, targets, rest) => render({ fragment: fs('', '', type), targets, ...rest });
    const scalar = scalarOf(format);
    const full = `vec4<${scalar}>`;
    for (const type of [scalar, `vec2<${scalar}>`, `vec3<${scalar}>`, full]) yield into(type, [{ format }]);
    yield into(full, [{ format, blend: { color: {}, alpha: {} } }]);
    yield into(full, [{ format }], { multisample: { count: 4, alphaToCoverageEnabled: true } });
    // Dawn counts rgba8snorm as 4 bytes, and the specification as 8.
    for (const count of format === 'rgba8snorm' ? [] : [3, 4, 5, 8])
      yield into(
        full,
        times(count, () => ({ format, writeMask: 0 })),
      );
    yield render({ depthStencil: { format, depthWriteEnabled: true, depthCompare: 'less' } });
    yield render({ depthStencil: { format, depthWriteEnabled: false, stencilFront: { compare: 'less' } } });
    for (const access of ['write-only', 'read-only', 'read-write']) {
      yield compute(main(), layoutOf({ storageTexture: { format, access } }));
    }
  }
}

function* vertexFormatCases() {
  for (const format of VERTEX_FORMATS) {
    for (const offset of [1, 2, 4, 8, 12, 14, 15])
      yield render({ buffers: [bufferOf(16, [format, offset, 0])] });
    for (const type of ['f32', 'u32', 'i32']) {
      yield render({ vertex: vs(`@location(0) a: ${type}`), buffers: [bufferOf(16, [format, 0, 0])] });
    }
  }
}

for (const [name, options] of Object.entries(DEVICES)) {
  const device = await deviceFor(options);
  after(() => device.destroy());

  async function compare(descriptors) {
    const counts = { valid: 0, invalid: 0 };
    for (const descriptor of descriptors) {
      const { ok, diagnostics } = validatePipeline(descriptor, options);
      const refusal = await refusalOf(device, descriptor);
      if (ok !== (refusal === undefined)) {
        assert.fail(`Umber: ${diagnostics[0]?.message}\nDawn: ${refusal}\n${JSON.stringify(descriptor)}`);
      }
      counts[ok ? 'valid' : 'invalid']++;
    }
    assert.ok(
      Math.min(counts.valid, counts.invalid) > (counts.valid + counts.invalid) / 10,
      JSON.stringify(counts),
    );
  }

  describe(name, () => {
    const random = new RandomDescriptors(name.length);
    test('texture formats', () => compare(textureFormatCases()));
    if (name === 'no feature') test('vertex formats', () => compare(vertexFormatCases()));
    test('random compute pipelines', () => compare(times(CASES, () => random.compute())));
    test('random render pipelines', () => compare(times(CASES, () => random.render())));
  });
}
