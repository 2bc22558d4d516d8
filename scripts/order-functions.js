// The last step of a release's link, which bindings/wasm/CMakeLists.txt runs: sorts a binary's functions for gzip.
//   node scripts/order-functions.js WASM_OPT BINARY
import fs from 'node:fs';
import { withSortingNames } from './lib/function-order.js';
import { Failure, main, run } from './lib/process.js';

const FEATURES = ['simd', 'bulk-memory', 'nontrapping-float-to-int', 'sign-ext', 'mutable-globals'];

await main(() => {
  const [wasmOpt, file] = process.argv.slice(2);
  if (!wasmOpt || !file) throw new Failure('name wasm-opt and a binary');
  const binary = fs.readFileSync(file);
  // A binary for profiling keeps its names.
  if (WebAssembly.Module.customSections(new WebAssembly.Module(binary), 'name').length > 0) return;
  fs.writeFileSync(file, withSortingNames(binary));
  // Binaryen renumbers the calls and drops the names. The level has it write its shortest code.
  const flags = [
    '--reorder-functions-by-name',
    '--optimize-level=3',
    ...FEATURES.map((name) => `--enable-${name}`),
  ];
  run(wasmOpt, [file, '-o', file, ...flags]);
});
