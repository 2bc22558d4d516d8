// The JavaScript of dist/. Each function that writes there gives the files that went in.
import fs from 'node:fs';
import path from 'node:path';
import { DIST, EXPORTS, librariesOf, TOOLS } from './exports.js';
import { ROOT } from './process.js';

/** @param {import('esbuild').BuildOptions} options */
async function bundle(options) {
  // It is installed after this module is loaded.
  const { build } = await import('esbuild');
  return build({
    absWorkingDir: ROOT,
    outdir: DIST,
    bundle: true,
    format: 'esm',
    target: 'es2022',
    metafile: true,
    ...options,
  });
}

/** @param {import('esbuild').BuildOptions[]} builds */
async function bundleAll(builds) {
  const results = await Promise.all(builds.map(bundle));
  return results.flatMap(({ metafile }) =>
    Object.values(metafile?.outputs ?? {}).flatMap(({ inputs }) => Object.keys(inputs)),
  );
}

/**
 * The entry points import one another by the package's name, and so share one instance of the core.
 * @param {'.js' | '.cjs'} extension
 * @returns {import('esbuild').Plugin}
 */
function linkEntryPoints(extension) {
  return {
    name: 'link-entry-points',
    setup(build) {
      build.onResolve({ filter: /^umber-wgsl(\/|$)/ }, ({ path: name }) => ({
        path: `./${path.basename(EXPORTS[name.replace('umber-wgsl', '.')]?.default ?? name, '.js')}${extension}`,
        external: true,
      }));
    },
  };
}

/** A bundled CommonJS library still calls `require` for Node's own modules. */
const REQUIRE_FOR_LIBRARIES =
  "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);";

/**
 * unplugin loads one dependency in a way that bundlers do not follow, and finds its loaders in a way that
 * Node has only from 20.11.
 * @type {import('esbuild').Plugin}
 */
const adaptUnplugin = {
  name: 'adapt-unplugin',
  setup(build) {
    build.onLoad({ filter: /unplugin[\\/]dist[\\/]index\.mjs$/ }, ({ path: file }) => ({
      contents: fs
        .readFileSync(file, 'utf8')
        .replaceAll('__require(', 'require(')
        .replaceAll('import.meta.dirname', 'path.dirname(fileURLToPath(import.meta.url))'),
    }));
  },
};

/** The tools load this file from their own folder, when they first meet a script or a page. */
export const SCRIPT_READER = 'scripts.cjs';

/** The Node tools carry their libraries, in chunks that they share and load on demand. */
export function bundleTools() {
  /** @type {import('esbuild').BuildOptions} */
  const forNode = {
    platform: 'node',
    mainFields: ['module', 'main'],
    splitting: true,
    banner: { js: REQUIRE_FOR_LIBRARIES },
  };
  // unplugin names these files to webpack and Rspack.
  const loaders = ['webpack', 'rspack'].map((name) => `${name}/loaders/transform`);
  return bundleAll([
    { ...forNode, entryPoints: TOOLS, plugins: [linkEntryPoints('.js'), adaptUnplugin] },
    {
      ...forNode,
      entryPoints: loaders.map((out) => ({ in: `node_modules/unplugin/dist/${out}.mjs`, out })),
      outExtension: { '.js': '.mjs' },
    },
    {
      platform: 'node',
      mainFields: forNode.mainFields,
      format: 'cjs',
      entryPoints: ['bindings/src/project/hosts/scripts.ts'],
      outExtension: { '.js': '.cjs' },
    },
  ]);
}

/** Jest's simulated browser has neither of the text classes. */
const COMMONJS_PRELUDE = `'use strict';
const { TextDecoder, TextEncoder } = require('node:util');
const moduleUrl = require('node:url').pathToFileURL(__filename).href;`;

/**
 * One file loads faster than many, and bundlers still drop the exports that a user leaves alone. Each also
 * comes as CommonJS, for Jest and for a Node that cannot require a module.
 * @param {string} binary
 * @param {string} core The folder with its glue.
 */
export function bundleLibraries(binary, core) {
  const common = {
    entryPoints: librariesOf(binary),
    alias: { 'emscripten-glue': path.join(core, `${binary}.js`) },
    external: ['node:*'],
  };
  return bundleAll([
    // Short names are parsed sooner. The white space stays, since the comments that guide bundlers would go with it.
    { ...common, plugins: [linkEntryPoints('.js')], minifyIdentifiers: true, minifySyntax: true },
    {
      ...common,
      plugins: [linkEntryPoints('.cjs')],
      format: 'cjs',
      outExtension: { '.js': '.cjs' },
      banner: { js: COMMONJS_PRELUDE },
      define: { 'import.meta.url': 'moduleUrl' },
      supported: { 'dynamic-import': false },
    },
  ]);
}

/** @param {string} source A TypeScript module, whose exports this gives. */
export async function evaluate(source) {
  const { outputFiles } = await bundle({ entryPoints: [source], write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles?.[0]?.text ?? '')}`);
}
