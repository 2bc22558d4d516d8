// Builds and serves the playground, and drives its page as a user does.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { deflateSync } from 'node:zlib';
import { ROOT, run } from '../../../scripts/lib/process.js';
import { installPackages } from '../../../scripts/lib/tools.js';
import { launchChromium } from '../../support/chromium.js';
import { serve } from '../../support/server.js';

/** Not the server's root, so that every test shows the site working under a path. */
const PLACE = 'some/where/';
const PATIENCE_MS = 30_000;

let folder;
let server;
let browser;
const faults = [];
let shared;

export async function startSite() {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'umber-playground-'));
  installPackages('web');
  const args = ['run', 'build', '--', '--outDir', path.join(folder, PLACE)];
  run('npm', args, { cwd: path.join(ROOT, 'web'), output: 'on-failure' });
  server = await serve(folder);
  browser = await launchChromium({ webgpu: true });
}

export async function stopSite() {
  await browser?.close();
  server?.close();
  fs.rmSync(folder, { recursive: true, force: true });
}

/** Fails the test if its page threw, logged an error or asked another host for anything. */
export async function closePages() {
  await Promise.all(
    browser.contexts().flatMap((context) => (context === shared?.page.context() ? [] : context.close())),
  );
  assert.deepEqual(faults.splice(0), []);
}

export const siteUrl = () => server.url + PLACE;

export const linkTo = (state) => `#v1.${deflateSync(JSON.stringify(state)).toString('base64url')}`;

/** Retries `check` until it stops throwing. */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(40)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export const shows = (locator, pattern) =>
  eventually(async () => assert.match((await locator.allTextContents()).join('\n'), pattern));

class Playground {
  constructor(page) {
    this.page = page;
    this.keys = page.keyboard;
  }

  $ = (selector) => this.page.locator(selector);
  button = (name) => this.page.getByRole('button', { name, exact: typeof name === 'string' });
  field = (name) => this.page.getByLabel(name, { exact: true });
  tab = (name) => this.page.getByRole('tab', { name });

  ready() {
    return shows(this.$('#verdict'), /Valid|error/);
  }

  /** Only for a text that fits on the screen: the editor draws no more. */
  hasSource(expected) {
    return eventually(async () =>
      assert.equal((await this.$('#editor .cm-line').allTextContents()).join('\n'), expected),
    );
  }

  async replaceText(text, editor = '#editor') {
    await this.$(`${editor} .cm-content`).focus();
    await this.keys.press('ControlOrMeta+a');
    await this.keys.insertText(text);
  }

  /** The middle of the first character of `word`, on a line of the source. */
  pointAt(line, word) {
    return this.$('#editor .cm-line')
      .nth(line - 1)
      .evaluate((element, word) => {
        const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
        let offset = element.textContent.indexOf(word);
        while (walker.nextNode() && offset >= walker.currentNode.length) offset -= walker.currentNode.length;
        const range = new Range();
        range.setStart(walker.currentNode, offset);
        range.setEnd(walker.currentNode, offset + 1);
        const { x, y, width, height } = range.getBoundingClientRect();
        return [x + 0.7 * width, y + height / 2];
      }, word);
  }

  async clickOn(line, word) {
    await this.page.mouse.click(...(await this.pointAt(line, word)));
  }

  async openFromLibrary(name) {
    await this.button('Open').click();
    await this.$('#library .card')
      .filter({ has: this.page.getByText(name, { exact: true }) })
      .click();
  }

  /** What is on the screen at points of the canvas, given as fractions of its size. */
  async colours(points) {
    const png = await this.page.screenshot({ clip: await this.$('canvas').boundingBox() });
    return this.page.evaluate(
      async ([base64, points]) => {
        const image = await createImageBitmap(
          new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]),
        );
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d', {
          willReadFrequently: true,
        });
        context.drawImage(image, 0, 0);
        return points.map(([x, y]) => [
          ...context.getImageData(x * image.width, y * image.height, 1, 1).data.slice(0, 3),
        ]);
      },
      [png.toString('base64'), points],
    );
  }

  hasColour(expected, point = [0.5, 0.5]) {
    return eventually(async () => {
      const [actual] = await this.colours([point]);
      assert.ok(
        actual.every((channel, index) => Math.abs(channel - expected[index]) <= 4),
        `${actual} is not ${expected}`,
      );
    });
  }

  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), action()]);
    return { name: download.suggestedFilename(), bytes: fs.readFileSync(await download.path()) };
  }
}

export async function openTab(context, fragment = '') {
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on(
    'request',
    (request) => request.url().includes(siteUrl()) || faults.push(`asked for ${request.url()}`),
  );
  await page.goto(siteUrl() + fragment);
  const playground = new Playground(page);
  await playground.ready();
  return playground;
}

/** A page with empty storage. It starts paused and small, since drawing in software is slow. */
export async function visit(fragment, { script, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 900, height: 600 },
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  if (script) await context.addInitScript(script);
  return openTab(context, fragment);
}

let shadersShown = 0;

/** Shows a shader in a page that tests share, which is much quicker than a new one. */
export async function show(source, settings = {}) {
  const name = `shader ${++shadersShown}`;
  const fragment = linkTo({ source, name, ...settings });
  if (shared) await shared.page.evaluate((hash) => location.assign(hash), fragment);
  else shared = await visit(fragment);
  await eventually(async () => assert.equal(await shared.$('#name').inputValue(), name));
  await shared.ready();
  return shared;
}
