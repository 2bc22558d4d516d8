import assert from 'node:assert/strict';
import { it } from 'node:test';
import { eventually, isGone, QUIET, show, shows } from './site.js';

const SHADER = `struct Light { power: f32, color: vec3f }
const scale = 6 * 7;
@group(0) @binding(0) var<uniform> light: Light;
fn lit() -> vec3f {
  let level = light.power * scale;
  return mix(light.color, vec3f(level), level);
}`;

export function editorTests() {
  it('highlights WGSL, with nested comments', async () => {
    const { $ } = await show('/* a /* b */ fn */ @must_use fn f() -> f32 { return 0x1p4f; }', QUIET);
    const tokens = (kind) => $(`#editor .token-${kind}`).allTextContents();
    assert.deepEqual(await tokens('comment'), ['/* a /* b */ fn */']);
    assert.deepEqual(await tokens('keyword'), ['fn', 'return']);
    assert.deepEqual(await tokens('attribute'), ['@must_use']);
    assert.deepEqual(await tokens('number'), ['0x1p4f']);
  });

  it('reports a mistake as it is typed, jumps to it and fixes it in one click', async () => {
    const site = await show('', QUIET);
    await site.replaceText('const radius = 1;\nconst area = radios * 2;');
    await shows(site.$('#editor .cm-lintRange-error'), /^radios$/);
    await shows(site.$('#verdict'), /^1 error$/);
    await site.$('#problems .place').first().click();
    assert.equal(await site.page.evaluate(() => getSelection().toString()), 'radios');
    await site.$('#problems .fixes button').first().click();
    await site.hasSource('const radius = 1;\nconst area = radius * 2;');
    await shows(site.$('#verdict'), /Valid/);
  });

  it('goes to a problem and fixes it by keyboard', async () => {
    const site = await show('const radius = 1;\nconst area = radios;', QUIET);
    await site.$('#editor .cm-content').focus();
    await site.keys.press('F8');
    await site.keys.press('ControlOrMeta+.');
    await site.hasSource('const radius = 1;\nconst area = radius;');
  });

  it('keeps the line being typed in view when the problem list opens', async () => {
    const site = await show('\n'.repeat(100), QUIET);
    await site.$('#editor .cm-content').focus();
    await site.keys.press('ControlOrMeta+End');
    await site.keys.type('1');
    await shows(site.$('#verdict'), /error/);
    await site.showsActiveLine();
  });

  it("jumps to a note's place", async () => {
    const { $ } = await show('\nconst twice = 1;\nconst twice = 2;', QUIET);
    await $('#problems .notes button').click();
    await shows($('#cursor'), /^2:/);
  });

  it('shows values, layouts and overloads on hover', async () => {
    const site = await show(SHADER, QUIET);
    const hover = async (line, word, pattern) => {
      await site.page.mouse.move(...(await site.pointAt(line, word)));
      await shows(site.$('.hover'), pattern);
    };
    await hover(2, 'scale', /42/);
    await hover(3, 'Light', /32 bytes, aligned to 16.*1612color/);
    await hover(6, 'mix', /overloads.*mix\(/);
    await site.clickOn(5, 'level');
    await site.keys.press('ControlOrMeta+i');
    await shows(site.$('.hover'), /level: f32/);
    await site.keys.press('Escape');
    await isGone(site.$('.hover'));
  });

  it('goes to a definition, lists references and renames', async () => {
    const site = await show(SHADER, QUIET);
    await site.clickOn(6, 'level');
    await site.keys.press('F12');
    await shows(site.$('#cursor'), /^5:12$/);
    await site.keys.press('F2');
    await site.field('New name').fill('light');
    await site.keys.press('Enter');
    await shows(site.$('.rename [role=alert]'), /light/);
    await site.hasValue('New name', 'light');
    await site.hasSource(SHADER);

    await site.field('New name').fill('glow');
    await site.keys.press('Enter');
    await site.hasSource(SHADER.replaceAll('level', 'glow'));
    await isGone(site.$('.rename, .toast[role=alert]'));
    await site.keys.press('Shift+F12');
    await shows(site.$('#references .position'), /^5:7\n6:33\n6:40$/);
  });

  it('completes members and shows parameters in half-typed text', async () => {
    const site = await show(SHADER, QUIET);
    await site.clickOn(5, 'let');
    await site.keys.press('End');
    await site.keys.type('\nlet x = clamp(light.');
    await shows(site.$('.cm-completionLabel'), /^power\ncolor$/);
    await site.$('.cm-completionLabel').first().click();
    await site.keys.type(', ');
    await shows(site.$('.signature mark'), /^low/);
    await shows(site.$('#editor .cm-activeLine'), /^ {2}let x = clamp\(light\.power, \)$/);
  });

  it("evaluates an expression with the shader's constants", async () => {
    const site = await show(SHADER, QUIET);
    await site.tab('Evaluate').click();
    await site.field('Constant expression').fill('vec2u(scale, 1) * 2');
    await shows(site.$('#evaluation'), /84u?, 2u?/);
    await site.field('Constant expression').fill('nowhere');
    await shows(site.$('#evaluation'), /nowhere/);
  });

  it('in 5,000 lines, draws only those in view and checks off the page', async () => {
    const lines = Array.from(
      { length: 5000 },
      (_, index) => `fn times${index}(x: f32) -> f32 { return x * ${index}; }`,
    );
    const site = await show(lines.join('\n'), QUIET);
    await site.$('#editor .cm-content').focus();
    await site.keys.press('ControlOrMeta+End');
    await site.keys.type('\nconst last = missing;');
    await shows(site.$('#problems .position'), /^5001:14/);
    await eventually(async () => assert.ok((await site.$('#editor .cm-line').count()) < 200));
    assert.equal(site.page.workers().length, 1);
  });
}
