import assert from 'node:assert/strict';
import { it } from 'node:test';
import { eventually, fragment, LIT_SHADER, show, shows } from './site.js';

const descriptorOf = async (site) => (await site.$('#pipeline .cm-line').allTextContents()).join('\n');

/** Runs in the page. */
async function isCreated([text, code]) {
  window.referee ??= await (await navigator.gpu.requestAdapter()).requestDevice();
  const device = window.referee;
  const descriptor = JSON.parse(text);
  device.pushErrorScope('validation');
  const module = device.createShaderModule({ code });
  for (const stage of ['vertex', 'fragment', 'compute'])
    if (descriptor[stage]) descriptor[stage].module = module;
  if (descriptor.layout !== 'auto') {
    const bindGroupLayouts = descriptor.layout.bindGroupLayouts.map((group) =>
      device.createBindGroupLayout(group),
    );
    descriptor.layout = device.createPipelineLayout({ bindGroupLayouts });
  }
  device[descriptor.compute ? 'createComputePipeline' : 'createRenderPipeline'](descriptor);
  return (await device.popErrorScope()) === null;
}

async function assertVerdict(site, code, expected) {
  await shows(site.$('#pipeline .verdict .banner'), expected ? /would create/ : /would refuse/);
  assert.equal(await site.page.evaluate(isCreated, [await descriptorOf(site), code]), expected, code);
}

export function pipelineTests() {
  it('checks an edited descriptor, and marks the field at fault', async () => {
    const site = await show(LIT_SHADER, { pane: 'pipeline' });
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

  it('follows the features, limits and feature level', async () => {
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

  it('gives the verdict of a real device', async () => {
    const target = (format) =>
      JSON.stringify({ layout: 'auto', vertex: {}, fragment: { targets: [{ format }] } });
    const vertex = '@vertex fn place() -> @builtin(position) vec4f { return vec4f(); }';
    const paint = '@fragment fn paint() -> @location(0) vec4f { return vec4f(); }';
    const cases = [
      [LIT_SHADER, null, true],
      [vertex, null, true],
      [paint, null, false],
      [vertex + fragment('uv, 1'), null, false],
      [vertex + paint, target('rgba16float'), true],
      [vertex + paint, target('rgba8uint'), false],
      ['override n: u32; @compute @workgroup_size(n) fn main() {}', null, true],
      ['@compute @workgroup_size(300) fn main() {}', null, false],
    ];
    for (const [code, descriptor, expected] of cases) {
      await assertVerdict(await show(code, { pane: 'pipeline', descriptor }), code, expected);
    }
  });

  it('refuses while the shader has errors, or lacks the vertex stage that it offers', async () => {
    const site = await show(fragment('uv, 1'), { pane: 'pipeline' });
    await site.button('Add it to the shader').click();
    await shows(site.$('#editor'), /@vertex/);
    const code = (await site.$('#editor .cm-line').allTextContents()).join('\n');
    await assertVerdict(site, code, true);
    await site.replaceText(`${code} oops`);
    await assertVerdict(site, `${code} oops`, false);
  });

  it('undoes a reset, and marks where the JSON goes wrong', async () => {
    const descriptor = '{ "layout": "auto" "vertex": {} }';
    const site = await show(LIT_SHADER, { pane: 'pipeline', descriptor });
    await shows(site.$('#pipeline .cm-lintRange'), /^"$/);
    for (const undo of [
      () => site.button('Undo reset').click(),
      () => site.$('#pipeline .cm-content').press('ControlOrMeta+z'),
    ]) {
      await site.button('Reset').click();
      await shows(site.$('#pipeline .verdict'), /would create/);
      await undo();
      await eventually(async () => assert.equal(await descriptorOf(site), descriptor));
      await shows(site.$('#pipeline .verdict'), /cannot be read/);
    }
  });

  it('suggests a vertex format for a type, and gives no verdict for an impossible limit', async () => {
    const buffers = [{ arrayStride: 16, attributes: [{ shaderLocation: 0, offset: 0, format: 'vec3f' }] }];
    const descriptor = JSON.stringify({ layout: 'auto', vertex: { buffers } });
    const site = await show(LIT_SHADER, { pane: 'pipeline', descriptor });
    for (const value of ['-1', '1.5']) {
      await shows(site.$('#pipeline .verdict'), /did you mean float32x3/);
      await site.field('maxBindGroups').fill(value);
      await shows(site.$('#pipeline .verdict'), /maxBindGroups must be a whole number/);
      await site.field('maxBindGroups').fill('');
    }
  });
}
