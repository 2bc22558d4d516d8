/** WebGL's name for each GLSL extension that translated code may require. */
export const WEBGL_EXTENSIONS: Readonly<Record<string, string>> = {
  GL_EXT_blend_func_extended: 'WEBGL_blend_func_extended',
  GL_EXT_clip_cull_distance: 'WEBGL_clip_cull_distance',
  GL_OES_sample_variables: 'OES_sample_variables',
  GL_OES_shader_multisample_interpolation: 'OES_shader_multisample_interpolation',
};

/** The context's extensions, as the `extensions` option of `translate` takes them. */
export function glslExtensionsOf(gl: WebGL2RenderingContext): string[] {
  const supported = gl.getSupportedExtensions() ?? [];
  return Object.keys(WEBGL_EXTENSIONS).filter((name) => supported.includes(WEBGL_EXTENSIONS[name] as string));
}

export function enableExtensions(gl: WebGL2RenderingContext, names: readonly string[]): void {
  for (const name of names) {
    const webglName = WEBGL_EXTENSIONS[name] ?? name;
    if (!gl.getExtension(webglName))
      throw new Error(`the shader needs ${webglName}, which this context lacks`);
  }
}
