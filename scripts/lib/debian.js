import { run, say, which } from './process.js';

/**
 * Only root on a system with apt gets the packages installed.
 * @param {string[]} packages
 * @param {string} purpose
 * @returns {boolean} Whether they were.
 */
export function installDebianPackages(packages, purpose) {
  if (process.getuid?.() !== 0 || !which('apt-get')) return false;
  say(`installing Debian's packages for ${purpose}`);
  const options = /** @type {const} */ ({ env: { DEBIAN_FRONTEND: 'noninteractive' }, output: 'on-failure' });
  run('apt-get', ['update'], options);
  run('apt-get', ['install', '--yes', '--no-install-recommends', ...packages], options);
  return true;
}
