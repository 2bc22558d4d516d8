// Runs generated programs through Umber and through Dawn, on the same driver.
//
//   node test/gpu/generator/compare.js [COUNT [FIRST_SEED]]    compares; COUNT is 5000 unless given
//   node test/gpu/generator/compare.js --print SEED            prints one program
import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { runOnDawn } from '../support/dawn.js';
import { planJob } from '../support/job.js';
import { SPIRV_VERSIONS } from '../support/run.js';
import { runOnVulkan } from '../support/vulkan.js';
import { generateProgram } from './program.js';

// With their loops counted, these meet the fault of lavapipe's that docs/execution-tests.md describes.
const CRASH_THE_DRIVER = [4814];

/** Rejects unless both leave the same bytes in every buffer. The seed also picks Umber's options. */
export async function compareWithDawn(seed) {
  const options = {
    spirvVersion: SPIRV_VERSIONS[seed % 4],
    boundsChecks: seed % 5 !== 0 && !CRASH_THE_DRIVER.includes(seed),
    debug: seed % 7 === 0,
  };
  const plan = planJob({ ...generateProgram(seed), options });
  const [actual, expected] = await Promise.all([runOnVulkan(plan), runOnDawn(plan)]);
  const differing = Object.keys(expected).filter((name) => actual[name].join() !== expected[name].join());
  assert.ok(differing.length === 0, `Umber and Dawn differ in ${differing.join(' and ')}`);
}

async function compareMany(count, firstSeed) {
  let agreed = 0;
  for (let done = 1; done <= count; done++) {
    const seed = firstSeed + done - 1;
    await compareWithDawn(seed).then(
      () => agreed++,
      (error) => console.log(`Seed ${seed}: ${error.message}`),
    );
    if (done % 250 === 0 || done === count) console.log(`${agreed} of ${done} programs agree with Dawn`);
  }
  return agreed === count;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { values, positionals } = parseArgs({
    options: { print: { type: 'boolean' } },
    allowPositionals: true,
  });
  const numbers = positionals.map(Number);
  if (
    !numbers.every((number) => Number.isInteger(number) && number > 0) ||
    (values.print && numbers.length !== 1)
  ) {
    console.error('Usage: compare.js [COUNT [FIRST_SEED]] | --print SEED, with positive whole numbers');
    process.exitCode = 2;
  } else if (values.print) {
    console.log(generateProgram(numbers[0]).code);
  } else {
    process.exitCode = (await compareMany(numbers[0] ?? 5000, numbers[1] ?? 1)) ? 0 : 1;
  }
}
