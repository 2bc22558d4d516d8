struct Pair { a: i32, b: i32 }

var<private> counter: i32;
var<private> table: array<i32, 4>;

fn note(value: i32) -> i32 { putI(value); return value; }
fn yes(value: i32) -> bool { return note(value) == value; }
fn no(value: i32) -> bool { return !yes(value); }
fn bump() -> i32 { counter++; return counter; }
fn digits(a: i32, b: i32, c: i32) -> i32 { return 100 * a + 10 * b + c; }
fn overwrite(p: ptr<function, array<i32, 2>>) -> i32 { *p = array(7, 8); return 1; }
fn noted(value: i32) -> array<i32, 2> { return array(note(value), 0); }

@compute @workgroup_size(1) fn main() {
  // Operands and arguments go left to right.
  _ = note(1) + note(2) * note(3); // => 1 2 3
  _ = Pair(note(1), note(2)); _ = vec3(note(3), vec2(note(4), note(5))); // => 1 2 3 4 5
  _ = select(note(1), note(2), yes(3)); _ = clamp(note(4), note(5), note(6)); // => 1 2 3 4 5 6
  _ = noted(1)[note(0)]; _ = array(note(2), note(3))[0]; _ = vec2(note(4), note(5)).y; // => 1 0 2 3 4 5
  _ = note(1) * 0; _ = note(2) << u32(note(3)); _ = extractBits(note(4), u32(note(5)), u32(note(6))); // => 1 2 3 4 5 6

  // A variable is read where it stands, before a later call changes it.
  putI(counter + 10 * bump()); // => 10
  putI(digits(counter, bump(), counter)); // => 122
  var local = array(I(1), 2);
  putI(local[0] + overwrite(&local)); // => 2
  local = array(1, 2);
  putI(local[overwrite(&local)]); // => 8

  // Only && and || stop early.
  putB(no(1) && yes(2)); putB(yes(3) || yes(4)); // => 1 0 3 1
  putB(no(1) & yes(2)); putB(yes(3) | yes(4)); // => 1 2 0 3 4 1
  putB((no(1) || yes(2)) && (yes(3) || no(4)) && no(5)); // => 1 2 3 5 0
  putB(false && yes(1)); putB(true && yes(2)); putB(yes(3) && false); // => 0 2 1 3 0
  if (no(1)) {} else if (yes(2)) {} else if (yes(3)) {} // => 1 2

  // An assignment finds its target first, and only once.
  table[note(1)] = note(2); // => 1 2
  table[note(1)] += note(3); table[note(1)]++; putI(table[1]); // => 1 3 1 6
  counter = 0;
  table[counter] = bump() + 40; putI(table[0]); // => 41
  counter += bump(); putI(counter); // => 3
  var v = vec3(I(0));
  v[note(2)] -= note(5); putI3(v); // => 2 5 0 0 -5

  // A whole value is built before any of it is stored.
  var pair = Pair(I(1), 2);
  pair = Pair(pair.b, pair.a); putI(pair.a); putI(pair.b); // => 2 1
  let before = local;
  local[0] = 99; putI(before[I(0)]); // => 7

  for (var n = note(0); note(n + 10) < 12; n += note(1)) { _ = note(20); } // => 0 10 20 1 11 20 1 12
  switch (note(2)) { case 1, 2: { _ = note(3); } default: {} } // => 2 3
}
