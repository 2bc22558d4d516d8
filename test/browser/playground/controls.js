import assert from 'node:assert/strict';
import { it } from 'node:test';
import { eventually, fragment, isGone, show, shows, uniform } from './site.js';

export function controlTests() {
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

  it('reads every way to write a default or a range, and warns of the rest', async () => {
    const members = [
      'a: f32, // default 1e-3, range 0.0 .. 100.0',
      'b: vec3f, // default 1, 0.5, 0',
      'c: f32, // default .25 in metres, range -1..1.',
      'd: vec2f, // default: vec2f(3, -4)',
      'e: f32, // the default is fine, whatever the range',
      'f: f32, // default 1/3',
      'g: vec3f, // default 1 2',
      'h: u32, // default -1, range 9..2',
    ];
    const site = await show(fragment('vec3(u.a)', uniform(members.join('\n'))));
    const values = {
      a: '0.001',
      'b.x': '1',
      'b.y': '0.5',
      'b.z': '0',
      c: '0.25',
      'd.y': '-4',
      e: '0.5',
      h: '0',
    };
    for (const [path, value] of Object.entries(values)) await site.hasValue(`u.${path}`, value);
    assert.equal(await site.field('u.a slider').getAttribute('max'), '100');
    assert.equal(await site.field('u.c slider').getAttribute('min'), '-1');
    await shows(
      site.$('#preview .problem.warning'),
      /^“default 1\/3”.*\n.*2 numbers.*takes 3.\n“range 9\.\.2”.*\n.*u32 cannot hold.$/,
    );
  });

  it('shows an override at the value that another gives it', async () => {
    const site = await show(
      fragment('f32(twice) / 20, 0, 0', 'override base = 2u; override twice = base * 2;'),
    );
    await site.hasValue('twice', '4');
    await site.field('base').fill('5');
    await site.hasValue('twice', '10');
    await site.hasColour([128, 0, 0]);
    assert.equal(await site.page.evaluate(() => document.activeElement.ariaLabel), 'base');
  });

  it('marks a moved control with its default, as that is edited', async () => {
    const source = (value) => fragment('vec3(u.gain)', uniform(`gain: f32, // default ${value}`));
    const site = await show(source(0.2));
    await site.field('u.gain').fill('1');
    await site.replaceText(source(0.6));
    await shows(site.$('.moved:visible'), /^default 0\.6$/);
    await site.button('Reset u.gain').click();
    await site.hasColour([153, 153, 153]);
    await isGone(site.$('.moved:visible'));
  });

  it('says when a number or a count is past a limit', async () => {
    const declarations = `${uniform('n: u32, many: array<vec4f, 300>')} @group(0) @binding(1) var<storage> list: array<f32>;`;
    const site = await show(fragment('f32(u.n == 7), list[0], 0', declarations));
    await site.field('u.n').fill('7');
    await site.field('u.n').fill('4294967297');
    await site.field('Elements').fill('70000');
    await shows(site.$('#preview .problem:not(:empty)'), /0 to 4,294,967,295.\n.*1 to 65,535/);
    await shows(site.$('#preview .note'), /Only 48 uniforms.*\n.*past the first 256/);
    await site.hasColour([255, 0, 0]);
  });

  it('tells the members of an array apart, and keeps the picture in view of the last', async () => {
    const declarations = `struct Light { power: f32, at: vec3f }
      @group(0) @binding(0) var<uniform> lights: array<Light, 3>;`;
    const site = await show(fragment('vec3(lights[2].at.z)', declarations));
    await shows(site.$('.control .label code'), /^lights\[0\]\.power\nlights\[0\]\.at\nlights\[1\]\.power/);
    await site.hasColour([128, 128, 128]);
    const before = await site.$('canvas').boundingBox();
    await site.field('lights[2].at.z').click();
    await eventually(async () =>
      assert.ok(await site.$('#preview .below').evaluate((list) => list.scrollTop > 0)),
    );
    assert.deepEqual(await site.$('canvas').boundingBox(), before);
  });
}
