// Running other programs, and telling the user what is going on.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = path.resolve(fileURLToPath(import.meta.url), '../../..');

/** A failure that the user can act on, which is printed without a stack trace. */
export class Failure extends Error {}

/**
 * Progress goes to standard error, which keeps standard output for results.
 * @param {string} message
 */
export function say(message) {
  console.error(`umber: ${message}`);
}

/**
 * @param {string[]} names
 * @returns {string | undefined} The path of the first of these programs that is on PATH.
 */
export function which(...names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  return names
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find((file) => fs.statSync(file, { throwIfNoEntry: false })?.isFile());
}

/**
 * Runs a program to its end, and fails if it does.
 * @param {string} command
 * @param {string[]} args
 * @param {{ cwd?: string, env?: NodeJS.ProcessEnv, output?: 'progress' | 'result' | 'on-failure' }} [options]
 * @returns {string} What the program printed, when `output` is 'on-failure'.
 */
export function run(command, args, { cwd = ROOT, env, output = 'progress' } = {}) {
  const stdout = /** @type {const} */ ({ progress: 2, result: 1, 'on-failure': 'pipe' })[output];
  const child = spawnSync(command, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['ignore', stdout, stdout === 'pipe' ? 'pipe' : 2],
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  if (child.status === 0) return child.stdout ?? '';
  process.stderr.write((child.stdout ?? '') + (child.stderr ?? ''));
  const cause = child.error?.message ?? child.signal ?? `exit code ${child.status}`;
  throw new Failure(`${path.basename(command)} failed (${cause})`);
}

/** @param {() => void | Promise<void>} script */
export async function main(script) {
  try {
    await script();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    say(error.message);
    process.exitCode = 1;
  }
}

/**
 * Runs every step, also after one has failed, so that one run shows all that is wrong.
 * @param {Record<string, () => unknown>} steps
 */
export async function runSteps(steps) {
  const failed = [];
  for (const [name, step] of Object.entries(steps)) {
    say(name);
    const start = Date.now();
    try {
      await step();
      say(`${name}: passed in ${Math.round((Date.now() - start) / 1000)} s`);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      say(`${name}: ${error.message}`);
      failed.push(name);
    }
  }
  if (failed.length > 0) throw new Failure(`failed: ${failed.join(', ')}`);
}
