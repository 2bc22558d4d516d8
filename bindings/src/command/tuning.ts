// A check runs much code a few thousand times each. As V8 is set by default, optimizing that code takes
// about as long as running it, and on a machine with few cores the compiler's threads keep the check itself waiting.
import { availableParallelism } from 'node:os';
import v8 from 'node:v8';

/** This must come before the code that it is meant for is loaded. */
export function tuneEngine(): void {
  // V8's flags change between releases, and it complains of one that it lacks.
  if (!process.versions.node.startsWith('20.')) return;
  v8.setFlagsFromString('--interrupt-budget=250000');
  v8.setFlagsFromString('--no-turbo-inlining');
  v8.setFlagsFromString('--wasm-tiering-budget=8000000');
  v8.setFlagsFromString(`--wasm-num-compilation-tasks=${Math.max(1, availableParallelism() - 1)}`);
}
