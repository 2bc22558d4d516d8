// Times `format`, `minify` and `lint` against `validate`, and gives the sizes that `minify` reaches.
//   npm run bench -- rewrite [FOLDER_OF_SHADERS...]
import zlib from 'node:zlib';
import * as editor from '../../dist/editor.js';
import { compile, init, validate } from '../../dist/index.js';
import { readShaders } from '../conformance/mutants.js';

const ROUNDS = 15;
const WARM_UP_MS = 1000;

await init();
await editor.init();
const folders = process.argv.length > 2 ? process.argv.slice(2) : ['examples', 'web/examples'];
const shaders = readShaders(folders)
  .map(({ code }) => code)
  .filter((code) => compile(code).ok);
const calls = { validate, format: editor.format, minify: editor.minify, lint: editor.lint };

// Each call gets a flat string that no cache has seen.
let serial = 0;
const fresh = (code) => Buffer.from(`${code}\n// ${serial++}`).toString();

for (const call of Object.values(calls)) {
  for (const end = performance.now() + WARM_UP_MS; performance.now() < end; )
    shaders.map((code) => call(fresh(code)));
}

const samples = Object.fromEntries(Object.keys(calls).map((name) => [name, shaders.map(() => [])]));
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, call] of Object.entries(calls)) {
    shaders.forEach((code, i) => {
      const text = fresh(code);
      const start = performance.now();
      call(text);
      samples[name][i].push(performance.now() - start);
    });
  }
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const sum = (values) => values.reduce((a, b) => a + b, 0);
console.log(`${shaders.length} shaders; the geometric mean of each one's median time, against validate:`);
for (const name of ['format', 'minify', 'lint']) {
  const logs = shaders.map((_, i) => Math.log(median(samples[name][i]) / median(samples.validate[i])));
  console.log(`  ${name}: ${Math.exp(sum(logs) / logs.length).toFixed(2)}×`);
}

const minified = shaders.map((code) => editor.minify(code).code);
const ratio = (sizeOf) => (sum(minified.map(sizeOf)) / sum(shaders.map(sizeOf))).toFixed(3);
console.log(
  `minified: ${ratio((code) => code.length)} of the size, and ${ratio((code) => zlib.gzipSync(code).length)} gzipped`,
);
