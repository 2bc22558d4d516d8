requires swizzle_assignment;

var<private> own: vec4i;
var<workgroup> common_: vec3i;
var<storage, read_write> scratch: array<vec4i, 2>;

fn note(value: i32) -> i32 { putI(value); return value; }
fn spoil() -> vec2i { own = vec4(9); return vec2(1, 2); }
fn setEnds(p: ptr<function, vec4i>) { p.wx = vec2(7, 8); }

@compute @workgroup_size(1) fn main() {
  var v = vec4(I(1), 2, 3, 4);
  v.zx = vec2(30, 10); putI4(v); // => 10 2 30 4
  v.xy = v.yx; putI4(v); // => 2 10 30 4
  v.abgr = v; putI4(v); // => 4 30 10 2
  v.yzw += vec3(1, 2, 3); putI4(v); // => 4 31 12 5
  v.wx *= 2; putI4(v); // => 8 31 12 10
  v.xy /= vec2(I(0), 2); putI4(v); // => 8 15 12 10
  v.wzy.zx = vec2(1, 2); putI4(v); // => 8 1 12 2
  v.zw.x = 5; v.yx[I(1)] = 6; putI4(v); // => 6 1 5 2
  setEnds(&v); putI4(v); // => 8 1 5 7

  common_.zy = vec2(I(1), 2); putI3(common_); // => 0 2 1
  scratch[1] = vec4(5);
  scratch[note(1)].wy -= vec2(note(2), 3); putI4(scratch[1]); // => 1 2  5 2 5 3

  // The other components keep what the right-hand side left in them.
  own.xz = spoil(); putI4(own); // => 1 9 2 9
}
