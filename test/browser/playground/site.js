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

export async function startSite(launch = () => launchChromium({ webgpu: true })) {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'umber-playground-'));
  installPackages('web');
  const args = ['run', 'build', '--', '--outDir', path.join(folder, PLACE)];
  run('npm', args, { cwd: path.join(ROOT, 'web'), output: 'on-failure' });
  server = await serve(folder);
  browser = await launch();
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

export const isGone = (locator) => eventually(async () => assert.equal(await locator.count(), 0));

/** For tests that are not about the pane: this one needs no GPU. */
export const QUIET = { pane: 'reflection' };

export const fragment = (colour, declarations = '') => `${declarations}
@fragment fn main(@location(0) uv: vec2f, @builtin(position) pixel: vec4f) -> @location(0) vec4f {
  _ = uv + pixel.xy;
  return vec4f(${colour}, 1);
}`;

export const uniform = (members) => `struct U {\n${members}\n}\n@group(0) @binding(0) var<uniform> u: U;`;

class Playground {
  constructor(page) {
    this.page = page;
    this.keys = page.keyboard;
  }

  $ = (selector) => this.page.locator(selector);
  button = (name) => this.page.getByRole('button', { name, exact: typeof name === 'string' });
  field = (name) => this.page.getByLabel(name, { exact: true });
  table = (name) => this.page.getByRole('table', { name, exact: true });
  hasValue = (name, value) =>
    eventually(async () => assert.equal(await this.field(name).inputValue(), value));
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

  showsActiveLine() {
    return eventually(async () => {
      const [line, frame] = [
        await this.$('#editor .cm-activeLine').boundingBox(),
        await this.$('#editor').boundingBox(),
      ];
      assert.ok(line.y >= frame.y && line.y + line.height <= frame.y + frame.height);
    });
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

  /** `content` is bytes, or a CSS colour for a PNG of that colour. */
  async drop(name, content) {
    const dataTransfer = await this.page.evaluateHandle(
      async ([name, content]) => {
        let part = Uint8Array.from(content);
        if (typeof content === 'string') {
          const context = new OffscreenCanvas(6, 3).getContext('2d', { willReadFrequently: true });
          context.fillStyle = content;
          context.fillRect(0, 0, 6, 3);
          part = await context.canvas.convertToBlob();
        }
        const transfer = new DataTransfer();
        transfer.items.add(new File([part], name, { type: name.endsWith('.png') ? 'image/png' : '' }));
        return transfer;
      },
      [name, typeof content === 'string' ? content : [...content]],
    );
    await this.$('#editor .cm-content').dispatchEvent('drop', { dataTransfer });
  }

  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), action()]);
    return { name: download.suggestedFilename(), bytes: fs.readFileSync(await download.path()) };
  }
}

export async function openTab(context, hash = '') {
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on(
    'request',
    (request) => request.url().includes(siteUrl()) || faults.push(`asked for ${request.url()}`),
  );
  await page.goto(siteUrl() + hash);
  const playground = new Playground(page);
  await playground.ready();
  return playground;
}

/** A page with empty storage. It starts paused and small, since drawing in software is slow. */
export async function visit(hash, { script, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 900, height: 600 },
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  if (script) await context.addInitScript(script);
  return openTab(context, hash);
}

let shadersShown = 0;

/** Shows a shader in a page that tests share, which is much quicker than a new one. */
export async function show(source, settings = {}) {
  const name = `shader ${++shadersShown}`;
  const link = linkTo({ source, name, ...settings });
  if (shared) await shared.page.evaluate((hash) => location.assign(hash), link);
  else shared = await visit(link);
  await eventually(async () => assert.equal(await shared.$('#name').inputValue(), name));
  await shared.ready();
  return shared;
}

export const LIT_SHADER = `struct Light { power: f32, color: vec3f }
@group(0) @binding(2) var<uniform> light: Light;
@vertex fn place(@location(0) at: vec4f) -> @builtin(position) vec4f {
  return sin(at);
}
@fragment fn paint() -> @location(0) vec4f {
  let level = sqrt(light.power);
  return vec4f(light.color, level);
}`;
