struct Mixed { flag: bool, vector: vec3f, matrix: mat2x2f, list: array<u32, 3> }

override seed: i32 = 4;
var<private> untouched: array<Mixed, 2>;
var<private> seeded = vec2(seed * 2, 1);

fn weight(value: Mixed) -> f32 { return f32(value.flag) + value.vector.z + value.matrix[1].y + f32(value.list[2]); }
fn fresh() -> i32 { var count: i32; count++; return count; }

@compute @workgroup_size(1) fn main() {
  putF(weight(untouched[I(1)])); putF(weight(Mixed())); putI2(seeded); // => 0 0 8 1
  putI(fresh()); putI(fresh()); // => 1 1

  // A declaration starts its variable afresh each time it is reached.
  for (var turn = I(0); turn < 3; turn++) {
    var local: Mixed;
    var large: array<i32, 40>;
    var five = 5;
    putF(weight(local) + f32(large[I(39)] + five));
    local = Mixed(true, vec3(1), mat2x2(1, 1, 1, 1), array(1, 1, 1));
    large[I(39)] = 1;
    five++;
  } // => 5 5 5
}
