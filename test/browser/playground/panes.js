import assert from 'node:assert/strict';
import { it } from 'node:test';
import { compile, init } from '../../../dist/index.js';
import { eventually, show, shows } from './site.js';

const SHADER = `struct Light { power: f32, color: vec3f }
@group(0) @binding(2) var<uniform> light: Light;
@vertex fn place(@location(0) at: vec4f) -> @builtin(position) vec4f {
  return sin(at);
}
@fragment fn paint() -> @location(0) vec4f {
  let level = sqrt(light.power);
  return vec4f(light.color, level);
}`;

export function paneTests() {
  it('SPIR-V: lists the chosen entry point, with its size, time and binary', async () => {
    const site = await show(SHADER, { pane: 'spirv' });
    await shows(site.$('#spirv .cm-content'), /OpEntryPoint Vertex.*OpEntryPoint Fragment/);
    await site.field('Entry point').selectOption('paint');
    await init();
    const { spirv } = compile(SHADER, { entryPoint: 'paint' });
    await shows(
      site.$('#spirv .figures'),
      new RegExp(`^${spirv.byteLength.toLocaleString('en')} bytes · .* ms$`),
    );
    assert.doesNotMatch(await site.$('#spirv .cm-content').textContent(), /Vertex/);
    const { name, bytes } = await site.download(() => site.button('Download').click());
    assert.equal(name, 'paint.spv');
    assert.deepEqual(new Uint32Array(Uint8Array.from(bytes).buffer), spirv);
  });

  it('SPIR-V: links lines both ways', async () => {
    const site = await show(SHADER, { pane: 'spirv', entryPoint: 'paint' });
    await site.clickOn(7, 'level');
    await shows(site.$('#spirv .linked-line'), /Sqrt/);
    await site.$('#spirv .cm-line').filter({ hasText: 'OpCompositeConstruct' }).click();
    await shows(site.$('#editor .linked-line'), /^ {2}return vec4f\(light/);
  });

  it('Reflection: shows bindings, padding and code that WebGPU accepts', async () => {
    const site = await show(SHADER, { pane: 'reflection' });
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
      const module = device.createShaderModule({ code: ${JSON.stringify(SHADER)} });
      const fragment = { module, targets: [{ format: 'rgba8unorm' }] };
      await device.createRenderPipelineAsync({ layout, vertex: { module, buffers: [placeBuffer] }, fragment });
      return LightBytes;
    })()`);
    assert.deepEqual(outcome, { size: 32, offsets: { power: 0, color: 16 } });
  });

  it('Pipeline: checks an edited descriptor, and marks the field at fault', async () => {
    const site = await show(SHADER, { pane: 'pipeline' });
    const verdict = site.$('#pipeline .verdict');
    await shows(verdict, /would create/);
    const buffers = [{ arrayStride: 16, attributes: [{ shaderLocation: 0, offset: 0, format: 'uint32x4' }] }];
    const descriptor = {
      layout: 'auto',
      vertex: { buffers },
      fragment: { targets: [{ format: 'rgba8unorm' }] },
    };
    await site.replaceText(JSON.stringify(descriptor, null, 1), '#pipeline');
    await shows(verdict, /1 problem.*vertex\.buffers\[0\]\.attributes\[0\]\.format/);
    await shows(site.$('#pipeline .cm-lintRange'), /^"uint32x4"$/);
    await verdict.locator('button.place').first().click();
    await shows(site.$('#cursor'), /^3:/);
    for (const text of ['{ "layout": ', '[]', '{ "vertex": 5 }']) {
      await site.replaceText(text, '#pipeline');
      await shows(verdict, /cannot be read|would refuse/);
      await site.button('Reset').click();
      await shows(verdict, /would create/);
    }
  });

  it('Pipeline: follows the features, limits and feature level', async () => {
    const site = await show('enable f16; @compute @workgroup_size(200) fn main() {}', { pane: 'pipeline' });
    const verdict = site.$('#pipeline .verdict');
    await shows(verdict, /would create/);
    await site.field('shader-f16').uncheck();
    await shows(verdict, /would refuse.*f16/);
    await site.field('shader-f16').check();
    await site.field('Feature level').selectOption('compatibility');
    await shows(verdict, /would refuse.*128/);
    await site.field('maxComputeWorkgroupSizeX').fill('200');
    await site.field('maxComputeInvocationsPerWorkgroup').fill('200');
    await shows(verdict, /would create/);
  });

  it('shows markup in a shader or a link as text, everywhere', async () => {
    const markup = '<img src=x id=planted>';
    const descriptor = JSON.stringify({
      layout: 'auto',
      compute: { entryPoint: markup, constants: { [markup]: 1 } },
    });
    const source = `// ${markup}\n@compute @workgroup_size(1) fn main() {} // ${markup}`;
    const site = await show(source, {
      descriptor,
      entryPoint: markup,
      disabledFeatures: [markup],
      pane: 'pipeline',
    });
    await shows(site.$('#pipeline .verdict'), /<img src=x id=planted>/);
    await site.clickOn(2, 'main');
    await site.keys.press('Shift+F12');
    await shows(site.$('#references'), /<img src=x id=planted>/);
    await site.$('#name').fill(markup);
    await site.button('Open').click();
    await shows(site.$('#drafts'), /<img src=x id=planted>/);
    await site.keys.press('Escape');
    await eventually(async () => assert.equal(await site.$('#planted').count(), 0));
  });
}
