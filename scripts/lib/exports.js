// What package.json promises, and the sources of each promise.
import fs from 'node:fs';
import path from 'node:path';
import { findFiles } from './files.js';
import { ROOT } from './process.js';

export const DIST = path.join(ROOT, 'dist');

/** @type {Record<string, { types?: string, default?: string, require?: { types: string, default: string } }>} */
export const EXPORTS = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8')).exports;

export const BINARIES = findFiles('bindings/wasm/binaries', /\.cpp$/).map((file) =>
  path.basename(file, '.cpp'),
);

/** @param {string} types An export is built from the source that its declarations come from. */
export function sourceOf(types) {
  return path.join(ROOT, types.replace('./dist/types/', 'bindings/src/'));
}

const exported = Object.values(EXPORTS).flatMap(({ types, default: code }) =>
  types && code ? [{ in: sourceOf(types).replace(/\.d\.ts$/, '.ts'), out: path.basename(code, '.js') }] : [],
);
const plugins = exported.filter((entry) => path.basename(path.dirname(entry.in)) === 'plugin');

/** The entry points that only Node runs. */
export const TOOLS = [...plugins, { in: 'bindings/src/command/main.ts', out: 'command' }];

/** @param {string} binary The entry points that a page can load. Each has the library's binary, unless one is named after it. */
export function librariesOf(binary) {
  const binaryOf = (/** @type {string} */ out) =>
    BINARIES.includes(`umber-${out}`) ? `umber-${out}` : 'umber';
  return exported.filter((entry) => !plugins.includes(entry) && binaryOf(entry.out) === binary);
}
