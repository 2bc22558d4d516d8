import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { pathToFileURL } from 'node:url';
import glsl from 'vite-plugin-glsl';
import * as editor from '../../dist/editor.js';
import { compile, init, reflect } from '../../dist/index.js';
import * as translator from '../../dist/translate.js';
import { ROOT } from '../../scripts/lib/process.js';
import { npmProgram } from '../../scripts/lib/tools.js';
import { BUNDLERS, evaluate } from '../support/bundlers.js';
import { pack, projectWith, succeed } from '../support/install.js';
import { writeFiles } from '../support/scratch.js';
import { MISSPELLED, REPAIRED, VALID } from '../support/shaders.js';

const importing = (specifier) => `export { default } from './${specifier}';`;
const MAIN = '@compute @workgroup_size(size) fn main() {}\n';
const INCLUDING = `#include "size.wgsl"\n${MAIN}`;

const root = projectWith(pack().tarball, {
  'plugins.js': Object.keys(BUNDLERS)
    .map((name) => `export { default as ${name} } from 'umber-wgsl/${name}';`)
    .join('\n'),
  'é shader.wgsl': Buffer.from(`\ufeff${VALID.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'all.js': `export { default as code } from './é shader.wgsl';
    export { default as spirv } from './é shader.wgsl?spirv';
    export { default as reflection } from './é shader.wgsl?reflect';`,
  'bad.wgsl': MISSPELLED,
  'bad.js': importing('bad.wgsl'),
  'raw.js': importing('bad.wgsl?raw'),
  'url.js': "export default new URL('./bad.wgsl', import.meta.url);",
  'warned.wgsl': '\ndiagnostic(off, no_such_rule);',
  'warned.js': importing('warned.wgsl'),
  'size.wgsl': 'const size = 4;\n',
  'including.wgsl': INCLUDING,
  'including.js': importing('including.wgsl'),
  'mend.cjs': "module.exports = (text) => text.replace('datta', 'data');",

  'app/umber.config.json': JSON.stringify({
    variants: { wide: { defines: { WIDE: true } } },
    groups: [['head.wgsl', 'tail.wgsl']],
    statements: ['step.wgsl'],
    placeholders: ['{NAME}'],
    packages: { engine: null },
  }),
  'app/size.wgsl': '#ifdef WIDE\nconst size = 64;\n#else\nconst size = 4;\n#endif\n',
  'app/main.wgsl': INCLUDING,
  'app/main.js': `export { default as code } from './main.wgsl';
    export { default as narrow } from './main.wgsl?reflect';
    export { default as wide } from './main.wgsl?variant=wide&reflect';`,
  'app/head.wgsl': 'const size = {SIZE};\n',
  'app/tail.wgsl': MAIN,
  'app/pieces.js': `export { default as head } from './head.wgsl';
    export { default as tail } from './tail.wgsl';
    export { default as step } from './step.wgsl';`,
  'app/step.wgsl': 'total += 1;\n',
  'app/macro.wgsl': '#define TWICE (2 * {SIZE})\nconst a = TWICE;',
  'app/macro.js': importing('macro.wgsl'),
  'app/foreign.wgsl': 'import engine::light::gain;\nconst a = gain;',
  'app/foreign.js': importing('foreign.wgsl'),
  'app/holed.js': importing('tail.wgsl?spirv'),
  'app/bad.wgsl': MISSPELLED,
  'app/outer.wgsl': '\n#include "bad.wgsl"\n',
  'app/outer.js': importing('outer.wgsl'),
  'app/unknown.js': importing('main.wgsl?variant=tall'),
});
const plugins = await import(pathToFileURL(`${root}/plugins.js`));
await Promise.all([init(), editor.init(), translator.init()]);

for (const [name, bundler] of Object.entries(BUNDLERS)) {
  const bundle = (entry, options) => bundler(root, entry, [plugins[name](options)]);

  test(`${name}: imports give the text, the binary and the reflection, and no compiler is bundled`, async () => {
    const options = { constants: { tile: 32 } };
    for (const given of [options, (file) => (file === `${root}/é shader.wgsl` ? options : undefined)]) {
      const output = await bundle('all.js', given);
      assert.deepEqual(await evaluate(output), {
        code: VALID,
        spirv: compile(VALID, options).spirv,
        reflection: reflect(VALID, options).reflection,
      });
      assert.doesNotMatch(output.code, /wasm|WebAssembly/);
    }
  });

  test(`${name}: an error fails the build at its line, and a warning does not`, async () => {
    await assert.rejects(bundle('bad.js'), /bad\.wgsl:7:23\n.*7 \|.*datta/);
    await assert.rejects(bundle('including.js'), /umber init/);
    assert.match((await bundle('warned.js')).warnings.join(), /warned\.wgsl:2:/);
  });

  test(`${name}: in a project, imports are expanded, and all that was read is watched`, async () => {
    const output = await bundle('app/main.js');
    const { code, narrow, wide } = await evaluate(output);
    assert.deepEqual(compile(code).spirv, compile(`const size = 4;${MAIN}`).spirv);
    assert.deepEqual(
      [narrow, wide].map(({ entryPoints }) => entryPoints[0].workgroupSize[0]),
      [4, 64],
    );
    const { file, line } = wide.constants[0].span;
    assert.deepEqual([file, line], ['size.wgsl', 2]);
    for (const read of output.watched ? ['size.wgsl', 'umber.config.json'] : []) {
      assert.ok(output.watched.includes(`${root}/app/${read}`), read);
    }
    await assert.rejects(bundle('app/outer.js'), /bad\.wgsl:7:23[^$]*included from here[^$]*outer\.wgsl:2:/);
  });
}

test('the text of a piece stays for the host to join and fill in, but a product needs it whole', async () => {
  const bundle = (entry) => BUNDLERS.rollup(root, entry, [plugins.rollup()]);
  assert.deepEqual(await evaluate(await bundle('app/pieces.js')), {
    head: 'const size = {SIZE};\n',
    tail: MAIN,
    step: 'total += 1;\n',
  });
  // No host could mend these: the macro's text and the import are gone.
  await assert.rejects(bundle('app/macro.js'), /incomplete-shader[^$]*macro\.wgsl:2:11/);
  await assert.rejects(bundle('app/foreign.js'), /incomplete-shader[^$]*foreign\.wgsl:2:11/);
  await assert.rejects(bundle('app/holed.js'), /incomplete-shader[^$]*head\.wgsl:1:14/);
  await assert.rejects(bundle('app/unknown.js'), /no variant 'tall'; it has wide/);
});

test('an import in another language gives each entry point, with what a host must bind', async () => {
  writeFiles(root, {
    'plain.wgsl': VALID,
    'glsl.js': importing('plain.wgsl?glsl'),
    'own.js': importing('plain.wgsl?version=310es&glsl'),
  });
  const bundle = (entry, options) => BUNDLERS.rollup(root, entry, [plugins.rollup(options)]);
  const { ok, diagnostics, requirements, ...main } = translator.translate(VALID, {
    target: 'glsl',
    version: '310 es',
  });
  assert.deepEqual((await evaluate(await bundle('glsl.js', { glsl: { version: '310 es' } }))).default, {
    main,
  });
  assert.deepEqual((await evaluate(await bundle('own.js'))).default, { main });
  await assert.rejects(bundle('glsl.js'), /unsupported-by-target/);
});

test("minify shortens the text, and the reflection keeps the author's names", async () => {
  const { code, reflection } = await evaluate(
    await BUNDLERS.rollup(root, 'all.js', [plugins.rollup({ minify: true })]),
  );
  assert.deepEqual([code, reflection], [editor.minify(VALID).code, reflect(VALID).reflection]);
  const { head } = await evaluate(
    await BUNDLERS.rollup(root, 'app/pieces.js', [plugins.rollup({ minify: true })]),
  );
  assert.equal(head, 'const size = {SIZE};\n');
});

test("Vite's plugin also serves Rollup, and gives it the place of an error", async () => {
  assert.equal((await evaluate(await BUNDLERS.rollup(root, 'all.js', [plugins.vite()]))).code, VALID);
  await assert.rejects(BUNDLERS.rollup(root, 'bad.js', [plugins.vite()]), /\nat \/.*bad\.wgsl:7:22$/);
});

test("Vite's own ?raw is left alone, and naming shaders as assets changes nothing", async () => {
  assert.equal((await evaluate(await BUNDLERS.vite(root, 'raw.js', [plugins.vite()]))).default, MISSPELLED);
  const output = await BUNDLERS.vite(root, 'all.js', [plugins.vite()], { assetsInclude: '**/*.wgsl' });
  assert.equal((await evaluate(output)).code, VALID);
});

test('the text is checked as other plugins leave it', async () => {
  const mend = {
    name: 'mend',
    transform: (code, id) => (id.endsWith('.wgsl') ? code.replace('datta', 'data') : null),
  };
  const spoil = { name: 'spoil', transform: (code, id) => (id.endsWith('.wgsl') ? `${code}\n?` : null) };
  for (const name of ['vite', 'rollup']) {
    assert.equal(
      (await evaluate(await BUNDLERS[name](root, 'bad.js', [plugins[name](), mend]))).default,
      REPAIRED,
    );
    await assert.rejects(
      BUNDLERS[name](root, 'warned.js', [plugins[name](), spoil]),
      /\(after other plugins\):3:1/,
    );
  }
  for (const name of ['webpack', 'rspack']) {
    const rules = [{ test: /\.wgsl$/, loader: `${root}/mend.cjs`, type: 'asset/source' }];
    assert.equal(
      (await evaluate(await BUNDLERS[name](root, 'bad.js', [plugins[name]()], rules))).default,
      REPAIRED,
    );
  }
});

test('a shader in new URL(…) is copied as it is', async () => {
  for (const name of ['webpack', 'rspack']) {
    const { folder } = await BUNDLERS[name](root, 'url.js', [plugins[name]()]);
    assert.equal(fs.readFileSync(`${folder}/bad.wgsl`, 'utf8'), MISSPELLED);
  }
});

test('beside vite-plugin-glsl, its includes are checked, and an error is where the author wrote it', async () => {
  const bundle = (entry) => BUNDLERS.vite(root, entry, [plugins.vite(), glsl()]);
  assert.match((await evaluate(await bundle('including.js'))).default, /^const size = 4;\s*@compute/);
  writeFiles(root, { 'outer.wgsl': '// Gone.\n#include bad.wgsl\n', 'outer.js': importing('outer.wgsl') });
  await assert.rejects(bundle('outer.js'), /bad\.wgsl:7:23/);
});

test("each plugin's type suits its bundler", () => {
  fs.symlinkSync(`${ROOT}/node_modules/esbuild`, `${root}/node_modules/esbuild`);
  for (const name of ['rollup', 'vite', 'webpack', '@rspack']) {
    fs.symlinkSync(`${ROOT}/test/node_modules/${name}`, `${root}/node_modules/${name}`);
  }
  writeFiles(root, {
    'config.ts': `${Object.keys(BUNDLERS)
      .map((name) => `import ${name} from 'umber-wgsl/${name}';`)
      .join('\n')}
      export const a: import('rollup').Plugin[] = [rollup(), vite()];
      export const b: import('vite').Plugin = vite({ features: [], variant: 'wide' });
      export const c: import('webpack').WebpackPluginInstance = webpack();
      export const d: import('@rspack/core').RspackPluginInstance = rspack();
      export const e: import('esbuild').Plugin = esbuild(() => undefined);`,
  });
  succeed(
    npmProgram('tsc'),
    ['--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', 'config.ts'],
    { cwd: root },
  );
});
