import assert from 'node:assert/strict';
import { it } from 'node:test';
import { eventually, fragment, linkTo, show, shows, uniform, visit } from './site.js';

const POINTS = Array.from({ length: 64 }, (_, index) => [
  0.2 + 0.08 * (index % 8),
  0.15 + 0.1 * Math.floor(index / 8),
]);

export function webglTests() {
  it('draws on WebGL 2 without WebGPU, and says so', async () => {
    const script = () => delete Navigator.prototype.gpu;
    const declarations = `${uniform('resolution: vec2f')} @group(0) @binding(1) var<storage> list: array<f32>;`;
    const source = fragment('uv.x, pixel.y / u.resolution.y, list[1]', declarations);
    const site = await visit(linkTo({ source }), { script });
    await shows(site.$('#preview .banner'), /no WebGPU.*draws on WebGL 2/);
    await site.hasColour([64, 191, 255], [0.25, 0.75]);
    await site.replaceText('@compute @workgroup_size(1) fn main() {}');
    await shows(site.$('#preview .banner'), /compute stage, which WebGL 2 lacks/);

    await site
      .$('canvas')
      .evaluate((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());
    await shows(site.$('#preview'), /device was lost/);
    await site.replaceText(fragment('0, 1, 0'));
    await site.button('Try again').click();
    await site.hasColour([0, 255, 0]);
  });

  it('draws the same examples on WebGL 2 as on WebGPU, when the user chooses it', async () => {
    for (const name of ['Dunes', 'Lit mesh', 'Sunflower']) {
      const site = await show(fragment('1, 0, 1'));
      await site.hasColour([255, 0, 255]);
      await site.openFromLibrary(name);
      const expected = await eventually(async () => {
        const colours = await site.colours(POINTS);
        assert.ok(new Set(colours.map(String)).size > 5);
        return colours;
      });
      await site.field('Graphics API').selectOption('WebGL 2');
      await eventually(async () => {
        assert.ok(await site.$('canvas').evaluate((canvas) => canvas.getContext('webgl2') !== null));
        const isNear = (colour, index) =>
          colour.every((value, channel) => Math.abs(value - expected[index][channel]) < 24);
        // The two smooth an edge differently.
        assert.ok((await site.colours(POINTS)).filter(isNear).length > 0.9 * POINTS.length, name);
      });
      await shows(site.$('#preview .banner'), /^The preview draws on WebGL 2/);
    }
  });

  it('says so with neither API, and all else works', async () => {
    const script = () => {
      delete Navigator.prototype.gpu;
      HTMLCanvasElement.prototype.getContext = () => null;
    };
    const site = await visit(linkTo({ source: fragment('uv, 1') }), { script });
    await shows(site.$('#preview'), /needs WebGPU or WebGL 2/);
    await site.tab('Output').click();
    await shows(site.$('#spirv'), /OpEntryPoint Fragment/);
  });
}
