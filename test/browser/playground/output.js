import assert from 'node:assert/strict';
import { it } from 'node:test';
import { disassemble } from '../../../dist/disassemble.js';
import * as editor from '../../../dist/editor.js';
import { compile, init } from '../../../dist/index.js';
import * as translator from '../../../dist/translate.js';
import { eventually, LIT_SHADER, show, shows } from './site.js';

export function outputTests() {
  it('lists the chosen entry point, with its size, time and binary', async () => {
    const site = await show(LIT_SHADER, { pane: 'spirv' });
    await shows(site.$('#spirv .cm-content'), /OpEntryPoint Vertex.*OpEntryPoint Fragment/);
    await site.field('Entry point').selectOption('paint');
    await init();
    const { spirv } = compile(LIT_SHADER, { entryPoint: 'paint' });
    await shows(
      site.$('#spirv .figures'),
      new RegExp(`^${spirv.byteLength.toLocaleString('en')} bytes · .* ms$`),
    );
    assert.doesNotMatch(await site.$('#spirv .cm-content').textContent(), /Vertex/);
    const { name, bytes } = await site.download(() => site.button('Download').click());
    assert.equal(name, 'paint.spv');
    assert.deepEqual(new Uint32Array(Uint8Array.from(bytes).buffer), spirv);
  });

  it('links lines both ways', async () => {
    const site = await show(LIT_SHADER, { pane: 'spirv', entryPoint: 'paint' });
    await site.clickOn(7, 'level');
    await shows(site.$('#spirv .linked-line'), /Sqrt/);
    await site.$('#spirv .cm-line').filter({ hasText: 'OpCompositeConstruct' }).click();
    await shows(site.$('#editor .linked-line'), /^ {2}return vec4f\(light/);
  });

  it('lists the instructions of the download, and no others', async () => {
    const site = await show(LIT_SHADER, { pane: 'spirv' });
    const { bytes } = await site.download(() => site.button('Download').click());
    await site.$('#spirv').getByLabel('Copy').click();
    const outline = (text) => text.match(/\bOp[A-Z]\w+|; Bound.*/g);
    await eventually(async () =>
      assert.deepEqual(
        outline(await site.page.evaluate(() => navigator.clipboard.readText())),
        outline(disassemble(bytes).text),
      ),
    );
  });

  it('shows each text target, which marks the source and is marked by it', async () => {
    await Promise.all([translator.init(), editor.init()]);
    const site = await show(LIT_SHADER, { pane: 'spirv', entryPoint: 'paint' });
    const translated = (target) => translator.translate(LIT_SHADER, { target, entryPoint: 'paint' }).code;
    const targets = [
      ['GLSL', /#version 300 es/, 'paint.frag', translated('glsl')],
      ['HLSL', /ps_6/, 'paint.hlsl', translated('hlsl')],
      ['MSL', /metal_stdlib/, 'paint.metal', translated('msl')],
      [
        'Minified WGSL',
        /@fragment fn paint\(\)->/,
        `${await site.$('#name').inputValue()}.min.wgsl`,
        editor.minify(LIT_SHADER).code,
      ],
    ];
    for (const [label, mark, file, code] of targets) {
      await site.clickOn(1, 'Light');
      await site.field('Target').selectOption(label);
      await shows(site.$('#spirv'), mark);
      const { name, bytes } = await site.download(() => site.button('Download').click());
      assert.deepEqual([name, `${bytes}`], [file, code]);
      await site.clickOn(7, 'level');
      const marked = site.$('#spirv :is(.linked-line, .linked-text)').filter({ hasText: 'sqrt' });
      await marked.getByText('sqrt').click();
      await shows(site.$('#editor .linked-line'), /^ {2}let level = sqrt/);
    }
  });

  it('says when GLSL is beyond WebGL 2, and what no version can do', async () => {
    const site = await show('@compute @workgroup_size(1) fn main() {}', { pane: 'spirv', target: 'glsl' });
    await shows(site.$('#spirv'), /WebGL 2 does not run.*#version 310 es/);
    await site.replaceText('enable f16; @compute @workgroup_size(1) fn main() { var half = 1h; }');
    await shows(site.$('#spirv .diagnostic'), /unsupported-by-target/);
  });
}
