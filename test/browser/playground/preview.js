import assert from 'node:assert/strict';
import { it } from 'node:test';
import { eventually, linkTo, show, shows, visit } from './site.js';

const fragment = (colour, declarations = '') => `${declarations}
@fragment fn main(@location(0) uv: vec2f, @builtin(position) pixel: vec4f) -> @location(0) vec4f {
  return vec4f(${colour}, 1);
}`;

const uniform = (members) => `struct U {\n${members}\n}\n@group(0) @binding(0) var<uniform> u: U;`;
const BACKGROUND = [23, 19, 17];

export function previewTests() {
  it('keeps the last good picture while the text is broken', async () => {
    const site = await show(fragment('uv, 1'));
    await site.hasColour([64, 191, 255], [0.25, 0.75]);
    await site.replaceText(fragment('oops'));
    await site.page.getByText('Last valid version').waitFor();
    await site.hasColour([64, 191, 255], [0.25, 0.75]);
    await site.replaceText(fragment('0, 1, 0'));
    await site.hasColour([0, 255, 0]);
  });

  it('supplies the resolution, the pointer and the time', async () => {
    const colour = 'pixel.x / u.resolution.x, u.pointer.y / u.resolution.y, f32(u.time > 0)';
    const site = await show(fragment(colour, uniform('time: f32, resolution: vec2f, pointer: vec2f')));
    await site.$('canvas').waitFor();
    const { height } = await site.$('canvas').boundingBox();
    await site.$('canvas').hover({ position: { x: 50, y: 0.75 * height } });
    await site.hasColour([64, 191, 0], [0.25, 0.5]);
    await site.button('Play').click();
    await shows(site.$('.clock'), /[1-9]/);
    await site.button('Pause').click();
    await site.hasColour([64, 191, 255], [0.25, 0.5]);
  });

  it('makes controls from uniforms and overrides', async () => {
    const members = 'gain: f32, // default 1, range 0..2\ntint: vec3f, // default #ff8000';
    const declarations = `${uniform(members)}\n@id(7) override blue = false;`;
    const site = await show(fragment('u.tint.rg * u.gain, f32(blue)', declarations));
    await site.hasColour([255, 128, 0]);
    await site.field('u.gain slider').fill('0.5');
    await site.field('u.tint').fill('#00ff00');
    await site.field('blue').check();
    await site.hasColour([0, 128, 255]);
    await site.button('Reset').click();
    await site.hasColour([255, 128, 0]);
  });

  it('draws a mesh through a camera', async () => {
    const site = await show(`@group(0) @binding(0) var<uniform> mvp: mat4x4f;
      @vertex fn place(@location(3) position: vec4f) -> @builtin(position) vec4f { return mvp * position; }
      @fragment fn paint() -> @location(0) vec4f { return vec4f(1, 0, 1, 1); }`);
    await site.hasColour([255, 0, 255], [0.25, 0.5]);
    await site.hasColour(BACKGROUND, [0.02, 0.02]);
    await site.field('Mesh').selectOption('cube');
    await site.hasColour(BACKGROUND, [0.2, 0.5]);
    await site.hasColour([255, 0, 255]);
  });

  it('binds a texture of every kind', async () => {
    const kinds = [
      '2d<f32>',
      'cube<f32>',
      '3d<u32>',
      '1d<i32>',
      '2d_array<f32>',
      'depth_2d',
      'multisampled_2d<f32>',
      'external',
    ];
    const textures = kinds.map(
      (kind, index) => `@group(1) @binding(${index}) var t${index}: texture_${kind};`,
    );
    const declarations = `${textures.join('\n')} @group(0) @binding(0) var s: sampler;
      fn texel(uv: vec2f) -> vec3f { ${kinds.map((_, index) => `_ = t${index};`).join('')} return textureSample(t0, s, uv).rgb; }`;
    const site = await show(fragment('texel(uv)', declarations));
    await site.hasColour([0xb8, 0x50, 0x1f], [0.05, 0.05]);
  });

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
    const table = (name) => site.page.getByRole('table', { name, exact: true });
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

  it('says why the browser will not run a valid shader', async () => {
    const site = await show('@compute @workgroup_size(4096) fn main() {}');
    await shows(site.$('#preview .banner'), /cannot run this version.*4096/s);
  });

  it('draws every example that is not wrong on purpose', async () => {
    const site = await show('');
    const points = Array.from({ length: 100 }, (_, index) => [
      0.3 + 0.043 * (index % 10),
      0.2 + 0.006 * index,
    ]);
    let previous;
    for (const name of ['Dunes', 'Julia set', 'Clay', 'Lit mesh', 'Sunflower', 'Life']) {
      await site.openFromLibrary(name);
      await site.ready();
      previous = await eventually(async () => {
        const colours = (await site.colours(points)).map(String);
        assert.ok(new Set(colours).size > 10, `${name} is blank`);
        assert.notDeepEqual(colours, previous);
        return colours;
      });
      assert.deepEqual(await site.$('#problems .diagnostic, #preview .banner').allTextContents(), []);
    }
    await site.openFromLibrary('Running total');
    await shows(
      site.page.getByRole('table', { name: 'rows' }).locator('tr:last-child td'),
      /^63\n2016\n31\.5$/,
    );
    await site.openFromLibrary('Padding');
    await shows(site.$('#reflection figcaption'), /LooseLight80 bytes.*\nTightLight48 bytes.*no padding/);
  });

  it('has examples that are wrong in the way that they say', async () => {
    const site = await show('');
    await site.openFromLibrary('Uniformity');
    await shows(site.$('#problems'), /textureSample.*uniform/s);
    await site.openFromLibrary('Mismatched pipeline');
    await shows(site.$('#pipeline .verdict'), /3 problems/);
    await site.openFromLibrary('Habits from GLSL');
    for (const left of [4, 3, 2, 1]) {
      await shows(site.$('#verdict'), new RegExp(`^${left} error`));
      await site.$('#problems .fixes button').first().click();
    }
    await shows(site.$('#verdict'), /Valid/);
  });

  it('says so without WebGPU, and all else works', async () => {
    const script = () => delete Navigator.prototype.gpu;
    const site = await visit(linkTo({ source: fragment('uv, 1') }), { script });
    await shows(site.$('#preview'), /needs WebGPU/);
    await site.tab('SPIR-V').click();
    await shows(site.$('#spirv'), /OpEntryPoint Fragment/);
  });

  it('says so after a lost device, and starts again when asked', async () => {
    const script = () => {
      const { requestDevice } = GPUAdapter.prototype;
      GPUAdapter.prototype.requestDevice = async function (descriptor) {
        window.device = await requestDevice.call(this, descriptor);
        return window.device;
      };
    };
    const site = await visit(linkTo({ source: fragment('1, 0, 0') }), { script });
    await site.hasColour([255, 0, 0]);
    await site.page.evaluate(() => window.device.destroy());
    await shows(site.$('#preview'), /device was lost/);
    await site.replaceText(fragment('0, 0, 1'));
    await site.button('Try again').click();
    await site.hasColour([0, 0, 255]);
  });
}
