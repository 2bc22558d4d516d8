import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compare, describeDisagreement } from './compare.js';
import { casesOf, mutantsOf, SWEEPS } from './suites.js';

async function assertAgreement(cases) {
  const { total, valid, disagreements } = await compare(cases);
  assert.deepEqual(disagreements.slice(0, 3).map(describeDisagreement), []);
  assert.ok(valid > total / 10 && valid < total, `${valid} of ${total} cases are valid`);
}

test('mutants get the verdict that Tint gives', async () => {
  await assertAgreement(await mutantsOf(3000, 1));
});

test('a sample of each sweep gets the verdict that Tint gives', async () => {
  const samples = await Promise.all(Object.keys(SWEEPS).map((name) => casesOf(name, 400, 1)));
  await assertAgreement(samples.flatMap((sample) => [...sample]));
});
