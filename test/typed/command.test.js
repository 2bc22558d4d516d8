// `umber types`.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { COMMAND } from '../../scripts/lib/package.js';
import { ROOT } from '../../scripts/lib/process.js';
import { scratchFolder, writeFiles } from '../support/scratch.js';

const SHADER = 'struct Params { gain: f32 }\n@group(0) @binding(0) var<uniform> params: Params;\n';

function project(files) {
  const cwd = scratchFolder(files);
  return {
    cwd,
    read: (name) => fs.readFileSync(path.join(cwd, name), 'utf8'),
    types: (...args) => spawnSync(process.execPath, [COMMAND, 'types', ...args], { cwd, encoding: 'utf8' }),
  };
}

test('it writes a module that runs, with its includes expanded', async () => {
  const { cwd, read, types } = project({
    'package.json': '{ "type": "module" }',
    'umber.config.json': '{}',
    'src/params.wgsl': SHADER,
    'src/blur.wgsl': '#include "params.wgsl"\n@compute @workgroup_size(8) fn main() { _ = params; }\n',
  });
  const { status, stderr } = types('--runtime', new URL('../../dist/runtime.js', import.meta.url).href);
  assert.equal(status, 0, stderr);
  const { code, label, Params } = await import(path.join(cwd, 'src/blur.typed.js'));
  assert.deepEqual([label, code.includes(SHADER), Params.size], ['blur.wgsl', true, 4]);
  assert.match(read('src/blur.typed.d.ts'), /gain: number/);
});

test('--check fails on files that are missing, stale or left over, and writes none', () => {
  const { cwd, read, types } = project({ 'a.wgsl': SHADER, 'b.wgsl': SHADER });
  const check = (...args) => {
    const { status, stdout } = types('--check', '--format', 'json', ...args);
    return [status, ...JSON.parse(stdout).flatMap(({ file, ok }) => (ok ? [] : file))];
  };
  assert.equal(types('--declarations-only').status, 0);
  assert.deepEqual([check('--declarations-only'), check()], [[0], [1, 'a.typed.js', 'b.typed.js']]);
  types();
  writeFiles(cwd, { 'a.typed.js': read('a.typed.js').replaceAll('\n', '\r\n') });
  assert.deepEqual(check(), [0]);
  writeFiles(cwd, { 'a.wgsl': `${SHADER}// Only the code differs.` });
  fs.rmSync(path.join(cwd, 'b.wgsl'));
  assert.deepEqual(check(), [1, 'a.typed.js', 'b.typed.d.ts', 'b.typed.js']);
});

test("it keeps a broken shader's files, and never replaces a file of the user's", () => {
  const { read, types } = project({
    'a.wgsl': SHADER,
    'a.typed.js': 'mine',
    'b.wgsl': 'fn f( {',
    'b.typed.js': 'old',
  });
  const { status, stderr } = types();
  assert.match(stderr, /cannot write a.typed.js: it is not a file that Umber generated.*--> b.wgsl:1/s);
  assert.deepEqual([status, read('a.typed.js'), read('b.typed.js')], [2, 'mine', 'old']);
});

test("the example's typed module is current", () => {
  const { status, stderr } = project().types('--check', path.join(ROOT, 'examples/guarded-page'));
  assert.equal(status, 0, stderr);
});
