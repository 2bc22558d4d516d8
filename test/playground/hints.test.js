// test/browser/playground checks the controls that these hints make.
import assert from 'node:assert/strict';
import test from 'node:test';
import { importSource } from '../support/import-source.js';

const { readHints } = await importSource('web/src/inputs/comments.ts');

test('clauses end at blanks, commas and semicolons', () => {
  for (const comment of [
    'default 2, range 0..10',
    'range: 0 to 10 ; default = 2,',
    'default 2 range 0..10 ',
  ]) {
    assert.deepEqual(readHints(comment), { values: [2], range: [0, 10], problems: [] }, comment);
  }
});

test('a very long gap in a comment is read once', () => {
  const gap = ' '.repeat(2_000_000);
  assert.deepEqual(readHints(`default 2${gap}metres`), { values: [2], problems: [] });
});
