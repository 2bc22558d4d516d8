// Builds dist/, which is all that the package ships.
import fs from 'node:fs';
import path from 'node:path';
import { buildWasm } from './cmake.js';
import { ROOT, run } from './process.js';
import { installPackages, npmProgram } from './tools.js';

const DIST = path.join(ROOT, 'dist');
export const COMMAND = path.join(DIST, 'command.js');

/** @type {Record<string, { types?: string, default?: string }>} */
const EXPORTS = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8')).exports;

/** @param {string} types An export is built from the source that its declarations come from. */
function sourceOf(types) {
  return path.join(ROOT, types.replace('./dist/types/', 'bindings/src/'));
}

function entryPoints() {
  const exported = Object.values(EXPORTS).flatMap(({ types, default: code }) =>
    types && code
      ? [{ in: sourceOf(types).replace(/\.d\.ts$/, '.ts'), out: path.basename(code, '.js') }]
      : [],
  );
  return [...exported, { in: 'bindings/src/command/main.ts', out: path.basename(COMMAND, '.js') }];
}

/** @param {string} entry */
const binaryOf = (entry) => (entry === 'editor' ? 'umber-editor' : 'umber');

/**
 * The entry points import one another by the package's name, and so share one instance of the core.
 * @type {import('esbuild').Plugin}
 */
const linkEntryPoints = {
  name: 'link-entry-points',
  setup(build) {
    build.onResolve({ filter: /^umber-wgsl(\/|$)/ }, ({ path: name }) => ({
      path: EXPORTS[name.replace('umber-wgsl', '.')]?.default?.replace('./dist/', './'),
      external: true,
    }));
  },
};

function writeDeclarations() {
  // Checking the types is left to the linter.
  run(npmProgram('tsc'), ['--project', 'bindings', '--noCheck']);
  for (const { types, default: code } of Object.values(EXPORTS)) {
    if (types && !code) fs.copyFileSync(sourceOf(types), path.join(ROOT, types));
  }
  for (const internal of ['command', 'files'])
    fs.rmSync(path.join(DIST, 'types', internal), { recursive: true });
}

/** @param {'Release' | 'Quick'} type */
export async function buildPackage(type) {
  installPackages('.');
  await bundlePackage(buildWasm(type));
}

/** @param {string} core The folder with the binaries and their glue. */
export async function bundlePackage(core) {
  const { build } = await import('esbuild');

  fs.rmSync(DIST, { recursive: true, force: true });
  for (const binary of ['umber', 'umber-editor']) {
    // One file loads faster than many, and bundlers still drop the exports that a user leaves alone.
    await build({
      absWorkingDir: ROOT,
      entryPoints: entryPoints().filter((entry) => binaryOf(entry.out) === binary),
      outdir: DIST,
      alias: { 'emscripten-glue': path.join(core, `${binary}.js`) },
      bundle: true,
      format: 'esm',
      target: 'es2022',
      external: ['node:*'],
      plugins: [linkEntryPoints],
    });
    fs.writeFileSync(path.join(DIST, `${binary}.wasm`), fs.readFileSync(path.join(core, `${binary}.wasm`)));
    fs.copyFileSync(path.join(ROOT, 'bindings/wasm/umber.d.wasm.ts'), path.join(DIST, `${binary}.d.wasm.ts`));
  }
  writeDeclarations();
}
