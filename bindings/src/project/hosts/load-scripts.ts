// `scripts.ts` is a bundle of its own, in CommonJS so that it can be loaded in the middle of a check.
import { createRequire } from 'node:module';

type Scripts = typeof import('./scripts.js');

let scripts: Scripts | undefined;

export function loadScripts(): Scripts {
  scripts ??= createRequire(import.meta.url)('./scripts.cjs') as Scripts;
  return scripts;
}
