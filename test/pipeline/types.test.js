import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

test('the types fit those of @webgpu/types, and the guarded page type-checks', () => {
  const { status, stdout } = spawnSync(pathOf('../../node_modules/.bin/tsc'), ['-p', pathOf('types')], {
    encoding: 'utf8',
  });
  assert.equal(status, 0, stdout);
});
