// Each bundler behind one call: `bundle(root, entry, plugins)` gives `{ code, warnings, watched }`, or throws
// an error whose message is all that the bundler would print.
import fs from 'node:fs';
import { promisify } from 'node:util';
import { rspack } from '@rspack/core';
import * as esbuild from 'esbuild';
import { rollup } from 'rollup';
import * as vite from 'vite';
import webpack from 'webpack';
import { scratchFolder } from './scratch.js';

const described = ({ message, frame = '', loc }) =>
  `${message}\n${frame}\nat ${loc?.file}:${loc?.line}:${loc?.column}`;

function rethrow(failure) {
  throw new Error(described(failure.errors?.[0] ?? failure));
}

async function withWebpackLike(compile, root, entry, plugins, rules = []) {
  const path = scratchFolder();
  const stats = await promisify(compile)({
    context: root,
    entry: `./${entry}`,
    mode: 'none',
    plugins,
    module: { rules },
    experiments: { outputModule: true },
    output: {
      path,
      filename: 'out.js',
      module: true,
      library: { type: 'module' },
      assetModuleFilename: '[name][ext]',
    },
  });
  const { errors, warnings } = stats.toJson({ all: false, errors: true, warnings: true });
  if (errors.length > 0) throw new Error(errors.map(({ message }) => message).join('\n'));
  return {
    code: fs.readFileSync(`${path}/out.js`, 'utf8'),
    warnings: warnings.map(({ message }) => message),
    watched: [...stats.compilation.fileDependencies],
    folder: path,
  };
}

export const BUNDLERS = {
  async vite(root, entry, plugins, config = {}) {
    const warnings = [];
    const rollupOptions = { onwarn: (warning) => warnings.push(described(warning)) };
    const build = { write: false, lib: { entry, formats: ['es'] }, rollupOptions };
    const [{ output }] = await vite
      .build({ root, logLevel: 'silent', plugins, build, ...config })
      .catch(rethrow);
    return { code: output[0].code, warnings };
  },

  async rollup(root, entry, plugins) {
    const warnings = [];
    const onwarn = (warning) => warnings.push(described(warning));
    const bundle = await rollup({ input: `${root}/${entry}`, plugins, onwarn }).catch(rethrow);
    return {
      code: (await bundle.generate({ format: 'es' })).output[0].code,
      warnings,
      watched: bundle.watchFiles,
    };
  },

  webpack: (...args) => withWebpackLike(webpack, ...args),
  rspack: (...args) => withWebpackLike(rspack, ...args),

  async esbuild(root, entry, plugins) {
    const options = {
      entryPoints: [`${root}/${entry}`],
      bundle: true,
      format: 'esm',
      write: false,
      logLevel: 'silent',
    };
    const { outputFiles, warnings } = await esbuild.build({ ...options, plugins });
    return { code: outputFiles[0].text, warnings: warnings.map(({ text }) => text) };
  },
};

/** The exports of a bundle. */
export async function evaluate({ code }) {
  return { ...(await import(`data:text/javascript,${encodeURIComponent(code)}`)) };
}
