import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './process.js';

export const GENERATED_FOLDERS = new Set(['node_modules', 'build', 'dist', '.git']);

/**
 * @param {string} folder From the root.
 * @param {RegExp} pattern
 * @returns {string[]} The project's own files under `folder` whose names match, as paths from the root.
 */
export function findFiles(folder, pattern) {
  return fs
    .readdirSync(path.join(ROOT, folder), { withFileTypes: true })
    .filter(({ name }) => !GENERATED_FOLDERS.has(name))
    .flatMap((entry) => {
      const file = path.join(folder, entry.name);
      if (entry.isDirectory()) return findFiles(file, pattern);
      return pattern.test(entry.name) ? [file] : [];
    })
    .sort();
}
