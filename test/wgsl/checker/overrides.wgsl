// constants: divisor=0 count=0 position=4 width=0
override divisor = 1;
override count = 4;
override position = 0;
override width = 1;
var<workgroup> tile: array<f32, count>;
//                              ^^^^^ error[invalid-array-size]: an array's element count is 0, but must be at least 1
@compute @workgroup_size(width) fn main() {
//                       ^^^^^ error[invalid-attribute]: a size in '@workgroup_size' is 0, but must be at least 1
  var x = 8;
  x /= divisor;
//     ^^^^^^^ error[division-by-zero]: integer division by zero: the divisor of '/' is 0
//   note[-7 divisor]: 'divisor' is 0
  _ = tile[0];
  _ = vec4f()[position];
//            ^^^^^^^^ error[index-out-of-bounds]: index 4 is out of bounds for 'vec4<f32>', whose indices run from 0 to 3
//   note[-7 position]: 'position' is 4
}

// --- Only what the entry point reaches is evaluated, and a given value replaces the initializer.
// constants: ratio=2
override zero = 0;
override ratio = 1 / zero;
override unused: f32;
fn unreached() -> i32 { return 1 / zero; }
@compute @workgroup_size(ratio) fn main() {
  _ = zero != 0 && 1 / zero == 1;
}

// --- Keys and values.
// constants: gain=1 levl=1 steps=-1
@id(3) override gain = 1.0;
//              ^^^^ error[unknown-override]: 'gain' has an '@id', so its key in 'constants' is '3'
override level: f32;
//       ^^^^^ error[missing-override]: the override 'level' has no initializer, so 'constants' must give it a value
override steps = 1u;
//       ^^^^^ error[value-out-of-range]: the value -1 for 'steps' does not fit in 'u32'
@compute @workgroup_size(1) fn main() { _ = level; }

// error[unknown-override]: the shader has no override 'levl'; did you mean 'level'?
// --- An index is held to the size of an array that an override sizes.
// constants: count=2
override count = 4;
fn unreached(p: ptr<workgroup, array<f32, count>>) {}
var<workgroup> tile: array<f32, count>;
@compute @workgroup_size(1) fn main() { tile[2] = 1; }
//                                           ^ error[index-out-of-bounds]: index 2 is out of bounds for 'array<f32, count>', whose indices run from 0 to 1
