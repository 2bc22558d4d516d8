import assert from 'node:assert/strict';
import { it } from 'node:test';
import { eventually, fragment, linkTo, show, shows, uniform, visit } from './site.js';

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

  it('feeds each vertex input by the words of its name, and knows uniforms in any spelling', async () => {
    // The plane's normal is +z, which gives it the colour (0.5, 0.5, 1), and `model` starts turned by 0.5.
    const source = (colour) => `${uniform('normalMatrix: mat3x3f, U_TIME: f32, itime: f32')}
      struct Out { @builtin(position) clip: vec4f, @location(0) colour: vec3f }
      @vertex fn place(@location(2) vertex: vec4f, @location(6) vertexColor: vec3f) -> Out {
        return Out(vertex, ${colour});
      }
      @fragment fn paint(out: Out) -> @location(0) vec4f { return vec4f(out.colour, 1); }`;
    await (await show(source('vertexColor'), { mesh: 'plane' })).hasColour([128, 128, 255], [0.1, 0.1]);
    const site = await show(source('vec3(u.normalMatrix[2].xz, u.U_TIME + u.itime)'), { mesh: 'plane' });
    await site.hasColour([Math.round(255 * Math.sin(0.5)), Math.round(255 * Math.cos(0.5)), 0]);
  });

  it('makes a texture of a dropped image, on either API', async () => {
    const declarations =
      '@group(0) @binding(0) var photo: texture_2d<f32>; @group(0) @binding(1) var s: sampler;';
    const site = await show(fragment('textureSample(photo, s, uv).rgb', declarations), {
      pane: 'reflection',
    });
    await site.drop('green.png', '#00ff00');
    await site.hasColour([0, 255, 0]);
    await shows(site.$('#preview .control'), /photogreen\.png, 6 × 3/);
    await site.field('Graphics API').selectOption('WebGL 2');
    await site.drop('blue.png', '#0000ff');
    await site.hasColour([0, 0, 255]);
    await site.drop('broken.png', [1, 2, 3]);
    await shows(site.$('.toast'), /broken\.png is not an image/);
    await site.button('Remove the image of photo').click();
    await site.hasColour([0xb8, 0x50, 0x1f], [0.05, 0.05]);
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
    await shows(site.table('rows').locator('tr:last-child td'), /^63\n2016\n31\.5$/);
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
