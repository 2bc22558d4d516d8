// What the plugin does for Vite alone.
import assert from 'node:assert/strict';
import test, { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import * as vite from 'vite';
import { compile, init } from '../../dist/index.js';
import { launchChromium } from '../support/chromium.js';
import { pack, projectWith } from '../support/install.js';
import { scratchFolder, writeFiles } from '../support/scratch.js';
import { MISSPELLED, REPAIRED, VALID } from '../support/shaders.js';

const root = projectWith(pack().tarball, {
  'plugin.js': "export { default } from 'umber-wgsl/vite';",
  'a.wgsl': VALID,
});
const { default: umber } = await import(pathToFileURL(`${root}/plugin.js`));
await init();
const browser = await launchChromium();
after(() => browser.close());

/** A page that shows the value of `expression`. */
const page = (imports, expression) =>
  `<script type="module">${imports}; document.body.innerHTML = '<output>' + ${expression} + '</output>';</script>`;

async function serve(t, { entries = [], fs } = {}) {
  const config = { root, logLevel: 'silent', plugins: [umber()], optimizeDeps: { entries } };
  const server = await vite.createServer({ ...config, server: { host: '127.0.0.1', fs } });
  t.after(() => server.close());
  await server.listen();
  return server.resolvedUrls.local[0];
}

async function open(t, url) {
  const tab = await browser.newPage();
  t.after(() => tab.close());
  await tab.goto(url);
  return tab;
}

async function build(input, config = {}) {
  const options = { write: false, rollupOptions: { input: `${root}/${input}` } };
  return (await vite.build({ root, logLevel: 'silent', plugins: [umber()], build: options, ...config }))
    .output;
}

test('an error shows in the overlay, and goes when the shader is mended', async (t) => {
  const imports = "import spirv from './live.wgsl?spirv'; import code from './live.wgsl'";
  writeFiles(root, {
    'live.wgsl': MISSPELLED,
    'index.html': page(imports, "spirv.length + ' ' + code.length"),
  });
  const tab = await open(t, await serve(t));
  assert.match(await tab.locator('vite-error-overlay .file').textContent(), /live\.wgsl:7:22/);
  assert.match(await tab.locator('vite-error-overlay .frame').textContent(), /7 \|.*datta/);

  for (const source of [REPAIRED, VALID]) {
    writeFiles(root, { 'live.wgsl': source });
    await tab.locator('output', { hasText: `${compile(source).spirv.length} ${source.length}` }).waitFor();
  }
});

test('the page follows an included file as it appears, breaks and changes', async (t) => {
  writeFiles(root, {
    'app/umber.config.json': '{}',
    'app/main.wgsl': '#include "size.wgsl"\n',
    'app/index.html': page(
      "import reflection from './main.wgsl?reflect'",
      "'size ' + reflection.constants[0].value",
    ),
  });
  const tab = await open(t, `${await serve(t)}app/`);
  await tab.locator('vite-error-overlay .frame', { hasText: 'size.wgsl' }).waitFor();
  for (const [value, selector, hasText] of [
    ['nine', 'vite-error-overlay .frame', 'nine'],
    ['4', 'output', 'size 4'],
    ['5', 'output', 'size 5'],
  ]) {
    writeFiles(root, { 'app/size.wgsl': `const size = ${value};` });
    await tab.locator(selector, { hasText }).waitFor();
  }
});

test('the server gives no shader that it would not give without the plugin', async (t) => {
  const outside = scratchFolder({ 'a.wgsl': VALID });
  writeFiles(root, { 'secret/a.wgsl': VALID });
  const url = await serve(t, { fs: { deny: ['**/secret/**'] } });
  for (const query of ['?import', '?import&spirv', '?import&reflect']) {
    const answers = ['a.wgsl', 'secret/a.wgsl', `@fs${outside}/a.wgsl`].map((path) =>
      fetch(url + path + query),
    );
    assert.deepEqual(
      (await Promise.all(answers)).map(({ status }) => status),
      [200, 403, 403],
      query,
    );
  }
});

test('a dependency can import its own shaders', async (t) => {
  writeFiles(root, {
    'node_modules/effect/package.json': '{ "name": "effect", "version": "1.0.0", "type": "module" }',
    'node_modules/effect/index.js': "export { default } from './effect.wgsl?reflect';",
    'node_modules/effect/effect.wgsl': VALID,
    'effect.html': page("import reflection from 'effect'", 'reflection.overrides[0].name'),
  });
  const tab = await open(t, `${await serve(t, { entries: ['effect.html'] })}effect.html`);
  await tab.locator('output', { hasText: 'tile' }).waitFor();
});

test('a worker can import a shader, whether or not its configuration names the plugin', async () => {
  writeFiles(root, {
    'start.js': "new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });",
    'worker.js': "import spirv from './a.wgsl?spirv'; postMessage(spirv);",
  });
  for (const config of [{}, { worker: { plugins: () => [umber()] } }]) {
    const output = await build('start.js', config);
    const posted = [];
    const { source } = output.find(({ fileName }) => fileName.includes('worker'));
    new Function('postMessage', source)((message) => posted.push(message));
    assert.deepEqual(posted, [compile(VALID).spirv]);
  }
});

test('the binary is in the output only if something loads it', async () => {
  writeFiles(root, {
    'layout.js': "import { pipelineLayout } from 'umber-wgsl'; console.log(pipelineLayout([]));",
    'load.js': "import { init } from 'umber-wgsl'; init();",
    'load-in-worker.js': "new Worker(new URL('./load.js', import.meta.url), { type: 'module' });",
  });
  const binaries = async (input) =>
    (await build(input)).filter(({ fileName }) => fileName.endsWith('.wasm')).length;
  assert.deepEqual(
    [await binaries('layout.js'), await binaries('load.js'), await binaries('load-in-worker.js')],
    [0, 1, 1],
  );
});
