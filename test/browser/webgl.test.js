// GLSL ES in Chromium: WebGL 2 must link what Umber writes, and draw with it what WebGPU draws with the WGSL.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { describe, test } from 'node:test';
import { init, reflect } from '../../dist/index.js';
import * as translator from '../../dist/translate.js';
import { findFiles } from '../../scripts/lib/files.js';
import { ROOT } from '../../scripts/lib/process.js';
import { launchChromium } from '../support/chromium.js';
import { openRepositoryPage } from '../support/repository-page.js';
import { generatedScene, PROGRAMS } from './webgl/programs.js';
import { assertSamePicture, COVER } from './webgl/scene.js';
import { SAMPLES, STAGES } from './webgl/stages.js';
import { TEXTURES } from './webgl/textures.js';

const GENERATED_PROGRAMS = Number(process.env.UMBER_WEBGL_PROGRAMS ?? 8);

await Promise.all([init(), translator.init()]);
const browser = await launchChromium({ webgpu: true });
const opened = await openRepositoryPage(browser);
const inPage = (name, argument) => opened.inPage('two-apis.js', name, argument);
const capabilities = await inPage('capabilities');

function testScene(name, { needs = {}, ...scene }) {
  const missing = Object.entries(needs).find(([api, what]) => !capabilities[api].includes(what));
  test(name, { skip: missing && `this browser lacks ${missing[1]}` }, () => assertSamePicture(inPage, scene));
}

describe('stages', () => {
  for (const [name, scene] of Object.entries(STAGES)) {
    testScene(`${name}, on a canvas`, { ...scene, surface: 'canvas', tolerance: 2 });
    testScene(`${name}, on a texture`, { ...scene, surface: 'texture', tolerance: 0.005 });
  }
  for (const [name, scene] of Object.entries(SAMPLES)) testScene(name, scene);
});

describe('textures', () => {
  for (const [name, scene] of Object.entries(TEXTURES)) testScene(name, scene);
});

describe('programs', () => {
  for (const [name, scene] of Object.entries(PROGRAMS)) testScene(name, scene);
  for (let seed = 1; seed <= GENERATED_PROGRAMS; seed++)
    testScene(`generated program ${seed}`, generatedScene(seed));
});

describe('examples', () => {
  for (const file of findFiles('.', /\.wgsl$/).filter((each) => /^(web\/)?examples\//.test(each))) {
    const written = fs.readFileSync(path.join(ROOT, file), 'utf8');
    // The playground supplies the vertex stage of an example that has none. Some of its examples show errors.
    const code = written.includes('@vertex') ? written : written + COVER;
    const entryPoints = reflect(code).reflection?.entryPoints ?? [];
    const [vertices, fragments] = ['vertex', 'fragment'].map((stage) =>
      entryPoints.filter((each) => each.stage === stage),
    );
    if (file.endsWith('mismatch.wgsl')) continue;
    for (const pair of vertices.flatMap((vertex) => fragments.map((fragment) => [vertex, fragment]))) {
      test(`WebGL links ${pair[0].name} and ${pair[1].name} of ${file}`, async () => {
        const stages = pair.map(({ name }) =>
          translator.translate(code, { target: 'glsl', entryPoint: name }),
        );
        assert.deepEqual(
          stages.flatMap(({ diagnostics }) => diagnostics),
          [],
        );
        await inPage('link', stages);
      });
    }
  }

  test('the example page shows one picture on both', async () => {
    const example = await browser.newPage({ reducedMotion: 'reduce' });
    const pictures = [];
    for (const [api, name] of [
      ['webgpu', 'WebGPU'],
      ['webgl', 'WebGL 2'],
    ]) {
      await example.goto(`${opened.url}examples/two-apis/?api=${api}`);
      await example.getByText(`Drawn with ${name}.`).waitFor();
      pictures.push((await example.locator('canvas').screenshot()).toString('base64'));
    }
    const { colors, differing } = await example.evaluate(async (files) => {
      const [a, b] = await Promise.all(
        files.map(async (file) => {
          const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${file}`)).blob());
          const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
          context.drawImage(image, 0, 0);
          return context.getImageData(0, 0, image.width, image.height).data;
        }),
      );
      const far = a.filter((value, index) => Math.abs(value - b[index]) > 8);
      return { colors: new Set(new Uint32Array(a.buffer)).size, differing: far.length / a.length };
    }, pictures);
    assert.ok(colors > 200, `${colors} colours`);
    assert.ok(differing < 0.001, `${differing} of the channels differ`);
  });
});

describe('the helper', () => {
  const shader = (declaration, color) =>
    JSON.stringify(
      `${COVER} @group(1) @binding(2) ${declaration}; @fragment fn shade() -> @location(0) vec4f { return ${color}; }`,
    );
  const tinted = shader('var<uniform> tint: vec4f', 'tint');

  for (const [mistake, body, name, message] of [
    [
      'a bad shader',
      `createProgram(gl, ${shader('var<uniform> tint: vec4f', 'tnt')})`,
      'ShaderError',
      /vertex shader:\d+:\d+/,
    ],
    [
      'what WebGL lacks',
      `createProgram(gl, ${shader('var t: texture_multisampled_2d<f32>', 'textureLoad(t, vec2(0), 0)')})`,
      'ShaderError',
      /unsupported-by-target/,
    ],
    ['no source', 'createProgram(gl, {})', 'TypeError', /descriptor\.code/],
    [
      'a missing resource',
      `createProgram(gl, ${tinted}).use()`,
      'TypeError',
      /^groups\[1\]\[2\] must be a WebGLBuffer/,
    ],
    [
      'a plain buffer for a storage buffer',
      `createProgram(gl, ${shader('var<storage> tint: vec4f', 'tint')}).use({ groups: [[], { 2: gl.createBuffer() }] })`,
      'TypeError',
      /createStorageBuffer/,
    ],
    ['too many bytes', 'createStorageBuffer(gl, 4).write(new Uint8Array(5))', 'RangeError', /5 bytes/],
    [
      'swapped stages',
      `const p = createProgram(gl, ${tinted}); linkProgram(gl, p.fragment, p.vertex)`,
      'TypeError',
      /^vertex must be/,
    ],
    [
      'two surfaces',
      `const code = ${tinted}; linkProgram(gl, createProgram(gl, code).vertex, createProgram(gl, { code, surface: 'texture' }).fragment)`,
      'TypeError',
      /same 'surface'/,
    ],
    [
      'stages that do not fit',
      `createProgram(gl, { code: ${tinted}, fragment: { code: '@fragment fn f(@location(4) x: vec4f) -> @location(0) vec4f { return x; }' } })`,
      'Error',
      /could not link.*varying_4/s,
    ],
  ]) {
    test(`it explains ${mistake}`, async () => {
      const error = await inPage('errorOf', body);
      assert.equal(error?.name, name);
      assert.match(error.message, message);
    });
  }

  test('it links a program that draws only depth', async () => {
    assert.equal(
      await inPage('errorOf', `createProgram(gl, { code: ${tinted}, fragment: null }).use()`),
      undefined,
    );
  });
});
