import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { withLock } from '../../scripts/lib/cache.js';
import { scratchFolder } from '../support/scratch.js';

const [DEAD, ALIVE] = [111, 222];

/** A lock whose holder has died. `meanwhile` runs when a waiter first finds that out. */
function abandonedLock(t, meanwhile) {
  const lock = path.join(scratchFolder(), 'lock');
  fs.symlinkSync(String(DEAD), lock);
  let isFirst = true;
  t.mock.method(process, 'kill', (pid) => {
    if (pid !== DEAD) return true;
    if (isFirst) meanwhile(lock);
    isFirst = false;
    throw Object.assign(new Error('no such process'), { code: 'ESRCH' });
  });
  return lock;
}

test('an abandoned lock is taken over', (t) => {
  const lock = abandonedLock(t, () => {});
  let holder;
  withLock(lock, () => {
    holder = fs.readlinkSync(lock);
  });
  assert.equal(holder, String(process.pid));
  assert.deepEqual(fs.readdirSync(path.dirname(lock)), []);
});

test('a waiter that is second to an abandoned lock waits for the first', (t) => {
  const lock = abandonedLock(t, (file) => {
    fs.rmSync(file);
    fs.symlinkSync(String(ALIVE), file);
  });
  const events = [];
  t.mock.method(Atomics, 'wait', () => {
    events.push('the first is done');
    fs.rmSync(lock);
  });
  withLock(lock, () => events.push('the second starts'));
  assert.deepEqual(events, ['the first is done', 'the second starts']);
});
