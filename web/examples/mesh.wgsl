// A lit, textured mesh. Drag on the picture to turn it.
//
// The preview supplies the vertices, the texture and the camera's matrices.

struct Camera {
  viewProjection: mat4x4f,
  model: mat4x4f,
  eye: vec3f,
}

struct Material {
  rimColor: vec3f, // default #ffb070
  shininess: f32,  // default 48, range 2..128
  tiling: vec2f,   // default 3 1, range 1..8
}

@group(0) @binding(0) var<uniform> camera: Camera;
@group(1) @binding(0) var<uniform> material: Material;
@group(1) @binding(1) var albedo: texture_2d<f32>;
@group(1) @binding(2) var albedoSampler: sampler;

struct Vertex {
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
  @location(2) uv: vec2f,
}

struct Surface {
  @builtin(position) clip: vec4f,
  @location(0) world: vec3f,
  @location(1) normal: vec3f,
  @location(2) uv: vec2f,
}

@vertex
fn place(vertex: Vertex) -> Surface {
  let world = camera.model * vec4f(vertex.position, 1);
  let normal = camera.model * vec4f(vertex.normal, 0);
  return Surface(camera.viewProjection * world, world.xyz, normal.xyz, vertex.uv);
}

@fragment
fn shade(surface: Surface) -> @location(0) vec4f {
  const light = normalize(vec3f(0.5, 0.8, 0.6));
  let normal = normalize(surface.normal);
  let toEye = normalize(camera.eye - surface.world);

  let base = textureSample(albedo, albedoSampler, surface.uv * material.tiling).rgb;
  let diffuse = 0.3 + 0.75 * saturate(dot(normal, light));
  let specular = pow(saturate(dot(normal, normalize(light + toEye))), material.shininess);
  let rim = pow(1 - saturate(dot(normal, toEye)), 3);
  return vec4f(base * diffuse + 0.4 * specular + 0.6 * rim * material.rimColor, 1);
}
