// Builds the package into dist/. With --quick the wasm is left unoptimized, and keeps its assertions.
import { parseArgs } from 'node:util';
import { buildPackage } from './lib/package.js';
import { main } from './lib/process.js';

await main(async () => {
  const { values } = parseArgs({ options: { quick: { type: 'boolean' } } });
  await buildPackage(values.quick ? 'Quick' : 'Release');
});
