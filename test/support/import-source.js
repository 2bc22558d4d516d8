import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { ROOT } from '../../scripts/lib/process.js';
import { scratchFolder } from './scratch.js';

/** Imports a TypeScript module that the package does not export. */
export async function importSource(file) {
  const outfile = path.join(scratchFolder(), 'module.mjs');
  await build({
    entryPoints: [path.join(ROOT, file)],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    mainFields: ['module', 'main'],
  });
  return import(pathToFileURL(outfile));
}
