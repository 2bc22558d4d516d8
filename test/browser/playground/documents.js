import assert from 'node:assert/strict';
import fs from 'node:fs';
import { it } from 'node:test';
import { inflateSync } from 'node:zlib';
import { isGone, linkTo, QUIET, show, shows, visit } from './site.js';

/** What version 1 wrote. Every later release must read it, so add fixtures and never change these. */
const V1 = JSON.parse(fs.readFileSync(new URL('./formats-v1.json', import.meta.url), 'utf8'));

async function sharedState(site) {
  await site.button('Share').click();
  await shows(site.$('.toast'), /link is copied/);
  const link = await site.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, site.page.url());
  const [, payload] = new URL(link).hash.match(/^#v1\.([\w-]+)$/);
  return JSON.parse(inflateSync(Buffer.from(payload, 'base64url')));
}

function assertHolds(actual, expected) {
  for (const [key, value] of Object.entries(expected)) assert.deepEqual(actual[key], value, key);
}

export function documentTests() {
  it('reads a version 1 link, and shares the whole state again', async () => {
    const site = await visit(V1.link);
    await site.hasSource(V1.state.source);
    assertHolds(await sharedState(site), V1.state);
  });

  it('reads a version 1 draft, and leaves alone those that it cannot read', async () => {
    const stored = {
      ...V1.localStorage,
      'umber.draft.new': '{"version":2,"savedAt":9e15}',
      'umber.draft.torn': '{"ver',
    };
    const site = await visit('', { script: `Object.assign(localStorage, ${JSON.stringify(stored)})` });
    assertHolds(await sharedState(site), V1.state);
    assertHolds(await site.page.evaluate(() => ({ ...localStorage })), stored);
  });

  it('says that a link is damaged or too new, and keeps the open shader', async () => {
    const site = await show('const kept = 1;', QUIET);
    const links = [
      [V1.link.slice(0, -3), /damaged/],
      [V1.link.replace(/(?<=^.{60})./, (letter) => (letter === 'A' ? 'B' : 'A')), /damaged/],
      ['#<b>hello</b>', /damaged/],
      [linkTo({ source: 5 }), /damaged/],
      [linkTo({ source: ' '.repeat(9 << 20) }), /damaged/],
      [V1.link.replace('v1', 'v2'), /newer version/],
    ];
    for (const [link, message] of links) {
      await site.page.evaluate((hash) => location.assign(hash), link);
      await shows(site.page.getByRole('alert'), message);
      await site.button('Dismiss').click();
    }
    await site.hasSource('const kept = 1;');
  });

  it("gives a link's unusable settings their defaults", async () => {
    const site = await show('const a = 1;', {
      pane: 'nowhere',
      elements: -1,
      uniforms: { a: 'b' },
      vertices: 6,
    });
    assertHolds(await sharedState(site), { pane: 'preview', elements: 64, uniforms: {}, vertices: 6 });
  });

  it('opens a dropped file as people save them, and saves one', async () => {
    const site = await show('', QUIET);
    await site.drop('wide.wgsl', Buffer.from('\ufeff// é\r\n\r\nconst a = oops;', 'utf16le'));
    await site.hasSource('// é\n\nconst a = oops;');
    await shows(site.$('#editor .cm-lintRange'), /^oops$/);
    await site.drop('picture.bin', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0]));
    await shows(site.page.getByRole('alert'), /picture\.bin is not a text file/);
    await site.drop('PBR_Shader.frag.wgsl', Buffer.from('\ufeffconst b = 1;'));
    await site.hasSource('const b = 1;');
    await isGone(site.$('.toast'));
    const { name, bytes } = await site.download(() => site.keys.press('ControlOrMeta+s'));
    assert.deepEqual([name, `${bytes}`], ['PBR_Shader.frag.wgsl', 'const b = 1;']);
  });
}
