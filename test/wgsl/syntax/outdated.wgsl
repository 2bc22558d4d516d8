type Color = vec4<f32>;
//<^ error[outdated-syntax]: 'type' is now spelled 'alias'
//   safe-fix[alias Color = vec4<f32>;]: replace it with 'alias'
let EDGE: f32 = 0.45;
//< error[outdated-syntax]: 'let' can only be used inside a function; at module scope, use 'const'
//   safe-fix[const EDGE: f32 = 0.45;]: replace it with 'const'
@id(0) let GAIN: f32 = 1.0;
//     ^^^ error[outdated-syntax]: 'let' can only be used inside a function; at module scope, use 'override'
//   safe-fix[@id(0) override GAIN: f32 = 1.0;]: replace it with 'override'
static_assert EDGE < 1;
//<^^^^^^^^^^ error[outdated-syntax]: 'static_assert' is now spelled 'const_assert'
//   safe-fix[const_assert EDGE < 1;]: replace it with 'const_assert'
[[block]] struct Style {
//<^^^^^^ error[outdated-syntax]: the 'block' attribute no longer exists
//   safe-fix[struct Style {]: remove '[[block]]'
  ink: Color;
//          ^ error[outdated-syntax]: members are separated by ',', not ';'
//   safe-fix[ink: Color, ... weights: [[stride(4)]] array<f32>,]: use ','
  weights: [[stride(4)]] array<f32>;
//         ^^^^^^^^^^^^^ error[outdated-syntax]: the 'stride' attribute no longer exists
//   fix[weights:  array<f32>;]: remove '[[stride(4)]]'
};
[[group(0), binding(0)]] var<storage> style: Style;
//<^^^^^^^^^^^^^^^^^^^^^ error[outdated-syntax]: '[[group(0), binding(0)]]' is now written '@group(0) @binding(0)'
//   safe-fix[@group(0) @binding(0) var<storage> style: Style;]: replace it with '@group(0) @binding(0)'

@stage(fragment)
//<^^^^^^^^^^^^^ error[outdated-syntax]: '@stage(fragment)' is now written '@fragment'
//   safe-fix[@fragment]: replace it with '@fragment'
fn badge([[location(0)]] uv: vec2<f32>) -> void {
//       ^^^^^^^^^^^^^^^ error[outdated-syntax]: '[[location(0)]]' is now written '@location(0)'
//   safe-fix[fn badge(@location(0) uv: vec2<f32>) -> void {]: replace it with '@location(0)'
//                                         ^^^^ error[outdated-syntax]: WGSL has no 'void'; a function that returns nothing has no '->'
//   safe-fix[fn badge([[location(0)]] uv: vec2<f32>)  {]: remove '-> void'
  let cover = smoothStep(EDGE, 1.0, uv.x);
//            ^^^^^^^^^^ error[unknown-name]: WGSL has no 'smoothStep'; use 'smoothstep'
//   safe-fix[let cover = smoothstep(EDGE, 1.0, uv.x);]: replace it with 'smoothstep'
  if (isNan(uv.y)) {
//    ^^^^^ error[unknown-name]: WGSL has no 'isNan'; a GPU may assume that no value is NaN or infinite, so guard the inputs, or test the bits from 'bitcast<u32>(x)'
    discard;
  } elseif (uv.x > GAIN) {
//  ^^^^^^ error[outdated-syntax]: WGSL has no 'elseif'; write 'else if'
//   safe-fix[} else if (uv.x > GAIN) {]: replace it with 'else if'
    ignore(cover);
//  ^^^^^^ error[unknown-name]: WGSL has no 'ignore'; discard a value with '_ = value'
//   safe-fix[_ = (cover);]: use '_ ='
  }
  switch 1 {
    case 1: { fallthrough; }
//            ^^^^^^^^^^^ error[outdated-syntax]: WGSL has no 'fallthrough'; list the selectors of the cases together, as in 'case 1, 2'
    default: {}
  }
}
