import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { SCRIPT_READER } from '../../scripts/lib/bundles.js';
import { DIST } from '../../scripts/lib/exports.js';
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
  fs.copyFileSync(path.join(DIST, SCRIPT_READER), path.join(path.dirname(outfile), SCRIPT_READER));
  return import(pathToFileURL(outfile));
}
