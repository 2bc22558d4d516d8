// A textured mesh under a few point lights, with a vertex and a fragment stage.

struct Camera {
  viewProjection: mat4x4f,
  eye: vec3f,
}

struct Light {
  position: vec3f,
  radius: f32,
  color: vec3f,
}

struct Surface {
  @builtin(position) clip: vec4f,
  @location(0) world: vec3f,
  @location(1) normal: vec3f,
  @location(2) uv: vec2f,
}

override shininess: f32 = 48.0;
const ambient = vec3f(0.03, 0.03, 0.05);

@group(0) @binding(0) var<uniform> camera: Camera;
@group(0) @binding(1) var<storage> lights: array<Light>;
@group(1) @binding(0) var<storage> models: array<mat4x4f>;
@group(1) @binding(1) var albedo: texture_2d<f32>;
@group(1) @binding(2) var albedoSampler: sampler;

@vertex
fn place(
  @builtin(instance_index) instance: u32,
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
  @location(2) uv: vec2f,
) -> Surface {
  let model = models[instance];
  let world = model * vec4f(position, 1.0);
  return Surface(camera.viewProjection * world, world.xyz, (model * vec4f(normal, 0.0)).xyz, uv);
}

fn reflected(light: Light, world: vec3f, normal: vec3f, base: vec3f) -> vec3f {
  let toLight = light.position - world;
  let falloff = 1.0 - saturate(length(toLight) / light.radius);
  let incoming = normalize(toLight);
  let halfway = normalize(incoming + normalize(camera.eye - world));
  let diffuse = max(dot(normal, incoming), 0.0);
  let specular = pow(max(dot(normal, halfway), 0.0), shininess);
  return light.color * falloff * falloff * diffuse * (base + specular);
}

@fragment
fn shade(surface: Surface) -> @location(0) vec4f {
  let base = textureSample(albedo, albedoSampler, surface.uv);
  if base.a < 0.5 {
    discard;
  }
  let normal = normalize(surface.normal);
  var color = ambient * base.rgb;
  for (var i = 0u; i < arrayLength(&lights); i++) {
    color += reflected(lights[i], surface.world, normal, base.rgb);
  }
  return vec4f(color / (color + 1.0), 1.0);
}
