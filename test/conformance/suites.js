// The two sources of cases: mutants of the project's shaders, and sweeps.
import { fileURLToPath } from 'node:url';
import { init, validate } from '../../dist/index.js';
import { Random } from '../gpu/generator/random.js';
import { DECLARATION_SWEEPS } from './declaration-sweeps.js';
import { EXPRESSION_SWEEPS } from './expression-sweeps.js';
import { mutants, readShaders } from './mutants.js';
import { TEXT_SWEEPS } from './text-sweeps.js';

const SEED_FOLDERS = ['examples', 'web/examples', 'test/wgsl', 'test/gpu/programs'].map((folder) =>
  fileURLToPath(new URL(`../../${folder}`, import.meta.url)),
);

export const SWEEPS = { ...TEXT_SWEEPS, ...EXPRESSION_SWEEPS, ...DECLARATION_SWEEPS };

/** A shader with several errors stays invalid whatever is done to it, so it makes no seed. */
export async function mutantsOf(count, seed, folders = SEED_FOLDERS) {
  await init();
  const errorCount = (code) =>
    validate(code).diagnostics.filter(({ severity }) => severity === 'error').length;
  const seeds = readShaders(folders).filter(({ code }) => errorCount(code) <= 1);
  return mutants(seeds, count, seed, (code) => validate(code).ok);
}

/**
 * Every case of a sweep, or a seeded sample if it has more than `limit`. Most combinations are invalid for
 * several reasons at once, so the sample leans to those that are one choice away from a valid one.
 */
export async function casesOf(name, limit, seed) {
  await init();
  const [lists, make] = SWEEPS[name];
  const size = lists.reduce((product, list) => product * list.length, 1);
  const caseAt = (position) => {
    let rest = position;
    const made = make(
      ...lists.map((list) => {
        const choice = list[rest % list.length];
        rest = Math.floor(rest / list.length);
        return choice;
      }),
    );
    return { origin: name, ...(typeof made === 'string' ? { code: made } : made) };
  };
  if (size <= limit) return Array.from({ length: size }, (_, position) => caseAt(position));

  const random = new Random(seed);
  const neighbourOf = (position) => {
    const axis = random.between(0, lists.length - 1);
    const stride = lists.slice(0, axis).reduce((product, list) => product * list.length, 1);
    const { length } = lists[axis];
    return position + (random.between(0, length - 1) - (Math.floor(position / stride) % length)) * stride;
  };
  const sample = new Map();
  const valid = [];
  while (sample.size < limit) {
    const position =
      valid.length && random.chance(0.7) ? neighbourOf(random.pick(valid)) : random.between(0, size - 1);
    if (sample.has(position)) continue;
    sample.set(position, caseAt(position));
    if (validate(sample.get(position).code).ok) valid.push(position);
  }
  return sample.values();
}
