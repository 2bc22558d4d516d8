// Builds the named native targets, or all tests, and runs those that are tests. Other flags go to the tests.
//   node scripts/native.js [--sanitize] [TARGET...] [--gtest_filter=PATTERN]
import { runNativeTests } from './lib/cmake.js';
import { main } from './lib/process.js';

await main(() => {
  const args = process.argv.slice(2);
  runNativeTests({
    sanitize: args.includes('--sanitize'),
    targets: args.filter((arg) => !arg.startsWith('-')),
    flags: args.filter((arg) => arg.startsWith('-') && arg !== '--sanitize'),
  });
});
