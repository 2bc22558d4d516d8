// Times the built package beside naga-wasm and Tint on the project's own shaders. docs/performance.md has the method.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import zlib from 'node:zlib';
import { ROOT } from '../../scripts/lib/process.js';
import { openDawn } from '../support/dawn.js';

const ROUNDS = 21;
const WARM_UP_MS = 1000;
const COLD_STARTS = 9;
const FOLDERS = ['examples', 'web/examples'];

const umberUrl = pathToFileURL(path.join(ROOT, 'dist/index.js')).href;
const nagaUrl = import.meta.resolve('naga-wasm');
const umber = await import(umberUrl);
const naga = await import(nagaUrl);
await umber.init();
const dawn = await openDawn();

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const sum = (values) => values.reduce((a, b) => a + b, 0);

function runNaga(source, emits) {
  const module = naga.parseWgsl(source);
  const info = naga.validate(module);
  if (emits) naga.writeSpirv(module, info);
  info.free();
  module.free();
}

function compilesEverywhere(source) {
  try {
    runNaga(source, true);
  } catch {
    return false;
  }
  return umber.compile(source).ok;
}

const shaders = FOLDERS.flatMap((folder) =>
  fs
    .readdirSync(path.join(ROOT, folder))
    .filter((name) => name.endsWith('.wgsl'))
    .map((name) => fs.readFileSync(path.join(ROOT, folder, name), 'utf8')),
).filter(compilesEverywhere);

const contenders = {
  'Umber compile': (source) => umber.compile(source),
  'naga-wasm compile': (source) => runNaga(source, true),
  'Umber validate': (source) => umber.validate(source),
  'naga-wasm validate': (source) => runNaga(source, false),
  'Tint validate': (code) => dawn.createShaderModule({ code }),
};

// Each call gets a flat string that no cache has seen.
let serial = 0;
const fresh = (source) => Buffer.from(`${source}\n// ${serial++}`).toString();

for (const run of Object.values(contenders)) {
  for (const end = performance.now() + WARM_UP_MS; performance.now() < end; ) shaders.map(fresh).forEach(run);
}

/** The median milliseconds of each contender on each shader. The rounds interleave, so that drift hits all alike. */
function measure() {
  const samples = Object.entries(contenders).map(([name, run]) => ({
    name,
    run,
    times: shaders.map(() => []),
  }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { run, times } of samples) {
      shaders.map(fresh).forEach((text, i) => {
        const start = performance.now();
        run(text);
        times[i].push(performance.now() - start);
      });
    }
  }
  return Object.fromEntries(samples.map(({ name, times }) => [name, times.map(median)]));
}

function coldStart(url, script) {
  const source = shaders.toSorted((a, b) => a.length - b.length)[shaders.length >> 1];
  const input = `const source = ${JSON.stringify(source)}; const start = performance.now();
    const m = await import(${JSON.stringify(url)}); ${script}; console.log(performance.now() - start);`;
  const once = () => Number(execFileSync(process.execPath, ['--input-type=module'], { input }));
  return median(Array.from({ length: COLD_STARTS }, once));
}

const times = measure();
const bytes = sum(shaders.map((source) => Buffer.byteLength(source)));
const speedup = (ours, theirs) =>
  Math.exp(sum(times[ours].map((ms, i) => Math.log(times[theirs][i] / ms))) / shaders.length);
const row = (label, value, unit) => console.log(`${label.padEnd(44)}${value.toFixed(1).padStart(7)}${unit}`);

console.log(`${shaders.length} shaders, ${(bytes / 1000).toFixed(0)} KB, Node ${process.version}`);
for (const [name, ms] of Object.entries(times)) row(name, bytes / sum(ms) / 1000, ' MB/s');
row('compile, against naga-wasm', speedup('Umber compile', 'naga-wasm compile'), '×');
row('validate, against naga-wasm', speedup('Umber validate', 'naga-wasm validate'), '×');
row('validate, against native Tint', speedup('Umber validate', 'Tint validate'), '×');
row('Umber, import to first binary', coldStart(umberUrl, 'await m.init(); m.compile(source)'), ' ms');
row(
  'naga-wasm, import to first binary',
  coldStart(nagaUrl, 'const x = m.parseWgsl(source); m.writeSpirv(x, m.validate(x))'),
  ' ms',
);
row(
  'umber.wasm, gzipped',
  zlib.gzipSync(fs.readFileSync(path.join(ROOT, 'dist/umber.wasm')), { level: 9 }).length / 1000,
  ' KB',
);
dawn.destroy();
