import assert from 'node:assert/strict';
import fs from 'node:fs';
import test, { after } from 'node:test';
import { promisify } from 'node:util';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import webpack from 'webpack';
import { launchChromium } from '../support/chromium.js';
import { pack, projectWith } from '../support/install.js';
import { serve } from '../support/server.js';
import { SPIRV_MAGIC, VALID } from '../support/shaders.js';

const STRICT_POLICY = {
  'content-security-policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
};
const INSTALLED = '/node_modules/umber-wgsl/dist/index.js';

const page = (script) => `<!doctype html><script type="module" src="${script}"></script>`;
const compiling = (from, report, initArguments = '') => `import { init, compile } from '${from}';
  init(${initArguments}).then(() => compile(${JSON.stringify(VALID)}).spirv[0]).catch(String).then((result) => ${report});`;
const SHOW = '{ document.title = result; }';

const root = projectWith(pack().tarball, {
  'index.html': page('/main.js'),
  'main.js': compiling('umber-wgsl', SHOW),
  'hosted.js': `import wasm from 'umber-wgsl/umber.wasm';\n${compiling('umber-wgsl', SHOW, '{ wasm }')}`,
  'plain.html': page('plain.js'),
  'plain.js': compiling(INSTALLED, SHOW),
  'worker.html': page('start-worker.js'),
  'start-worker.js': `new Worker('worker.js', { type: 'module' }).onmessage = ({ data: result }) => ${SHOW};`,
  'worker.js': compiling(INSTALLED, 'postMessage(result)'),
});
const browser = await launchChromium();
after(() => browser.close());

async function assertCompilesAt(url) {
  const tab = await browser.newPage();
  const errors = [];
  tab.on('pageerror', (error) => errors.push(error.message));
  await tab.goto(url);
  await tab
    .locator('title')
    .waitFor({ state: 'attached', timeout: 60_000 })
    .catch(() => errors.push('no result'));
  assert.deepEqual([await tab.title(), errors], [`${SPIRV_MAGIC}`, []]);
  await tab.close();
}

/** Every page is served under the strict policy. */
async function assertCompilesFrom(folder, name, files) {
  const server = await serve(folder, { headers: STRICT_POLICY, files });
  await assertCompilesAt(server.url + name).finally(server.close);
}

test('a plain module script', () => assertCompilesFrom(root, 'plain.html'));

test('a worker', () => assertCompilesFrom(root, 'worker.html'));

test('a Vite build, which has nothing to warn of', async () => {
  const warnings = [];
  const customLogger = { ...vite.createLogger('silent'), warn: (message) => warnings.push(message) };
  await vite.build({ root, logLevel: 'warn', customLogger, build: { outDir: 'vite' } });
  assert.deepEqual(warnings, []);
  await assertCompilesFrom(`${root}/vite`, '');
});

test("Vite's development server", async (t) => {
  const optimizeDeps = { entries: ['index.html'] };
  const server = await vite.createServer({
    root,
    logLevel: 'silent',
    optimizeDeps,
    server: { host: '127.0.0.1' },
  });
  t.after(() => server.close());
  await server.listen();
  await assertCompilesAt(server.resolvedUrls.local[0]);
});

test('a webpack build, which has nothing to warn of', async () => {
  const output = { path: `${root}/webpack` };
  const stats = await promisify(webpack)({
    context: root,
    entry: './main.js',
    mode: 'production',
    output,
    performance: false,
  });
  assert.deepEqual([...stats.compilation.errors, ...stats.compilation.warnings], []);
  assert.equal(fs.readdirSync(output.path).filter((name) => name.endsWith('.wasm')).length, 1);
  await assertCompilesFrom(output.path, '', { '/index.html': page('main.js') });
});

test('an esbuild build, which is told of the binary', async () => {
  for (const format of ['esm', 'iife']) {
    const outdir = `${root}/esbuild-${format}`;
    const loader = { '.wasm': 'file' };
    await esbuild.build({
      entryPoints: [`${root}/hosted.js`],
      bundle: true,
      format,
      outdir,
      loader,
      logLevel: 'error',
    });
    await assertCompilesFrom(outdir, '', { '/index.html': page('hosted.js') });
  }
});
