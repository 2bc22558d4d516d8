// Installs Mesa's OpenGL ES, on which the corpus checks compile and run GLSL.
import { spawnSync } from 'node:child_process';
import { installDebianPackages } from './lib/debian.js';
import { Failure, main } from './lib/process.js';

const PACKAGES = ['libgles-dev', 'libegl-dev', 'libegl-mesa0', 'libgl1-mesa-dri'];

await main(() => {
  if (spawnSync('dpkg', ['--status', ...PACKAGES]).status === 0) return;
  if (installDebianPackages(PACKAGES, 'the GLSL checks')) return;
  throw new Failure(`the GLSL checks need Debian's packages:\n  sudo apt-get install ${PACKAGES.join(' ')}`);
});
