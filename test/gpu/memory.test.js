import { describe, test } from 'node:test';
import { half } from './support/formats.js';
import { JUNK, junk } from './support/job.js';
import { assertNear, range, run } from './support/run.js';

describe('layout', () => {
  /** Each type, its size in 16-bit units, and the units that are not padding (`x`). */
  const LAYOUTS = [
    ['vec3f', 'xxxxxx'],
    ['array<vec3u, 2>', 'xxxxxx.. xxxxxx..'],
    ['mat2x3f', 'xxxxxx.. xxxxxx..'],
    ['array<mat3x2f, 2>', 'xxxx xxxx xxxx xxxx xxxx xxxx'],
    ['array<array<mat2x3f, 1>, 2>', 'xxxxxx.. xxxxxx.. xxxxxx.. xxxxxx..'],
    ['mat3x3h', 'xxx. xxx. xxx.'],
    ['array<vec3h, 2>', 'xxx. xxx.'],
    ['Packed', 'xxxxxx xx'],
    ['Spaced', 'xx.... xx xx...... xxxx....'],
    ['array<Small, 2>', 'x. xx x. x. xx x.'],
    ['Nested', 'xx x. xx x. xxxxxx xx xx......'],
  ];
  const STRUCTURES = `enable f16;
    struct Packed { a: vec3f, b: u32 }
    struct Spaced { @size(12) a: u32, b: i32, c: f32, @align(16) d: vec2f }
    struct Small { a: f16, b: u32, c: f16 }
    struct Nested { a: u32, b: Small, c: Packed, d: array<i32, 1> }`;

  for (const [type, picture] of LAYOUTS) {
    test(`${type} survives every address space, and storing it leaves padding alone`, async () => {
      const isData = [...picture.replaceAll(' ', '')].map((unit) => unit === 'x');
      // Normal numbers, whether read as f16 or as f32.
      const source = Uint16Array.from(isData, (_, unit) => 0x4100 + unit);
      const blank = () => junk(isData.length, Uint16Array);
      const { direct, relayed } = await run({
        code: `${STRUCTURES}
          alias T = ${type};
          var<storage> fromStorage: T;
          var<uniform> fromUniform: T;
          var<storage, read_write> direct: T;
          var<storage, read_write> relayed: T;
          var<private> own: T;
          var<workgroup> common_: T;
          fn relay(value: T) -> T { var local = value; return local; }
          fn store(p: ptr<storage, T, read_write>, value: T) { *p = value; }
          @compute @workgroup_size(1) fn main() {
            direct = fromStorage;
            own = fromUniform;
            common_ = relay(own);
            store(&relayed, workgroupUniformLoad(&common_));
          }`,
        resources: { fromStorage: source, fromUniform: source, direct: blank(), relayed: blank() },
      });
      const expected = isData.map((data, unit) => (data ? source[unit] : JUNK & 0xffff));
      assertNear(direct, expected, 0, 'direct');
      assertNear(relayed, expected, 0, 'relayed');
    });
  }

  test('members sit at their offsets, and arrayLength rounds down', async () => {
    const { out } = await run({
      code: `
        struct Item { a: f32, b: vec2f, m: array<mat2x3f, 2> }
        struct List { @size(20) count: f32, items: array<Item> }
        var<storage> list: List;
        var<storage, read_write> out: array<f32, 6>;
        fn lengthOf(p: ptr<storage, array<Item>>) -> u32 { return arrayLength(p); }
        @compute @workgroup_size(1) fn main() {
          let item = &list.items[u32(list.count) + 1];
          let whole = *item;
          out = array(item.a, item.b.y, item.m[1][1].z, whole.m[1][0].y, f32(arrayLength(&list.items)), f32(lengthOf(&list.items)));
        }`,
      resources: { list: Float32Array.from(range(8 + 3 * 20 + 19)), out: junk(6, Float32Array) },
    });
    assertNear(out, [28, 31, 46, 41, 3, 3]);
  });

  test('storing one component leaves the others to other invocations', async () => {
    const { wide, narrow } = await run({
      code: `enable f16;
        var<storage, read_write> wide: vec4u;
        var<storage, read_write> narrow: vec4h;
        @compute @workgroup_size(3) fn main(@builtin(local_invocation_index) index: u32) {
          wide[index] = index + 1;
          narrow[index] = f16(index) + 0.5;
        }`,
      resources: { wide: junk(4), narrow: junk(4, Uint16Array) },
    });
    assertNear(wide, [1, 2, 3, JUNK]);
    assertNear(narrow, [[0.5, 1.5, 2.5].map(half.encode), JUNK & 0xffff]);
  });
});

test('immediates have WGSL layout, and can be passed by pointer', async () => {
  const { out } = await run({
    code: `
      struct Inner { scale: f32, shift: vec2f }
      struct Pushed { first: f32, inner: Inner, matrix: mat2x3f }
      var<immediate> pushed: Pushed;
      var<storage, read_write> out: array<f32, 4>;
      fn shiftOf(p: ptr<immediate, Inner>) -> f32 { return p.shift.y; }
      @compute @workgroup_size(1) fn main() {
        let whole = pushed;
        out = array(pushed.first, whole.inner.scale, shiftOf(&pushed.inner), whole.matrix[1].z);
      }`,
    resources: { out: junk(4, Float32Array) },
    passes: [{ immediates: Float32Array.from(range(16), (word) => word + 1) }],
  });
  assertNear(out, [1, 3, 6, 15]);
});

describe('workgroup variables start at zero', () => {
  // The driver hands the same memory to one workgroup after another, so each leaves junk for the next.
  for (const size of ['1', '7', '4, 3, 2', '128']) {
    test(`with @workgroup_size(${size})`, async () => {
      const { dirt } = await run({
        code: `
          struct Cell { flag: bool, count: atomic<u32>, values: array<vec3i, 5> }
          override length = 3;
          var<workgroup> scalar: u32;
          var<workgroup> matrix: mat3x3f;
          var<workgroup> cells: array<array<Cell, 3>, 11>;
          var<workgroup> sized: array<u32, length>;
          var<storage, read_write> dirt: array<u32>;
          fn takeDirt() -> u32 {
            var found = scalar | u32(matrix[2].z);
            scalar = 1;
            matrix[2].z = 2;
            for (var n = 0; n < length; n++) { found |= sized[n]; sized[n] = 4; }
            for (var n = 0; n < 165; n++) {
              let cell = &cells[n / 15][n / 5 % 3];
              found |= u32(cell.values[n % 5].z);
              cell.values[n % 5].z = 8;
              if (n % 5 == 0) {
                found |= atomicExchange(&cell.count, 16) | (u32(cell.flag) << 5);
                cell.flag = true;
              }
            }
            return found;
          }
          @compute @workgroup_size(${size})
          fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) id: vec3u) {
            if (all(id == vec3u())) { dirt[group.x] = takeDirt(); }
          }`,
        resources: { dirt: junk(8) },
        options: { constants: { length: 130 } },
        passes: [{ workgroups: [8] }],
      });
      assertNear(dirt, Array(8).fill(0));
    });
  }
});

describe('buffer views', () => {
  const words = (count) => Uint32Array.from(range(count), (word) => 100 + word);

  test('read any type at any offset, from storage and from uniform buffers', async () => {
    const { out } = await run({
      code: `
        struct Record { a: u32, b: vec3u, c: array<vec2u, 2> }
        var<storage> bytes: buffer;
        var<uniform> fixed: buffer<64>;
        var<storage, read_write> out: array<u32, 9>;
        @compute @workgroup_size(1) fn main() {
          let sixteen = *bufferView<u32>(&bytes, 0) - 84;
          let record = *bufferView<Record>(&bytes, sixteen);
          out = array(
            record.a, record.b.z, record.c[1].y,
            bufferView<Record>(&fixed, i32(sixteen)).c[sixteen / 16].x,
            bufferView<vec4u>(&bytes, sixteen + 7).y,
            bitcast<u32>(bufferView<mat2x2f>(&fixed, 8)[1].y),
            bufferLength(&bytes), bufferLength(&fixed),
            arrayLength(bufferView<array<vec2u>>(&bytes, sixteen)));
        }`,
      resources: { bytes: words(21), fixed: words(16), out: junk(9) },
    });
    assertNear(out, [104, 110, 115, 114, 105, 105, 84, 64, 8]);
  });

  test('write through views and pointer parameters, and leave padding alone', async () => {
    const { bytes } = await run({
      code: `enable f16;
        struct Record { a: u32, b: vec3u }
        var<storage, read_write> bytes: buffer;
        fn fill(p: ptr<storage, Record, read_write>) { *p = Record(1, vec3(2, 3, 4)); }
        @compute @workgroup_size(1) fn main() {
          fill(bufferView<Record>(&bytes, 16));
          *bufferView<i32>(&bytes, 4) -= 1;
          *bufferView<f16>(&bytes, 10) = 1;
          bufferView<vec4u>(&bytes, 0).w = 9;
        }`,
      resources: { bytes: words(12) },
    });
    assertNear(bytes, [100, 100, 0x3c000000 + 102, 9, 1, 105, 106, 107, 2, 3, 4, 111]);
  });

  test('words keep their bits in a module with f16, where their halves are NaNs and subnormals', async () => {
    const patterns = [0x7c017c01, 0xfdffffff, 0x00018001, 0x80007c00];
    const { bytes } = await run({
      code: `enable f16;
        var<storage, read_write> bytes: buffer;
        var<workgroup> relay: buffer<16>;
        @compute @workgroup_size(1) fn main() {
          *bufferView<vec4u>(&relay, 0) = *bufferView<vec4u>(&bytes, 0);
          workgroupBarrier();
          *bufferView<vec4u>(&bytes, 16) = *bufferView<vec4u>(&relay, 0) + 1;
        }`,
      resources: { bytes: Uint32Array.of(...patterns, ...junk(4)) },
    });
    assertNear(bytes, [patterns, patterns.map((word) => word + 1)]);
  });

  test('invocations store the two halves of a word apart', async () => {
    const { bytes } = await run({
      code: `enable f16;
        var<storage, read_write> bytes: buffer;
        var<workgroup> relay: buffer<14>;
        @compute @workgroup_size(7) fn main(@builtin(local_invocation_index) i: u32) {
          *bufferView<f16>(&relay, 2 * i) = f16(1 << i);
          workgroupBarrier();
          *bufferView<f16>(&bytes, 2 + 2 * i) = *bufferView<f16>(&relay, bufferLength(&relay) - 2 - 2 * i);
          if i != 0 { return; }
          *bufferView<vec4h>(&bytes, 16) = *bufferView<vec4h>(&relay, 0);
          *bufferView<vec3h>(&bytes, 24) = *bufferView<vec3h>(&relay, 8);
          *bufferView<vec2h>(&bytes, 32) = *bufferView<vec2h>(&relay, 4);
        }`,
      resources: { bytes: new Uint16Array(18).fill(0x7c01) },
    });
    const powers = (...exponents) => exponents.map((exponent) => (15 + exponent) << 10);
    assertNear(bytes, [0x7c01, powers(6, 5, 4, 3, 2, 1, 0, 0, 1, 2, 3, 4, 5, 6), 0x7c01, powers(2, 3)]);
  });

  test('an array view has its own length, and a sized parameter shrinks the buffer', async () => {
    const { out } = await run({
      code: `
        struct List { count: u32, items: array<vec2u> }
        var<storage> bytes: buffer<64>;
        var<storage, read_write> out: array<u32, 7>;
        fn unsized_(p: ptr<storage, buffer>) -> u32 { return bufferLength(p); }
        fn sized(p: ptr<storage, buffer<32>>) -> u32 { return unsized_(p); }
        fn lengthOf(p: ptr<storage, array<u32>>) -> u32 { return arrayLength(p); }
        @compute @workgroup_size(1) fn main() {
          let eight = *bufferView<u32>(&bytes, 0) - 92;
          let plain = bufferArrayView<array<u32>>(&bytes, eight, 12);
          let list = bufferArrayView<List>(&bytes, 16, 3 * eight + 7);
          out = array(arrayLength(plain), lengthOf(plain), plain[2], arrayLength(&list.items), list.items[1].y,
                      unsized_(&bytes), sized(&bytes));
        }`,
      resources: { bytes: words(16), out: junk(7) },
    });
    assertNear(out, [3, 3, 104, 2, 109, 64, 32]);
  });

  test('a workgroup buffer starts at zero, and its views alias', async () => {
    const { out } = await run({
      code: `
        var<workgroup> bytes: buffer<32>;
        var<storage, read_write> out: array<vec2u>;
        @compute @workgroup_size(8) fn main(@builtin(local_invocation_index) index: u32, @builtin(workgroup_id) group: vec3u) {
          *bufferView<u32>(&bytes, 4 * index) += index + 1;
          workgroupBarrier();
          if (index == 0) { out[group.x] = bufferView<array<vec4u, 2>>(&bytes, 0)[1].yw; }
        }`,
      resources: { out: junk(8) },
      passes: [{ workgroups: [4] }],
    });
    assertNear(
      out,
      range(4, () => [6, 8]),
    );
  });
});
