// Module-scope names are unordered, and any predeclared name can be hidden.
const area = width * height;
const width = 4;
const height = 2.5;
const_assert area == 10.0;
alias f32 = u32;
fn max(a: f32) -> u32 { return a; }
fn f(f: i32) { for (var f = f; f < 2; f++) { let f = max(1); } }

// --- One name, one declaration in each scope.
var<private> total: f32;
fn total() {}
// ^^^^^ error[redeclaration]: 'total' is already declared in this scope
//   note[-1 total]: 'total' is first declared here
fn f(a: f32, b: f32) {
  let a = 1;
//    ^ error[redeclaration]: 'a' is already declared in this scope
//   note[-1 a]: 'a' is first declared here
  { let b = 2; }
}
struct S { x: f32, x: u32 }
//                 ^ error[redeclaration]: 'S' already has a member 'x'
//   note[+0 x]: 'x' is declared here

// --- Cycles.
fn even(n: u32) -> bool { return n == 0 || odd(n - 1); }
fn odd(n: u32) -> bool { return n != 0 && even(n - 1); }
//                                        ^^^^ error[cyclic-declaration]: 'even' calls itself, and WGSL has no recursion: use a loop
//   note[-1 odd]: 'even' uses 'odd' here
struct Node { next: array<Node, 2> }
//                        ^^^^ error[cyclic-declaration]: 'Node' is defined in terms of itself
fn again() { again(); }
//           ^^^^^ error[cyclic-declaration]: 'again' calls itself, and WGSL has no recursion: use a loop

// --- Initializers.
var<private> counter = 0u;
override scale = 1.0;
const copy = counter;
//           ^^^^^^^ error[not-constant]: the initializer of 'copy' must be a const-expression, but 'counter' is a 'var', which has no value until the shader runs
//   note[-2 counter]: 'counter' is declared here
const doubled = scale * 2;
//              ^^^^^ error[not-constant]: the initializer of 'doubled' must be a const-expression, but 'scale' is an override, which has no value until a pipeline is created
//   note[-2 scale]: 'scale' is declared here
//   fix[override doubled = scale * 2;]: declare it with 'override'
var<private> late = f();
//                  ^^^ error[not-constant]: the initializer of 'late' must be a const- or override-expression, but 'f' is called only when the shader runs
var<workgroup> tile = 1;
//                    ^ error[invalid-initializer]: 'tile' cannot have an initializer: workgroup variables start as zero
override offset: vec2f;
//               ^^^^^ error[invalid-type]: an override must be a scalar, not 'vec2<f32>': give each component an override of its own
override nothing;
//       ^^^^^^^ error[invalid-initializer]: 'nothing' needs a type or an initializer
fn f() -> u32 {
  let count = 4;
  var window: array<f32, count>;
//                       ^^^^^ error[not-constant]: an array's or a buffer's size must be a const- or override-expression, but 'count' is a 'let', which has no value until the shader runs
//   note[-1 count]: 'count' is declared here
//   safe-fix[const count = 4;]: declare it with 'const'
  let wide: u32 = 1.5f;
//                ^^^^ error[type-mismatch]: the initializer of 'wide' must be 'u32', but this is 'f32'
  const broken = 1 / 0;
//                   ^ error[division-by-zero]: integer division by zero: the divisor of '/' is 0
  return count + broken;
//       ^^^^^^^^^^^^^^ error[type-mismatch]: 'f' must return 'u32', but this is 'i32'
//   fix[return u32(count + broken);]: write 'u32(count + broken)'
}

// --- Address spaces.
struct Flags { scale: f32, visible: bool }
struct Counted { count: atomic<u32>, items: array<u32> }
override length = 4;
var seed: u32;
//  ^^^^ error[invalid-address-space]: the module-scope variable 'seed' needs an address space, such as 'var<private>'
//   fix[var<private> seed: u32;]: make it 'var<private>'
@group(0) @binding(0) var<uniform> flags: Flags;
//                                        ^^^^^ error[invalid-address-space]: 'Flags' cannot be in the 'uniform' address space: 'bool' has no layout that the host can share, so use 'u32'
//   note[-4 visible: bool]: member 'visible' holds 'bool'
@group(0) @binding(1) var<storage> counted: Counted;
//                                          ^^^^^^^ error[invalid-address-space]: 'Counted' cannot be in the 'storage' address space: atomics live in 'workgroup', or in 'storage' with 'read_write' access
//   fix[@group(0) @binding(1) var<storage, read_write> counted: Counted;]: make it 'var<storage, read_write>'
@group(0) @binding(2) var<uniform> values: array<vec4f>;
//                                         ^^^^^^^^^^^^ error[invalid-address-space]: 'array<vec4<f32>>' cannot be in the 'uniform' address space: only 'storage' can hold data whose size is set at run time
//   fix[@group(0) @binding(2) var<storage> values: array<vec4f>;]: make it 'var<storage>'
@group(0) @binding(3) var<storage, write> results: array<f32>;
//                                 ^^^^^ error[invalid-address-space]: 'storage' is 'read' or 'read_write', never 'write' alone
//   safe-fix[@group(0) @binding(3) var<storage, read_write> results: array<f32>;]: replace it with 'read_write'
@group(0) @binding(4) var<uniform> image: texture_2d<f32>;
//                                        ^^^^^^^^^^^^^^^ error[invalid-address-space]: 'texture_2d<f32>' cannot be in the 'uniform' address space: textures and samplers are module-scope variables with no address space, and are passed by value
//   safe-fix[@group(0) @binding(4) var image: texture_2d<f32>;]: make it 'var'
@group(0) var photo: texture_2d<f32>;
//            ^^^^^ error[missing-attribute]: 'photo' needs '@binding', to say where the application binds it
@binding(0) var<private> hidden: f32;
//<^^^^^^^^ error[misplaced-attribute]: '@binding' does not apply to a variable that is not a buffer, a texture or a sampler
//   fix[var<private> hidden: f32;]: remove it
var<private> sized: array<f32, length>;
//                  ^^^^^^^^^^^^^^^^^^ error[invalid-address-space]: 'array<f32, length>' cannot be in the 'private' address space: only 'workgroup' can hold data whose size is an override, so size it with a 'const'
var<private, read_write> moded: f32;
//           ^^^^^^^^^^ error[invalid-address-space]: only 'storage' takes an access mode: 'private' is always 'read_write'
var<function> local: f32;
//  ^^^^^^^^ error[invalid-address-space]: a 'var<function>' must be declared inside a function; at module scope, use 'private'
var<immediate> pushed: array<u32, 2>;
//                     ^^^^^^^^^^^^^ error[invalid-address-space]: 'array<u32, 2>' cannot be in the 'immediate' address space: immediate data cannot contain arrays
var<workgroup> huge: array<u32, 65536>;
//                   ^^^^^^^^^^^^^^^^^ error[limit-exceeded]: only 'storage' can hold an array of more than 65535 elements
fn f() { var<workgroup> inside: f32; }
//           ^^^^^^^^^ error[invalid-address-space]: a 'var<workgroup>' must be declared at module scope, outside any function

// --- Structs.
struct A { items: array<f32>, count: u32 }
//                ^^^^^^^^^^ error[invalid-type]: 'array<f32>' has no fixed size, so it must be the struct's last member
struct B { image: texture_2d<f32> }
//                ^^^^^^^^^^^^^^^ error[invalid-type]: a struct cannot hold 'texture_2d<f32>': its members must be plain data of a constant size
struct C { @align(12) a: f32, @align(4) b: vec4f, @size(8) c: vec3f, @size(16) d: array<f32> }
//         ^^^^^^^^^^ error[invalid-layout]: '@align' is 12, but must be a power of two, and at least 4 for 'f32'
//                            ^^^^^^^^^ error[invalid-layout]: '@align' is 4, but must be a power of two, and at least 16 for 'vec4<f32>'
//                                                ^^^^^^^^ error[invalid-layout]: '@size' is 8, but must be at least 12 for 'vec3<f32>'
//                                                                   ^^^^^^^^^ error[invalid-layout]: '@size' does not apply to 'array<f32>', which has no fixed size
struct D { a: array<vec4u, 0x8000000>, b: array<vec4u, 0x8000000> }
//     ^ error[invalid-layout]: this type is larger than 4294967295 bytes
struct E { @size(4) @size(8) a: f32, @group(0) b: f32 }
//                  ^^^^^^^^ error[duplicate-attribute]: '@size' is given twice
//   note[+0 @size(4)]: the first is here
//   fix[struct E { @size(4)  a: f32, @group(0) b: f32 }]: remove it
//                                   ^^^^^^^^^ error[misplaced-attribute]: '@group' does not apply to a struct member
//   fix[struct E { @size(4) @size(8) a: f32,  b: f32 }]: remove it

// --- Types.
const zero = 0;
alias A = vec3;
//        ^^^^ error[invalid-template]: 'vec3' needs a template list, as in 'vec3<f32>'
//   fix[alias A = vec3<f32>;]: add '<f32>'
alias B = mat2x2<i32>;
//               ^^^ error[invalid-template]: 'mat2x2' holds 'f32' or 'f16', not 'i32'
alias C = array<f32, zero>;
//                   ^^^^ error[invalid-array-size]: an array's element count is 0, but must be at least 1
alias D = array<array<f32>, 2>;
//              ^^^^^^^^^^ error[invalid-type]: an array cannot hold 'array<f32>': its elements must be plain data of a constant size
alias E = f32<u32>;
//        ^^^^^^^^ error[invalid-template]: 'f32' takes no template list
//   fix[alias E = f32;]: remove the template list
alias F = ptr<f32, f32>;
//            ^^^ error[wrong-kind-of-name]: an address space, such as 'private' or 'storage', belongs here, but 'f32' is a type
alias G = atomic<f32>;
//               ^^^ error[invalid-template]: 'atomic' holds 'i32' or 'u32', not 'f32', which only native wgpu allows: scale it to an integer, or loop on 'atomicCompareExchangeWeak'
alias H = texture_storage_2d<read, rgba8unorm>;
//                           ^^^^ error[wrong-kind-of-name]: a texel format, such as 'rgba8unorm', belongs here, but 'read' is an access mode
//                                 ^^^^^^^^^^ error[wrong-kind-of-name]: an access mode ('read', 'write' or 'read_write') belongs here, but 'rgba8unorm' is a texel format
alias I = buffer<6>;
//               ^ error[invalid-array-size]: a buffer's size is 6, but must be a positive multiple of 4
alias J = zero;
//        ^^^^ error[wrong-kind-of-name]: a type belongs here, but 'zero' is a value
//   note[-10 zero]: 'zero' is declared here
alias K = vec3h;
//        ^^^^^ error[extension-not-enabled]: this needs 'enable f16;' at the top of the shader, and a device with the feature 'shader-f16'
//   safe-fix[enable f16;\n// --- Types.]: add 'enable f16;'

// --- Overrides and assertions.
@id(7) override a = 1;
@id(7) override b = 2;
//<^^^ error[invalid-attribute]: 'a' already has '@id(7)'
//   note[-1 a]: 'a' is declared here
@id(65536) override c = 3;
//<^^^^^^^ error[invalid-attribute]: '@id' is 65536, but must be at most 65535
const size = 6;
const_assert size % 4 == 0;
//           ^^^^^^^^^^^^^ error[assertion-failed]: the assertion 'size % 4 == 0' is false
//   note[+0 size % 4]: 'size % 4' is 2

// --- Signatures.
fn a(items: array<f32>) {}
//          ^^^^^^^^^^ error[invalid-type]: 'array<f32>' cannot be passed by value: take a pointer to it
fn b(p: ptr<function, f32>) -> ptr<function, f32> { return p; }
//                             ^^^^^^^^^^^^^^^^^^ error[invalid-type]: a function cannot return 'ptr<function, f32>', only values that can be constructed
@must_use fn c() {}
//<^^^^^^ error[misplaced-attribute]: '@must_use' needs a function that returns a value
//   fix[fn c() {}]: remove it
fn d(@location(0) x: f32) {}
//   ^^^^^^^^^^^^ error[misplaced-attribute]: a parameter takes no '@location' unless the function is '@vertex', '@fragment' or '@compute'
