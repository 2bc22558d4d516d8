// Reflection and the guard, in Chromium with WebGPU.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';
import { init, reflect } from '../../dist/index.js';
import { findFiles } from '../../scripts/lib/files.js';
import { ROOT } from '../../scripts/lib/process.js';
import { launchChromium } from '../support/chromium.js';
import { serve } from '../support/server.js';

await init();
const server = await serve(ROOT, { files: { '/index.html': '<!doctype html><title>Pipelines</title>' } });
const browser = await launchChromium({ webgpu: true });
after(async () => {
  await browser.close();
  server.close();
});

const page = await browser.newPage();
await page.goto(server.url);

/** Calls an export of a module in pages/. */
function inPage(file, name, argument) {
  return page.evaluate(
    async ([url, name, argument]) => (await import(url))[name](argument),
    [`/test/browser/pages/${file}`, name, argument],
  );
}

for (const file of findFiles('.', /\.wgsl$/).filter((each) => /^(web\/)?examples\//.test(each))) {
  const code = fs.readFileSync(path.join(ROOT, file), 'utf8');
  // Some of the playground's examples are there to show errors.
  if (file.startsWith('web/') && !reflect(code).ok) continue;
  test(`the reflected layouts of ${file} make valid pipelines`, async () => {
    // The playground supplies the vertex stage of an example that has none.
    const corner = '@vertex fn anyCorner() -> @builtin(position) vec4f { return vec4f(); }';
    const refusals = await inPage('reflection.js', 'buildPipelines', `${code}\n${corner}`);
    assert.ok(refusals.length > 1);
    assert.deepEqual(refusals.filter(Boolean), []);
  });
}

const STRUCTS = `const n = 3;
  struct Light { direction: vec3f, power: f32, @align(1 << 5) kind: i32, @size(4 * 8) uv: vec2f, basis: mat3x3f }`;
for (const [space, members, count] of [
  ['uniform', 'first: u32, lights: array<Light, n - 1>, view: mat4x3f, last: vec3u', 48],
  [
    'storage',
    'first: f32, skew: mat3x2f, grid: array<array<vec3i, 2>, n>, ids: array<u32, n>, lights: array<Light>',
    60,
  ],
]) {
  test(`a shader reads what is written at the reflected offsets of a ${space} buffer`, async () => {
    const read = await inPage(
      'reflection.js',
      'readBack',
      `${STRUCTS} struct Data { ${members} } @group(0) @binding(0) var<${space}> data: Data;`,
    );
    assert.deepEqual(
      read,
      Array.from({ length: count }, (_, i) => i + 1),
    );
  });
}

test('a guarded three.js scene draws with no false alarm', async () => {
  const { reports, error, pipelines, colors } = await inPage('three-scene.js', 'drawGuarded', {});
  assert.deepEqual({ reports, error }, { reports: [], error: null });
  assert.ok(pipelines >= 3, `${pipelines} pipelines`);
  assert.ok(colors > 20, `${colors} colours`);
});

test("the guard does see into three.js's shaders", async () => {
  const { reports } = await inPage('three-scene.js', 'drawGuarded', {
    limits: { maxInterStageShaderVariables: 1 },
  });
  assert.match(reports.join(), /maxInterStageShaderVariables.*\n *--> vertex.*:\d+:\d+/);
});

test('the guarded page reports each mistake with its place', async () => {
  await page.goto(`${server.url}examples/guarded-page/`);
  await page.getByRole('button').first().waitFor();
  assert.equal(await page.textContent('#report'), '');
  for (const [name, expected, place] of [
    [
      'Mismatched vertex format',
      'error[vertex-input-mismatch]: vertex.buffers[0].attributes[1].format:',
      '1:60',
    ],
    ['Missing binding', 'error[missing-binding]: layout.bindGroupLayouts[0].entries:', '4:48'],
    ['Oversized workgroup', 'error[device-limit]: compute.constants:', '15:26'],
  ]) {
    await page.getByRole('button', { name }).click();
    const report = await page.textContent('#report');
    assert.ok(report.includes(expected) && report.includes(`--> triangle.wgsl:${place}\n`), report);
  }
});
