// The text of GLSL, and what it tells a host. test/browser/webgl.test.js checks what it draws.
import assert from 'node:assert/strict';
import test from 'node:test';
import { init, translate } from '../../dist/translate.js';

await init();

const ES310 = { version: '310 es' };
const fragment = (declarations, body, parameters = '') =>
  `${declarations}\n@fragment fn main(${parameters}) { ${body} }`;

function glsl(source, options) {
  const result = translate(source, { target: 'glsl', ...options });
  assert.deepEqual(result.diagnostics, []);
  return result;
}

const GLOBALS = 'var<private> n: i32; var<private> x: f32; fn next() -> i32 { n++; return n; }';

/** Statements, and the body of `main` that they give, on one line. */
const BODIES = {
  'an expression stays one': [
    'x = -(-x) * (x + 1) - (x - 2) / 3;',
    'x = -(-x) * (x + 1.0) - (x - 2.0) / 3.0;',
  ],
  'operators that WGSL does not mix keep their parentheses': [
    'let a = (n & 1) | (n << 2); let b = (n > 1 && n < 5) || n == 9;',
    'int a = (n & 1) | (n << 2u); bool b = (n > 1 && n < 5) || n == 9;',
  ],
  'operands whose order matters are named': [
    'n = n + next(); n = next() - next();',
    'int tmp = n; n = tmp + next(); int tmp_1 = next(); n = tmp_1 - next();',
  ],
  'select evaluates both of its values': [
    'n = select(1, next(), x > 0);',
    'int tmp = next(); n = x > 0.0 ? tmp : 1;',
  ],
  'a short circuit that needs statements is an if': [
    'let a = x > 0 && next() == next();',
    'bool a = false; if (x > 0.0) { int tmp = next(); a = tmp == next(); }',
  ],
  'for loops stay, and may share a name': [
    'for (var i = 0; i < n; i += 2) { if i == 4 { continue; } x += 1; } for (var i = 9; i > 0; i--) {}',
    'for (int i = 0; i < n; i += 2) { if (i == 4) { continue; } x += 1.0; } for (int i = 9; i > 0; i--) { }',
  ],
  'while loops and else ifs stay': [
    'while n < 9 { if n == 1 { n = 5; } else if n == 2 { break; } else { n++; } }',
    'while (n < 9) { if (n == 1) { n = 5; } else if (n == 2) { break; } else { n++; } }',
  ],
  'a continue reaches the continuing part': [
    'loop { let done = n > 3; if x > 0 { continue; } continuing { n++; break if done; } }',
    'bool done; bool continuing = false; while (true) { if (continuing) { n++; if (done) break; } continuing = true; done = n > 3; if (x > 0.0) { continue; } }',
  ],
  'names change only where they must': [
    'let input = 1; let gl_x = 2; let a__b = 3; let é = 4; let x = x; { let x = x; }',
    'int input_ = 1; int my_gl_x = 2; int a_b = 3; int xc3a9 = 4; float x_1 = x; float x_2 = x_1;',
  ],
  'literals read back': [
    'n = -2147483648; x = 0.1; x = -0.0; x = 0.00105; x = 1e-30; x = 16777216; x = 0x1.fffffep127;',
    'n = (-2147483647 - 1); x = 0.1; x = -0.0; x = 0.00105; x = 1e-30; x = 16777216.0; x = 3.4028234e+38;',
  ],
  'discard stays where no derivative follows': [
    'x = dpdx(x); if x > 0 { discard; }',
    'x = dFdx(x); if (x > 0.0) { discard; }',
  ],
  'discard waits where one does': [
    'if n > 0 { discard; } x = dpdx(x);',
    'if (n > 0) { discarded = true; } x = dFdx(x); if (discarded) { discard; }',
  ],
};

for (const [name, [statements, expected]] of Object.entries(BODIES)) {
  test(name, () => {
    const { code } = glsl(fragment(`diagnostic(off, derivative_uniformity); ${GLOBALS}`, statements));
    assert.equal(
      code
        .match(/void main\(\) \{(.*)\}/s)[1]
        .trim()
        .replace(/\s+/g, ' '),
      expected,
    );
  });
}

test('float literals keep their bits', () => {
  const words = Uint32Array.from(
    { length: 3000 },
    (_, i) => 0x2e000000 + ((Math.imul(i, 0x9e3779b1) >>> 0) % 0x28000000),
  );
  const values = [...new Float32Array(words.buffer)];
  const { code } = glsl(fragment(GLOBALS, values.map((value) => `x = ${value.toExponential()};`).join('')));
  const written = [...code.matchAll(/^ {2}x = (.*);/gm)].map(([, literal]) => literal);
  assert.ok(written.every((literal) => /[.e]/.test(literal)));
  assert.deepEqual(written.map(Math.fround), values);
});

test('only the helpers, types and functions that are used are written, once each', () => {
  const { code } = glsl(
    fragment(
      `${GLOBALS} struct Unused { a: f32 } const SCALE = 2.5;`,
      'n = n / n + n / (n + 1); x = smoothstep(0, SCALE, x);',
    ),
  );
  const declared = [...code.matchAll(/^(?:const )?\w+ (\w+)(?:\(| =| \{)/gm)].map(([, name]) => name);
  assert.deepEqual(declared, ['SCALE', 'n', 'x', 'divide_i32', 'smoothstep_f32', 'main']);
});

test('a pointer is inout only if it is written through', () => {
  const { code } = glsl(
    fragment(
      'fn copy(to: ptr<function, f32>, of_: ptr<function, f32>) { *to = *of_; }',
      'var a = 1.0; var b = 2.0; copy(&a, &b);',
    ),
  );
  assert.match(code, /void copy\(inout float to, float of_\)/);
});

const RESOURCES = `struct Camera { scale: f32 }
@group(0) @binding(1) var<uniform> camera: Camera;
@group(1) @binding(0) var image: texture_2d<f32>;
@group(1) @binding(1) var soft: sampler;
@group(1) @binding(2) var hard: sampler;
@group(2) @binding(3) var<storage> weights: array<f32>;
@vertex fn place(@location(2) at: vec3f, @builtin(instance_index) i: u32) -> @builtin(position) vec4f {
  return vec4(at, camera.scale * weights[i]);
}
@fragment fn shade(@builtin(position) at: vec4f) -> @location(0) vec4f {
  return textureSample(image, soft, at.xy) + textureSample(image, hard, at.xy) + camera.scale * f32(textureNumLevels(image));
}`;

test('the result lists all that a WebGL host must bind', () => {
  const [vertex, shade] = ['place', 'shade'].map((entryPoint) => glsl(RESOURCES, { entryPoint }));
  const camera = { group: 0, binding: 1, kind: 'uniform-buffer', variable: 'camera', slot: 1, size: 16 };
  const textureTarget = 'TEXTURE_2D';
  assert.deepEqual(vertex.attributes, [{ location: 2, name: 'at_vs', variable: 'at', type: 'vec3<f32>' }]);
  assert.deepEqual(vertex.bindings, [
    { ...camera, name: 'camera_block_vs' },
    {
      group: 2,
      binding: 3,
      kind: 'storage-buffer',
      name: 'weights_vs',
      variable: 'weights',
      slot: 35,
      textureTarget,
    },
  ]);
  assert.deepEqual(vertex.added, [
    { kind: 'first-instance', name: 'first_instance_vs' },
    { kind: 'buffer-size', name: 'weights_size_vs', group: 2, binding: 3 },
  ]);
  const pair = (binding, variable, slot) => {
    const name = `image_${variable}`;
    return [
      {
        group: 1,
        binding: 0,
        kind: 'texture',
        name,
        variable: 'image',
        slot,
        textureTarget,
        sampler: { group: 1, binding },
      },
      { group: 1, binding, kind: 'sampler', name, variable, slot },
    ];
  };
  assert.deepEqual(shade.bindings, [
    { ...camera, name: 'camera_block' },
    ...pair(1, 'soft', 16),
    ...pair(2, 'hard', 18),
  ]);
  assert.deepEqual(shade.added, [
    { kind: 'framebuffer-height', name: 'framebuffer_height' },
    { kind: 'texture-levels', name: 'image_levels', group: 1, binding: 0 },
  ]);
});

test('3.10 has the slots in its code, and the option moves them', () => {
  const bindings = [{ group: 2, binding: 3, to: { set: 0, binding: 5 } }];
  const { code, added } = glsl(RESOURCES, { ...ES310, entryPoint: 'place', bindings });
  assert.match(code, /layout\(std140, binding = 1\) uniform camera_block_vs/);
  assert.match(code, /layout\(std430, binding = 5\) readonly buffer weights_block_vs/);
  assert.deepEqual(
    added.map(({ kind }) => kind),
    ['first-instance'],
  );
});

test('resources whose default slots collide get different ones', () => {
  const points = [
    [0, 16],
    [1, 0],
    [4, 16],
    [0, 15],
  ];
  const declarations = points.map(
    ([group, binding], i) => `@group(${group}) @binding(${binding}) var<uniform> u${i}: f32;`,
  );
  const { bindings } = glsl(fragment(declarations.join(''), '_ = u0 + u1 + u2 + u3;'));
  assert.equal(new Set(bindings.map(({ slot }) => slot)).size, points.length);
});

test("the framebuffer's height is asked for only on a canvas, by a shader that reads the row", () => {
  const asks = (body, options) =>
    glsl(
      fragment(`${GLOBALS} struct In { @builtin(position) at: vec4f, @location(0) a: f32 }`, body, 'in: In'),
      options,
    ).added.length;
  assert.deepEqual(
    [asks('x = in.a;'), asks('x = in.at.y;'), asks('x = in.at.y;', { surface: 'texture' })],
    [0, 1, 0],
  );
});

const resource = (declaration) =>
  `@group(0) @binding(0) var${declaration}; @group(0) @binding(1) var s: sampler;`;

/** What 3.00 lacks, with the text that the error points at, and whether 3.10 has it. */
const LACKING = {
  'compute shaders': ['@compute @workgroup_size(1) fn work() {}', 'work', true],
  'writes to buffers': [
    fragment(resource('<storage, read_write> b: u32'), 'let a = b; b = a;'),
    'b = a',
    true,
  ],
  atomics: [
    fragment(resource('<storage, read_write> b: atomic<u32>'), 'let a = atomicLoad(&b) + atomicAdd(&b, 1);'),
    'atomicAdd(&b, 1)',
    true,
  ],
  'writable textures': [
    fragment(resource(' t: texture_storage_2d<r32uint, write>'), 'textureStore(t, vec2(0), vec4(1u));'),
    't',
    true,
  ],
  'multisampled textures': [
    fragment(resource(' t: texture_multisampled_2d<f32>'), 'let a = textureLoad(t, vec2(0), 0);'),
    't',
    true,
  ],
  'cube arrays': [
    fragment(resource(' t: texture_cube_array<f32>'), 'let a = textureSample(t, s, vec3(1), 0);'),
    't',
    true,
  ],
  'gathering from a cube': [
    fragment(resource(' t: texture_cube<f32>'), 'let a = 2 * textureGather(0, t, s, vec3(1));'),
    'textureGather(0, t, s, vec3(1))',
    true,
  ],
  'deep structs': [
    fragment(
      'struct A { a: f32 } struct B { a: A } struct C { a: B } struct D { a: C } struct E { a: D }',
      'var e: E;',
    ),
    'var e: E',
    true,
  ],
  sample_index: [fragment('', '', '@builtin(sample_index) which: u32'), 'which', true],
  f16: [fragment('enable f16;', 'let a = 1.0; let b = f32(f16(a) * 2);'), 'let b = f32(f16(a) * 2)', false],
  'f16 before much padding': [
    fragment(
      `enable f16; struct S { @size(2000000000) a: f16, b: f32 } ${resource('<uniform> u: S')}`,
      '_ = u.b;',
    ),
    'u',
    false,
  ],
  'uniform blocks of 2 GiB or more': [
    fragment(
      `struct S { a: f32, @size(2147483640) b: f32, @size(2147483644) c: f32 } ${resource('<uniform> u: S')}`,
      '_ = u.a;',
    ),
    'u',
    false,
  ],
  subgroups: [
    fragment('enable subgroups;', 'let a = 1 + subgroupShuffle(2, 0);'),
    'subgroupShuffle(2, 0)',
    false,
  ],
};

for (const [name, [source, culprit, isIn310]] of Object.entries(LACKING)) {
  test(`${name}: refused at its place`, () => {
    const { diagnostics, code } = translate(source, { target: 'glsl' });
    assert.deepEqual(
      diagnostics.map(({ code, offset, length }) => [code, source.slice(offset, offset + length)]),
      [['unsupported-by-target', culprit]],
    );
    assert.equal(code, undefined);
    assert.equal(translate(source, { target: 'glsl', ...ES310 }).ok, isIn310);
  });
}

test('an extension that the context has is required, and listed', () => {
  const extensions = ['GL_OES_sample_variables'];
  const result = glsl(LACKING.sample_index[0], { extensions: [...extensions, 'GL_EXT_clip_cull_distance'] });
  assert.deepEqual(result.extensions, extensions);
  assert.match(result.code, /^#version 300 es\n#extension GL_OES_sample_variables : require\n/);
});
