// The command in a configured project, and on the way to one.
import assert from 'node:assert/strict';
import test from 'node:test';
import { compile, init } from '../../dist/index.js';
import { project } from '../support/command.js';
import { writeFiles } from '../support/scratch.js';
import { MISSPELLED, VALID } from '../support/shaders.js';

await init();

const MAIN = '@compute @workgroup_size(size) fn main() {}\n';
const INCLUDING = `#include "size.wgsl"\n${MAIN}`;
const SIZE = '#ifdef WIDE\nconst size = 64;\n#else\nconst size = 4;\n#endif\n';
const configured = (settings, files) => project({ 'umber.config.json': JSON.stringify(settings), ...files });
const placesIn = ({ out }) =>
  JSON.parse(out).flatMap(({ file, diagnostics }) =>
    diagnostics.map(({ line, code }) => `${file}:${line} ${code}`),
  );

test('without a configuration, a directive, a fragment or a folder with no shader points to init', () => {
  const { umber } = project({ 'a.wgsl': INCLUDING, 'b.wgsl': MAIN, 'c.wgsl': MISSPELLED, 'src/app.js': '' });
  for (const path of ['a.wgsl', 'b.wgsl', 'src'])
    assert.match(umber(`check ${path}`).err, /umber init/, path);
  assert.doesNotMatch(umber('check c.wgsl').err, /umber init/);
});

test('init writes a configuration once, and check then needs no path', () => {
  const { umber, read } = project({ 'a.wgsl': INCLUDING, 'size.wgsl': 'const size = 4;' });
  assert.match(umber('init').out, /Wrote umber\.config\.json/);
  const written = read('umber.config.json');
  assert.deepEqual([umber('init').status, read('umber.config.json')], [2, written]);
  const { status, err } = umber('check');
  assert.deepEqual([status, err], [0, '1 shader: 1 checked in full, 0 around holes\n2 files: no errors\n']);
});

test('a wrong configuration is reported at its place, and nothing else is', () => {
  const { umber } = configured({ lint: { rules: { 'unused-varible': 'off' } } }, { 'a.wgsl': MISSPELLED });
  const { status, err } = umber('check');
  assert.equal(status, 2);
  assert.match(err, /umber\.config\.json:1:19[^$]*1 file: 1 error/);
});

test('each folder that has a configuration is a project of its own', () => {
  const { umber } = project({
    'plain.wgsl': INCLUDING,
    'app/umber.config.json': '{ "defines": { "SIZE": 4 }, "placeholders": ["{NAME}"] }',
    'app/a.wgsl': `const size = {SIZE};${MAIN}`,
    'app/inner/umber.config.json': '{ "dialects": [] }',
    'app/inner/a.wgsl': INCLUDING,
  });
  assert.deepEqual(placesIn(umber('check . --format json')), [
    'plain.wgsl:1 foreign-syntax',
    'app/inner/a.wgsl:1 foreign-syntax',
  ]);
});

test('an error in a shared file is reported once, with a note in the file that includes it', () => {
  const { umber } = configured(
    {},
    { 'a.wgsl': INCLUDING, 'b.wgsl': INCLUDING, 'size.wgsl': '\nconst size = nine;' },
  );
  assert.match(
    umber('check').err,
    /size\.wgsl:2:14\n2 \| const size.*\n.*\nnote: included.*\n --> a\.wgsl:1:11\n1 \| #include/,
  );
  assert.match(umber('check --format github').out, /^::error file=size\.wgsl,line=2,.*\(a\.wgsl:1\)\n$/);
  assert.deepEqual(placesIn(umber('compile . --format json')), ['size.wgsl:2 unknown-name']);
  assert.equal(JSON.parse(umber('check --format json').out).at(-1).diagnostics[0].notes[0].file, 'a.wgsl');
});

test('the summary counts the shaders that have holes, and --verbose names each', () => {
  const { umber } = configured(
    { placeholders: ['{NAME}'] },
    { 'a.wgsl': `const size = {SIZE};${MAIN}`, 'b.wgsl': VALID },
  );
  assert.match(umber('check').err, /^2 shaders: 1 checked in full, 1 around holes \(--verbose/);
  assert.match(umber('check --verbose').err, /^a\.wgsl:1:14: unknown, because .*SIZE/);
  assert.deepEqual(placesIn(umber('compile a.wgsl --format json')), ['a.wgsl:1 incomplete-shader']);
  assert.match(umber('compile a.wgsl -D SIZE=8 --emit wgsl').out, /^const size = 8;/);
});

test('--fix applies the safe fixes and lists them, and --unsafe shows each guess', () => {
  const { umber, read } = project({ 'a.wgsl': `const two = 2\n${MISSPELLED}` });
  assert.match(
    umber('check a.wgsl --fix').err,
    /\nFixed a\.wgsl\n {2}1:14 insert ';'\n1 file: 1 error, 1 with a guess/,
  );
  assert.equal(read('a.wgsl', 'utf8'), `const two = 2;\n${MISSPELLED}`);
  const { status, err } = umber('check a.wgsl --fix --unsafe --quiet');
  assert.equal(status, 0);
  assert.match(err, /^warning\[unsafe-fix\].*\n.*a\.wgsl:8:23\n.*datta\[0\][^$]*\* data\[0\]/);
});

test('--fix reaches included files and strings, but only under the paths that it was given', () => {
  const host = (end) =>
    `// é\r\nconst code = /* wgsl */ \`\r\n  const size = \${2 + 2}${end}\r\n  ${MAIN.trim()}\`;\r\n`;
  const broken = { 'a.wgsl': INCLUDING, 'size.wgsl': 'const size = 4\n', 'app.js': host(' + 1') };
  const { umber, read } = configured({}, broken);
  assert.deepEqual([umber('check a.wgsl --fix').status, read('size.wgsl', 'utf8')], [1, broken['size.wgsl']]);
  const fixed = JSON.parse(umber('check --fix --format json').out).filter((each) => each.fixed);
  assert.deepEqual(
    fixed.map(({ file, appliedFixes }) => [file, appliedFixes[0].line]),
    [
      ['app.js', 3],
      ['size.wgsl', 1],
    ],
  );
  assert.deepEqual([read('size.wgsl', 'utf8'), read('app.js', 'utf8')], ['const size = 4;\n', host(' + 1;')]);
  assert.equal(umber('compile app.js -o -').status, 0);
});

test('limits are checked around holes, in what is known of each entry point', () => {
  const source = [
    '{MORE}',
    'var<workgroup> cells: array<f32, 60000>;',
    'var<workgroup> vague: array<Cell, 60000>;',
    '@group(7) @binding(0) var image: texture_2d<f32>;',
    '@group(8) @binding(0) var<uniform> unused: f32;',
    'fn fill() { cells[{INDEX}] = 1; _ = vague[0]; }',
    '@compute @workgroup_size(1024, 2) fn wide() { {BODY} }',
    '@compute @workgroup_size(1) fn heavy() { fill(); }',
    '@compute @workgroup_size({SIZE}) fn unknown() {}',
    '@fragment fn shade() -> @location(0) vec4f { return textureLoad(image, {PLACE}, 0); }',
  ];
  const { umber } = configured({ device: {}, placeholders: ['{NAME}'] }, { 'a.wgsl': source.join('\n') });
  assert.deepEqual(
    [...new Set(placesIn(umber('check --no-lint --format json')))],
    [2, 4, 7].map((line) => `a.wgsl:${line} device-limit`),
  );
});

test('a device, named by a flag or the configuration, brings its limits', () => {
  const files = {
    'a.wgsl': `var<workgroup> tile: array<f32, 60000>;
      @group(7) @binding(0) var<uniform> scale: f32;
      @compute @workgroup_size(1024) fn main() { tile[0] = scale; }
      @vertex fn place(@location(20) p: vec4f) -> @builtin(position) vec4f { return p * scale; }
      @fragment fn shade() -> @location(9) vec4f { return vec4f(scale); }`,
  };
  const lines = (result) =>
    [...new Set(placesIn(result))].map((place) => Number(/:(\d) device-limit/.exec(place)[1]));
  const { umber } = project(files);
  assert.equal(umber('check a.wgsl --feature-level core').status, 0);
  assert.deepEqual(lines(umber('check a.wgsl --device core --format json')), [1, 2, 3, 4, 5]);
  const wide = configured({ device: { limits: { maxBindGroups: 8 } } }, files);
  assert.deepEqual(lines(wide.umber('check --limit maxVertexAttributes=32 --format json')), [1, 3, 5]);
});

test('compile and reflect take a variant, and spans are where the author wrote them', () => {
  const { umber } = configured(
    { variants: { wide: { defines: { WIDE: true } } } },
    { 'a.wgsl': INCLUDING, 'size.wgsl': SIZE },
  );
  assert.deepEqual(
    umber('compile a.wgsl --variant wide -o -').bytes,
    Buffer.from(compile(`const size = 64;${MAIN}`).spirv.buffer),
  );
  const { constants, entryPoints } = JSON.parse(umber('reflect a.wgsl').out);
  assert.deepEqual(
    [constants[0], entryPoints[0]].map(({ span }) => `${span.file}:${span.line}`),
    ['size.wgsl:4', 'a.wgsl:2'],
  );
  assert.match(umber('reflect a.wgsl --variant tall').err, /no variant 'tall'; it has wide/);
  assert.match(umber('compile a.wgsl --emit wgsl -o size.wgsl').err, /would take the place of a shader/);
  assert.match(umber('compile --stdin-name b.wgsl --emit wgsl', INCLUDING).out, /const size = 4;/);
});

test("compiling a project's folder passes over the modules that have no entry point", () => {
  const { umber } = configured({}, { 'a.wgsl': VALID, 'unused.wgsl': 'const size = 4;' });
  assert.match(umber('compile .').err, /^Wrote a\.spv.*\n$/);
  assert.equal(umber('compile unused.wgsl').status, 1);
});

test('lints come with a configuration or a flag, and fail the run only when told to', () => {
  const source = '@compute @workgroup_size(1) fn main() { var one = 1; _ = one; let unused = 2; }';
  const { umber } = project({ 'a.wgsl': source });
  assert.deepEqual(placesIn(umber('check . --format json')), []);
  assert.ok(placesIn(umber('check . --lint --format json')).includes('a.wgsl:1 unused-variable'));
  assert.equal(umber('check . --rule unused-variable=error').status, 1);

  const app = configured({ lint: { rules: { 'needless-var': 'warning' } } }, { 'a.wgsl': source });
  const statuses = ['', '--deny-warnings', '--deny-warnings --no-lint', '--fix --unsafe'].map(
    (flags) => app.umber(`check ${flags}`).status,
  );
  assert.deepEqual([statuses, app.read('a.wgsl', 'utf8')], [[0, 1, 0, 0], source]);
  app.umber('check --fix --lint');
  assert.match(app.read('a.wgsl', 'utf8'), /let one = 1/);
});

test('--watch does again only what depends on a change', { timeout: 120_000 }, async (t) => {
  const { cwd, start } = configured({}, { 'a.wgsl': INCLUDING, 'b.wgsl': VALID });
  const { sees } = start(t, 'compile --watch .');
  await sees(/size\.wgsl[^$]*Wrote b\.spv[^$]*Watching/);
  for (const size of [4, 8]) {
    writeFiles(cwd, { 'size.wgsl': `const size = ${size};` });
    assert.doesNotMatch(await sees(/Wrote a\.spv.*\nWatching/), /b\.spv/);
  }
  writeFiles(cwd, { 'size.wgsl': '#include ".made/size.wgsl"' });
  await sees(/\.made[^$]*Watching/);
  writeFiles(cwd, { '.made/size.wgsl': 'const size = 2;' });
  await sees(/Wrote a\.spv.*\nWatching/);
  writeFiles(cwd, { 'umber.config.json': '{ "dialects": [] }' });
  await sees(/no preprocessor/);
});
