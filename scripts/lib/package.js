// Builds dist/, which is all that the package ships.
import fs from 'node:fs';
import path from 'node:path';
import { buildWasm } from './cmake.js';
import { findFiles } from './files.js';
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

const BINARIES = findFiles('bindings/wasm/binaries', /\.cpp$/).map((file) => path.basename(file, '.cpp'));

/** @param {{ out: string }} entry It has the library's binary, unless one is named after it. */
const binaryOf = ({ out }) => (BINARIES.includes(`umber-${out}`) ? `umber-${out}` : 'umber');

/** @param {{ in: string }} entry */
const isNodeTool = (entry) =>
  /\bsrc[\\/](command|vite|plugin)[\\/]/.test(path.relative(ROOT, path.resolve(ROOT, entry.in)));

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

/** A bundled CommonJS library still calls `require` for Node's own modules. */
const REQUIRE_FOR_LIBRARIES =
  "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);";

function writeDeclarations() {
  // Checking the types is left to the linter.
  run(npmProgram('tsc'), ['--project', 'bindings', '--noCheck']);
  for (const { types, default: code } of Object.values(EXPORTS)) {
    if (types && !code) fs.copyFileSync(sourceOf(types), path.join(ROOT, types));
  }
  for (const internal of ['command', 'driver', 'files', 'project'])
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
  /** @type {import('esbuild').BuildOptions} */
  const common = {
    absWorkingDir: ROOT,
    outdir: DIST,
    bundle: true,
    format: 'esm',
    target: 'es2022',
    plugins: [linkEntryPoints],
  };
  // The Node tools carry their libraries, in chunks that they share and load on demand.
  await build({
    ...common,
    entryPoints: entryPoints().filter(isNodeTool),
    platform: 'node',
    mainFields: ['module', 'main'],
    splitting: true,
    banner: { js: REQUIRE_FOR_LIBRARIES },
  });
  for (const binary of BINARIES) {
    // One file loads faster than many, and bundlers still drop the exports that a user leaves alone.
    await build({
      ...common,
      entryPoints: entryPoints().filter((entry) => !isNodeTool(entry) && binaryOf(entry) === binary),
      alias: { 'emscripten-glue': path.join(core, `${binary}.js`) },
      external: ['node:*'],
    });
    fs.writeFileSync(path.join(DIST, `${binary}.wasm`), fs.readFileSync(path.join(core, `${binary}.wasm`)));
    fs.copyFileSync(path.join(ROOT, 'bindings/wasm/umber.d.wasm.ts'), path.join(DIST, `${binary}.d.wasm.ts`));
  }
  writeDeclarations();
}
