// Builds the named native targets, or all, and runs those that are tests. Other flags go to the tests.
//   node scripts/native.js [--sanitize] [TARGET...] [--gtest_filter=PATTERN]
import fs from 'node:fs';
import path from 'node:path';
import { buildNative } from './lib/cmake.js';
import { main, ROOT, run } from './lib/process.js';

await main(() => {
  const args = process.argv.slice(2);
  const targets = args.filter((arg) => !arg.startsWith('-'));
  const flags = args.filter((arg) => arg.startsWith('-') && arg !== '--sanitize');
  const bin = buildNative({ sanitize: args.includes('--sanitize'), targets });
  const everything = fs.readdirSync(path.join(ROOT, 'test/core')).map((file) => path.basename(file, '.cpp'));
  for (const name of targets.length > 0 ? targets : everything) {
    if (name.endsWith('_test'))
      run(path.join(bin, name), ['--gtest_brief=1', ...flags], { output: 'result' });
  }
});
