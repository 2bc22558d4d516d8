// What only the listings of FXC and DXC can show. It needs Wine, so `npm run test:hlsl` runs it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Random } from '../generator/random.js';
import { assertLinks, compileHlsl, signatureOf, translate } from '../support/direct3d.js';
import { range } from '../support/run.js';
import { loadUmber } from '../support/tools.js';

const COMPILERS = ['5.1', '6.2'];

const listingOf = async (source, options) => (await compileHlsl(await translate(source, options))).listing;

test('stages fit whichever of the outputs the fragment shader takes', async () => {
  const random = new Random(1);
  const TYPES = ['f32', 'vec2f', 'vec3f', 'vec4f', 'u32', 'vec2i', 'vec4u'];
  for (const _ of range(12)) {
    const outputs = range(8)
      .filter(() => random.chance(0.6))
      .map((location) => {
        const type = random.pick(TYPES);
        const mode = type.includes('f')
          ? random.pick(['perspective', 'linear, centroid', 'perspective, sample'])
          : 'flat';
        return `@location(${location}) @interpolate(${mode}) v${location}: ${type},`;
      });
    const vertex = `enable clip_distances;
      struct Out { ${outputs.join('')} @builtin(clip_distances) clip: array<f32, 5>, @builtin(position) p: vec4f }
      @vertex fn main() -> Out { return Out(); }`;
    const fragment = `enable primitive_index;
      @fragment fn main(@builtin(front_facing) front: bool, ${outputs
        .filter(() => random.chance(0.6))
        .reverse()
        .join('')}
        @builtin(sample_mask) mask: u32, @builtin(sample_index) index: u32, @builtin(primitive_index) primitive: u32) {}`;
    for (const version of COMPILERS) {
      assertLinks(await listingOf(vertex, { version }), await listingOf(fragment, { version }));
    }
  }
});

test('a signature has each location in the register after its number', async () => {
  for (const version of COMPILERS) {
    const listing = await listingOf('@fragment fn main(@location(1) @interpolate(flat) id: u32) {}', {
      version,
    });
    assert.deepEqual(signatureOf(listing, 'Input'), [
      'SV_Position 0 xyzw 0 POS float',
      'TEXCOORD 0 xyzw 1 NONE float',
      'TEXCOORD 1 xyzw 2 NONE float',
    ]);
  }
});

test('both compilers read each member of a constant buffer at its offset in WGSL', async () => {
  const random = new Random(2);
  const umber = await loadUmber();
  for (const _ of range(60)) {
    const structs = [];
    const makeType = (depth) => {
      if (depth === 0 || random.chance(0.4))
        return random.pick(['f32', 'f32', 'vec2f', 'vec3f', 'vec4f', 'mat2x3f', 'mat3x2f']);
      return random.chance(0.3) ? `array<${makeType(depth - 1)}, 2>` : makeStruct(depth);
    };
    const makeStruct = (depth) => {
      const members = range(
        3,
        (i) => `${random.chance(0.15) ? '@align(32)' : ''} m${i}: ${makeType(depth - 1)},`,
      );
      return `S${structs.push(members.join('')) - 1}`;
    };
    const root = makeStruct(3);
    const declarations = `${structs.map((members, i) => `struct S${i} { ${members} }`).join('\n')}
      @group(0) @binding(0) var<uniform> u: ${root};`;

    // The last scalar of a member, which depends on all that comes before it.
    const { types } = umber.reflect(declarations).reflection;
    let [path, offset] = ['u', 0];
    for (let type = types[root]; type.kind !== 'scalar'; ) {
      const member = type.members?.at(random.pick([1, 2]));
      path += member ? `.${member.name}` : `[${type.count - 1}]`;
      offset += member ? member.offset : (type.count - 1) * (type.stride ?? 4);
      type = types[member ? member.type : type.element];
    }
    const source = `${declarations} @fragment fn main() -> @location(0) f32 { return ${path}; }`;
    const [, register, component] = /CB0\[0\]\[(\d+)\]\.(\w)/.exec(
      await listingOf(source, { version: '5.1' }),
    );
    assert.equal(16 * register + 4 * 'xyzw'.indexOf(component), offset, source);
    const [, row, column] = /cbufferLoadLegacy.*i32 (\d+)\).*\n.*extractvalue.*, (\d)/.exec(
      await listingOf(source, { version: '6.2' }),
    );
    assert.equal(16 * row + 4 * column, offset, source);
  }
});

test('DXC may not assume that signed arithmetic never wraps', async () => {
  const listing =
    await listingOf(`@fragment fn main(@location(0) @interpolate(flat) v: vec2i) -> @location(0) vec2i {
    var n = v.x; n++; n *= v.y; var w = v; w -= v.yx;
    return abs(-w * 3 + n) + dot(v, w) % v.y;
  }`);
  assert.match(listing, / = mul i32/);
  assert.doesNotMatch(listing, / nsw /);
});

test('FXC takes what WGSL proves uniform for the bound of a loop with a barrier', async () => {
  const BOUNDS = {
    'an early return': 'fn bound() -> u32 { if config.x == 0 { return 1; } return config.y; }',
    'a return from a switch':
      'fn bound() -> u32 { switch config.x { case 0 { return 1; } default {} } return config.y; }',
    'a returned array': `fn pair() -> array<u32, 2> { if config.x == 0 { return array(1, 2); } return array(config.y, 3); }
      fn bound() -> u32 { return pair()[0] + pair()[1]; }`,
    'a value that continuing reads': `fn bound() -> u32 {
      var n = 0u;
      loop { let step = config.x; if n == config.y { continue; } n++; continuing { n += step; break if n > 9; } }
      return n;
    }`,
    'an atomic':
      'var<workgroup> count: atomic<u32>; fn bound() -> u32 { return workgroupUniformLoad(&count); }',
  };
  for (const declarations of Object.values(BOUNDS)) {
    const listing = await listingOf(
      `@group(0) @binding(0) var<uniform> config: vec2u;
      @group(0) @binding(1) var<storage, read_write> out: array<u32, 8>;
      var<workgroup> ring: array<u32, 8>;
      ${declarations}
      @compute @workgroup_size(8) fn main(@builtin(local_invocation_index) i: u32) {
        let turns = bound();
        for (var k = 0u; k < turns; k++) { ring[i] = k + i; workgroupBarrier(); out[i] += ring[7 - i]; workgroupBarrier(); }
      }`,
      { version: '5.1' },
    );
    assert.match(listing, /loop.*sync_g_t.*endloop/s);
  }
});

test('FXC takes a derivative in a loop that it could not unroll', async () => {
  const listing = await listingOf(
    `@group(0) @binding(0) var<uniform> config: vec2u;
    fn bound() -> u32 { if config.x == 0 { return 1; } return config.y; }
    @fragment fn main(@location(0) x: f32) -> @location(0) f32 {
      var sum = x;
      for (var k = 0u; k < bound(); k++) { sum += dpdx(sum); }
      return sum;
    }`,
    { version: '5.1' },
  );
  assert.match(listing, /loop.*deriv_rtx.*endloop/s);
});

test('every shader model takes f16, and each of DXC takes subgroups', async () => {
  for (const version of ['5.1', ...range(9, (minor) => `6.${minor}`)]) {
    const hasSubgroups = version !== '5.1';
    await listingOf(
      `enable f16, subgroups;
      @group(0) @binding(0) var<storage, read_write> data: array<vec3h>;
      @compute @workgroup_size(8, 8) fn main(${hasSubgroups ? '@builtin(subgroup_id) id: u32' : '@builtin(local_invocation_index) id: u32'}) {
        data[id] = ${hasSubgroups ? 'subgroupShuffleXor(data[0], id)' : 'data[0]'} * 2;
      }`,
      { version },
    );
  }
});

test('shader model 6.6 has subgroup sizes and 64-bit atomics', async () => {
  const listing = await listingOf(
    `enable subgroups, subgroup_size_control, atomic_vec2u_min_max;
    @group(0) @binding(0) var<storage, read_write> most: atomic<vec2u>;
    @compute @workgroup_size(32) @subgroup_size(16) fn main(@builtin(global_invocation_id) id: vec3u) {
      atomicStoreMax(&most, id.xy);
    }`,
    { version: '6.6' },
  );
  assert.match(listing, /atomicBinOp\.i64/);
  assert.match(listing, /64-Bit integer/);
});
