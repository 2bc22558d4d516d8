fn classify(value: i32) -> i32 {
  switch (value) {
    case -2147483648: { return 1; }
    case 1, default, 2: { if (value == 2) { break; } return 2; }
    case 3, 4: { return 3; }
  }
  return 4;
}

fn findProduct(wanted: i32) -> i32 {
  for (var a = 1; a < 5; a++) {
    var b = 0;
    loop {
      b++;
      if (b > a) { break; }
      switch (a * b - wanted) { case 0: { return 10 * a + b; } default: { continue; } }
    }
  }
  return -1;
}

fn neverRepeats(value: i32) -> i32 {
  loop { if (value > 0) { return 1; } else { return 2; } continuing { putI(99); } }
}

fn deadCode() -> i32 {
  { return 1; }
  putI(99);
}

fn below(value: i32, limit: i32) -> bool { return value < limit; }

@compute @workgroup_size(1) fn main() {
  putI4(vec4(classify(I(-2147483648)), classify(I(77)), classify(I(4)), classify(I(2)))); // => 1 2 3 4
  putI(findProduct(I(6))); putI(findProduct(I(7))); // => 32 -1
  putI(neverRepeats(I(0))); putI(deadCode()); // => 2 1
  switch (U(0xffffffff)) { case 0xffffffff: { putI(1); } default: { putI(2); } } // => 1
  switch (I(0)) { default: { putI(3); } } // => 3
  if (I(0) == 0) {} else {}

  // `continue` runs the continuing block, which sees the body's declarations.
  var n = I(0);
  loop {
    let doubled = 2 * n;
    if (n == 1) { continue; }
    putI(n);
    continuing { putI(100 + doubled); n++; break if below(2, n) && below(0, n); }
  } // => 0 100 102 2 104

  // In a switch, `break` leaves the switch and `continue` the loop's body.
  for (var k = I(0); below(k, 4) || k == 9; k++) {
    switch (k) { case 0: { continue; } case 1: { break; } case 2: { if (n > 0) { continue; } } default: {} }
    putI(k);
  } // => 1 3

  // A continuing block may hold loops and switches of its own.
  var total = 0;
  loop {
    continuing {
      for (var k = I(0); ; k++) { if (k == 3) { break; } if (k == 1) { continue; } total += 1; }
      switch (total) { case 2: { total += 10; } default: {} }
      break if total > 12;
    }
  }
  putI(total); // => 14

  while (I(0) == 1) { putI(99); }
  while (true) { n--; if (n < 0) { break; } }
  { let n = n + 5; { var n = n * 2; n++; putI(n); } putI(n); } putI(n); // => 9 4 -1
  if (n < 0) { return; }
  putI(99);
}
