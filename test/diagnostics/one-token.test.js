// Breaks the examples one token at a time, and holds the errors and the fixes to account.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { applyFixes, init, validate } from '../../dist/index.js';
import { findFiles } from '../../scripts/lib/files.js';
import { ROOT } from '../../scripts/lib/process.js';
import { describeFault, seededRandom, slipsIn, withFault } from './faults.js';

await init();

const randomBelow = seededRandom(1);

function* mutants(file) {
  const source = fs.readFileSync(`${ROOT}/${file}`, 'utf8');
  for (const slip of slipsIn(source, randomBelow)) {
    yield { label: `${file}:${describeFault(source, slip)}`, source: withFault(source, slip) };
  }
}

const errorsOf = (source) => validate(source).diagnostics.filter(({ severity }) => severity === 'error');
const broken = findFiles('examples', /\.wgsl$/)
  .flatMap((file) => [...mutants(file)])
  .map((mutant) => ({ ...mutant, errors: errorsOf(mutant.source) }))
  .filter(({ errors }) => errors.length > 0);

test('one wrong token gives one error', (t) => {
  assert.ok(broken.length > 2000, `only ${broken.length} mutants are invalid`);
  const noisy = broken.filter(({ errors }) => errors.length > 1);
  t.diagnostic(`${broken.length - noisy.length} of ${broken.length} get exactly one error`);
  assert.ok(noisy.length <= broken.length * 0.02, noisy.map(({ label }) => label).join('\n'));
});

test('every fix removes its error', (t) => {
  const isSame = (a, b) => a.code === b.code && a.message === b.message;
  const failures = [];
  let [offered, curing] = [0, 0];
  for (const { label, source, errors } of broken) {
    for (const error of errors) {
      for (const fix of error.fixes) {
        const left = errorsOf(applyFixes(source, [{ ...error, fixes: [fix] }]));
        const count = (list) => list.filter((other) => isSame(other, error)).length;
        if (count(left) >= count(errors)) failures.push(`${label}: ${fix.message}`);
        offered++;
        if (left.length === 0) curing++;
      }
    }
  }
  t.diagnostic(`${offered} fixes, of which ${curing} make the shader valid`);
  assert.ok(offered > broken.length / 2, `only ${offered} fixes are offered`);
  assert.deepEqual(failures, []);
});
