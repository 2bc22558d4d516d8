import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compareWithDawn } from './generator/compare.js';
import { generateProgram } from './generator/program.js';
import { range } from './support/run.js';

const SEEDS = range(40, (index) => index + 1);

test('a seed always gives the same program, and no other seed does', () => {
  assert.deepEqual(generateProgram(7), generateProgram(7));
  assert.equal(new Set(SEEDS.map((seed) => generateProgram(seed).code)).size, SEEDS.length);
});

for (const seed of SEEDS) test(`generated program ${seed} agrees with Dawn`, () => compareWithDawn(seed));
