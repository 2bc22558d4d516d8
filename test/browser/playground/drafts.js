import assert from 'node:assert/strict';
import { it } from 'node:test';
import { eventually, isGone, linkTo, openTab, QUIET, shows, visit } from './site.js';

/** `expected` has each draft as "name: source". */
const hasDrafts = (site, expected) =>
  eventually(async () => {
    const records = await site.page.evaluate(() => Object.entries(localStorage));
    const states = records
      .filter(([key]) => key.startsWith('umber.draft.'))
      .map(([, text]) => JSON.parse(text).state);
    assert.deepEqual(states.map(({ name, source }) => `${name}: ${source}`).sort(), expected);
  });

async function twoTabs(options) {
  const a = await visit(linkTo({ source: '', name: 'Mine', ...QUIET }), options);
  await a.replaceText('// 1');
  await hasDrafts(a, ['Mine: // 1']);
  const b = await openTab(a.page.context());
  await b.hasSource('// 1');
  return [a, b];
}

export function draftTests() {
  it('keeps a draft through a reload and a link', async () => {
    const site = await visit(linkTo({ source: '', name: 'Mine', ...QUIET }));
    await site.replaceText('// mine');
    await site.page.reload();
    await site.hasSource('// mine');
    await site.page.evaluate((hash) => location.assign(hash), linkTo({ source: '// theirs', ...QUIET }));
    await site.hasSource('// theirs');
    await site.replaceText('// edited');
    await site.openFromLibrary('Mine');
    await site.hasSource('// mine');
    await hasDrafts(site, ['Mine: // mine', 'Untitled: // edited']);
  });

  it('lets two tabs follow each other through edits, a deletion and its undoing', async () => {
    const [a, b] = await twoTabs();
    await b.button('Open').click();
    await a.replaceText('// 2');
    await b.hasSource('// 2');
    await b.button('Delete Mine').click();
    await shows(a.$('#saved'), /^Deleted$/);
    await a.tab('Pipeline').click();
    await a.page.reload();
    await shows(a.$('#saved'), /^Deleted$/);
    await hasDrafts(a, []);

    await b.button('Undo').click();
    await shows(a.$('#saved'), /^Saved$/);
    await hasDrafts(a, ['Mine: // 2']);
    await b.keys.press('Escape');
    await b.replaceText('// 3');
    await a.hasSource('// 3');
    await hasDrafts(a, ['Mine: // 3']);
  });

  it('makes a copy, named as one, only when both tabs rewrote the text', async () => {
    // Neither tab hears of the other, as when both save in the same instant.
    const script = () => addEventListener('storage', (event) => event.stopImmediatePropagation());
    const [a, b] = await twoTabs({ script });
    await a.replaceText('// 2');
    await hasDrafts(a, ['Mine: // 2']);
    await b.tab('Pipeline').click();
    await b.hasSource('// 2');
    await a.replaceText('// a');
    await hasDrafts(a, ['Mine: // a']);
    await b.replaceText('// b');
    await hasDrafts(a, ['Mine (conflict copy): // b', 'Mine: // a']);
    await b.hasValue('Name of the shader', 'Mine (conflict copy)');
  });

  it('with storage full, never claims to have saved, and asks before it drops the text', async () => {
    const site = await visit(linkTo({ source: '', name: 'Mine', ...QUIET }));
    await site.page.evaluate(() => {
      for (let size = 1 << 22, index = 0; size >= 1; index++) {
        try {
          localStorage.setItem(`filler${index}`, 'x'.repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    const questions = [];
    site.page.on('dialog', (dialog) => {
      questions.push(dialog.type());
      return dialog.type() === 'confirm' ? dialog.dismiss() : dialog.accept();
    });
    await site.replaceText('// precious');
    await shows(site.page.getByRole('alert'), /cannot be saved/);
    await site.page.reload();
    await site.hasSource('// precious');
    await shows(site.$('#saved'), /^Not saved$/);
    await site.openFromLibrary('Clay');
    assert.ok(questions.includes('confirm'));
    await site.hasSource('// precious');

    await site.page.evaluate(() => localStorage.removeItem('filler0'));
    await site.tab('Pipeline').click();
    await shows(site.$('#saved'), /^Saved$/);
    await isGone(site.$('.toast'));
    await hasDrafts(site, ['Mine: // precious']);
  });
}
