// Builds everything and runs every test. With --sanitize the core's tests run under ASan and UBSan.
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { findChromium } from './lib/chromium.js';
import { runNativeTests } from './lib/cmake.js';
import { findFiles } from './lib/files.js';
import { buildPackage } from './lib/package.js';
import { main, run, runSteps } from './lib/process.js';
import { installPackages } from './lib/tools.js';

const BROWSER_FOLDERS = ['browser', 'install'];

/**
 * @param {(folder: string) => boolean} isChosen
 * @param {number} concurrency
 */
function runNodeTests(isChosen, concurrency) {
  const files = findFiles('test', /\.test\.js$/).filter((file) => isChosen(file.split(path.sep)[1] ?? ''));
  const flags = ['--test', '--test-reporter=spec', `--test-concurrency=${concurrency}`];
  run(process.execPath, [...flags, ...files], { output: 'result' });
}

await main(async () => {
  const { values } = parseArgs({ options: { sanitize: { type: 'boolean' } } });
  await buildPackage('Release');
  installPackages('test');
  await runSteps({
    'tests of the core': () => runNativeTests({ sanitize: values.sanitize }),
    'tests in Node': () =>
      runNodeTests((folder) => !BROWSER_FOLDERS.includes(folder), os.availableParallelism()),
    // One at a time: a browser keeps several cores busy, and `npm pack` may build dist/ again.
    'tests in Chromium and of the installed package': () => {
      findChromium();
      runNodeTests((folder) => BROWSER_FOLDERS.includes(folder), 1);
    },
  });
});
