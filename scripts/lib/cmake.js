// The CMake builds, each in its own folder under build/.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { findFiles } from './files.js';
import { Failure, ROOT, run, say, which } from './process.js';
import { cmakeTools, emscripten, fuzzCompiler, nativeCompiler, nativePrefix } from './tools.js';

// Paths relative to the checkout let one checkout use what ccache stored for another.
const CCACHE = { CCACHE_BASEDIR: ROOT, CCACHE_NOHASHDIR: '1' };

/**
 * @param {string} name
 * @param {string[]} settings
 * @param {NodeJS.ProcessEnv} env
 * @returns {string} The build folder, configured afresh if the settings have changed.
 */
function configure(name, settings, env) {
  const folder = path.join(ROOT, 'build', name);
  const { cmake, generator } = cmakeTools();
  const ccache = which('ccache');
  const launcher = ccache ? [`-DCMAKE_CXX_COMPILER_LAUNCHER=${ccache}`] : [];
  const args = ['-S', ROOT, '-B', folder, ...generator, ...launcher, ...settings];
  const stamp = path.join(folder, 'settings.txt');
  if (!fs.existsSync(stamp) || fs.readFileSync(stamp, 'utf8') !== args.join('\n')) {
    say(`configuring build/${name}`);
    fs.rmSync(folder, { recursive: true, force: true });
    run(cmake, args, { env, output: 'on-failure' });
    fs.writeFileSync(stamp, args.join('\n'));
  }
  return folder;
}

/** @param {string} folder A native build, which is to look for new and removed sources. */
export function reconfigure(folder) {
  run(cmakeTools().cmake, [folder], { output: 'on-failure' });
}

/**
 * @param {string} folder
 * @param {string[]} targets
 * @param {NodeJS.ProcessEnv} env
 */
function build(folder, targets, env) {
  const jobs = process.env.CMAKE_BUILD_PARALLEL_LEVEL || String(os.availableParallelism());
  const chosen = targets.length > 0 ? ['--target', ...targets] : [];
  run(cmakeTools().cmake, ['--build', folder, '--parallel', jobs, ...chosen], { env: { ...CCACHE, ...env } });
}

/**
 * @param {'Release' | 'Quick'} type
 * @returns {string} The folder with umber.wasm and its glue, umber.js.
 */
export function buildWasm(type) {
  const { toolchainFile, env } = emscripten();
  const settings = [`-DCMAKE_TOOLCHAIN_FILE=${toolchainFile}`, `-DCMAKE_BUILD_TYPE=${type}`];
  const folder = configure(`wasm-${type.toLowerCase()}`, settings, env);
  if (!fs.existsSync(path.join(folder, 'umber.wasm'))) {
    say("building the WebAssembly core (Emscripten's first link also builds its system libraries)");
  }
  build(folder, [], env);
  return folder;
}

/** @param {{ sanitize?: boolean }} options */
export function configureNative({ sanitize = false }) {
  const settings = [
    `-DCMAKE_CXX_COMPILER=${nativeCompiler()}`,
    `-DCMAKE_PREFIX_PATH=${nativePrefix()}`,
    '-DUMBER_TESTS=ON',
    `-DUMBER_SANITIZE=${sanitize ? 'ON' : 'OFF'}`,
  ];
  return configure(sanitize ? 'sanitize' : 'native', settings, {});
}

/**
 * @param {{ sanitize?: boolean, targets?: string[] }} [options] With no targets, everything is built.
 * @returns {string} The folder with the programs.
 */
export function buildNative({ sanitize = false, targets = [] } = {}) {
  const folder = configureNative({ sanitize });
  // A target whose source is new exists only after CMake has looked at the folders again.
  const isNew = (/** @type {string} */ target) =>
    target.endsWith('_test') && !fs.existsSync(path.join(folder, 'test/CMakeFiles', `${target}.dir`));
  if (targets.some(isNew)) reconfigure(folder);
  build(folder, targets, {});
  return path.join(folder, 'bin');
}

/**
 * Builds the targets, or all, and runs those that are GoogleTest programs.
 * @param {{ sanitize?: boolean, targets?: string[], flags?: string[] }} options
 */
export function runNativeTests({ sanitize, targets = [], flags = [] }) {
  const all = findFiles('test/core', /_test\.cpp$/).map((file) => path.basename(file, '.cpp'));
  const chosen = targets.length > 0 ? targets : all;
  const bin = buildNative({ sanitize, targets: chosen });
  const failed = chosen.filter((name) => {
    if (!all.includes(name)) return false;
    console.log(name);
    return (
      spawnSync(path.join(bin, name), ['--gtest_brief=1', ...flags], { cwd: ROOT, stdio: 'inherit' })
        .status !== 0
    );
  });
  if (failed.length > 0) throw new Failure(`${failed.join(', ')} failed`);
}

/**
 * @param {string[]} targets
 * @returns {string} The folder with these libFuzzer programs.
 */
export function buildFuzzers(targets) {
  const settings = [
    `-DCMAKE_CXX_COMPILER=${fuzzCompiler()}`,
    `-DCMAKE_PREFIX_PATH=${nativePrefix()}`,
    ...['TESTS', 'SANITIZE', 'FUZZ'].map((option) => `-DUMBER_${option}=ON`),
  ];
  const folder = configure('fuzz', settings, {});
  build(folder, targets, {});
  return path.join(folder, 'bin');
}
