// Builds the package, and runs one benchmark of test/bench. Other arguments go to it.
//   npm run bench [-- NAME]    Default: compare, which measures against naga-wasm and Tint.
import path from 'node:path';
import { findFiles } from './lib/files.js';
import { buildPackage } from './lib/package.js';
import { Failure, main, run } from './lib/process.js';
import { installPackages } from './lib/tools.js';

await main(async () => {
  const [name = 'compare', ...rest] = process.argv.slice(2);
  const names = findFiles('test/bench', /\.js$/).map((file) => path.basename(file, '.js'));
  if (!names.includes(name)) throw new Failure(`the benchmarks are ${names.join(', ')}`);
  await buildPackage('Release');
  installPackages('test');
  run(process.execPath, ['--expose-gc', `test/bench/${name}.js`, ...rest], { output: 'result' });
});
