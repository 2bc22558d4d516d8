// Times the language server through its pipes, and watches its memory:
//   npm run bench -- server [FILE…]    For each file, also the time from starting to its first diagnostics.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { Client } from '../server/client.js';
import { scratchFolder } from '../support/scratch.js';

// With this set, each new Node process first reads every certificate, which is none of Umber's time.
delete process.env.NODE_EXTRA_CA_CERTS;

const [LINES, KEYS, EDITS, STARTS] = [5000, 300, 10_000, 5];

const step = (n) => `// Step ${n}.
fn step${n}(p: vec3f, k: f32) -> vec3f {
  var q = ${n > 0 ? `step${n - 1}(p, k)` : 'p'};
  let weight = clamp(dot(q, p) * k, 0.0, 1.0);
  if weight > 0.5 {
    q = normalize(q) * ${n}.5;
  }
  return mix(p, q, weight);
}
`;

function shaderOf(lines) {
  const steps = Array.from({ length: lines / 10 }, (_, n) => step(n));
  const main = `@fragment fn main() -> @location(0) vec4f { return vec4f(step${steps.length - 1}(vec3f(1), KEY_0), 1); }`;
  return [...steps, main].join('\n');
}

const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))].toFixed(1);
const megabytesOf = ({ child }) =>
  Math.round(execFileSync('ps', ['-o', 'rss=', '-p', `${child.pid}`], { encoding: 'utf8' }) / 1024);

/** Each key leaves a text that was never seen before, with an error in it. */
async function typeInto(lines, keys, afterKey) {
  const client = new Client(scratchFolder({ 'a.wgsl': shaderOf(lines) }));
  await client.initialize();
  client.open('a.wgsl');
  await client.diagnostics('a.wgsl');
  for (let key = 1; key <= keys; key++) {
    client.type('a.wgsl', `KEY_${key - 1}`, `KEY_${key}`);
    const start = performance.now();
    await client.diagnostics('a.wgsl');
    await afterKey(key, performance.now() - start, client);
  }
  client.child.kill();
}

async function timeToReady(file) {
  const start = performance.now();
  const client = new Client(path.dirname(file));
  await client.initialize();
  client.open(path.basename(file));
  await client.diagnostics(path.basename(file));
  client.child.kill();
  return performance.now() - start;
}

const delays = [];
await typeInto(LINES, KEYS, (_, delay) => delays.push(delay));
console.log(
  `key to diagnostics, ${LINES} lines: median ${quantile(delays, 0.5)} ms, 95% ${quantile(delays, 0.95)} ms, best ${quantile(delays, 0)} ms`,
);

for (const file of process.argv.slice(2)) {
  const times = [];
  for (let round = 0; round < STARTS; round++) times.push(await timeToReady(path.resolve(file)));
  console.log(`start to diagnostics, ${path.basename(file)}: median ${quantile(times, 0.5)} ms`);
}

const sizes = [];
await typeInto(LINES / 10, EDITS, async (key, _, client) => {
  await client.ask('hover', 'a.wgsl', 'let we‸ight');
  if (key % (EDITS / 10) === 0) sizes.push(megabytesOf(client));
});
console.log(
  `resident MB after each tenth of ${EDITS} edits and hovers, ${LINES / 10} lines: ${sizes.join(' ')}`,
);
