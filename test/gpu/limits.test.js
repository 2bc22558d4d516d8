// Where a shader would pass one of SPIR-V's limits, lowering takes another route. These run that route.
import { test } from 'node:test';
import { junk } from './support/job.js';
import { assertNear, range, run, umberOnly } from './support/run.js';

test('a long else-if chain runs one branch, and no condition after it', async () => {
  const LINKS = 40;
  const links = range(
    LINKS,
    (link) => `if (reaches(id.x, ${link})) { out[id.x].x = ${link}; ${link === 35 ? 'return;' : ''} }`,
  );
  const { out } = await run({
    code: `
      var<storage, read_write> out: array<vec2u>;
      var<private> asked: u32;
      fn reaches(value: u32, bound: u32) -> bool { asked++; return value <= bound; }
      @compute @workgroup_size(${LINKS + 1}) fn main(@builtin(local_invocation_id) id: vec3u) {
        out[id.x].y = 0;
        ${links.join(' else ')} else { out[id.x].x = ${LINKS}; }
        out[id.x].y = asked;
      }`,
    resources: { out: junk(2 * (LINKS + 1)) },
  });
  assertNear(
    out,
    range(LINKS + 1, (id) => [id, id === 35 ? 0 : Math.min(id + 1, LINKS)]),
  );
});

test('pointers keep their indices when those would make too many parameters', umberOnly, async () => {
  const POINTERS = 130;
  const names = range(POINTERS, (index) => `p${index}`);
  const parameters = names.map((name) => `${name}: ptr<storage, u32>`).join(', ');
  const cells = (shift) =>
    range(POINTERS, (index) => `&cells[(base + ${index + shift}) % 4][${index % 3}]`).join(', ');
  const { out } = await run({
    code: `
      var<storage> cells: array<array<u32, 3>, 4>;
      var<storage, read_write> out: vec2u;
      fn inner(${parameters}) -> u32 { return *p0 + 100 * *p${POINTERS - 2}; }
      fn outer(${parameters}) -> u32 { return inner(${names.toReversed().join(', ')}) + 10000 * *p2; }
      @compute @workgroup_size(1) fn main() {
        let base = cells[0][1];
        out = vec2(outer(${cells(0)}), outer(${cells(1)}));
      }`,
    resources: { cells: Uint32Array.from(range(12)), out: junk(2) },
  });
  const cell = (index, shift) => 3 * ((1 + index + shift) % 4) + (index % 3);
  assertNear(
    out,
    range(2, (shift) => cell(POINTERS - 1, shift) + 100 * cell(1, shift) + 10000 * cell(2, shift)),
  );
});
