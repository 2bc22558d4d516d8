// Fuzzes the project model for some minutes, from a seed on. A second thread does the work, so a hang is seen.
//   node test/fuzz/project/run.js MINUTES [FIRST_SEED]
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { isMainThread, Worker, workerData } from 'node:worker_threads';
import { ROOT } from '../../../scripts/lib/process.js';
import { writeFiles } from '../../support/scratch.js';
import { inputOf } from './inputs.js';

/** Of processor time, which a busy machine does not use up. */
const HANG_SECONDS = 20;
const MAX_HEAP_MB = 1024;

const processorSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;

async function watchForHang(progress) {
  for (let [seed, since] = [-1, 0]; processorSeconds() - since < HANG_SECONDS; ) {
    await setTimeout(500, undefined, { ref: false });
    if (seed !== progress[0]) [seed, since] = [progress[0], processorSeconds()];
  }
  throw new Error(`no answer in ${HANG_SECONDS} seconds`);
}

async function supervise(minutes, first) {
  // Running out of memory can end the whole process, with no word of the input.
  console.log(`starting from seed ${first}`);
  const progress = new Uint32Array(new SharedArrayBuffer(4)).fill(first);
  const worker = new Worker(new URL(import.meta.url), {
    workerData: { progress, end: Date.now() + minutes * 60_000 },
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB, stackSizeMb: 1 },
  });
  const done = new Promise((resolve, reject) => worker.on('exit', resolve).on('error', reject));
  try {
    await Promise.race([done, watchForHang(progress)]);
    console.log(`${progress[0] - first} inputs, and no finding`);
  } catch (error) {
    const { files, change } = inputOf(progress[0]);
    const folder = path.join(ROOT, `build/fuzz-corpus/project-${progress[0]}`);
    writeFiles(path.join(folder, 'before'), files);
    writeFiles(path.join(folder, 'after'), { ...files, ...change });
    console.error(`seed ${progress[0]}, left in ${folder}:`, error);
    process.exitCode = 1;
    await worker.terminate();
  }
}

if (isMainThread) {
  const [minutes, first = Math.floor(Math.random() * 1e9)] = process.argv.slice(2).map(Number);
  await supervise(minutes, first);
} else {
  const { tryInput } = await import('./promises.js');
  const { progress, end } = workerData;
  for (; Date.now() < end; progress[0]++) tryInput(inputOf(progress[0]));
}
