// Fuzzes the core under ASan and UBSan. The corpus grows in build/fuzz-corpus, and a failing input is left beside it.
//   node scripts/fuzz.js TARGET [--minutes=30] [FOLDER_OF_MORE_SEEDS...]
// The target `project` is the project model, which is TypeScript and has a fuzzer of its own.
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { buildFuzzers } from './lib/cmake.js';
import { findFiles } from './lib/files.js';
import { buildPackage } from './lib/package.js';
import { Failure, main, ROOT, run } from './lib/process.js';

/**
 * @param {string} folder
 * @param {RegExp} pattern
 * @returns {string[]} The text of each such file below the folder.
 */
function readAll(folder, pattern) {
  return findFiles(folder, pattern).map((file) => fs.readFileSync(path.join(ROOT, file), 'utf8'));
}

/** @param {string} target Every target but one takes WGSL. */
function seedsOf(target) {
  if (target === 'pipeline') {
    // The core reads JSON without white space.
    return readAll('test/fuzz/pipelines', /\.json$/).map((text) => JSON.stringify(JSON.parse(text)));
  }
  return ['examples', 'web/examples', 'test/wgsl', 'test/gpu/programs']
    .flatMap((folder) => readAll(folder, /\.wgsl$/))
    .flatMap((text) => text.split(/^\/\/ ---/m))
    .map((text) => text.replace(/^(\/\/| [A-Z]).*\n/gm, ''));
}

await main(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { minutes: { type: 'string', default: '30' } },
  });
  const [target = '', ...moreSeeds] = positionals;
  const targets = findFiles('test/fuzz', /_fuzzer\.cpp$/).map((file) => path.basename(file, '_fuzzer.cpp'));
  if (target === 'project') {
    await buildPackage('Release');
    run(process.execPath, ['test/fuzz/project/run.js', values.minutes], { output: 'result' });
    return;
  }
  if (!targets.includes(target)) throw new Failure(`the targets are ${targets.join(', ')}, project`);

  const corpus = path.join(ROOT, 'build/fuzz-corpus', target);
  fs.mkdirSync(corpus, { recursive: true });
  for (const [i, text] of seedsOf(target).entries()) fs.writeFileSync(path.join(corpus, `seed-${i}`), text);
  const program = path.join(buildFuzzers([`${target}_fuzzer`]), `${target}_fuzzer`);
  const flags = [
    `-max_total_time=${Number(values.minutes) * 60}`,
    '-max_len=4096',
    '-timeout=20',
    // More mutations at once seldom leave a shader valid.
    '-mutate_depth=2',
    '-print_final_stats=1',
    `-artifact_prefix=${corpus}-`,
  ];
  // Each of the arena's allocations is a malloc, so its stack trace is dear. A failing input run alone gives them.
  const env = { ASAN_OPTIONS: 'malloc_context_size=0:quarantine_size_mb=16' };
  run(program, [...flags, corpus, ...moreSeeds], { env, output: 'result' });
});
