// The text and the result of translating to HLSL. `npm run test:hlsl` has the tests that compile and run it.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { init, translate } from '../../dist/translate.js';

await init();

function hlsl(source, options) {
  const result = translate(source, { target: 'hlsl', ...options });
  assert.deepEqual(result.diagnostics, []);
  return result;
}

const compute = (declarations, body, parameters = '@builtin(local_invocation_index) u: u32') =>
  `${declarations}\n@compute @workgroup_size(4) fn main(${parameters}) { ${body} }`;
const fxc = (declarations, body) => hlsl(compute(declarations, body), { version: '5.1' }).code;
const dxc = (declarations, body) => hlsl(compute(declarations, body)).code;
const OUT = '@group(0) @binding(0) var<storage, read_write> data: array<u32, 8>;';

test('a shader reads as its author wrote it', () => {
  const { code } = hlsl(`
    struct Camera { view: mat4x4f, fog: f32 }
    struct Varyings { @builtin(position) position: vec4f, @location(1) @interpolate(flat) id: u32 }
    @group(1) @binding(2) var<uniform> camera: Camera;
    @vertex fn place(@location(3) corner: vec3f, @builtin(instance_index) id: u32) -> Varyings {
      var at = camera.view * vec4f(corner, 1);
      for (var i = 0u; i < id; i++) { at.z += saturate(camera.fog); }
      return Varyings(at, id);
    }`);
  assert.equal(
    code,
    `// dxc -T vs_6_2 -E place

struct Camera {
  row_major float4x4 view;
  float fog;
};

struct Varyings {
  float4 position;
  uint id;
};

cbuffer camera_block : register(b2, space1) {
  Camera camera;
};

struct place_input {
  float3 corner : TEXCOORD3;
  uint instance_index : SV_InstanceID;
};

struct place_output {
  float4 position : SV_Position;
  float4 unused : TEXCOORD0;
  nointerpolation float4 id : TEXCOORD1;
};

cbuffer added_block : register(b0, space100) {
  uint first_instance : packoffset(c0.y);
};

place_output place(place_input stage_in) {
  place_output stage_out = (place_output)0;
  float3 corner = stage_in.corner;
  uint id = stage_in.instance_index + first_instance;
  float4 at = mul(float4(corner, 1.0f), camera.view);
  for (uint i = 0u; i < id; i++) {
    at.z += saturate(camera.fog);
  }
  Varyings result = {at, id};
  stage_out.position = result.position;
  stage_out.id.x = asfloat(result.id);
  return stage_out;
}
`,
  );
});

describe('what the host binds', () => {
  const source = compute(
    `@group(0) @binding(1) var<uniform> scale: f32;
    @group(0) @binding(2) var<storage> table: array<f32>;
    @group(1) @binding(0) var<storage, read_write> sums: array<f32>;
    @group(1) @binding(1) var image: texture_2d<f32>;
    @group(1) @binding(2) var smoothly: sampler;
    @group(2) @binding(0) var before: texture_storage_2d<r32float, read>;
    @group(2) @binding(1) var after: texture_storage_2d<rgba8unorm, write>;
    @group(2) @binding(2) var<uniform> unused: f32;
    var<immediate> pushed: vec2u;`,
    `sums[0] = table[count.x] * scale;
    textureStore(after, pushed, textureLoad(before, pushed) + textureSampleLevel(image, smoothly, vec2f(), 0));`,
    '@builtin(num_workgroups) count: vec3u',
  );
  const places = ({ bindings }) =>
    bindings.map(({ variable, register, space }) => `${variable} ${register} ${space}`);

  test("a register's number is the binding, and its space the group", () => {
    const result = hlsl(source);
    assert.deepEqual(places(result), [
      'scale b1 0',
      'table t2 0',
      'sums u0 1',
      'image t1 1',
      'smoothly s2 1',
      'before t0 2',
      'after u1 2',
    ]);
    for (const { name, register, space } of result.bindings) {
      assert.ok(result.code.includes(` ${name} : register(${register}, space${space})`), name);
    }
    assert.deepEqual(result.added, [
      { kind: 'immediates', name: 'pushed_block', slot: 1, space: 100, offset: 0, size: 16 },
      { kind: 'num-workgroups', name: 'num_workgroups', slot: 0, space: 100, offset: 0, size: 12 },
    ]);
    assert.deepEqual([result.profile, result.flags], ['cs_6_2', []]);
  });

  test('options move resources and added constants', () => {
    const result = hlsl(source, {
      bindings: [{ group: 1, binding: 0, to: { set: 7, binding: 9 } }],
      addedRegister: { slot: 5, space: 0 },
      immediatesRegister: { slot: 6, space: 0 },
    });
    assert.deepEqual(result.bindings[2], {
      group: 1,
      binding: 0,
      kind: 'storage-buffer',
      name: 'sums',
      variable: 'sums',
      slot: 9,
      space: 7,
      register: 'u9',
    });
    assert.match(
      result.code,
      /sums : register\(u9, space7\).*pushed_block : register\(b6, space0\).*register\(b5, space0\)/s,
    );
    assert.throws(() => hlsl(source, { addedRegister: { slot: -1 } }), /options.addedRegister.slot/);
  });

  test('two resources in one register are refused', () => {
    const { diagnostics } = translate(source, { target: 'hlsl', addedRegister: { slot: 1, space: 0 } });
    assert.match(diagnostics[0].message, /two resources have 'register\(b1, space0\)'/);
  });

  test('f16 needs a flag from shader model 6.2 on, and is rounded floats before', () => {
    const halves = compute('enable f16; var<workgroup> h: f16;', 'h *= f16(u);');
    assert.deepEqual(hlsl(halves).flags, ['-enable-16bit-types']);
    const { code, flags } = hlsl(halves, { version: '6.0' });
    assert.deepEqual(flags, []);
    assert.match(code, /h = f16tof32\(f32tof16\(h \* f16tof32\(f32tof16\(float\(u\)\)\)\)\);/);
  });
});

describe('a constant buffer', () => {
  const uniform = (members, use) =>
    dxc(`struct S { ${members} } @group(0) @binding(0) var<uniform> s: S;`, `let x = ${use};`);

  test('has padding where HLSL would pack tighter', () => {
    assert.match(uniform('a: f32, b: vec3f', 's.b'), /float a;\s+uint3 padding_4;\s+float3 b;/);
    assert.match(uniform('m: mat3x3f, b: f32', 's.b'), /row_major float3x3 m;\s+uint padding_44;\s+float b;/);
  });

  test('is words where padding cannot help', () => {
    assert.match(uniform('m: mat3x2f', 's.m[u]'), /uint4 s\[2\];.*load_s_vec2f\(min\(u, 2u\) \* 8u\)/s);
    assert.match(uniform('a: array<f32, 4>', 's.a[1]'), /load_s_f32\(4u\)/);
  });
});

describe('for FXC', () => {
  test('a store to a column, a component or an array in a struct takes a form that it can address', () => {
    assert.match(fxc('', 'var v = vec2f(); v[u] = 1;'), /v = index == uint2\(0, 1\) \? \(float2\)1.0f : v;/);
    assert.match(fxc('', 'var m = mat2x2f(); m[u] = vec2f(1);'), /if \(index == 1u\) m\[1\] = /);
    assert.match(
      fxc('struct S { a: array<u32, 2> }', 'var s = S(); s.a[u] = 1;'),
      /uint copy\[2\] = s.a;\s+copy\[index\] = 1u;\s+s.a = copy;/,
    );
    assert.match(dxc('', 'var v = vec2f(); v[u] = 1;'), /v\[min\(u, 1u\)\] = 1.0f;/);
  });

  test('no switch holds a continue, and no name is declared again after its loop', () => {
    const code = fxc(
      '',
      'for (var i = 0; i < 2; i++) { switch u { case 1 { continue; } default {} } } let i = u;',
    );
    assert.match(code, /continues = true;\s+break;.*if \(continues\) \{\s+continue;.*uint i_1 = u;/s);
  });

  test('a right operand that writes or loops is not evaluated unless it must be', () => {
    const declarations = 'fn ends(n: u32) -> bool { var k = n; while k != 1 { k /= 2; } return true; }';
    assert.match(fxc(declarations, 'let b = u > 0 && ends(u);'), /if \(u > 0u\) \{\s+b = ends\(u\);/);
    assert.match(dxc(declarations, 'let b = u > 0 && ends(u);'), /b = u > 0u && ends\(u\);/);
  });

  test('a fence keeps two stores to one constant address in order', () => {
    assert.match(
      fxc(OUT, 'data[0] = 1; data[1] = 2; data[0] = u;'),
      /\(4u, 2u\);\s+DeviceMemoryBarrier\(\);/,
    );
    assert.doesNotMatch(fxc(OUT, 'if u == 0 { data[0] = 1; } else { data[0] = 2; } data[1] = 2;'), /Barrier/);
  });

  test('beside a barrier, a function that returns early gives its result through a parameter', () => {
    const declarations = 'fn pick(n: u32) -> u32 { if n == 0 { return 1; } return n; }';
    assert.match(
      fxc(declarations, 'let n = pick(u); workgroupBarrier();'),
      /void pick\(uint n, inout uint result\).*result = 1u;\s+return;.*uint n = \(uint\)0;\s+pick\(u, n\);/s,
    );
    assert.match(fxc(declarations, 'let n = pick(u);'), /uint n = pick\(u\);/);
    assert.match(dxc(declarations, 'let n = pick(u); workgroupBarrier();'), /uint n = pick\(u\);/);
  });

  test("no part of a texture's dimensions is left unset", () => {
    const code = fxc('@group(0) @binding(0) var t: texture_2d<f32>;', 'let size = textureDimensions(t);');
    assert.match(code, /uint4 info = 0u;/);
  });

  test('only a loop that takes a derivative is kept from being unrolled', () => {
    const { code } = hlsl(
      `fn slope(x: f32) -> f32 { return dpdx(x); }
      @fragment fn main(@location(0) x: f32) {
        for (var i = 0; i < 4; i++) { _ = slope(x); for (var j = 0; j < 4; j++) {} }
      }`,
      { version: '5.1' },
    );
    assert.match(code, /\[loop\] for \(int i.*\n +for \(int j/s);
  });
});

describe('for DXC', () => {
  test('signed arithmetic is unsigned, with conversions only at its ends', () => {
    assert.match(
      dxc('', 'let i = i32(u); var j = i * 3 - i; j++;'),
      /j = int\(uint\(i\) \* 3u - uint\(i\)\);\s+j \+= 1u;/,
    );
  });

  test('a loop that may not end counts its turns, and keeps its form', () => {
    assert.match(
      dxc('', 'for (var i = 0u; i <= u; i++) {}'),
      /for \(uint i = 0u; i <= u; i\+\+\) \{\s+if \(exhausted_vec2u\(turns\)\) break;/,
    );
  });

  test('& and | evaluate both sides, and vectors use functions', () => {
    const code = dxc(
      'var<private> n: u32; fn next() -> bool { n++; return true; }',
      'let a = (u > 0) & next(); let b = select(vec2(u), vec2(1), vec2(a, true) | vec2(false, a));',
    );
    assert.match(code, /and\(u > 0u, next\(\)\).*select\(or\(/s);
  });
});

test('a pointer is copied back only if the function writes through it', () => {
  const code = dxc(
    'var<private> g: u32; fn keep(p: ptr<private, u32>) { g = 1; } fn put(p: ptr<private, u32>) { *p = 1; }',
    'keep(&g); put(&g);',
  );
  assert.match(code, /void keep\(uint p\).*void put\(inout uint p\)/s);
});

test('what a shader model lacks is reported at its place, with what to use', () => {
  const cases = [
    [
      '5.1',
      compute('enable subgroups;', '_ = u; let s = subgroupAdd(u);'),
      'subgroupAdd(u)',
      /subgroup operations.*'6.0'/,
    ],
    [
      '5.1',
      compute('enable subgroups;', '', '@builtin(subgroup_size) size: u32'),
      'size',
      /subgroups.*'6.0'/,
    ],
    [
      '6.5',
      compute(
        'enable atomic_vec2u_min_max; @group(0) @binding(0) var<storage, read_write> a: atomic<vec2u>;',
        'atomicStoreMin(&a, vec2(u));',
      ),
      'atomicStoreMin(&a, vec2(u))',
      /64-bit.*'6.6'/,
    ],
    ['6.2', compute('var<workgroup> big: array<vec4f, 2049>;', 'big[u].x = 1;'), 'big', /32,768 bytes/],
    [
      '6.2',
      compute('@group(0) @binding(0) var<uniform> big: array<vec4f, 4097>;', 'let x = big[u];'),
      'big',
      /65,536 bytes/,
    ],
    ['6.2', '@fragment fn main(@location(29) far: f32) {}', 'far', /locations 0 to 28/],
    ['6.2', '@fragment fn main() -> @location(8) f32 { return 0; }', 'main', /8 color targets/],
    ['6.2', '@compute @workgroup_size(1, 1, 65) fn main() {}', 'main', /1,024 invocations/],
    [
      '6.2',
      'enable subgroups, subgroup_size_control; @compute @workgroup_size(8) @subgroup_size(8) fn main() {}',
      'main',
      /'@subgroup_size'.*'6.6'/,
    ],
  ];
  for (const [version, source, place, pattern] of cases) {
    const { ok, diagnostics } = translate(source, { target: 'hlsl', version });
    assert.deepEqual([ok, ...diagnostics.map(({ code }) => code)], [false, 'unsupported-by-target'], source);
    const [{ offset, length, message }] = diagnostics;
    assert.equal(source.slice(offset, offset + length), place);
    assert.match(message, pattern);
  }
});
