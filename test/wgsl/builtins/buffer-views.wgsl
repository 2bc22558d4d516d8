struct Tail { header: vec4f, items: array<vec2f> }
@group(0) @binding(0) var<storage> open: buffer;
@group(0) @binding(1) var<uniform> fixed: buffer<64>;

fn f(n: u32) {
  _ = bufferView<vec4f>(&fixed, 48);
  _ = bufferArrayView<Tail>(&fixed, 16, 48);
  _ = bufferArrayView<array<u32>>(&open, n, n);

  _ = bufferView<bool>(&open, 0);
//    ^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-template]: 'bufferView' cannot view a buffer as 'bool', which is not host-shareable data
  _ = bufferView<atomic<u32>>(&open, 0);
//    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-template]: 'bufferView' cannot view a buffer as 'atomic<u32>', which holds an atomic
  _ = bufferArrayView<u32>(&open, 0, 4);
//    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-template]: 'bufferArrayView' cannot view a buffer as 'u32', which has no runtime-sized array
  _ = bufferView<u32>(&open, -4);
//                           ^^ error[invalid-argument]: the 'offset' of 'bufferView' is -4, but must be from 0 to 4294967295
  _ = bufferView<vec4f>(&open, 8);
//                             ^ error[invalid-argument]: the 'offset' of 'bufferView' is 8, but must be a multiple of 16
  _ = bufferView<vec4f>(&fixed, 64);
//    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-argument]: 'bufferView' needs 16 bytes at offset 64, but the buffer has only 64
  _ = bufferView<array<vec4f, 5>>(&fixed, n);
//    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-argument]: 'bufferView' needs 80 bytes at offset 0, but the buffer has only 64
  _ = bufferArrayView<Tail>(&open, 0, 16);
//                                    ^^ error[invalid-argument]: the 'size' of 'bufferArrayView' is 16, but must be from 24 to 4294967295
  _ = bufferArrayView<Tail>(&open, 0, 28);
//                                    ^^ error[invalid-argument]: the 'size' of 'bufferArrayView' is 28, but must be a multiple of 8 past 16
  _ = bufferArrayView<Tail>(&fixed, n, 72);
//    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-argument]: 'bufferArrayView' needs 72 bytes at offset 0, but the buffer has only 64
}

// --- A buffer sized by an override is judged once that has a value
override bytes = 16;
var<workgroup> scratch: buffer<bytes>;
alias Counters = ptr<workgroup, array<atomic<u32>>>;
@compute @workgroup_size(1) fn main() {
  _ = bufferView<u32>(&scratch, 12);
  _ = bufferView<u32>(&scratch, 16);
//    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-argument]: 'bufferView' needs 4 bytes at offset 16, but the buffer has only 16
}
