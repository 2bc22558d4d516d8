// Builds the package, and compares its speed with that of naga-wasm and Tint.
import { buildPackage } from './lib/package.js';
import { main, run } from './lib/process.js';
import { installPackages } from './lib/tools.js';

await main(async () => {
  await buildPackage('Release');
  installPackages('test');
  run(process.execPath, ['test/bench/compare.js'], { output: 'result' });
});
