import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { pathToFileURL } from 'node:url';
import { findFiles } from '../../scripts/lib/files.js';
import { ROOT } from '../../scripts/lib/process.js';
import { assertEverythingWorks, projectWith, succeed } from '../support/install.js';
import { scratchFolder } from '../support/scratch.js';
import { SPIRV_MAGIC, VALID } from '../support/shaders.js';

test("npm start compiles the example, or a shader of the user's from where they stand", () => {
  assert.match(succeed('npm', ['start'], { cwd: ROOT }), /OpEntryPoint/);
  const cwd = scratchFolder({ 'a.wgsl': VALID });
  succeed('npm', ['start', '--prefix', ROOT, '--', 'a.wgsl', '-o', 'a.spv'], { cwd });
  assert.equal(fs.readFileSync(`${cwd}/a.spv`).readUInt32LE(), SPIRV_MAGIC);
});

test('a git URL builds and installs the package', async () => {
  // A repository of its own, so that changes not yet committed are tested too.
  const cwd = scratchFolder();
  for (const file of findFiles('.', /^(?!\.git$)/)) fs.cpSync(path.join(ROOT, file), path.join(cwd, file));
  const git = (...args) =>
    succeed('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', ...args], { cwd });
  git('init');
  git('add', '.');
  git('commit', '--no-gpg-sign', '--no-verify', '--message', 'Everything');
  await assertEverythingWorks(projectWith(`git+${pathToFileURL(cwd)}`));
});

test('such an install fetches nothing that only the tests or the playground need', () => {
  const { packages } = JSON.parse(fs.readFileSync(`${ROOT}/package-lock.json`));
  const heavy = Object.keys(packages).filter((name) =>
    /playwright|codemirror|\/(webgpu|three|vite|webpack|rollup)$/.test(name),
  );
  assert.deepEqual(heavy, []);
});
