// Reflection and the guard, in Chromium with WebGPU.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { init, reflect } from '../../dist/index.js';
import { findFiles } from '../../scripts/lib/files.js';
import { ROOT } from '../../scripts/lib/process.js';
import { launchChromium } from '../support/chromium.js';
import { openRepositoryPage } from '../support/repository-page.js';

await init();
const { page, url, inPage } = await openRepositoryPage(await launchChromium({ webgpu: true }));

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

test('a guarded three.js scene draws with no false alarm', async () => {
  const { reports, error, pipelines, checked, colors } = await inPage('three-scene.js', 'drawGuarded', {});
  assert.deepEqual({ reports, error }, { reports: [], error: null });
  assert.ok(pipelines >= 3, `${pipelines} pipelines`);
  assert.deepEqual(checked, ['missing-binding']);
  assert.ok(colors > 20, `${colors} colours`);
});

test("the guard does see into three.js's shaders", async () => {
  const { reports } = await inPage('three-scene.js', 'drawGuarded', {
    limits: { maxInterStageShaderVariables: 1 },
  });
  assert.match(reports.join(), /maxInterStageShaderVariables.*\n *--> vertex.*:\d+:\d+/);
});

test('the example page draws, and reports each mistake with its place', async () => {
  await page.goto(`${url}examples/guarded-page/`);
  await page.getByRole('button').first().waitFor();
  const colors = await inPage('canvas.js', 'countColors');
  assert.ok(colors > 20, `${colors} colours`);
  assert.equal(await page.textContent('#report'), '');
  for (const [name, expected, place] of [
    ['Misspelt name', "createShaderModule 'particles.wgsl' will fail", '49:36'],
    ['Missing vertex buffer', 'error[vertex-input-mismatch]', '37:16'],
    ['Short buffer', "needs at least 32 bytes, but the buffer 'six floats' has 24", '24:36'],
    ['Dropped binding', "'auto' dropped it, as it is not used by 'place' or 'shade'", '25:48'],
  ]) {
    await page.getByRole('button', { name }).click();
    const report = await page.textContent('#report');
    assert.ok(report.includes(expected) && report.includes(`--> particles.wgsl:${place}\n`), report);
  }
});
