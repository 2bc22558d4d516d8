// Wrong on purpose: the shader is valid, but the descriptor in the Pipeline pane
// does not fit it. A browser would report only the first mistake.

@group(0) @binding(0) var<uniform> modelViewProjection: mat4x4f;

struct Surface {
  @builtin(position) clip: vec4f,
  @location(0) normal: vec3f,
}

@vertex
fn place(@location(0) position: vec3f, @location(1) normal: vec3f) -> Surface {
  return Surface(modelViewProjection * vec4f(position, 1), normal);
}

@fragment
fn shade(surface: Surface) -> @location(0) vec4f {
  return vec4f(0.5 + 0.5 * normalize(surface.normal), 1);
}
