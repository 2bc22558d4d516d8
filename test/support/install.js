// Projects that get the package as a user does.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { ROOT } from '../../scripts/lib/process.js';
import { scratchFolder } from './scratch.js';
import { SPIRV_MAGIC, VALID } from './shaders.js';

/** Returns the standard output of a program that has to succeed. */
export function succeed(command, args, options) {
  // Neither the npm script nor the test runner that started this process is the child's business.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_config_local|NODE_TEST_)/.test(name),
  );
  const child = spawnSync(command, args, {
    encoding: 'utf8',
    env: Object.fromEntries(inherited),
    ...options,
  });
  assert.equal(
    child.status,
    0,
    `${command} ${args.join(' ')}\n${child.error ?? child.stdout + child.stderr}`,
  );
  return child.stdout;
}

/** Packs dist/ as it stands, and returns the tarball's path and the names in it. */
export function pack() {
  const folder = scratchFolder();
  const report = succeed(
    'npm',
    ['pack', '--ignore-scripts', '--json', '--loglevel=notice', '--pack-destination', folder],
    { cwd: ROOT },
  );
  const [{ filename, files }] = Object.values(JSON.parse(report));
  return { tarball: path.join(folder, filename), names: files.map((file) => file.path) };
}

/** An otherwise empty project with the package installed from a tarball or a URL. */
export function projectWith(specifier, files = {}) {
  const cwd = scratchFolder({ 'package.json': '{ "private": true, "type": "module" }', ...files });
  succeed('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', specifier], { cwd });
  return cwd;
}

export function assertCompilesInNode(cwd) {
  const input = `import { init, compile } from 'umber-wgsl';
    await init();
    console.log(String(compile(${JSON.stringify(VALID)}).spirv[0]));`;
  assert.equal(succeed(process.execPath, ['--input-type=module'], { cwd, input }), `${SPIRV_MAGIC}\n`);
  const assembly = succeed('node_modules/.bin/umber', ['compile', '--emit', 'assembly'], {
    cwd,
    input: VALID,
  });
  assert.match(assembly, /OpEntryPoint GLCompute/);
}
