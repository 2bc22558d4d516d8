// Fuzzes the core under ASan and UBSan. The corpus grows in build/fuzz-corpus, and a failing input is left beside it.
//   node scripts/fuzz.js source|pipeline [--minutes=30] [FOLDER_OF_MORE_SEEDS...]
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { buildFuzzers } from './lib/cmake.js';
import { main, ROOT, run } from './lib/process.js';

/**
 * @param {string} folder
 * @param {string} extension
 * @returns {string[]} The text of each such file below the folder.
 */
function readAll(folder, extension) {
  return fs
    .readdirSync(path.join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(extension))
    .map((name) => fs.readFileSync(path.join(ROOT, folder, name), 'utf8'));
}

/** @type {Record<string, () => string[]>} */
const SEEDS = {
  source: () =>
    ['examples', 'web/examples', 'test/wgsl', 'test/gpu/programs']
      .flatMap((folder) => readAll(folder, '.wgsl'))
      .flatMap((text) => text.split(/^\/\/ ---/m))
      .map((text) => text.replace(/^(\/\/| [A-Z]).*\n/gm, '')),
  // The core reads JSON without white space.
  pipeline: () => readAll('test/fuzz/pipelines', '.json').map((text) => JSON.stringify(JSON.parse(text))),
};

await main(() => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { minutes: { type: 'string', default: '30' } },
  });
  const [target = '', ...moreSeeds] = positionals;
  const seeds = SEEDS[target];
  if (!seeds) throw new Error(`choose a target: ${Object.keys(SEEDS).join(' or ')}`);

  const corpus = path.join(ROOT, 'build/fuzz-corpus', target);
  fs.mkdirSync(corpus, { recursive: true });
  for (const [i, text] of seeds().entries()) fs.writeFileSync(path.join(corpus, `seed-${i}`), text);
  const program = path.join(buildFuzzers([`${target}_fuzzer`]), `${target}_fuzzer`);
  const flags = [
    `-max_total_time=${Number(values.minutes) * 60}`,
    '-max_len=4096',
    '-timeout=20',
    `-artifact_prefix=${corpus}-`,
  ];
  run(program, [...flags, corpus, ...moreSeeds], { output: 'result' });
});
