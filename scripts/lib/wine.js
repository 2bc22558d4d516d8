// Microsoft's HLSL compilers and Direct3D 12, on Linux. Dawn's npm package carries the compilers.
import fs from 'node:fs';
import path from 'node:path';
import { CACHE, digest, withLock } from './cache.js';
import { Failure, ROOT, run, say, which } from './process.js';
import { installPackages } from './tools.js';

const MINGW = 'x86_64-w64-mingw32-g++';
const PACKAGES = ['wine', 'wine64', 'g++-mingw-w64-x86-64-win32', 'mesa-vulkan-drivers', 'xvfb', 'xauth'];
/** Debian's lavapipe, which the corpus checks run on. Wine's descriptor tables need the newer one of the tests. */
const DRIVER = '/usr/share/vulkan/icd.d/lvp_icd.x86_64.json';

export const wineEnvironment = {
  WINEPREFIX: path.join(CACHE, 'wine'),
  WINEDEBUG: '-all',
  // Microsoft's compiler in place of Wine's own, and no offer to install .NET or a browser.
  WINEDLLOVERRIDES: 'd3dcompiler_47=n;mscoree,mshtml=',
};

/** Only root on a system with apt gets the packages installed. */
export function installWine() {
  if (['wine', MINGW, 'xvfb-run'].every((name) => which(name)) && fs.existsSync(DRIVER)) return;
  const install = ['install', '--yes', '--no-install-recommends', ...PACKAGES];
  if (process.getuid?.() !== 0 || !which('apt-get')) {
    throw new Failure(`the HLSL tests need Debian's packages:\n  sudo apt-get ${install.join(' ')}`);
  }
  say("installing Debian's Wine and MinGW for the HLSL tests");
  const env = { DEBIAN_FRONTEND: 'noninteractive' };
  for (const args of [['update'], install]) run('apt-get', args, { env, output: 'on-failure' });
}

/** @returns {string} The program of test/gpu/direct3d, built and beside the compilers. */
export function direct3dRunner() {
  const sources = ['direct3d/main.cpp', 'direct3d/job.h', 'direct3d/compilers.h', 'runner/wire.h'].map(
    (file) => path.join(ROOT, 'test/gpu', file),
  );
  const folder = path.join(ROOT, 'build/direct3d');
  const program = path.join(
    folder,
    `runner-${digest(sources.map((file) => fs.readFileSync(file)).join())}.exe`,
  );
  withLock(`${folder}.lock`, () => {
    if (fs.existsSync(program)) return;
    installPackages('test');
    fs.cpSync(path.join(ROOT, 'test/node_modules/webgpu/dist/win32-x64'), folder, {
      recursive: true,
      filter: (file) => !file.endsWith('.node'),
    });
    run('wine', ['wineboot'], { env: wineEnvironment, output: 'on-failure' });
    run(
      MINGW,
      [
        '-std=c++20',
        '-DWIDL_EXPLICIT_AGGREGATE_RETURNS',
        '-static',
        ...sources.slice(0, 1),
        '-o',
        program,
        '-ld3d12',
      ],
      {
        output: 'on-failure',
      },
    );
  });
  return program;
}
