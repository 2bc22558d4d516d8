// What invocations know about each other: their ids, barriers, atomics and subgroups.
import { describe, test } from 'node:test';
import { junk } from './support/job.js';
import { assertNear, range, run } from './support/run.js';

const sum = (values) => values.reduce((a, b) => a + b, 0);

test('the built-in ids and linear indices of a three-dimensional dispatch', async () => {
  const [size, groups] = [
    [2, 3, 2],
    [3, 2, 2],
  ];
  const extent = size.map((length, axis) => length * groups[axis]);
  const linear = ([x, y, z], [width, height]) => x + width * (y + height * z);
  const { out } = await run({
    code: `
      override height: u32;
      struct Ids { @builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) index: u32 }
      var<storage, read_write> out: array<array<vec4u, 3>>;
      @compute @workgroup_size(2, height, height - 1)
      fn main(@builtin(global_invocation_id) id: vec3u, ids: Ids, @builtin(local_invocation_id) local: vec3u,
              @builtin(num_workgroups) count: vec3u, @builtin(workgroup_index) groupIndex: u32,
              @builtin(global_invocation_index) globalIndex: u32) {
        out[id.x + 6 * (id.y + 6 * id.z)] = array(vec4(local, ids.index), vec4(ids.group, groupIndex), vec4(count, globalIndex));
      }`,
    resources: { out: junk(144 * 12) },
    options: { constants: { height: 3 } },
    passes: [{ workgroups: groups }],
  });
  const expected = range(144, (index) => {
    const id = [index % 6, Math.floor(index / 6) % 6, Math.floor(index / 36)];
    const local = id.map((value, axis) => value % size[axis]);
    const group = id.map((value, axis) => Math.floor(value / size[axis]));
    return [local, linear(local, size), group, linear(group, groups), groups, linear(id, extent)];
  });
  assertNear(out, expected);
});

describe('barriers', () => {
  const onWorkgroup = async (declarations, body) => {
    const { out } = await run({
      code: `${declarations}
        var<storage, read_write> out: array<u32, 64>;
        @compute @workgroup_size(64) fn main(@builtin(local_invocation_index) index: u32) { ${body} }`,
      resources: { out: junk(64) },
    });
    return out;
  };

  test('workgroupBarrier separates the steps of a scan', async () => {
    const out = await onWorkgroup(
      'var<workgroup> sums: array<u32, 64>;',
      `sums[index] = index;
      for (var step = 1u; step < 64; step *= 2) {
        workgroupBarrier();
        var before = 0u;
        if (index >= step) { before = sums[index - step]; }
        workgroupBarrier();
        sums[index] += before;
      }
      out[index] = sums[index];`,
    );
    assertNear(
      out,
      range(64, (index) => sum(range(index + 1))),
    );
  });

  test('storageBarrier works from a called function', async () => {
    const out = await onWorkgroup(
      'fn settled(index: u32) -> u32 { storageBarrier(); let value = out[index]; storageBarrier(); return value; }',
      'out[index] = index; out[index] = settled(63 - index);',
    );
    assertNear(out, range(64).reverse());
  });

  test('workgroupUniformLoad waits before and after its load', async () => {
    const out = await onWorkgroup(
      'var<workgroup> pair: array<u32, 2>; var<workgroup> count: atomic<u32>;',
      `if (index == 63) { pair[1] = 7; }
      let seen = workgroupUniformLoad(&pair);
      if (index == 0) { pair[1] = 1000; }
      atomicAdd(&count, 1);
      out[index] = seen[1] + workgroupUniformLoad(&count);`,
    );
    assertNear(out, Array(64).fill(71));
  });
});

describe('atomics', () => {
  for (const space of ['storage, read_write', 'workgroup']) {
    for (const [type, Type] of [
      ['i32', Int32Array],
      ['u32', Uint32Array],
    ]) {
      test(`on ${type} in ${space} lose no update`, async () => {
        const { out, tickets } = await run({
          code: `
            var<${space}> cells: array<atomic<${type}>, 9>;
            var<storage, read_write> out: array<${type}, 9>;
            var<storage, read_write> tickets: array<${type}, 64>;
            @compute @workgroup_size(64) fn main(@builtin(local_invocation_index) index: u32) {
              if (index < 9) { atomicStore(&cells[index], select(${type}(5), ~${type}(), index == 4)); }
              workgroupBarrier();
              storageBarrier();
              let value = ${type}(i32(index) - 20);
              tickets[index] = atomicAdd(&cells[0], 1);
              atomicSub(&cells[1], value);
              atomicMax(&cells[2], value);
              atomicMin(&cells[3], value);
              atomicAnd(&cells[4], ~(${type}(1) << (index % 8)));
              atomicOr(&cells[5], ${type}(256) << (index % 4));
              atomicXor(&cells[6], value * value);
              if (index == 40) { atomicAdd(&cells[7], atomicExchange(&cells[7], 100)); }
              loop {
                let seen = atomicLoad(&cells[8]);
                if (atomicCompareExchangeWeak(&cells[8], seen, seen + 2).exchanged) { break; }
              }
              workgroupBarrier();
              storageBarrier();
              if (index < 9) { out[index] = atomicLoad(&cells[index]); }
            }`,
          resources: { cells: junk(9), out: junk(9, Type), tickets: junk(64, Type) },
        });
        const values = Type.from(range(64), (index) => index - 20);
        const squares = values.reduce((all, value) => all ^ Math.imul(value, value), 5);
        const [largest, smallest] = [Math.max(5, ...values), Math.min(5, ...values)];
        assertNear(out, Type.of(69, 5 - sum(values), largest, smallest, ~255, 0xf05, squares, 105, 133));
        assertNear(
          tickets.sort(),
          range(64, (index) => index + 5),
        );
      });
    }
  }

  test('atomicStoreMin and atomicStoreMax treat a vec2u as one number, low half first', async () => {
    const { cells } = await run({
      code: `enable atomic_vec2u_min_max;
        struct Cells { low: atomic<vec2u>, high: array<atomic<vec2u>, 1> }
        var<storage, read_write> cells: Cells;
        @compute @workgroup_size(64) fn main(@builtin(local_invocation_index) index: u32) {
          let value = vec2u(1000 - index, (index / 8 + 1) << 28);
          atomicStoreMin(&cells.low, value);
          atomicStoreMax(&cells.high[0], value);
        }`,
      resources: { cells: Uint32Array.of(0, 0xffffffff, 0xffffffff, 0) },
    });
    assertNear(cells, [993, 0x10000000, 944, 0x80000000]);
  });
});

describe('subgroups', () => {
  // The driver's environment fixes the size.
  const SIZE = 8;
  const LANES = [3, -1, 2, 5, -2, 1, 4, 2];
  const product = (values) => values.reduce((a, b) => a * b, 1);

  /** Each operation is an expression of `x`, and what a lane gets, given all the lanes' values. */
  const NUMERIC = {
    'subgroupAdd(x)': sum,
    'subgroupExclusiveAdd(x)': (xs, lane) => sum(xs.slice(0, lane)),
    'subgroupInclusiveAdd(x)': (xs, lane) => sum(xs.slice(0, lane + 1)),
    'subgroupMul(x)': product,
    'subgroupExclusiveMul(x)': (xs, lane) => product(xs.slice(0, lane)),
    'subgroupInclusiveMul(x)': (xs, lane) => product(xs.slice(0, lane + 1)),
    'subgroupMin(x)': (xs) => Math.min(...xs),
    'subgroupMax(x)': (xs) => Math.max(...xs),
    'subgroupBroadcast(x, 3i)': (xs) => xs[3],
    'subgroupBroadcast(x, 6u)': (xs) => xs[6],
    'subgroupBroadcastFirst(x)': (xs) => xs[0],
    'subgroupShuffle(x, 7 - lane)': (xs, lane) => xs[7 - lane],
    'subgroupShuffle(x, i32(lane / 2))': (xs, lane) => xs[lane >> 1],
    'subgroupShuffleXor(x, 5)': (xs, lane) => xs[lane ^ 5],
    'select(x, subgroupShuffleUp(x, 2), lane >= 2)': (xs, lane) => xs[lane - 2] ?? xs[lane],
    'select(x, subgroupShuffleDown(x, 3), lane < 5)': (xs, lane) => xs[lane + 3] ?? xs[lane],
    'quadBroadcast(x, 2i)': (xs, lane) => xs[(lane & 4) + 2],
    'quadSwapX(x)': (xs, lane) => xs[lane ^ 1],
    'quadSwapY(x)': (xs, lane) => xs[lane ^ 2],
    'quadSwapDiagonal(x)': (xs, lane) => xs[lane ^ 3],
  };
  const BITWISE = {
    'subgroupAnd(x | 8)': (xs) => xs.reduce((a, b) => a & (b | 8), -1),
    'subgroupOr(x & 6)': (xs) => xs.reduce((a, b) => a | (b & 6), 0),
    'subgroupXor(x)': (xs) => xs.reduce((a, b) => a ^ b),
  };

  /** Runs `body` on two subgroups. It calls `put` with each result. Resolves with a list of lanes for each. */
  async function onSubgroups(count, body, declarations = '', attribute = '') {
    const { out } = await run({
      code: `enable f16, subgroups${attribute && ', subgroup_size_control'};
        diagnostic(off, subgroup_uniformity);
        var<storage> lanes: array<i32, ${SIZE}>;
        var<storage, read_write> out: array<f32>;
        var<private> next: u32;
        fn put(value: f32) { out[next] = value; next += ${2 * SIZE}; }
        ${declarations}
        @compute @workgroup_size(${2 * SIZE}) ${attribute}
        fn main(@builtin(subgroup_invocation_id) lane: u32, @builtin(subgroup_size) size: u32,
                @builtin(subgroup_id) subgroup: u32, @builtin(num_subgroups) subgroupCount: u32) {
          next = subgroup * size + lane;
          ${body}
        }`,
      resources: { lanes: Int32Array.from(LANES), out: junk(count * 2 * SIZE, Float32Array) },
    });
    return range(count, (index) => out.subarray(2 * SIZE * index, 2 * SIZE * (index + 1)));
  }

  async function checkLanes(expectations, { prologue = '', declarations, attribute } = {}) {
    const body = prologue + expectations.map(([expression]) => `put(f32(${expression}));`).join('\n');
    const results = await onSubgroups(expectations.length, body, declarations, attribute);
    expectations.forEach(([expression, expected], index) => {
      assertNear(
        results[index],
        range(2 * SIZE, (slot) => Number(expected(slot % SIZE, Math.floor(slot / SIZE)))),
        0,
        expression,
      );
    });
  }

  for (const type of ['i32', 'u32', 'f32', 'f16', 'vec2<i32>', 'vec3<u32>', 'vec4<f32>']) {
    test(`operations on ${type}`, () => {
      const isUnsigned = type.includes('u32');
      const values = isUnsigned ? LANES.map(Math.abs) : LANES;
      const operations = Object.entries({ ...NUMERIC, ...(/[iu]32/.test(type) && BITWISE) });
      const isVector = type.startsWith('vec');
      const spell = (call) => (isVector ? `${call.replace(/x ([|&]) (\d)/, `x $1 ${type}($2)`)}.y` : call);
      const scalar = type.match(/[iuf]\d\d/)[0];
      return checkLanes(
        operations.map(([call, model]) => [spell(call), (lane) => model(values, lane)]),
        { prologue: `let x = ${type}(${scalar}(${isUnsigned ? 'abs' : ''}(lanes[lane])));` },
      );
    });
  }

  test('votes, ballots, ids and unsigned order', () =>
    checkLanes(
      [
        ['size', () => SIZE],
        ['subgroupCount', () => 2],
        ['subgroupElect()', (lane) => lane === 0],
        ['subgroupAll(lane + subgroup > 0)', (_, subgroup) => subgroup === 1],
        ['subgroupAny(lane + subgroup == 0)', (_, subgroup) => subgroup === 0],
        ['subgroupBallot(lanes[lane] < 0).x', () => 0b10010],
        ['subgroupMin(u32(lanes[lane]))', () => 1],
        ['~subgroupMax(u32(lanes[lane]))', () => 0],
      ],
      { attribute: `@subgroup_size(${SIZE})` },
    ));

  test('lanes part in branches, and meet again after them', () =>
    checkLanes(
      [
        ['inBranch(lane)', (lane) => (lane % 2 ? 0xaa : 0x55)],
        ['afterEarlyReturn(lane)', () => 0xff],
        ['afterLoop(lane)', () => 0xff],
        ['afterSwitch(lane)', () => 0xff],
        ['lane < 3 && activeLanes() == 7', (lane) => lane < 3],
      ],
      {
        declarations: `
          fn activeLanes() -> u32 { return subgroupBallot(true).x; }
          fn inBranch(lane: u32) -> u32 { if (lane % 2 == 1) { return activeLanes(); } return activeLanes(); }
          fn leave(lane: u32) -> u32 { for (var n = 0u; n < 5; n++) { if (n == lane) { return n; } } return 5; }
          fn afterEarlyReturn(lane: u32) -> u32 { return leave(lane) / 8 + activeLanes(); }
          fn afterLoop(lane: u32) -> u32 { var n = 0u; while (n < lane) { n++; } return activeLanes() + n - lane; }
          fn afterSwitch(lane: u32) -> u32 {
            var n = 0u;
            switch (lane) { case 1, 2: { n = 1; } case 5: { break; } default: { n = 2; } }
            return activeLanes() + n / 8;
          }`,
      },
    ));
});

test('invocations that return from different places of a function meet again after it', async () => {
  const { out } = await run({
    code: `enable subgroups;
      var<storage, read_write> out: array<vec3u>;
      var<workgroup> found: array<u32, 16>;
      fn search(i: u32) -> u32 {
        if i >= 12 { return 100; }
        for (var row = 0u; row < 3; row++) {
          switch row {
            case 1 { if i == 4 { return 200; } continue; }
            default { for (var k = 0u; k < 3; k++) { if 4 * row + k == i { return 10 * row + k; } } }
          }
        }
        return 300;
      }
      fn record(i: u32) { if i % 2 == 1 { return; } found[i] = search(i); }
      @compute @workgroup_size(16) fn main(@builtin(local_invocation_index) i: u32, @builtin(subgroup_size) size: u32) {
        record(i);
        workgroupBarrier();
        let own = search(i);
        out[i] = vec3(own, found[15 - i], u32(subgroupAdd(1u) == min(size, 16)));
      }`,
    resources: { out: new Uint32Array(64) },
  });
  const places = [0, 1, 2, 300, 200, 300, 300, 300, 20, 21, 22, 300, 100, 100, 100, 100];
  assertNear(
    out,
    range(16, (i) => [places[i], i % 2 === 1 ? places[15 - i] : 0, 1, 0]),
  );
});
