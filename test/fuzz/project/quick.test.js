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

test('the error for a configuration that is cut short lies within it', () => {
  const whole = '{ /* a */ "includePaths": ["x\\u0041\\n"], "defines": { "N": -1.5e3 } } // b';
  for (let size = 0; size < whole.length; size++) {
    tryInput({ files: { 'umber.config.json': whole.slice(0, size) }, change: {} });
  }
});
