import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { pathToFileURL } from 'node:url';
import { rollup } from 'rollup';
import * as vite from 'vite';
import { compile, init, reflect } from '../../dist/index.js';
import { ROOT } from '../../scripts/lib/process.js';
import { npmProgram } from '../../scripts/lib/tools.js';
import { launchChromium } from '../support/chromium.js';
import { pack, projectWith, succeed } from '../support/install.js';
import { writeFiles } from '../support/scratch.js';
import { MISSPELLED, REPAIRED, VALID } from '../support/shaders.js';

const root = projectWith(pack().tarball, {
  'plugin.js': "export { default } from 'umber-wgsl/vite';",
  'é shader.wgsl': Buffer.from(`\ufeff${VALID.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'all.js': `export { default as code } from './é shader.wgsl';
    export { default as spirv } from './é shader.wgsl?spirv';
    export { default as reflection } from './é shader.wgsl?reflect';`,
  'bad.wgsl': MISSPELLED,
  'bad.js': "export { default } from './bad.wgsl';",
  'raw.js': "export { default } from './bad.wgsl?raw';",
  'latin.wgsl': Buffer.from(VALID, 'latin1'),
  'latin.js': "export { default } from './latin.wgsl';",
  'warned.wgsl': '\ndiagnostic(off, no_such_rule);',
  'warned.js': "export { default } from './warned.wgsl';",
});
const { default: umber } = await import(pathToFileURL(`${root}/plugin.js`));
await init();

const BUNDLERS = {
  async Rollup(entry, plugin, onwarn) {
    const bundle = await rollup({ input: `${root}/${entry}`, plugins: [plugin], onwarn });
    return (await bundle.generate({ format: 'es' })).output;
  },
  async Vite(entry, plugin, onwarn) {
    const build = { write: false, lib: { entry, formats: ['es'] }, rollupOptions: { onwarn } };
    return (await vite.build({ root, logLevel: 'silent', plugins: [plugin], build }))[0].output;
  },
};
const evaluate = ([{ code }]) => import(`data:text/javascript,${encodeURIComponent(code)}`);

for (const [name, bundle] of Object.entries(BUNDLERS)) {
  test(`${name}: imports give the text, the binary and the reflection, and no compiler is bundled`, async () => {
    const options = { constants: { tile: 32 } };
    for (const given of [options, (file) => (file === `${root}/é shader.wgsl` ? options : undefined)]) {
      const output = await bundle('all.js', umber(given));
      assert.deepEqual(
        { ...(await evaluate(output)) },
        { code: VALID, spirv: compile(VALID, options).spirv, reflection: reflect(VALID, options).reflection },
      );
      assert.equal(output.length, 1);
      assert.doesNotMatch(output[0].code, /wasm|WebAssembly|\bimport\b/);
    }
  });

  test(`${name}: an error fails the build at its line, and a warning does not`, async () => {
    await assert.rejects(bundle('bad.js', umber()), (failure) => {
      const { loc, frame } = failure.errors?.[0] ?? failure;
      assert.deepEqual({ ...loc }, { file: `${root}/bad.wgsl`, line: 7, column: 22 });
      assert.match(frame, /7 \|.*datta/);
      return true;
    });
    await assert.rejects(bundle('latin.js', umber()), /U\+FFFD/);
    const warnings = [];
    await bundle('warned.js', umber(), (warning) => warnings.push(warning.loc.line));
    assert.deepEqual(warnings, [2]);
  });
}

test("Vite's own ?raw is left alone", async () => {
  assert.equal((await evaluate(await BUNDLERS.Vite('raw.js', umber()))).default, MISSPELLED);
});

test("an error shows in Vite's overlay, and goes when the shader is mended", async (t) => {
  writeFiles(root, {
    'live.wgsl': MISSPELLED,
    'index.html': `<script type="module">
      import spirv from './live.wgsl?spirv';
      import code from './live.wgsl';
      document.body.innerHTML = '<output>' + spirv.length + ' ' + code.length + '</output>';
    </script>`,
  });
  const server = await vite.createServer({
    root,
    logLevel: 'silent',
    plugins: [umber()],
    server: { host: '127.0.0.1' },
  });
  const browser = await launchChromium();
  t.after(() => browser.close().then(() => server.close()));
  await server.listen();
  const tab = await browser.newPage();
  await tab.goto(server.resolvedUrls.local[0]);
  assert.match(await tab.locator('vite-error-overlay .file').textContent(), /live\.wgsl:7:22/);
  assert.match(await tab.locator('vite-error-overlay .frame').textContent(), /7 \|.*datta/);

  for (const source of [REPAIRED, VALID]) {
    writeFiles(root, { 'live.wgsl': source });
    await tab.locator('output', { hasText: `${compile(source).spirv.length} ${source.length}` }).waitFor();
  }
});

test("the plugin's type suits both bundlers", () => {
  for (const name of ['rollup', 'vite'])
    fs.symlinkSync(`${ROOT}/test/node_modules/${name}`, `${root}/node_modules/${name}`);
  writeFiles(root, {
    'config.ts': `import umber from 'umber-wgsl/vite';
      export const forRollup: import('rollup').Plugin = umber();
      export const forVite: import('vite').Plugin = umber({ features: [] });`,
  });
  succeed(
    npmProgram('tsc'),
    ['--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', 'config.ts'],
    { cwd: root },
  );
});
