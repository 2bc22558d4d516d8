// `parsers.ts` is a bundle of its own, in CommonJS so that it can be loaded in the middle of a check.
import { createRequire } from 'node:module';

type Parsers = typeof import('./parsers.js');

let parsers: Parsers | undefined;

export function loadParsers(): Parsers {
  parsers ??= createRequire(import.meta.url)('./parsers.cjs') as Parsers;
  return parsers;
}
