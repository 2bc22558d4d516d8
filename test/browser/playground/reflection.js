import assert from 'node:assert/strict';
import { it } from 'node:test';
import { init, reflect } from '../../../dist/index.js';
import { typedModule } from '../../../dist/typed.js';
import { LIT_SHADER, QUIET, show, shows } from './site.js';

export function reflectionTests() {
  it('shows bindings, padding and code that WebGPU accepts', async () => {
    const site = await show(LIT_SHADER, { pane: 'reflection' });
    await shows(site.$('#reflection td'), /^0\n2\nlight\nLightuniform\nfragment$/);
    const titles = await site.$('.byte-map .bytes').evaluateAll((cells) => cells.map((cell) => cell.title));
    assert.deepEqual(titles, [
      'power: f32, bytes 0 to 3',
      'padding, bytes 4 to 15',
      'color: vec3<f32>, bytes 16 to 27',
      'padding, bytes 28 to 31',
    ]);
    await site.button('Copy').click();
    await shows(site.$('.toast'), /copied/);
    const script = await site.page.evaluate(() => navigator.clipboard.readText());
    const outcome = await site.page.evaluate(`(async () => {
      const device = await (await navigator.gpu.requestAdapter()).requestDevice();
      ${script}
      const module = device.createShaderModule({ code: ${JSON.stringify(LIT_SHADER)} });
      const fragment = { module, targets: [{ format: 'rgba8unorm' }] };
      await device.createRenderPipelineAsync({ layout, vertex: { module, buffers: [placeBuffer] }, fragment });
      return LightBytes;
    })()`);
    assert.deepEqual(outcome, { size: 32, offsets: { power: 0, color: 16 } });
  });

  it('gives each pipeline a layout of its own', async () => {
    const code = `@group(0) @binding(0) var<storage, read_write> written: array<vec4f>;
      @group(0) @binding(0) var<storage> points: array<vec4f>;
      @compute @workgroup_size(1) fn advance() { written[0].x += 1; }
      @vertex fn place() -> @builtin(position) vec4f { return points[0]; }
      @fragment fn paint() -> @location(0) vec4f { return vec4f(); }`;
    const site = await show(code, QUIET);
    await site.button('Copy').click();
    await shows(site.$('.toast'), /is copied\.$/);
    await site.page.evaluate(`(async () => {
      const device = await (await navigator.gpu.requestAdapter()).requestDevice();
      ${await site.page.evaluate(() => navigator.clipboard.readText())}
      const module = device.createShaderModule({ code: ${JSON.stringify(code)} });
      const fragment = { module, targets: [{ format: 'rgba8unorm' }] };
      await device.createComputePipelineAsync({ layout: advanceLayout, compute: { module } });
      await device.createRenderPipelineAsync({ layout: place_paintLayout, vertex: { module }, fragment });
    })()`);

    await site.replaceText(code.replace('return vec4f();', 'return written[0];'));
    await shows(site.$('#reflection .banner'), /No layout fits place with paint/);
    await site.button('Copy').click();
    await shows(site.$('.toast'), /lacks some layouts/);
  });

  it('draws all the padding that it counts, in a large array too', async () => {
    const site = await show('struct Cloud { n: u32, points: array<vec3f, 1000> }', QUIET);
    await shows(site.$('.byte-map figcaption'), /4012 of padding/);
    const titles = await site
      .$('.byte-map :is(.padding, .padded)')
      .evaluateAll((cells) => cells.map(({ title }) => title));
    const drawn = titles.map((title) => {
      const [, from, to, inside] = title
        .replace(/(?<=\d),(?=\d)/g, '')
        .match(/bytes (\d+) to (\d+)(?:, (\d+))?/);
      return Number(inside ?? to - from + 1);
    });
    assert.deepEqual(drawn, [12, 4, 4, 4, 4, 3984]);
  });

  it('shows the typed module', async () => {
    await init();
    const site = await show(LIT_SHADER, QUIET);
    await shows(site.$('.typed-module'), /export declare const code/);
    await site.field('File of the typed module').selectOption('.typed.js');
    await shows(site.$('.typed-module'), /export const code/);
    const stem = await site.$('#name').inputValue();
    const { name, bytes } = await site.download(() => site.button('Download the typed module').click());
    const { js } = typedModule(LIT_SHADER, reflect(LIT_SHADER).reflection, { label: `${stem}.wgsl` });
    assert.deepEqual([name, `${bytes}`], [`${stem}.typed.js`, js]);
  });
}
