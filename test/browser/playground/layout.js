import assert from 'node:assert/strict';
import { it } from 'node:test';
import { eventually, linkTo, show, shows, visit } from './site.js';

const SHADER = `struct Tint { aRatherLongNameForAMember: vec4f }
@group(0) @binding(0) var<uniform> tint: Tint;
@fragment fn main() -> @location(0) vec4f { return tint.aRatherLongNameForAMember; }`;

export function layoutTests() {
  it("follows the system's theme, and remembers another choice", async () => {
    const site = await visit(linkTo({ source: '', pane: 'reflection' }), { colorScheme: 'dark' });
    const isDark = () =>
      site.page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)) < 128);
    assert.equal(await isDark(), true);
    await site.button('Switch theme').click();
    await site.page.reload();
    await site.ready();
    assert.equal(await isDark(), false);
  });

  it('works by keyboard, and lets the focus out of the editor', async () => {
    const site = await show(SHADER, { pane: 'pipeline' });
    const focused = () =>
      site.page.evaluate(() => document.activeElement.id || document.activeElement.ariaLabel);
    await site.keys.press('Alt+2');
    await site.keys.press('ArrowRight');
    assert.equal(await focused(), 'reflection-tab');
    assert.ok(await site.$('#reflection').isVisible());
    await site.keys.press('Shift+Tab');
    await site.keys.press('ArrowLeft');
    assert.equal(await site.$('#splitter').getAttribute('aria-valuenow'), '53');
    await site.keys.press('ArrowRight');
    await site.keys.press('Alt+0');
    assert.equal(await focused(), 'WGSL source');
    await site.keys.press('Escape');
    await site.keys.press('Tab');
    assert.equal(await focused(), 'problems-tab');
    await site.keys.press('ControlOrMeta+o');
    await site.keys.press('Tab');
    await site.keys.press('Enter');
    await eventually(async () => assert.equal(await site.$('#name').inputValue(), 'Dunes'));
  });

  it('on a phone shows one pane at a time, and none is wider than the screen', async () => {
    const phone = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
    const site = await visit(linkTo({ source: SHADER }), phone);
    const panes = {
      Preview: /Controls/,
      Output: /bytes/,
      Pipeline: /would refuse/,
      Reflection: /Bindings/,
    };
    for (const [name, content] of Object.entries(panes)) {
      await site.tab(name).tap();
      await shows(site.$('.pane:visible'), content);
      assert.equal(await site.$('#editor').isVisible(), false);
      const widths = await site
        .$('#header, #pane-tabs, .pane:visible')
        .evaluateAll((all) => all.map((e) => e.scrollWidth));
      assert.ok(Math.max(...widths) <= 320, `${name}: ${widths}`);
    }
    await site.button('main').tap();
    assert.ok(await site.$('#editor').isVisible());
    await site.replaceText('const a = b; const c = d;');
    await shows(site.$('#verdict'), /2 errors/);
    const widths = await site
      .$('body, #drawer-bar, #pane-tabs')
      .evaluateAll((all) => all.map((e) => e.scrollWidth));
    assert.ok(Math.max(...widths) <= 320, `Code: ${widths}`);
  });
}
