struct Node { tag: i32, values: array<i32, 3> }
alias Nodes = array<Node, 2>;

var<private> first: Nodes;
var<private> second: Nodes;
var<workgroup> common_: Nodes;
var<storage, read_write> scratch: Nodes;

fn addLocal(p: ptr<function, i32>, amount: i32) { *p += amount; }
fn fillLocal(p: ptr<function, Node>, index: i32) { p.tag = index; addLocal(&p.values[index], 7); }
fn swap(a: ptr<function, i32>, b: ptr<function, i32>) { let old = *a; *a = *b; *b = old; }
fn addPrivate(p: ptr<private, i32>, amount: i32) { *p += amount; }
fn fillPrivate(p: ptr<private, Node>, index: i32) { addPrivate(&(*p).values[index], 7); addPrivate(&p.tag, 1); }
fn copy(to: ptr<storage, Node, read_write>, source: ptr<workgroup, Node>) { *to = *source; }
fn sum(a: ptr<storage, array<i32, 3>, read_write>, b: ptr<private, Node>) -> i32 { return a[2] + b.values[2]; }
fn read(p: ptr<uniform, u32>) -> u32 { return *p + 1; }
fn scale(p: ptr<function, vec2f>) { p.y *= 2; p[0] += 1; }

@compute @workgroup_size(1) fn main() {
  var nodes: Nodes;
  fillLocal(&nodes[I(1)], I(2)); fillLocal(&nodes[0], 1);
  putI4(vec4(nodes[1].tag, nodes[1].values[2], nodes[0].values[1], nodes[0].values[2])); // => 2 7 7 0
  var other = I(5);
  swap(&other, &nodes[1].tag); putI(other); putI(nodes[1].tag); // => 2 5

  // One function serves different variables, and different places in one.
  fillPrivate(&first[I(1)], 2); fillPrivate(&second[0], I(2)); fillPrivate(&first[1], I(2));
  putI4(vec4(first[1].values[2], first[1].tag, second[0].values[2], second[1].values[2])); // => 14 2 7 0

  common_[1] = Node(3, array(4, 5, 6));
  copy(&scratch[I(0)], &common_[I(1)]);
  putI(sum(&scratch[0].values, &first[I(1)])); putU(read(&zero)); // => 20 1

  // A pointer keeps the index that it was made with.
  var index = I(0);
  let p = &nodes[index].values[index + 1];
  let again = &*p;
  index = 1;
  *again = 40; addLocal(p, 2); putI(nodes[0].values[1]); // => 42

  var matrix = mat2x2(F(1), 2, 3, 4);
  scale(&matrix[index]); putF2(matrix[1]); // => 4 8
}
