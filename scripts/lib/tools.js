// Every tool that the build and the tests use, with its pinned version.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { condaClient, condaPrefix, digest, withLock } from './cache.js';
import { ROOT, run, say, which } from './process.js';

const EMSCRIPTEN_VERSION = '4.0.9';
// The Binaryen that conda-forge pairs with this Emscripten is too old for it, so it gets a prefix of its own.
const OLDEST_BINARYEN = 121;
const BINARYEN = [`binaryen=${OLDEST_BINARYEN}`];
const CMAKE = ['cmake=3.31.8', 'ninja=1.13.2'];
const COMPILER = ['gxx=14.3.0', 'binutils=2.46.1'];
const CLANG_TOOLS = ['clang-tools=14.0.6', 'clang=14.0.6'];
const FUZZ_COMPILER = ['clangxx=21.1.8', 'compiler-rt=21.1.8'];
const FIREFOX = ['firefox=157'];
const NEOVIM = ['nvim=0.12.2'];
const TEST_LIBRARIES = ['gtest=1.18.0', 'spirv-tools=2026.4'];
const VULKAN = ['mesa-lavapipe=26.2.3', 'libvulkan-loader=1.4.341.0', 'libvulkan-headers=1.4.341.0'];

/**
 * @param {string} program
 * @param {[major: number, minor?: number]} oldest
 */
function isAtLeast(program, [major, minor = 0]) {
  const { stdout } = spawnSync(program, ['--version'], { encoding: 'utf8' });
  const [, foundMajor = 0, foundMinor = 0] = /(?:version|\)) (\d+)(?:\.(\d+))?/.exec(stdout ?? '') ?? [];
  return +foundMajor > major || (+foundMajor === major && +foundMinor >= minor);
}

/** @returns {{ cmake: string, generator: string[] }} CMake, and the arguments that choose its build tool. */
export function cmakeTools() {
  let [cmake, ninja] = [which('cmake'), which('ninja')];
  if (!cmake || !isAtLeast(cmake, [3, 20]) || !(ninja || which('make'))) {
    const bin = path.join(condaPrefix('cmake', CMAKE), 'bin');
    [cmake, ninja] = [path.join(bin, 'cmake'), path.join(bin, 'ninja')];
  }
  return { cmake, generator: ninja ? ['-GNinja', `-DCMAKE_MAKE_PROGRAM=${ninja}`] : [] };
}

/**
 * The Emscripten on PATH if it is the pinned release, if there is no conda client to install that, or with
 * UMBER_EMSCRIPTEN=path. Otherwise the one in the cache.
 * @returns {{ toolchainFile: string, env: NodeJS.ProcessEnv }}
 */
export function emscripten() {
  const { root, env } = emscriptenOnPath() ?? cachedEmscripten();
  return { toolchainFile: path.join(root, 'cmake/Modules/Platform/Emscripten.cmake'), env };
}

function emscriptenOnPath() {
  const config = which('em-config');
  if (!config) return undefined;
  const setting = (/** @type {string} */ name) => run(config, [name], { output: 'on-failure' }).trim();
  const root = setting('EMSCRIPTEN_ROOT');
  const version = fs.readFileSync(path.join(root, 'emscripten-version.txt'), 'utf8').replace(/["\s]/g, '');
  const isOnlyChoice = !condaClient() && Number.parseInt(version, 10) >= 4;
  if (version !== EMSCRIPTEN_VERSION && !isOnlyChoice && process.env.UMBER_EMSCRIPTEN !== 'path') {
    return undefined;
  }
  const hasBinaryen = isAtLeast(path.join(setting('BINARYEN_ROOT'), 'bin/wasm-opt'), [OLDEST_BINARYEN]);
  return { root, env: hasBinaryen ? {} : { EM_BINARYEN_ROOT: condaPrefix('binaryen', BINARYEN) } };
}

function cachedEmscripten() {
  const prefix = condaPrefix('emscripten', [`emscripten=${EMSCRIPTEN_VERSION}`]);
  const bin = path.join(prefix, 'bin');
  return {
    root: path.join(prefix, 'lib', `emscripten-${EMSCRIPTEN_VERSION}`),
    env: {
      PATH: `${bin}${path.delimiter}${process.env.PATH}`,
      EMSDK_PYTHON: path.join(bin, 'python3'),
      EM_BINARYEN_ROOT: condaPrefix('binaryen', BINARYEN),
    },
  };
}

export function nativeCompiler() {
  if (process.env.CXX) return process.env.CXX;
  const gxx = which('g++');
  return gxx && isAtLeast(gxx, [12]) ? gxx : path.join(condaPrefix('gxx', COMPILER), 'bin', 'g++');
}

/** A Clang that has libFuzzer. */
export function fuzzCompiler() {
  return path.join(condaPrefix('clang', FUZZ_COMPILER), 'bin', 'clang++');
}

export function firefoxProgram() {
  return process.env.FIREFOX_PATH || path.join(condaPrefix('firefox', FIREFOX), 'bin', 'firefox');
}

export function neovimProgram() {
  return path.join(condaPrefix('neovim', NEOVIM), 'bin', 'nvim');
}

/** The prefix with GoogleTest, SPIRV-Tools and, on Linux, Vulkan with the lavapipe driver. */
export function nativePrefix() {
  return condaPrefix('native', [...TEST_LIBRARIES, ...(process.platform === 'linux' ? VULKAN : [])]);
}

/** @returns {Record<string, string>} The variables that point Vulkan at lavapipe, with subgroups of eight. */
export function lavapipeEnvironment() {
  const drivers = path.join(nativePrefix(), 'share/vulkan/icd.d');
  return {
    VK_ICD_FILENAMES: path.join(drivers, fs.readdirSync(drivers)[0] ?? ''),
    LP_NATIVE_VECTOR_WIDTH: '256',
    XDG_RUNTIME_DIR: process.env.XDG_RUNTIME_DIR ?? os.tmpdir(),
  };
}

/**
 * Installs the npm packages of one folder, unless they already match its lock file.
 * @param {'.' | 'test' | 'vscode' | 'web'} folder
 */
export function installPackages(folder) {
  const cwd = path.join(ROOT, folder);
  const stamp = path.join(
    cwd,
    'node_modules',
    `.umber-${digest(fs.readFileSync(`${cwd}/package-lock.json`))}`,
  );
  if (fs.existsSync(stamp)) return;
  withLock(path.join(ROOT, 'build', 'npm.lock'), () => {
    if (fs.existsSync(stamp)) return;
    say(`installing the npm packages of ${path.join(folder, 'package.json')}`);
    run('npm', ['ci', '--include=dev', '--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund'], {
      cwd,
      // `npm pack --dry-run` and `npm install --global` pass their flags down through the environment.
      env: { npm_config_dry_run: 'false', npm_config_global: 'false' },
      output: 'on-failure',
    });
    fs.writeFileSync(stamp, '');
  });
}

/** @param {string} name A program of the root's npm packages. */
export function npmProgram(name) {
  return path.join(ROOT, 'node_modules/.bin', name);
}

/** @param {'clang-format' | 'clang-tidy'} name Their verdicts change between releases, so only one will do. */
export function clangTool(name) {
  const found = which(`${name}-14`, name);
  if (found && /version 14\./.test(run(found, ['--version'], { output: 'on-failure' }))) return found;
  return path.join(condaPrefix('clang-tools', CLANG_TOOLS), 'bin', name);
}
