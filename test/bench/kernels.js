// Times the code that Umber emits beside Tint's, by running each shader of kernels/ on lavapipe. It needs Linux.
//   taskset -c 0 npm run bench -- kernels [NAME...]
import fs from 'node:fs';
import path from 'node:path';
import { findFiles } from '../../scripts/lib/files.js';
import { ROOT } from '../../scripts/lib/process.js';
import { Random } from '../gpu/generator/random.js';
import { runOnDawn } from '../gpu/support/dawn.js';
import { planJob } from '../gpu/support/job.js';
import { assertNear, range } from '../gpu/support/run.js';
import { driverEnvironment } from '../gpu/support/tools.js';
import { runOnVulkan } from '../gpu/support/vulkan.js';

const ROUNDS = 41;
// A kernel ignores the second axis, which only repeats its work.
const WORKGROUPS = [256, 16];
const WORDS = 1 << 18;

// The tests turn the driver's optimizer off, and its cache, without which each round would compile for seconds.
delete driverEnvironment.GALLIVM_PERF;
delete driverEnvironment.MESA_SHADER_CACHE_DISABLE;
driverEnvironment.MESA_SHADER_CACHE_DIR = path.join(ROOT, 'build', 'shader-cache');

/** The processor time so far of the threads that run shaders. Others compile them, and copy the buffers. */
function shaderMilliseconds() {
  const read = (file) => fs.readFileSync(file, 'utf8');
  const threads = read(`/proc/self/task/${process.pid}/children`)
    .match(/\d+/g)
    .flatMap((child) =>
      fs
        .readdirSync(`/proc/${child}/task`)
        .sort((a, b) => a - b)
        .map((id) => `/proc/${child}/task/${id}`),
    )
    // The one for compute shaders has no name, and starts next after the one that draws.
    .filter((_, at, all) => at > 0 && read(`${all[at - 1]}/comm`).startsWith('llvmpipe'));
  return threads.reduce((total, thread) => total + Number.parseInt(read(`${thread}/schedstat`), 10) / 1e6, 0);
}

async function millisecondsOf(run, plan) {
  const start = shaderMilliseconds();
  await run(plan);
  return shaderMilliseconds() - start;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const random = new Random(1);
const input = Float32Array.from(range(WORDS, () => random.word() / 2 ** 32));
const names = process.argv.slice(2);
const logRatios = [];
console.log('kernel        Umber, ms   Tint, ms      ratio');
for (const file of findFiles('test/bench/kernels', /\.wgsl$/)) {
  const name = path.basename(file, '.wgsl');
  if (names.length > 0 && !names.includes(name)) continue;
  const plan = planJob({
    code: fs.readFileSync(path.join(ROOT, file), 'utf8'),
    resources: { input, output: new Float32Array(WORDS) },
    passes: [{ workgroups: WORKGROUPS }],
  });
  assertNear((await runOnVulkan(plan)).output, (await runOnDawn(plan)).output, 0.01, name);

  const [ours, theirs] = [[], []];
  for (const _ of range(ROUNDS)) {
    ours.push(await millisecondsOf(runOnVulkan, plan));
    theirs.push(await millisecondsOf(runOnDawn, plan));
  }
  // A machine's speed drifts, so each round's two runs are compared with each other.
  const ratio = median(theirs.map((milliseconds, round) => milliseconds / ours[round]));
  const cells = [median(ours), median(theirs), ratio].map((cell) => cell.toFixed(2).padStart(11));
  console.log(name.padEnd(12) + cells.join(''));
  logRatios.push(Math.log(ratio));
}
const mean = Math.exp(logRatios.reduce((a, b) => a + b, 0) / logRatios.length);
console.log(`Umber's code is ${mean.toFixed(2)} times as fast, as a geometric mean`);
