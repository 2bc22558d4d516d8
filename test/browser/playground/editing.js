import assert from 'node:assert/strict';
import { it } from 'node:test';
import { eventually, isGone, QUIET, show, shows } from './site.js';

const TWO_NAMES =
  'const other = 1;\nfn first() -> i32 { return other; }\nfn second() -> i32 { return first(); }';

async function atEnd(source) {
  const site = await show(source, QUIET);
  await site.$('#editor .cm-content').focus();
  await site.keys.press('ControlOrMeta+End');
  return site;
}

/** CodeMirror ignores keys for a moment after its list opens. */
async function listOffers(site, label) {
  await shows(
    site.$('.cm-tooltip-autocomplete [aria-selected] .cm-completionLabel'),
    new RegExp(`^${label}$`),
  );
  await site.page.waitForTimeout(150);
}

export function editingTests() {
  it('renames the name that F2 was pressed on, in one bar', async () => {
    const site = await show(TWO_NAMES, QUIET);
    await site.clickOn(3, 'second');
    await site.keys.press('F2');
    await site.hasValue('New name', 'second');
    await site.clickOn(2, 'first');
    await site.keys.press('F2');
    await site.hasValue('New name', 'first');
    await site.clickOn(1, 'other');
    await site.keys.press('Home');
    await site.keys.insertText('/* moves it */ ');
    await site.field('New name').fill('one');
    await site.keys.press('Enter');
    await site.hasSource(`/* moves it */ ${TWO_NAMES.replaceAll('first', 'one')}`);
  });

  it('completes a whole word from inside it', async () => {
    const site = await show('const a = normlize(vec2(1.0));', QUIET);
    await site.clickOn(1, 'mlize');
    await site.keys.press('Control+Space');
    await listOffers(site, 'normalize');
    await site.keys.press('Enter');
    await site.hasSource('const a = normalize(vec2(1.0));');
  });

  it('breaks the line after a whole word, and steps over the brace that it added', async () => {
    const site = await atEnd('');
    await site.keys.type('@fragment');
    await listOffers(site, 'fragment');
    await site.keys.type('\nfn f() {\nif true {\n_ = 1;\n}\n}');
    await site.hasSource('@fragment\nfn f() {\n  if true {\n    _ = 1;\n  }\n}');
  });

  it('types a closing brace that is needed', async () => {
    const site = await atEnd('fn f() {\n  if true {\n\n}');
    await site.keys.press('ArrowUp');
    await site.keys.type('}');
    await shows(site.$('#verdict'), /Valid/);
  });

  it('applies one fix for a double click, and shows it', async () => {
    const site = await show(`const radius = 1;${'\n'.repeat(90)}const a = radios;\nconst b = radiuz;`, QUIET);
    const { x, y } = await site.$('#problems .fixes button').first().boundingBox();
    await site.page.mouse.click(x + 9, y + 9);
    await shows(site.$('#verdict'), /^1 error$/);
    await site.page.mouse.down({ clickCount: 2 });
    await site.page.mouse.up({ clickCount: 2 });
    await shows(site.$('#editor .cm-activeLine'), /^const a = radius;$/);
    await site.showsActiveLine();
    await shows(site.$('#editor .cm-content'), /const b = radiuz;/);
  });

  it('keeps the references through edits, and brings a new problem forward', async () => {
    const site = await show(TWO_NAMES, QUIET);
    await site.clickOn(1, 'other');
    await site.keys.press('Shift+F12');
    await shows(site.$('#references .position'), /^1:7\n2:28$/);
    await site.$('#editor .cm-content').focus();
    await site.keys.press('ControlOrMeta+Home');
    await site.keys.insertText('const more = other;\n');
    await shows(site.$('#references:visible .position'), /^1:14\n2:7\n3:28$/);
    await site.keys.insertText('1 ');
    await shows(site.$('#problems:visible'), /./);
    await site.keys.press('Backspace');
    await site.keys.press('Backspace');
    await shows(site.$('#references:visible .position'), /^1:14\n2:7\n3:28$/);
  });

  it('marks a missing semicolon in the gutter', async () => {
    const site = await show('const a = 1\nconst b = 2;', QUIET);
    await site.$('#editor .cm-lint-marker-error').waitFor();
  });

  it('formats, with the cursor kept, and says why it cannot', async () => {
    const site = await show('fn f()->i32{return 1+2;}', QUIET);
    await site.clickOn(1, '+');
    await site.keys.press('Shift+Alt+F');
    await site.hasSource('fn f() -> i32 {\n  return 1 + 2;\n}\n');
    await shows(site.$('#cursor'), /^2:13$/);
    await site.replaceText('fn f( {');
    await site.button('Format').click();
    await shows(site.$('.toast'), /cannot be formatted. Line 1/);
    await site.replaceText('// mended');
    await isGone(site.$('.toast'));
  });

  it('draws a long list of problems only as far as it is scrolled', async () => {
    const idle = Array.from({ length: 30 }, (_, index) => `let idle${index} = 1;`).join(' ');
    const site = await show(`fn f() { ${idle} }`, QUIET);
    await shows(site.$('#problems'), /idle7.*And 22 more\.$/);
    await eventually(async () => {
      await site.$('#problems').evaluate((list) => list.scrollTo(0, list.scrollHeight));
      assert.equal(await site.$('#problems > *').count(), 30);
    });
    assert.match(await site.$('#problems > *').last().textContent(), /idle29/);
  });

  it('shows lints, browser warnings and inlay hints, until they are switched off', async () => {
    const site = await show(
      'enable subgroups;\n@compute @workgroup_size(1) fn main() { let idle = 1.5; }',
      QUIET,
    );
    await shows(site.$('#problems'), /browser-support.*unused-variable/);
    await shows(site.$('#verdict'), /Valid/);
    await eventually(async () =>
      assert.equal(await site.$('.inlay-hint').getAttribute('data-label'), ': f32'),
    );
    await site.button('Help').click();
    const boxes = await site.$('#preferences input').all();
    for (const box of boxes) await box.uncheck();
    await isGone(site.$('#problems .diagnostic, .inlay-hint'));
    for (const box of boxes) await box.check();
    await site.keys.press('Escape');
  });
}
