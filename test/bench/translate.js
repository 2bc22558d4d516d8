// Times `translate` beside naga-wasm, on each entry point that both can translate.
//   npm run bench -- translate [FOLDER_OF_SHADERS...]
import fs from 'node:fs';
import zlib from 'node:zlib';
import * as naga from 'naga-wasm';
import { init, reflect } from '../../dist/index.js';
import * as umber from '../../dist/translate.js';
import { readShaders } from '../conformance/mutants.js';

const ROUNDS = 15;
const WARM_UP_MS = 1000;
/** Umber's version of each target, and naga's options for an entry point. */
const TARGETS = {
  glsl: ['310 es', ({ name, stage }) => ({ version: '310 es', stage, entryPoint: name })],
  hlsl: ['6.2', () => ({ shaderModel: '6_2' })],
  msl: ['2.3', () => ({ langVersion: [2, 3] })],
};

await Promise.all([init(), umber.init()]);
const folders = process.argv.length > 2 ? process.argv.slice(2) : ['examples', 'web/examples'];
const entryPoints = readShaders(folders).flatMap(({ code }) =>
  (reflect(code).reflection?.entryPoints ?? []).map(({ name, stage }) => ({ code, name, stage })),
);

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const sum = (values) => values.reduce((a, b) => a + b, 0);
let serial = 0;

/** The milliseconds of one call on each job, with a flat string that no cache has seen. */
function timeEach(jobs, run) {
  return jobs.map((job) => {
    const source = Buffer.from(`${job.code}\n// ${serial++}`).toString();
    const start = performance.now();
    run(source, job);
    return performance.now() - start;
  });
}

for (const [target, [version, nagaOptions]] of Object.entries(TARGETS)) {
  const contenders = [
    (source, { name }) => umber.translate(source, { target, version, entryPoint: name }).ok,
    (source, job) => {
      try {
        return naga.translate({ from: 'wgsl', source, to: target, options: nagaOptions(job) });
      } catch {
        return false;
      }
    },
  ];
  // naga writes every entry point of a module in the other targets.
  const isFair = (job) =>
    target === 'glsl' || entryPoints.filter(({ code }) => code === job.code).length === 1;
  const jobs = entryPoints.filter((job) => isFair(job) && contenders.every((run) => run(job.code, job)));
  for (const run of contenders) {
    for (const end = performance.now() + WARM_UP_MS; performance.now() < end; ) timeEach(jobs, run);
  }
  const rounds = Array.from({ length: ROUNDS }, () => contenders.map((run) => timeEach(jobs, run)));
  const [ours, theirs] = contenders.map((_, who) =>
    jobs.map((_, i) => median(rounds.map((round) => round[who][i]))),
  );
  const speedup = Math.exp(sum(ours.map((ms, i) => Math.log(theirs[i] / ms))) / jobs.length);
  const megabytesPerSecond = sum(jobs.map(({ code }) => Buffer.byteLength(code))) / sum(ours) / 1000;
  console.log(
    `${target}: ${speedup.toFixed(1)}× naga-wasm, ${megabytesPerSecond.toFixed(1)} MB/s, on ${jobs.length} entry points`,
  );
}

const binary = fs.readFileSync(new URL('../../dist/umber-translate.wasm', import.meta.url));
console.log(
  `umber-translate.wasm: ${(zlib.gzipSync(binary, { level: 9 }).length / 1000).toFixed(1)} KB gzipped`,
);
