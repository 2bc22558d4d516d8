// Builds dist/, which is all that the package ships.
import fs from 'node:fs';
import path from 'node:path';
import { buildWasm } from './cmake.js';
import { ROOT, run } from './process.js';
import { installPackages } from './tools.js';

const DIST = path.join(ROOT, 'dist');

/** @param {'Release' | 'Quick'} type */
export async function buildPackage(type) {
  installPackages('.');
  const core = buildWasm(type);
  const { build } = await import('esbuild');

  fs.rmSync(DIST, { recursive: true, force: true });
  // One file loads faster than many, and bundlers still drop the exports that a user leaves alone.
  await build({
    absWorkingDir: ROOT,
    entryPoints: ['bindings/js/index.ts'],
    outdir: DIST,
    alias: { 'emscripten-glue': path.join(core, 'umber.js') },
    bundle: true,
    format: 'esm',
    target: 'es2022',
  });
  fs.copyFileSync(path.join(core, 'umber.wasm'), path.join(DIST, 'umber.wasm'));
  run(path.join(ROOT, 'node_modules/.bin/tsc'), ['--project', 'bindings']);
}
