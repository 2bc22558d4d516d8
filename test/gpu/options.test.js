// The effect of each option of `compile`, at each SPIR-V version.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { generateProgram } from './generator/program.js';
import { JUNK, junk, planJob, sampler, texture } from './support/job.js';
import { assertNear, COVER, grid, SPIRV_VERSIONS } from './support/run.js';
import { compile, inspect, runOnVulkan } from './support/vulkan.js';

const TWO_KERNELS = `
@group(0) @binding(0) var<storage, read_write> total: u32;
@group(1) @binding(5) var<uniform> elsewhere: u32;
struct Tally { weight: u32 }
fn weigh(tally: Tally) -> u32 {
  return tally.weight * 12345;
}
fn unreached() -> u32 { return elsewhere + 67890; }
@compute @workgroup_size(1) fn main() {
  var running = Tally(total);
  total = weigh(running);
}
@compute @workgroup_size(1) fn other() { total = unreached(); }`;

test('the default version is 1.3', async () => {
  assert.equal((await compile(TWO_KERNELS))[1], 0x10300);
});

for (const spirvVersion of SPIRV_VERSIONS) {
  const run = (job, options) => runOnVulkan(planJob({ ...job, options: { spirvVersion, ...options } }));
  const assemble = async (code, options) => inspect(await compile(code, { spirvVersion, ...options }));

  describe(`SPIR-V ${spirvVersion}`, () => {
    test('spirvVersion sets the header, and what differs between versions still runs', async () => {
      assert.equal(
        (await compile(TWO_KERNELS, { spirvVersion }))[1],
        0x10000 + 0x100 * Number(spirvVersion[2]),
      );
      const { copy, screen } = await run({
        code: `${COVER}
          struct Record { a: f32, b: array<vec2f, 1> }
          var<uniform> original: Record;
          var<storage, read_write> copy: Record;
          var<private> held: Record;
          @fragment fn fs(@builtin(position) position: vec4f) -> @location(0) vec2f {
            held = original;
            if (position.x < 1) { discard; }
            copy = held;
            return select(vec2f(), held.b[0], dpdx(position.x) == 1);
          }`,
        resources: {
          original: Uint32Array.of(1, 2, 0x40400000, 0x40800000),
          copy: junk(4),
          screen: texture({ format: 'rg32float', size: [2] }),
        },
        passes: [{ targets: ['screen'] }],
      });
      assertNear(copy.subarray(1), [JUNK, 0x40400000, 0x40800000]);
      assertNear(screen, [99, 99, 3, 4]);
    });

    test('bindings moves and swaps resources, and leaves the rest', async () => {
      const move = (binding, set, to) => ({ group: 0, binding, to: { set, binding: to } });
      const at = (name, kind, group, binding) => ({ name, kind, group, binding });
      const { out } = await run(
        {
          code: `
            var<uniform> a: f32;
            var<uniform> b: f32;
            var t: texture_2d<f32>;
            var s: sampler;
            var<storage, read_write> out: array<f32, 3>;
            @compute @workgroup_size(1) fn main() { out = array(a, b, textureSampleLevel(t, s, vec2(), 0).r); }`,
          resources: {
            one: Float32Array.of(1),
            two: Float32Array.of(2),
            t: texture({ format: 'r32float', size: [1], texel: () => [3] }),
            s: sampler(),
            out: junk(3, Float32Array),
          },
          passes: [
            {
              bindings: [
                at('one', 'uniform', 0, 0),
                at('two', 'uniform', 0, 1),
                at('t', 'texture', 3, 9),
                at('s', 'sampler', 1, 0),
                at('out', 'storage', 0, 4),
              ],
            },
          ],
        },
        { bindings: [move(0, 0, 1), move(1, 0, 0), move(2, 3, 9), move(3, 1, 0)] },
      );
      assertNear(out, [2, 1, 3]);
    });

    test("flipY gives WebGPU's picture with Vulkan's plain viewport", async () => {
      const upperHalf = {
        code: `
          @vertex fn vs(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
            if (index == 2) { return vec4f(0, 9, 0, 1); }
            return vec4f(f32(index) * 18 - 9, 0, 0, 1);
          }
          @fragment fn fs(@builtin(front_facing) front: bool) -> @location(0) f32 { return f32(front); }`,
        resources: { screen: texture({ format: 'r32float', size: [2, 2] }) },
        passes: [{ targets: ['screen'], plainViewport: true }],
      };
      assertNear(
        (await run(upperHalf, { flipY: true })).screen,
        grid(2, 2, (_, y) => [1, 99][y]),
      );
      assertNear(
        (await run(upperHalf)).screen,
        grid(2, 2, (_, y) => [99, 0][y]),
      );
    });

    test('demoteToHelper chooses how discard is spelled, and not what it does', async () => {
      const code = `${COVER}
        @group(0) @binding(0) var<storage, read_write> count: atomic<u32>;
        @fragment fn fs(@builtin(position) position: vec4f) -> @location(0) f32 {
          if (position.x < 1) { discard; }
          atomicAdd(&count, 1);
          return dpdx(position.x * 3);
        }`;
      for (const demoteToHelper of [false, true, undefined]) {
        const demotes = demoteToHelper ?? spirvVersion === '1.6';
        assert.equal(/OpDemote/.test(await assemble(code, { demoteToHelper })), demotes);
        const job = {
          code: code.replace('@group(0) @binding(0) ', ''),
          resources: { count: Uint32Array.of(0), screen: texture({ format: 'r32float', size: [2] }) },
          passes: [{ targets: ['screen'] }],
        };
        const { count, screen } = await run(job, { demoteToHelper });
        assertNear([count, screen], [1, 99, 3]);
      }
    });

    test('depthRange clamps frag_depth to the range of the viewport', async () => {
      const job = {
        code: `${COVER}
          @fragment fn fs(@builtin(position) position: vec4f) -> @builtin(frag_depth) f32 {
            return floor(position.x) / 2;
          }`,
        resources: { depth: texture({ format: 'depth32float', size: [3] }) },
        passes: [{ depth: { name: 'depth' } }],
      };
      assertNear((await run(job)).depth, [0, 0.5, 1]);
      assertNear((await run(job, { depthRange: [0.25, 0.75] })).depth, [0.25, 0.5, 0.75]);
      await assert.rejects(run(job, { depthRange: [1, 0] }), /options\.depthRange/);
    });

    test('boundsChecks: false lets an index reach the next member, and keeps defined division', async () => {
      const job = {
        code: `
          struct Input { index: u32, list: array<u32, 2>, sentinel: u32, rest: array<u32> }
          var<storage> input: Input;
          var t: texture_2d<u32>;
          var<storage, read_write> out: vec4u;
          @compute @workgroup_size(1) fn main() {
            let index = input.index;
            out = vec4(input.list[index], input.rest[index - 2], textureLoad(t, vec2(index - 2), 0).r, 7 / (index - 2));
          }`,
        resources: {
          input: Uint32Array.of(2, 10, 11, 12, 13),
          t: texture({ format: 'r32uint', size: [1], texel: () => [5] }),
          out: junk(4),
        },
      };
      assertNear((await run(job)).out, [11, 13, 5, 7]);
      assertNear((await run(job, { boundsChecks: false })).out, [12, 13, 5, 7]);
      const { code } = planJob(job);
      for (const measuring of [/OpArrayLength/, /OpImageQuerySizeLod/]) {
        assert.match(await assemble(code), measuring);
        assert.doesNotMatch(await assemble(code, { boundsChecks: false }), measuring);
      }
    });

    test('debug adds names and source lines, and changes no result', async () => {
      assert.doesNotMatch(await assemble(TWO_KERNELS), /OpName|OpMemberName|OpLine|OpString/);
      const assembly = await assemble(TWO_KERNELS, { debug: true });
      for (const name of ['total', 'weigh', 'Tally', 'running'])
        assert.match(assembly, new RegExp(`OpName %\\w+ "${name}"`));
      assert.match(assembly, /OpMemberName %\w+ 0 "weight"/);
      const lines = [...assembly.slice(0, assembly.indexOf('OpIMul')).matchAll(/OpLine %\w+ (\d+)/g)];
      assert.match(TWO_KERNELS.split('\n')[lines.at(-1)[1] - 1], /\* 12345/);
      const resources = { total: Uint32Array.of(2), elsewhere: junk(1) };
      assertNear((await run({ code: TWO_KERNELS, resources }, { debug: true })).total, [24690]);
    });

    test('entryPoint emits only what it reaches', async () => {
      const [both, one] = [await assemble(TWO_KERNELS), await assemble(TWO_KERNELS, { entryPoint: 'main' })];
      for (const trace of [/"other"/, /67890/, /Binding 5/]) {
        assert.match(both, trace);
        assert.doesNotMatch(one, trace);
      }
      const resources = { total: junk(1), elsewhere: Uint32Array.of(1) };
      const { total } = await run(
        { code: TWO_KERNELS, resources, passes: [{ compute: 'other' }] },
        { entryPoint: undefined },
      );
      assertNear(total, [67891]);
    });

    test('constants set overrides by name and by id, and those that depend on them', async () => {
      const job = {
        code: `
          override width = 1u;
          @id(7) override gain = 1.5;
          override negate = false;
          override scaled = gain * 2;
          var<storage, read_write> out: array<f32, 3>;
          @compute @workgroup_size(width) fn main(@builtin(local_invocation_index) index: u32) {
            out[index] = select(scaled, -scaled, negate);
          }`,
        resources: { out: Float32Array.of(9, 9, 9) },
      };
      assertNear((await run(job)).out, [3, 9, 9]);
      assertNear((await run(job, { constants: { width: 2, 7: 4, negate: 1 } })).out, [-8, -8, 9]);
    });

    test('the same input gives the same bytes, whatever was compiled before', async () => {
      const { code } = generateProgram(1);
      const options = { spirvVersion, debug: true };
      const first = await compile(code, options);
      for (const seed of [2, 3]) {
        await compile(generateProgram(seed).code);
        assert.deepEqual(await compile(code, options), first);
      }
    });
  });
}
