// Builds examples/native as a project of its own, as a user would, and runs it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { before, test } from 'node:test';
import { ROOT, run } from '../../scripts/lib/process.js';
import { cmakeTools, nativeCompiler, nativePrefix } from '../../scripts/lib/tools.js';
import { driverEnvironment } from './support/tools.js';

const SOURCE = path.join(ROOT, 'examples/native');
const BUILD = path.join(ROOT, 'build/native-example');

function runExample(shader) {
  const { LD_LIBRARY_PATH: _, ...env } = driverEnvironment;
  return spawnSync(path.join(BUILD, 'run_shader'), [shader], { env, encoding: 'utf8', timeout: 60_000 });
}

before(() => {
  const { cmake, generator } = cmakeTools();
  const settings = [
    `-DCMAKE_CXX_COMPILER=${nativeCompiler()}`,
    `-DCMAKE_PREFIX_PATH=${nativePrefix()}`,
    '-DCMAKE_BUILD_TYPE=None',
  ];
  run(cmake, ['-S', SOURCE, '-B', BUILD, ...generator, ...settings], { output: 'on-failure' });
  run(cmake, ['--build', BUILD, '--parallel', String(os.availableParallelism())], { output: 'on-failure' });
});

test('compiles, optimizes and runs its shader', () => {
  const { status, stdout, stderr } = runExample(path.join(SOURCE, 'collatz.wgsl'));
  assert.equal(status, 0, stderr);
  const [compiled, optimized] = stdout.match(/\d+(?= words)/g).map(Number);
  assert.ok(optimized < compiled, stdout);
  assert.match(stdout, /^Results: 0 1 7 2 5 8 16 3 19 6 14 9 9 17 17 4$/m);
});

test('reports a mistake with its place', () => {
  const shader = path.join(BUILD, 'mistake.wgsl');
  fs.writeFileSync(shader, '@compute @workgroup_size(1) fn main() {\n  let x = missing;\n}\n');
  const { status, stderr } = runExample(shader);
  assert.equal(status, 1);
  assert.match(stderr, /mistake\.wgsl:2:11: .*missing/);
});
