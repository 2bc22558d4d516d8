// The long comparison with Tint. docs/conformance.md describes its options.
import fs from 'node:fs';
import { parseArgs } from 'node:util';
import { compare, describeDisagreement } from './compare.js';
import { casesOf, mutantsOf, SWEEPS } from './suites.js';

const { values: options } = parseArgs({
  options: {
    count: { type: 'string', default: '200000' },
    seed: { type: 'string', default: '1' },
    shaders: { type: 'string', multiple: true },
    sweeps: { type: 'string' },
    show: { type: 'string', default: '5' },
    output: { type: 'string' },
  },
});
const [count, seed] = [Number(options.count), Number(options.seed)];

const runs =
  options.sweeps === undefined
    ? [['mutants', () => mutantsOf(count, seed, options.shaders)]]
    : Object.keys(SWEEPS)
        .filter((name) => new RegExp(options.sweeps).test(name))
        .map((name) => [name, () => casesOf(name, count, seed)]);

const all = [];
for (const [name, makeCases] of runs) {
  const { total, valid, known, disagreements } = await compare(await makeCases());
  disagreements.sort((a, b) => a.code.length - b.code.length);
  for (const disagreement of disagreements.slice(0, Number(options.show))) {
    console.log(describeDisagreement(disagreement));
  }
  console.log(`${name}: ${total} cases, ${valid} valid, ${disagreements.length} unexplained disagreements`);
  for (const [difference, times] of known) console.log(`  ${times} × ${difference}`);
  for (const disagreement of disagreements) all.push(disagreement);
}
if (options.output) fs.writeFileSync(options.output, JSON.stringify(all));
process.exitCode = all.length ? 1 : 0;
