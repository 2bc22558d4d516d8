// Layouts, built-in functions and generated programs, as fragment shaders that give a value a pixel.
import fs from 'node:fs';
import { generateProgram } from '../../gpu/generator/program.js';
import { bound, COVER, floatBits, storage, uniform } from './scene.js';

/** Buffers that std140 lays out as WGSL does, that need padding, and that it cannot lay out. */
const LAYOUTS = {
  'plain members': [
    'struct T { a: f32, b: vec3f, c: f32, d: mat3x3f, e: array<vec4f, 2> }',
    'a b.z c d[i][2] e[i].y',
  ],
  'two-row matrices': [
    'struct T { a: f32, m: mat2x2f, n: array<mat3x2f, 2>, z: f32 }',
    'a m[i].y n[i][2].x n[1][i][i] z',
  ],
  'size and align': [
    'struct I { @size(20) a: f32, @size(44) b: vec2f } struct T { @size(100) a: f32, @align(64) i: array<I, 2>, z: f32 }',
    'a i[i].a i[i].b.y z',
  ],
  'short strides and inner structs': [
    'struct I { a: f32 } struct T { a: f32, i: I, b: f32, list: array<f32, 3>, pairs: array<vec2f, 3> }',
    'a i.a b list[i+1] pairs[i+1].y',
  ],
  'arrays of arrays': ['struct T { grid: array<array<vec4f, 2>, 3>, z: f32 }', 'grid[i][1].x grid[2][i].w z'],
};

export const PROGRAMS = {};
for (const [name, [types, paths]] of Object.entries(LAYOUTS)) {
  const reads = ['inUniform', 'inStorage[1]', 'copy'].flatMap((root) =>
    paths.split(' ').map((path) => `${root}.${path}`),
  );
  const words = floatBits(256, (index) => index + 1);
  PROGRAMS[`buffers with ${name}`] = {
    code: bound(`${COVER} ${types}
      var<uniform> inUniform: T;
      var<storage> inStorage: array<T>;
      @fragment fn shade(in: Covered) -> @location(0) vec4f {
        let i = u32(in.position.y);
        let copy = inStorage[i];
        var values = array(${reads.join(', ')}, f32(arrayLength(&inStorage)));
        return vec4(values[u32(in.position.x) % ${reads.length + 1}]);
      }`),
    resources: [uniform(words), storage(words)],
    height: 2,
    leastColors: 6,
    describe: (x) => `for ${reads[x % (reads.length + 1)] ?? 'arrayLength'}`,
  };
}

PROGRAMS['a storage buffer of several rows, read in both stages'] = {
  code: bound(`struct Table { first: vec2i, words: array<u32> }
    var<storage> table: Table;
    @vertex fn place(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
      return vec4(vec2f(vec2(index & 1, index >> 1) * table.words[2]) - 1, 0, 1);
    }
    @fragment fn shade(@builtin(position) at: vec4f) -> @location(0) vec4u {
      let index = u32(at.y) * 1201 + u32(at.x) * 13;
      return vec4(table.words[index], arrayLength(&table.words), vec2u(table.first));
    }`),
  resources: [storage(Uint32Array.from({ length: 20_001 }, (_, index) => index))],
  format: 'rgba32uint',
};

PROGRAMS['large zeros, arrays of arrays and awkward names'] = {
  code: `${COVER}
    struct gl_Big { input: array<array<vec2f, 20>, 3>, length: f32 }
    var<private> sampler2D: gl_Big;
    const webgl_table = array(gl_Big(), gl_Big(array<array<vec2f, 20>, 3>(), 2));
    fn main(größe: ptr<private, gl_Big>, a__b: u32) { größe.input[a__b % 3][a__b % 20] += vec2(f32(a__b), 1); }
    @fragment fn shade(in: Covered) -> @location(0) vec4f {
      let varying_0 = u32(in.position.x);
      main(&sampler2D, varying_0);
      let texture = array(array(1.0, in.position.x), array(3.0, 4.0));
      return vec4(sampler2D.input[1][varying_0 % 20], webgl_table[varying_0 % 2].length, texture[varying_0 % 2][1]);
    }`,
};

/** The files of test/gpu/programs that need only what a fragment shader has. */
const FILES = [
  'bits',
  'control-flow',
  'conversions',
  'evaluation-order',
  'float-arithmetic',
  'integer-arithmetic',
];
const RECORDS = 256;
const recorders = Object.entries({ I: 'i32', U: 'u32', F: 'f32' }).map(([letter, type]) => {
  // A float has 24 bits, and a tolerance; so an integer is recorded as two halves.
  const value = type === 'f32' ? 'vec2(value, 0)' : 'vec2f(vec2(u32(value) >> 16, u32(value) & 0xffff))';
  const vectors = [2, 3, 4].map(
    (n) =>
      `fn put${letter}${n}(v: vec${n}<${type}>) { for (var i = 0; i < ${n}; i++) { put${letter}(v[i]); } }`,
  );
  return `fn ${letter}(value: ${type}) -> ${type} { return bitcast<${type}>(bitcast<u32>(value) ^ zero); }
    fn put${letter}(value: ${type}) { if recordCount == wanted { record = ${value}; } recordCount++; }
    ${vectors.join('\n')}`;
});
for (const name of FILES) {
  const source = fs.readFileSync(new URL(`../../gpu/programs/${name}.wgsl`, import.meta.url), 'utf8');
  PROGRAMS[`${name}.wgsl`] = {
    code: bound(`${source.replace('@compute @workgroup_size(1)', '')} ${COVER}
      var<uniform> zero: u32;
      var<private> wanted: u32;
      var<private> record: vec2f;
      var<private> recordCount: u32;
      fn putB(value: bool) { putU(u32(value)); }
      ${recorders.join('\n')}
      @fragment fn shade(in: Covered) -> @location(0) vec4f {
        wanted = u32(in.position.x);
        main();
        return vec4(record, f32(recordCount > ${RECORDS}), 1);
      }`),
    resources: [uniform([0, 0, 0, 0])],
    width: RECORDS,
    height: 1,
    tolerance: 0.005,
  };
}

/**
 * A generated compute shader, with its shared memory made private. Each invocation has a quad to itself: where
 * the pixels of a quad take different paths, WebGL on SwiftShader lets a pixel's result depend on its neighbours.
 */
export function generatedScene(seed) {
  const { code, resources } = generateProgram(seed);
  const fragment = code
    .replace(/@group\(0\) @binding\(3\).*/, '')
    .replace(
      /var<storage, read_write> state: array<(.*)>;/,
      'var<storage> initial: array<$1>; var<private> state: array<$1, 8>;',
    )
    .replace(/ptr<storage, (.*?), read_write>/g, 'ptr<private, $1>')
    .replace(/<workgroup/g, '<private')
    .replace(
      /@compute.*\nfn main.*/,
      '@fragment fn main(in: Covered) -> @location(0) vec4u { let index = u32(in.position.x) / 2;',
    )
    .replace('invocation = index;', '$& state[index] = initial[index]; _ = fixed[0];')
    .replace('checksums[index] = checksum;', 'return vec4(checksum);');
  return {
    code: `${fragment}\n${COVER}`,
    resources: [storage(resources.noise), uniform(resources.fixed), storage(resources.state)],
    format: 'rgba32uint',
    width: 16,
    height: 1,
    leastColors: 1,
  };
}
