// A short run of the playground in Firefox.
import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { launchFirefox } from '../support/firefox.js';
import { eventually, LIT_SHADER, linkTo, QUIET, siteUrl, startSite, stopSite } from './playground/site.js';

let browser;

before(() =>
  startSite(async () => {
    browser = await launchFirefox();
    return browser;
  }),
);
after(stopSite);

async function open(state) {
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.setViewport({ width: 900, height: 600 });
  await page.goto(siteUrl() + linkTo(state));
  const texts = (selector) => page.$$eval(selector, (all) => all.map((element) => element.textContent));
  const shows = (selector, pattern) =>
    eventually(async () => assert.match((await texts(selector)).join('\n'), pattern));
  return { page, errors, shows };
}

it('Firefox: reports and fixes a mistake, formats, and keeps the draft', async () => {
  const { page, errors, shows } = await open({ source: 'const radius=1;\nconst area=radios;', ...QUIET });
  await shows('#verdict', /^1 error$/);
  await page.click('#problems .fixes button');
  await shows('#verdict', /Valid/);
  await page.click('#format');
  const formatted = /^const radius = 1;\nconst area = radius;\n$/;
  await shows('#editor .cm-line', formatted);
  await shows('#saved', /^Saved$/);
  await page.reload();
  await shows('#editor .cm-line', formatted);
  assert.deepEqual(errors, []);
});

it('Firefox: fills every pane', async () => {
  const { page, errors, shows } = await open({ source: LIT_SHADER, pane: 'spirv', target: 'glsl' });
  await shows('#spirv', /#version 300 es/);
  await page.click('#reflection-tab');
  await shows('#reflection', /32 bytes.*export declare const code/s);
  await page.click('#pipeline-tab');
  await shows('#pipeline .verdict', /would create/);
  await page.click('#preview-tab');
  await shows('#preview .control', /power/);
  // Whether it has a graphics API depends on the machine's drivers.
  await shows('#preview :is(.clock, .empty)', /\d s|needs WebGPU or WebGL 2/);
  assert.deepEqual(errors, []);
});
