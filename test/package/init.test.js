import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { fileURLToPath } from 'node:url';
import { serve } from '../support/server.js';
import { VALID } from '../support/shaders.js';

const WASM = new URL('../../dist/umber.wasm', import.meta.url);
const bytes = fs.readFileSync(WASM);
let copies = 0;
const freshCopy = () => import(`../../dist/index.js?${copies++}`);

test('a call before init says to await it', async () => {
  const { init, validate, compile } = await freshCopy();
  assert.throws(() => validate(VALID), { name: 'Error', message: /await init\(\)/ });
  const loading = init();
  assert.throws(() => compile(VALID, { features: ['subgroups'] }), /await init\(\)/);
  await loading;
  assert.ok(validate(VALID).ok);
});

test('init takes the binary in every form', async (t) => {
  const server = await serve(fileURLToPath(new URL('.', WASM)), { files: { '/untyped.bin': bytes } });
  t.after(server.close);
  const sources = [
    WASM,
    WASM.href,
    bytes,
    new Uint8Array(bytes).buffer,
    new WebAssembly.Module(bytes),
    new Response(bytes),
    fetch(`${server.url}umber.wasm`),
    `${server.url}untyped.bin`,
  ];
  for (const wasm of sources) {
    const { init, compile } = await freshCopy();
    await init({ wasm });
    assert.ok(compile(VALID).ok);
  }
});

test('a second init does nothing, even while the first is under way', async () => {
  const { init, validate } = await freshCopy();
  await Promise.all([init(), init({ wasm: new Uint8Array(1) })]);
  await init({ wasm: new Uint8Array(1) });
  assert.ok(validate(VALID).ok);
});

test('a failed init says why, and can be tried again', async (t) => {
  const server = await serve('.', { files: { '/page.html': '<!doctype html>' } });
  t.after(server.close);
  const { init, validate } = await freshCopy();
  const emptyModule = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);
  await assert.rejects(init({ wasm: `${server.url}missing.wasm` }), /status 404/);
  await assert.rejects(init({ wasm: new URL('missing.wasm', WASM) }), /ENOENT/);
  for (const wasm of [`${server.url}page.html`, bytes.subarray(0, 1000), emptyModule]) {
    await assert.rejects(init({ wasm }), /could not load its WebAssembly binary/);
  }
  await assert.rejects(init({ wasm: 7 }), { name: 'TypeError', message: /options\.wasm/ });
  await assert.rejects(init(bytes), { name: 'TypeError', message: /\{ wasm \}/ });
  assert.throws(() => validate(VALID), /await init/);
  await init();
  assert.ok(validate(VALID).ok);
});

test('running out of memory gives a diagnostic, and the next call works', async (t) => {
  const { init, compile } = await freshCopy();
  await init();
  const expected = compile(VALID).spirv;
  const grow = t.mock.method(WebAssembly.Memory.prototype, 'grow', () => {
    throw new RangeError('no more memory');
  });
  const tooLongToCopy = ' '.repeat(15_000_000);
  const tooLargeToCheck = `fn f() { var x = 1; ${'x=x+x;'.repeat(40_000)} }`;
  for (const source of [tooLongToCopy, tooLargeToCheck]) {
    const { ok, diagnostics } = compile(source);
    assert.deepEqual([ok, diagnostics.map(({ code }) => code)], [false, ['internal-error']]);
  }
  grow.mock.restore();
  assert.deepEqual(compile(VALID).spirv, expected);
});
