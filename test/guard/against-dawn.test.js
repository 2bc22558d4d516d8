// The guard's verdict on a bind group is Dawn's, for seeded random cases. GUARD_CASES asks for more of them.
import assert from 'node:assert/strict';
import { pipelineLayout, reflect } from '../../dist/index.js';
import { compute } from '../pipeline/build.js';
import { createPipeline } from '../pipeline/create.js';
import { createResource, RandomGroups } from './random-groups.js';
import { collect, dispatch, withDevice } from './support.js';

const CASES = Number(process.env.GUARD_CASES ?? 400);
const DEVICES = {
  'every feature': {},
  'no feature': { features: [] },
  'compatibility mode': { featureLevel: 'compatibility' },
};

/** The reflected layout, which may leave the sizes to the dispatch, and forbid filtering. */
function explicitLayout(code, random) {
  const layout = pipelineLayout(reflect(code).reflection.entryPoints);
  for (const { buffer, sampler } of layout.bindGroupLayouts[0].entries) {
    if (buffer && random.chance(0.6)) buffer.minBindingSize = 0;
    if (sampler?.type === 'filtering' && random.chance(0.4)) sampler.type = 'non-filtering';
  }
  return layout;
}

for (const [name, options] of Object.entries(DEVICES)) {
  const compare = async (device, context) => {
    const reports = collect(device);
    const random = new RandomGroups(name.length);
    const counts = { valid: 0, createBindGroup: 0, dispatchWorkgroups: 0, skipped: 0 };
    const attempt = async (call) => {
      reports.length = 0;
      device.pushErrorScope('validation');
      let result;
      try {
        result = call();
      } catch (error) {
        // Dawn throws for a format whose feature the device lacks.
        await device.popErrorScope();
        return { refusal: error.message };
      }
      return { result, refusal: (await device.popErrorScope())?.message };
    };

    async function outcomeOf({ code, entries }) {
      const layout = random.chance(0.5) ? 'auto' : explicitLayout(code, random);
      const made = await attempt(() => ({
        pipeline: createPipeline(device, compute(code, layout)),
        real: entries.map(({ binding, resource }) => ({
          binding,
          resource: createResource(device, resource),
        })),
      }));
      if (made.refusal) return 'skipped';
      const { pipeline, real } = made.result;
      const agree = (refusal) => {
        const details = `Umber: ${reports[0]?.message}\nDawn: ${refusal}\n${code}${JSON.stringify({ layout, entries })}`;
        assert.equal(reports.length, refusal ? 1 : 0, details);
        return refusal && reports[0].method;
      };
      const group = await attempt(() =>
        device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries: real }),
      );
      return (
        agree(group.refusal) ??
        agree((await attempt(() => dispatch(device, pipeline, group.result))).refusal) ??
        'valid'
      );
    }

    for (let i = 0; i < CASES; i++) counts[await outcomeOf(random.next())]++;
    context.diagnostic(JSON.stringify(counts));
    assert.ok(Math.min(counts.valid, counts.createBindGroup) > CASES / 6 && counts.dispatchWorkgroups > 0);
  };
  withDevice(`random bind groups, with ${name}`, compare, options);
}
