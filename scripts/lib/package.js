// Builds dist/, which is all that the package ships.
import fs from 'node:fs';
import path from 'node:path';
import { buildWasm } from './cmake.js';
import { ROOT, run } from './process.js';
import { installPackages } from './tools.js';

const DIST = path.join(ROOT, 'dist');

/** Each export that has code is built from the source that its declarations come from. */
function entryPoints() {
  const { exports } = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
  return Object.values(exports)
    .filter((entry) => entry.default)
    .map((entry) => ({
      in: entry.types.replace('./dist/types/', 'bindings/src/').replace('.d.ts', '.ts'),
      out: path.basename(entry.default, '.js'),
    }));
}

/**
 * The other entry points import the library by its name, and so share its one instance.
 * @type {import('esbuild').Plugin}
 */
const shareLibrary = {
  name: 'share-library',
  setup(build) {
    build.onResolve({ filter: /^umber-wgsl$/ }, () => ({ path: './index.js', external: true }));
  },
};

/** @param {'Release' | 'Quick'} type */
export async function buildPackage(type) {
  installPackages('.');
  const core = buildWasm(type);
  const { build } = await import('esbuild');

  fs.rmSync(DIST, { recursive: true, force: true });
  // One file loads faster than many, and bundlers still drop the exports that a user leaves alone.
  await build({
    absWorkingDir: ROOT,
    entryPoints: entryPoints(),
    outdir: DIST,
    alias: { 'emscripten-glue': path.join(core, 'umber.js') },
    bundle: true,
    format: 'esm',
    target: 'es2022',
    external: ['node:*'],
    plugins: [shareLibrary],
  });
  fs.copyFileSync(path.join(core, 'umber.wasm'), path.join(DIST, 'umber.wasm'));
  run(path.join(ROOT, 'node_modules/.bin/tsc'), ['--project', 'bindings']);
}
