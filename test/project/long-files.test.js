// A regular expression that repeats a group overflows the engine's stack after some millions of turns.
import assert from 'node:assert/strict';
import test from 'node:test';
import { find, MAIN } from '../hosts/find.js';
import { adopt, ENTRY, found, open } from './model.js';

const LONG = 'x'.repeat(12_000_000);

test('a directive may be very long, and go on over lines', () => {
  const { text } = open({ 'main.wgsl': `#define LONG ${LONG}\n#define A 1 \\\r\n + \\\n 2\nconst a = A;` });
  assert.match(text('main.wgsl'), /^const a = 1 +\+ +2;$/);
});

test('a very long line of a host file hides no shader', () => {
  const hosts = {
    'a.cpp': `#error it 'is ${LONG}\nauto s = "${MAIN}";`,
    'a.go': `'${LONG}\nvar s = "${MAIN}"`,
    'a.rs': `format!("{${LONG} fn f() {{}}");\nlet s = "${MAIN}";`,
  };
  for (const [file, text] of Object.entries(hosts)) {
    assert.deepEqual(find({ [file]: text }).shaders.at(-1).texts, [MAIN], file);
  }
});

test('a very long string does not keep `init` from the next one', () => {
  const { configuration } = adopt({
    'a.wgsl': `${ENTRY} { _ = tile_size; }`,
    'host.rs': `"${LONG}"; format!("const tile_size: u32 = {};{}", 4, include_str!("a.wgsl"));`,
  });
  assert.deepEqual(configuration, { external: { 'a.wgsl': ['tile_size'] } });
});

test('very many blanks after a directive of the host are not read to their end', () => {
  const blanks = ' '.repeat(LONG.length);
  const { configuration } = adopt({
    'a.wgsl': 'const a: f16 = 1h;',
    'host.rs': `"enable f16;${blanks}x"; format!("enable f16;{}", include_str!("a.wgsl"));`,
  });
  assert.deepEqual(configuration, { external: { 'a.wgsl': ['enable f16'] } });
});

test('a very long path in a module is an error, for `init` too', () => {
  const files = { 'a.wesl': `const a = package${'::b'.repeat(4_000_000)};` };
  assert.equal(found(files)[0], 'a.wesl:1 unknown-module');
  assert.deepEqual(adopt(files).found(), found(files));
});

test('a line that only starts like a bare include is read once', () => {
  const files = { 'a.wgsl': `use b.wgsl${' '.repeat(4_000_000)}x`, 'b.wgsl': '' };
  assert.match(found(files)[0], /^a\.wgsl:1 /);
});

test('a file past the limit is refused unread', () => {
  const blanks = ' '.repeat(16 * 1024 * 1024);
  assert.deepEqual(found({ 'a.wgsl': `#if\n${blanks}` }), ['a.wgsl:1 limit-exceeded']);
  assert.deepEqual(found({ 'a.wgsl': '#include "b.h"', 'b.h': `#if\n${blanks}` }), ['b.h:1 limit-exceeded']);
  for (const file of ['a.js', 'a.rs']) {
    assert.deepEqual(found({ [file]: `let s = "${MAIN} }";\n${blanks}` }), [`${file}:1 limit-exceeded`]);
  }
});
