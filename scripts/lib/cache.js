// Pinned conda-forge packages, installed on first use into a cache that every checkout shares.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Failure, run, say, which } from './process.js';

export const CACHE = path.resolve(
  process.env.UMBER_CACHE ||
    path.join(process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'), 'umber'),
);

/** @param {string | Buffer} content */
export function digest(content) {
  return createHash('sha256').update(content).digest('hex').slice(0, 8);
}

/** @param {string} lock */
function isAbandoned(lock) {
  try {
    process.kill(Number(fs.readlinkSync(lock)), 0);
    return false;
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === 'ESRCH';
  }
}

/**
 * Runs `action` while no other process does. The lock is a symbolic link to its holder's process id,
 * which is created with its content in one step.
 * @param {string} lock
 * @param {() => void} action
 */
export function withLock(lock, action) {
  fs.mkdirSync(path.dirname(lock), { recursive: true });
  for (let attempt = 0; ; attempt++) {
    try {
      fs.symlinkSync(String(process.pid), lock);
      break;
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EEXIST') throw error;
    }
    if (isAbandoned(lock)) {
      // Two waiters can both see that. The second must not remove the lock that the first has taken since.
      withLock(`${lock}.takeover`, () => {
        if (isAbandoned(lock)) fs.rmSync(lock);
      });
      continue;
    }
    if (attempt === 0) say(`waiting for another process, which holds ${lock}`);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000);
  }
  try {
    action();
  } finally {
    fs.rmSync(lock, { force: true });
  }
}

/** A client that a shell has set up is often a function there, and is named only by its variable. */
export function condaClient() {
  return which('micromamba', 'mamba', 'conda') ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
}

/**
 * @param {string} name
 * @param {string[]} packages
 * @returns {string} The folder that holds these packages. Changing a pin gives a new folder.
 */
export function condaPrefix(name, packages) {
  const prefix = path.join(CACHE, `${name}-${digest(packages.join(' '))}`);
  const finished = path.join(prefix, '.installed');
  if (fs.existsSync(finished)) return prefix;

  const client = condaClient();
  if (!client) {
    throw new Failure(
      `this step needs ${packages.join(', ')} from conda-forge, and found no conda client.\n` +
        'Install micromamba (https://mamba.readthedocs.io), mamba or conda, and run the command again.',
    );
  }
  withLock(`${prefix}.lock`, () => {
    if (fs.existsSync(finished)) return;
    say(`installing ${packages.join(', ')} into ${prefix} (once; this can take a few minutes)`);
    fs.rmSync(prefix, { recursive: true, force: true });
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    run(client, ['create', '--yes', '--prefix', prefix, ...channel, ...packages], {
      output: 'on-failure',
    });
    fs.writeFileSync(finished, '');
  });
  return prefix;
}
