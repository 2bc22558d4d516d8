// Is copied into a project that has the package installed, and uses each export that its package.json lists.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const SHADER = `struct Light { color: vec4f }
  @group(0) @binding(0) var<uniform> light: Light;
  @fragment fn shade() -> @location(0) vec4f { return light.color; }`;

const umber = await import('umber-wgsl');
await umber.init();
const { spirv } = umber.compile(SHADER);
const { reflection } = umber.reflect(SHADER);

// test/install/plugin.test.js gives each plugin to its bundler, and manual.test.js gives `webgl` a context.
const isPlugin = (module) => Object.keys(module.default()).length > 0;
const USES = {
  '.': ({ compile }) => compile(SHADER).spirv[0] === 0x07230203,
  './disassemble': ({ disassemble }) => disassemble(spirv).text.includes('OpEntryPoint'),
  './editor': ({ format }) => format('const a=1;').code === 'const a = 1;\n',
  './runtime': ({ bufferType }) => bufferType(reflection, 'Light').size === 16,
  './translate': ({ translate }) => translate(SHADER, { target: 'msl' }).ok,
  './typed': ({ typedModule }) => typedModule(SHADER, reflection).js.includes('bindGroup0'),
  './webgl': ({ createProgram }) => typeof createProgram === 'function',
  ...Object.fromEntries(
    ['vite', 'rollup', 'webpack', 'rspack', 'esbuild'].map((name) => [`./${name}`, isPlugin]),
  ),
};

for (const [subpath, target] of Object.entries(require('umber-wgsl/package.json').exports)) {
  const name = `umber-wgsl${subpath.slice(1)}`;
  if (target.types) assert.ok(fs.existsSync(`node_modules/umber-wgsl/${target.types}`), target.types);
  if (name.endsWith('.json')) assert.ok(require(name), name);
  if (name.endsWith('.wasm')) assert.ok(WebAssembly.validate(fs.readFileSync(require.resolve(name))), name);
  if (!target.default) continue;
  const copies = [await import(name)];
  if (target.require) copies.push(require(`./node_modules/umber-wgsl/${target.require.default}`));
  for (const module of copies) {
    await module.init?.();
    assert.ok(USES[subpath](module), name);
  }
}
