import test from 'node:test';
import { inputOf } from './inputs.js';
import { tryInput } from './promises.js';

test('mutated projects keep every promise', () => {
  for (let seed = 0; seed < 200; seed++) {
    try {
      tryInput(inputOf(seed));
    } catch (cause) {
      throw new Error(`seed ${seed}`, { cause });
    }
  }
});
