// What a host sees of a translation to MSL: slots, added values, stages and refusals.
import assert from 'node:assert/strict';
import { before, test } from 'node:test';
import { init, translate } from '../../dist/translate.js';
import { judge } from './stand-in.js';

before(() => init());

const toMsl = (code, options) => translate(code, { target: 'msl', ...options });
const slotsOf = ({ bindings }) => bindings.map(({ variable, slot }) => `${variable} ${slot}`);

const RESOURCES = `
  struct List { count: u32, items: array<vec2f> }
  @group(1) @binding(0) var<storage, read_write> list: List;
  @group(0) @binding(7) var<uniform> scale: f32;
  @group(0) @binding(3) var image: texture_2d<f32>;
  @group(0) @binding(4) var nearest: sampler;
  @group(0) @binding(0) var<storage> unused: u32;
  var<immediate> which: u32;
  @compute @workgroup_size(1) fn main() {
    list.items[which] = textureSampleLevel(image, nearest, vec2f(scale), 0).xy;
  }`;

test('slots are counted for each kind, and the added buffers come last', () => {
  const result = toMsl(RESOURCES);
  assert.equal(result.entryPoint, 'main_');
  assert.deepEqual(slotsOf(result), ['image 0', 'nearest 0', 'scale 0', 'list 1']);
  assert.deepEqual(result.added, [
    { kind: 'immediates', name: 'which', slot: 2, offset: 0, size: 4 },
    { kind: 'buffer-size', name: 'sizes.list', group: 1, binding: 0, slot: 3, offset: 0, size: 4 },
  ]);
  assert.match(result.code, /device List& list \[\[buffer\(1\)\]\]/);
});

test('the options place resources, and the others fill the gaps', () => {
  const bindings = [{ group: 1, binding: 0, to: { set: 5, binding: 0 } }];
  const result = toMsl(RESOURCES, { bindings, sizesSlot: 1, immediatesSlot: 30 });
  assert.deepEqual(slotsOf(result), ['image 0', 'nearest 0', 'scale 2', 'list 0']);
  assert.deepEqual(
    result.added.map(({ slot }) => slot),
    [30, 1],
  );
});

test('without bounds checks, only arrayLength needs a size', () => {
  assert.deepEqual(
    toMsl(RESOURCES, { boundsChecks: false }).added.map(({ kind }) => kind),
    ['immediates'],
  );
});

test('what Metal lacks is reported where it stands', () => {
  const wide = `enable atomic_vec2u_min_max;
    @group(0) @binding(0) var<storage, read_write> a: atomic<vec2u>;
    @compute @workgroup_size(1) fn main() { atomicStoreMax(&a, vec2u(1)); }`;
  const samplers = Array.from({ length: 17 }, (_, i) => i);
  const cases = [
    [RESOURCES, { sizesSlot: 2, immediatesSlot: 2 }, /two resources have 'buffer\(2\)'/, 'which'],
    [RESOURCES, { immediatesSlot: 31 }, /31 buffer slots/, 'which'],
    [RESOURCES, { sizesSlot: 31 }, /31 buffer slots/, 'main'],
    [wide, {}, /translate to '2.4'/, 'atomicStoreMax(&a, vec2u(1))'],
    ['@fragment fn f() -> @location(8) f32 { return 1; }', {}, /8 color attachments/, 'f'],
    [
      `${samplers.map((i) => `@group(0) @binding(${i}) var s${i}: sampler;`).join('\n')}
       @group(1) @binding(0) var t: texture_2d<f32>;
       @fragment fn f() { ${samplers.map((i) => `_ = textureSample(t, s${i}, vec2f());`).join('')} }`,
      {},
      /16 sampler slots/,
      's16',
    ],
  ];
  for (const [source, options, message, place] of cases) {
    const [error] = toMsl(source, options).diagnostics;
    assert.equal(error.code, 'unsupported-by-target', error.message);
    assert.match(error.message, message);
    assert.equal(source.slice(error.offset, error.offset + error.length), place);
  }
  assert.ok(toMsl(wide, { version: '2.4' }).ok);
});

test('stages that are translated apart link by location', async () => {
  const source = `enable clip_distances, dual_source_blending, primitive_index, f16;
    struct Out {
      @location(5) @interpolate(flat) id: u32,
      @builtin(position) @invariant at: vec4f,
      @builtin(clip_distances) clip: array<f32, 2>,
      @location(1) @interpolate(linear, centroid) uv: vec2h,
    }
    struct Colors {
      @location(0) @blend_src(0) a: vec4f,
      @location(0) @blend_src(1) b: vec4f,
      @builtin(frag_depth) depth: f32,
      @builtin(sample_mask) mask: u32,
    }
    @vertex fn vs(@location(3) at: vec4f, @builtin(vertex_index) v: u32, @builtin(instance_index) i: u32) -> Out {
      return Out(v + i, at, array(at.x, at.y), vec2h(at.zw));
    }
    @fragment fn fs(@location(1) @interpolate(linear, centroid) uv: vec2h, @location(5) @interpolate(flat) id: u32,
                    @builtin(front_facing) front: bool, @builtin(sample_index) s: u32,
                    @builtin(sample_mask) mask: u32, @builtin(primitive_index) p: u32) -> Colors {
      if front { discard; }
      return Colors(vec4f(uv.xyxy), vec4f(), fwidthFine(f32(s + p)), id & mask);
    }`;
  const vertex = toMsl(source, { entryPoint: 'vs', version: '3.0', pointSize: true });
  const fragment = toMsl(source, { entryPoint: 'fs' });
  const varyings = ({ code }) =>
    [...code.matchAll(/(\w+) \w+ \[\[user\((\w+)\)/g)].map(([, t, n]) => `${n} ${t}`);
  assert.deepEqual(varyings(vertex).sort(), ['location1 float2', 'location5 uint']);
  assert.deepEqual(varyings(fragment).sort(), varyings(vertex).sort());
  assert.match(fragment.code, /user\(location1\), centroid_no_perspective/);
  assert.match(vertex.code, /point_size = 1.0f/);
  assert.deepEqual([vertex.profile, vertex.flags], ['metal3.0', ['-fpreserve-invariance']]);
  assert.deepEqual(vertex.attributes, [{ location: 3, name: 'at', variable: 'at', type: 'vec4<f32>' }]);
  assert.deepEqual(await judge([vertex, fragment]), [{}, {}]);
});
