import assert from 'node:assert/strict';
import { it } from 'node:test';
import { fragment, linkTo, show, shows, uniform, visit } from './site.js';

const storage = (binding, name, type) =>
  `@group(1) @binding(${binding}) var<storage, read_write> ${name}: ${type};`;
const once = (body) => `@compute @workgroup_size(1) fn step() { ${body} }`;
const cells = (site, name) => site.table(name).locator('td');

/** Long enough for a run that nobody asked for to happen, so that the next one would show it. */
const settle = (site) =>
  site.page.evaluate(async () => {
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  });

export function computeTests() {
  it('runs a compute shader and shows its buffers as typed tables', async () => {
    // The picture's going away must not count as a run.
    await (await show(fragment('1, 1, 1'))).hasColour([255, 255, 255]);
    const site = await show(
      `struct Item { id: i32, at: vec3f }
      struct Out { total: atomic<u32>, items: array<Item> }
      @group(0) @binding(0) var<storage> numbers: array<u32>;
      @group(0) @binding(1) var<storage, read_write> out: Out;
      @compute @workgroup_size(10) fn main(@builtin(global_invocation_id) id: vec3u) {
        atomicAdd(&out.total, numbers[id.x]);
        out.items[id.x] = Item(-i32(id.x), vec3f(0.5, f32(id.x), 1));
      }`,
      { elements: 100 },
    );
    const { table } = site;
    await shows(table('out').locator('td'), /^4950$/);
    await shows(table('out.items').locator('thead th'), /id i32\nat vec3<f32>/);
    await site.button('Later rows').first().click();
    await shows(table('out.items').locator('tr:last-child td'), /^-99\n\(0\.5, 99\.0, 1\.0\)$/);
    await site.button('Run again').click();
    await shows(table('out').locator('td'), /^9900$/);
    await site.field('First contents of numbers').selectOption('zeros');
    await shows(table('out').locator('td'), /^0$/);
  });

  it('shows the storage texture that a compute shader writes', async () => {
    const site = await show(`@group(0) @binding(0) var image: texture_storage_2d<rgba8unorm, write>;
      @compute @workgroup_size(16, 16) fn main(@builtin(global_invocation_id) id: vec3u) {
        textureStore(image, id.xy, vec4f(0, f32(id.y) / 512, 1, 1));
      }`);
    await site.hasColour([0, 191, 255], [0.5, 0.75]);
  });

  it('shows each float in the fewest digits that read back', async () => {
    const values = 'array(16777216, 0.1, 1 / 3.0, 2147483648, 1e-7, 1.0000001)';
    const site = await show(storage(0, 'out', 'array<f32, 6>') + once(`out = ${values};`));
    await shows(cells(site, 'out'), /^16777216\.0\n0\.1\n0\.33333334\n2\.1474836e\+9\n1e-7\n1\.0000001$/);
  });

  it('runs only when asked, and as often as asked', async () => {
    const image = '@group(0) @binding(0) var image: texture_storage_2d<rgba8unorm, write>;';
    const source = image + storage(0, 'n', 'u32') + once('n++; textureStore(image, vec2(0), vec4f(1));');
    const site = await visit(linkTo({ source, workgroups: [1, 1, 1] }));
    await site.page.reload();
    await shows(cells(site, 'n'), /^1$/);
    await site.page.setViewportSize({ width: 860, height: 560 });
    await site.tab('Reflection').click();
    await site.tab('Preview').click();
    await settle(site);
    await site.button('Run again').evaluate((button) => [1, 2, 3].map(() => button.click()));
    await shows(site.$('.clock'), /^4 runs$/);
    await settle(site);
    await shows(cells(site, 'n'), /^4$/);
    await site.button('Restart').click();
    await shows(site.$('.clock'), /^1 run$/);
    await shows(cells(site, 'n'), /^1$/);
  });

  it('does not step a paused simulation under the pointer', async () => {
    await (await show('')).page.mouse.move(0, 0);
    const declarations = uniform('pointer: vec2f') + storage(0, 'n', 'u32') + once('n++;');
    const site = await show(fragment('f32(u.pointer.x > 0), 0, 1', declarations));
    await site.hasColour([0, 0, 255]);
    await site.$('canvas').hover();
    await site.hasColour([255, 0, 255]);
    await site.button('Run again').click();
    await shows(site.$('.clock'), /2 runs$/);
    await shows(cells(site, 'n'), /^2$/);
  });

  it('gives the time a control where no clock runs, and keeps a table on its page', async () => {
    const site = await show(
      uniform('time: f32, deltaTime: f32') +
        storage(0, 'out', 'array<vec2f, 100>') +
        once('out[99] = vec2(u.time, u.deltaTime);'),
    );
    await site.button('Later rows').click();
    await shows(cells(site, 'out'), /\(0\.0, 0\.016666668\)$/);
    const scroller = site.$('.table.values');
    await scroller.evaluate((element) => element.scrollTo(0, 200));
    await site.field('u.time').fill('3');
    await shows(cells(site, 'out'), /\(3\.0, 0\.016666668\)$/);
    assert.equal(await scroller.evaluate((element) => element.scrollTop), 200);
  });

  it('fills the whole of a buffer', async () => {
    const inputs = `@group(0) @binding(0) var<storage> rows: array<array<u32, 100>, 3>;
      @group(0) @binding(1) var<storage> many: array<u32, 300000>;`;
    const site = await show(
      inputs + storage(0, 'out', 'vec2u') + once('out = vec2(rows[2][99], many[299999]);'),
      { workgroups: [1, 1, 1] },
    );
    await shows(cells(site, 'out'), /^\(2, 299999\)$/);
    await shows(site.$('#preview .note'), /first 64 fields/);
  });

  it('gives each element one invocation, says so, and leaves the other axes on auto', async () => {
    const site = await show(`${storage(0, 'n', 'atomic<u32>')} ${storage(1, 'cells', 'array<u32, 1024>')}
      @compute @workgroup_size(8, 8) fn main() { atomicAdd(&n, 1 + cells[0]); }`);
    await shows(cells(site, 'n'), /^1024$/);
    await shows(site.$('#preview .note'), /main runs 4 × 4 × 1 workgroups of 8 × 8 × 1: 1,024 invocations/);
    await site.field('Workgroups y').fill('2');
    await shows(cells(site, 'n'), /^512$/);
    assert.equal(await site.field('Workgroups x').inputValue(), '');
  });
}
