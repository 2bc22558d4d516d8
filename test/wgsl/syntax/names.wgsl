// A suggestion fits its place.
struct Particle { position: vec2f }
const particle = 1;
@group(0) @binding(0) var<storge> swarm: array<Partcle>;
//                        ^^^^^^ error[unknown-name]: unknown address space 'storge'; did you mean 'storage'?
//   fix[@group(0) @binding(0) var<storage> swarm: array<Partcle>;]: replace it with 'storage'
//                                             ^^^^^^^ error[unknown-name]: unknown type 'Partcle'; did you mean 'Particle'?
//   fix[@group(0) @binding(0) var<storge> swarm: array<Particle>;]: replace it with 'Particle'
@group(0) @binding(1) var<storage, readwrite> ages: array<f32>;
//                                 ^^^^^^^^^ error[unknown-name]: unknown access mode 'readwrite'; did you mean 'read_write'?
//   fix[@group(0) @binding(1) var<storage, read_write> ages: array<f32>;]: replace it with 'read_write'
@group(0) @binding(2) var image: texture_storage_2d<rgba8, write>;
//                                                  ^^^^^ error[unknown-name]: unknown texel format 'rgba8'; did you mean 'rgba8unorm'?
//   fix[@group(0) @binding(2) var image: texture_storage_2d<rgba8unorm, write>;]: replace it with 'rgba8unorm'
@group(0) @binding(3) var<global> other: f32;
//                        ^^^^^^ error[unknown-name]: unknown address space 'global'
//   note[+0 global]: the choices are 'function', 'private', 'workgroup', 'uniform', 'storage', 'immediate'
fn move_one(normal: vec3f) {
  _ = partcle;
//    ^^^^^^^ error[unknown-name]: unknown name 'partcle'; did you mean 'particle'?
//   fix[_ = particle;]: replace it with 'particle'
  _ = normalise(normal);
//    ^^^^^^^^^ error[unknown-name]: unknown function 'normalise'; did you mean 'normalize'?
//   fix[_ = normalize(normal);]: replace it with 'normalize'
  _ = norm;
//    ^^^^ error[unknown-name]: unknown name 'norm'; did you mean 'normal'?
//   fix[_ = normal;]: replace it with 'normal'
  _ = vec3g();
//    ^^^^^ error[unknown-name]: unknown function 'vec3g'; did you mean 'vec3f'?
//   fix[_ = vec3f();]: replace it with 'vec3f'
  _ = True;
//    ^^^^ error[unknown-name]: unknown name 'True'; did you mean 'true'?
//   fix[_ = true;]: replace it with 'true'
}

// --- A declaration that is misspelled or missing is one mistake.
struct Light { intensty: f32 }
fn shade(light: Light) -> f32 {
  let colr = light.intensity;
//                 ^^^^^^^^^ error[unknown-member]: 'Light' has no member 'intensity'; did you mean 'intensty'?
//   fix[let colr = light.intensty; ... total = color * light.intensty;]: replace it with 'intensty'
  total = color * light.intensity;
//^^^^^ error[unknown-name]: unknown name 'total'
//   note[+1 total]: it is also used here
//   fix[var total = color * light.intensity;]: declare it with 'var'
//        ^^^^^ error[unknown-name]: unknown name 'color'; did you mean 'colr'?
//   note[+1 color]: it is also used here
//   fix[total = colr * light.intensity; ... return total + colr;]: replace it with 'colr'
  return total + color;
}

// --- A slip in a built-in's name is a mistake each time.
fn twice(v: vec2f) -> f32 {
  let a = lenght(v);
//        ^^^^^^ error[unknown-name]: unknown function 'lenght'; did you mean 'length'?
//   fix[let a = length(v);]: replace it with 'length'
  return a + lenght(v);
//           ^^^^^^ error[unknown-name]: unknown function 'lenght'; did you mean 'length'?
//   fix[return a + length(v);]: replace it with 'length'
}

// --- The name exists, but not here.
struct Frame { time: f32 }
@group(0) @binding(0) var<uniform> frame: Frame;
fn scopes() {
  _ = late;
//    ^^^^ error[unknown-name]: 'late' is used before it is declared
//   note[+1 late]: it comes into scope after this declaration
  let late = time;
//           ^^^^ error[unknown-name]: unknown name 'time'; did you mean 'frame.time'?
//   fix[let late = frame.time;]: replace it with 'frame.time'
  { let inner = 1; }
  _ = inner;
//    ^^^^^ error[unknown-name]: 'inner' is out of scope here
//   note[-1 inner]: it is declared here, in a block that has ended
}
