import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import test from 'node:test';
import { disassemble } from '../../dist/disassemble.js';
import { compile, init, reflect } from '../../dist/index.js';
import { COMMAND } from '../../scripts/lib/package.js';
import { ROOT, which } from '../../scripts/lib/process.js';
import { project } from '../support/command.js';
import { writeFiles } from '../support/scratch.js';
import { MISSPELLED, REPAIRED, VALID } from '../support/shaders.js';

await init();
const binaryOf = (source, options) => Buffer.from(compile(source, options).spirv.buffer);

test('--help lists every flag that the manual does, and --version is the version of the package', () => {
  const { umber } = project({});
  const flagsIn = (text) => [...new Set(text.match(/(?<![\w-])--[a-z][a-z-]+/g))].sort();
  const manual = fs
    .readFileSync(`${ROOT}/docs/command.md`, 'utf8')
    .match(/^\| `-.*?\|/gm)
    .join();
  assert.deepEqual(flagsIn(umber('--help').out), flagsIn(manual));
  assert.equal(umber('-v').out, `${JSON.parse(fs.readFileSync(`${ROOT}/package.json`)).version}\n`);
});

test('check exits with 0 or 1, and prints no colour into a pipe', () => {
  const { umber } = project();
  assert.deepEqual([umber('check good.wgsl').status, umber('check -q good.wgsl').err], [0, '']);
  const { status, out, err } = umber('check .');
  assert.deepEqual([status, out], [1, '']);
  assert.match(err, /^error\[unknown-name\].*\n --> bad\.wgsl:7:23\n/);
  assert.match(err, /\n2 files: 1 error, 1 with a guess for --fix --unsafe\n$/);
  assert.ok(!err.includes('\x1b'));
});

test('a terminal gets colour unless NO_COLOR is set', {
  skip: process.platform !== 'linux' || !which('script'),
}, () => {
  const { cwd } = project();
  const inTerminal = (args, NO_COLOR) =>
    spawnSync('script', ['-qec', `"${process.execPath}" "${COMMAND}" ${args}`, '/dev/null'], {
      cwd,
      env: { ...process.env, TERM: 'xterm', NO_COLOR },
      encoding: 'utf8',
    }).stdout;
  assert.ok(inTerminal('check bad.wgsl', '').includes('\x1b[1;31merror'));
  assert.match(inTerminal('check bad.wgsl', '1'), /^error\[/);
  assert.match(inTerminal('compile good.wgsl -o -', ''), /^umber: SPIR-V is binary/);
  assert.match(inTerminal('check', ''), /^umber: name a file/);
});

test('wrong use gets one line and exit code 2, and writes nothing', () => {
  const { umber, list } = project({ 'a.wgsl': VALID, 'b/a.wgsl': VALID, 'empty/notes.txt': '' });
  const before = list();
  const cases = {
    '': /the command must be .*check, .* or \w+;/,
    'build a.wgsl': /not 'build'/,
    'check --frobnicate a.wgsl': /unknown option '--frobnicate'/,
    'check a.wgsl --format': /--format/,
    'check a.wgsl --format xml': /text, json or github, not 'xml'/,
    'check a.wgsl --flip-y': /--flip-y is for compile/,
    'check missing.wgsl': /cannot read missing\.wgsl: no such file/,
    'check empty': /no \.wgsl files in empty/,
    'check a.wgsl --unsafe': /--unsafe goes with --fix/,
    'check - --watch': /--watch needs a file/,
    'compile - --fix': /--fix prints standard input/,
    'compile a.wgsl -c tile': /NAME=VALUE/,
    'compile a.wgsl -c tile=1,5': /NAME=VALUE/,
    'compile a.wgsl --bind 0:0': /GROUP:BINDING=SET:BINDING/,
    'compile a.wgsl --depth-range 1:0': /MIN:MAX/,
    'compile a.wgsl -o a.wgsl': /take the place of a shader/,
    'compile a.wgsl b -o all.spv': /must be a folder/,
    'compile a.wgsl b -o out': /would both write/,
    'compile a.wgsl -o a.wgsl/x.spv': /cannot write/,
  };
  for (const [args, expected] of Object.entries(cases)) {
    const { status, out, err } = umber(args);
    assert.deepEqual([status, out], [2, ''], args);
    assert.match(err, /^umber: .*\n$/);
    assert.match(err, expected);
  }
  assert.deepEqual(list(), before);
});

test('--format json and --format github go to standard output', () => {
  const { umber } = project({ 'a,b%.wgsl': MISSPELLED, 'half.wgsl': 'enable f16;\nconst a = 1h;' });
  const [bad, half] = JSON.parse(umber('check . --format json').out);
  assert.deepEqual(bad, { file: 'a,b%.wgsl', ...compile(MISSPELLED) });
  assert.deepEqual([half.ok, half.requirements[0].name], [true, 'shader-f16']);
  assert.match(
    umber('check . --format github').out,
    /^::error file=a%2Cb%25\.wgsl,line=7,col=23,title=unknown-name::.*%0Ahelp: .*\n$/,
  );
  assert.equal(umber('check half.wgsl --requirements').out, 'half.wgsl:2:11: uses the feature shader-f16\n');
  assert.equal(umber('check half.wgsl --features subgroups,shader-f16').status, 0);
  assert.equal(umber('check half.wgsl --features=').status, 1);
});

test('--format github names files from the workspace, wherever it runs', () => {
  const { shell } = project({ 'app/shaders/bad.wgsl': MISSPELLED });
  const { out } = shell('export GITHUB_WORKSPACE=$PWD; cd app; umber check shaders --format github');
  assert.match(out, /^::error file=app\/shaders\/bad\.wgsl,line=7,/);
});

test('no file name or source line becomes a command of a build server', () => {
  const { umber } = project({
    '::error::x.wgsl': 'enable f16;\nconst a = 1h;',
    ' ::stop-commands::x.wgsl': 'enable f16;\nconst a = 1h;',
    '##[group].wgsl': 'const a = b; // ##[error] ##vso[task.complete]\n##[error]',
  });
  for (const format of ['text', 'github', 'json']) {
    const { out, err } = umber(`check . --requirements --format ${format}`);
    const rest = `${out}${err}`.replace(/^::error file=/gm, '');
    assert.doesNotMatch(rest, /^\s*::|##(vso)?\[/m, format);
    assert.match(rest, /stop-commands/);
  }
  assert.equal(JSON.parse(umber('check . --format json').out)[1].file, '##[group].wgsl');
});

test('compile writes beside the source, to a file, to a folder or to standard output', () => {
  const files = { 'é ü/a b.wgsl': VALID, 'é ü/deep/c.WGSL': VALID, 'é ü/node_modules/x.wgsl': '?' };
  const { umber, read } = project(files);
  const expected = binaryOf(VALID);
  assert.equal(umber(['compile', 'é ü']).status, 0);
  assert.equal(umber(['compile', 'é ü', '-o', 'out']).status, 0);
  assert.equal(umber(['compile', 'é ü/a b.wgsl', '-o', 'new/one.spv']).status, 0);
  for (const file of ['é ü/a b.spv', 'é ü/deep/c.spv', 'out/a b.spv', 'out/deep/c.spv', 'new/one.spv']) {
    assert.deepEqual(read(file), expected, file);
  }
  assert.deepEqual(umber('compile', VALID).bytes, expected);
  assert.deepEqual(umber('compile - --format json', VALID).bytes, expected);
  assert.equal(umber('compile - --emit assembly', VALID).out, disassemble(expected).text);
  umber('compile -o text.spvasm', VALID);
  assert.equal(read('text.spvasm', 'utf8'), disassemble(expected).text);
});

test("compile's flags are the library's options", () => {
  const source = `${VALID}@vertex fn v(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f { return vec4f(f32(i)); }
    @fragment fn f(@location(0) z: f32) -> @builtin(frag_depth) f32 { return z; }`;
  const { umber } = project({});
  assert.deepEqual(
    umber(
      'compile -c tile=16 --spirv-version 1.5 --bind 0:0=1:2 --flip-y --depth-range 0:0.5 --no-bounds-checks --debug',
      source,
    ).bytes,
    binaryOf(source, {
      constants: { tile: 16 },
      spirvVersion: '1.5',
      bindings: [{ group: 0, binding: 0, to: { set: 1, binding: 2 } }],
      flipY: true,
      depthRange: [0, 0.5],
      boundsChecks: false,
      debug: true,
    }),
  );
  assert.deepEqual(umber('compile -e v', source).bytes, binaryOf(source, { entryPoint: 'v' }));
});

test('reflect prints one reflection, or one for each file', () => {
  const { umber, read } = project();
  const { reflection } = reflect(VALID, { constants: { tile: 2 } });
  assert.deepEqual(JSON.parse(umber('reflect good.wgsl -c tile=2').out), reflection);
  const { status, out } = umber('reflect .');
  assert.deepEqual([status, Object.keys(JSON.parse(out))], [1, ['good.wgsl']]);
  umber('reflect good.wgsl -c tile=2 -o good.json');
  assert.deepEqual(JSON.parse(read('good.json')), reflection);
});

test('--watch follows edits, renames and new folders until it is interrupted', {
  timeout: 120_000,
}, async (t) => {
  const { cwd, read, start } = project({ 'a.wgsl': VALID });
  const { child, sees } = start(t, 'compile --watch .');
  await sees(/Wrote a\.spv.*\nWatching/);
  writeFiles(cwd, { 'a.wgsl': MISSPELLED });
  await sees(/a\.wgsl:7:23[^$]*Watching/);
  writeFiles(cwd, { 'a.tmp': REPAIRED });
  fs.renameSync(`${cwd}/a.tmp`, `${cwd}/a.wgsl`);
  await sees(/Wrote a\.spv.*\nWatching/);
  assert.deepEqual(read('a.spv'), binaryOf(REPAIRED));
  writeFiles(cwd, { 'new/b.wgsl': VALID });
  await sees(/Wrote new.b\.spv.*\nWatching/);
  writeFiles(cwd, { 'new/b.wgsl': MISSPELLED });
  await sees(/b\.wgsl:7:23/);
  child.kill('SIGINT');
  assert.deepEqual(await once(child, 'exit'), [null, 'SIGINT']);
});
