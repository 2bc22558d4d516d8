// A short run of the playground in Firefox, through WebDriver BiDi.
import assert from 'node:assert/strict';
import { after, afterEach, before, it } from 'node:test';
import { firefox } from 'playwright-core';
import { firefoxProgram } from '../../scripts/lib/tools.js';
import {
  closePages,
  eventually,
  LIT_SHADER,
  linkTo,
  QUIET,
  shows,
  startSite,
  stopSite,
  visit,
} from './playground/site.js';

before(() => startSite(() => firefox.launch({ channel: 'moz-firefox', executablePath: firefoxProgram() })));
after(stopSite);
afterEach(closePages);

const open = (state) => visit(linkTo(state), { permissions: [], reducedMotion: null });

it('Firefox: reports and fixes a mistake, formats, and keeps the draft', async () => {
  const site = await open({ source: 'const radius=1;\nconst area=radios;', ...QUIET });
  await site.$('#problems .fixes button').first().click();
  await shows(site.$('#verdict'), /Valid/);
  await site.button('Format').click();
  const formatted = 'const radius = 1;\nconst area = radius;\n';
  await site.hasSource(formatted);
  await shows(site.$('#saved'), /^Saved$/);
  await site.page.reload();
  await site.hasSource(formatted);
});

it('Firefox: fills every pane', async () => {
  const site = await open({ source: LIT_SHADER, pane: 'spirv', target: 'glsl' });
  await shows(site.$('#spirv'), /#version 300 es/);
  await site.tab('Reflection').click();
  await shows(site.$('#reflection'), /32 bytes.*export declare const code/s);
  await site.tab('Pipeline').click();
  await shows(site.$('#pipeline .verdict'), /would create/);
  await site.tab('Preview').click();
  await site.hasValue('light.power', '0.5');
  // Whether it has a graphics API depends on the machine's drivers.
  await eventually(async () => assert.equal(await site.$('#preview :is(canvas, .empty)').count(), 1));
  assert.equal(await site.$('#preview .banner.error').count(), 0);
});
