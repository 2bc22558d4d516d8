// Asks a real browser for its verdicts. A page fetches shaders from a local server and posts the answers back,
// so no driver is needed, and a browser that cannot be started from here can be sent to the page by a person.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { findChromium } from '../../scripts/lib/chromium.js';
import { Failure, say } from '../../scripts/lib/process.js';
import { firefoxProgram } from '../../scripts/lib/tools.js';

const PATIENCE_MS = 60_000;
// Firefox's results were measured with this driver, from Debian's mesa-vulkan-drivers.
const LAVAPIPE = '/usr/share/vulkan/icd.d/lvp_icd.x86_64.json';

/** Runs in the page. Each answer is the browser's error, or null. */
async function answerQuestions() {
  const exchange = async (answer) =>
    (await fetch('/', { method: 'POST', body: JSON.stringify({ answer }) })).json();
  const adapter = await navigator.gpu?.requestAdapter();
  const device = await adapter?.requestDevice({ requiredFeatures: [...adapter.features] });
  let answer = { agent: navigator.userAgent, features: device && [...device.features] };
  for (;;) {
    const { code, needsPipeline } = await exchange(answer);
    device.pushErrorScope('validation');
    device.pushErrorScope('internal');
    const module = device.createShaderModule({ code });
    if (needsPipeline) device.createComputePipeline({ layout: 'auto', compute: { module } });
    const errors = [await device.popErrorScope(), await device.popErrorScope()];
    answer = errors.find(Boolean)?.message ?? null;
  }
}

const LAUNCHERS = {
  // Linux has WebGPU only behind a flag, whose experiments are turned off again.
  chrome: (url, profile) => [
    findChromium(),
    [
      ...['--headless', '--no-sandbox', `--user-data-dir=${profile}`, '--disable-background-networking'],
      ...[
        '--enable-unsafe-webgpu',
        '--disable-dawn-features=allow_unsafe_apis',
        '--disable-blink-features=WebGPUExperimentalFeatures',
        '--use-webgpu-adapter=swiftshader',
        url,
      ],
    ],
  ],
  firefox(url, profile) {
    const preferences = ['dom.webgpu.enabled', 'gfx.webgpu.ignore-blocklist'];
    fs.writeFileSync(
      `${profile}/user.js`,
      preferences.map((name) => `user_pref("${name}", true);\n`).join(''),
    );
    return [firefoxProgram(), ['--headless', '--no-remote', '--profile', profile, url]];
  },
};

/** @returns The browser's `agent` and `features`, `errorOf(code)`, which takes one shader at a time, and `close`. */
export async function openBrowser(name) {
  let waiting;
  const server = http.createServer(async (request, response) => {
    if (request.method === 'GET')
      return response.end(`<!doctype html><script>(${answerQuestions})()</script>`);
    waiting = response;
    server.emit('answer', (await json(request)).answer);
  });
  const nextAnswer = async () =>
    (await once(server, 'answer', { signal: AbortSignal.timeout(PATIENCE_MS) }))[0];
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;

  const profile = fs.mkdtempSync(path.join(os.tmpdir(), 'umber-browser-'));
  const command = LAUNCHERS[name]?.(url, profile);
  const env = { VK_ICD_FILENAMES: LAVAPIPE, ...process.env };
  const child = command && spawn(...command, { env, stdio: 'ignore' });
  const exited = child && once(child, 'exit');
  if (!child) say(`open ${url} in ${name}`);
  const close = async () => {
    child?.kill();
    await exited;
    server.close().closeAllConnections();
    fs.rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  };

  const { agent, features } = await nextAnswer().catch(() => ({}));
  if (!features) {
    await close();
    throw new Failure(`${name} did not start, or has no WebGPU adapter`);
  }
  const errorOf = (code, needsPipeline = false) => {
    waiting.end(JSON.stringify({ code, needsPipeline }));
    return nextAnswer();
  };
  return { agent, features, errorOf, close };
}
