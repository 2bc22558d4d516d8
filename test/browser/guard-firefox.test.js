// The guard in Firefox, which accepts much that the specification refuses. GUARD_CASES asks for more random cases.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bind, compute, fs, layoutOf, main, render, times, vs } from '../pipeline/build.js';
import { RandomDescriptors } from '../pipeline/random-descriptors.js';
import { launchFirefox } from '../support/firefox.js';
import { openRepositoryPage } from '../support/repository-page.js';

const CASES = Number(process.env.GUARD_CASES ?? 200);

const { inPage } = await openRepositoryPage(await launchFirefox({ webgpu: true }));

async function assertEach(descriptors, expected) {
  const results = await inPage('verdicts.js', 'compareVerdicts', descriptors);
  assert.deepEqual(
    results,
    descriptors.map(() => expected),
  );
}

test("three.js draws under 'throw-all', and hears only that its shaders are not portable", async () => {
  const { reports } = await inPage('three-scene.js', 'drawGuarded', {});
  assert.ok(reports.length > 0);
  for (const report of reports) assert.match(report, /but is not portable:\n\nwarning\[non-uniform\]/);
  const { error, colors } = await inPage('three-scene.js', 'drawGuarded', { report: 'throw-all' });
  assert.equal(error, null);
  assert.ok(colors > 20, `${colors} colours`);
});

test('a fault that leaves nothing to run throws at once', () =>
  assertEach(
    [
      compute(main('let a = colr;')),
      compute(main('let a = 1')),
      compute(main(), 'auto', { entryPoint: 'mian' }),
      compute(bind(0, '<uniform> u: u32') + main('_ = u;'), layoutOf()),
      render({ vertex: vs('@location(0) a: f32') }),
      render({ fragment: fs('@location(0) a: f32') }),
      render({ targets: [{ format: 'r8uint' }] }),
      render({ targets: [{ format: 'rgba8' }] }),
    ],
    { threw: 'GuardError', heard: 'error', isRefused: true },
  ));

test('any other fault that Firefox refuses is an error once it has said so', () =>
  assertEach([compute(main('let a: u32 = 1.5;')), compute(main('', 300))], {
    heard: 'error',
    isRefused: true,
  }));

test('what Firefox accepts is a warning, and never throws', () =>
  assertEach(
    [
      compute(main('_ = RAY_FLAG_NONE;')),
      compute(main('', '1i, 1u')),
      compute(bind(0, '<storage> a: atomic<u32>') + main()),
      compute(`var<workgroup> a: array<f32, 4100>; ${main('a[0] = 1;')}`),
      compute(main(), 'auto', { entryPoint: 'main\0a' }),
      render({ multisample: { alphaToCoverageEnabled: true } }),
    ],
    { heard: 'warning', isRefused: false },
  ));

test("the guard's word is Firefox's, for random descriptors", async (context) => {
  const random = new RandomDescriptors(1);
  const descriptors = times(CASES, (index) => (index % 2 ? random.compute() : random.render()));
  const results = await inPage('verdicts.js', 'compareVerdicts', descriptors);
  const counts = { thrown: 0, error: 0, warning: 0 };
  for (const [index, { threw, heard, isRefused }] of results.entries()) {
    if (!threw && !heard) continue;
    assert.equal(Boolean(threw) || heard === 'error', isRefused, JSON.stringify(descriptors[index]));
    counts[threw ? 'thrown' : heard]++;
  }
  context.diagnostic(JSON.stringify(counts));
  assert.ok(counts.thrown > CASES / 4 && counts.error > 0 && counts.warning > 0);
});
