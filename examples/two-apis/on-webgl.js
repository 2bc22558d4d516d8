import { createProgram, createStorageBuffer, init } from 'umber-wgsl/webgl';
import * as scene from './scene.js';

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string} code
 * @returns {Promise<{ draw: (frame: Float32Array<ArrayBuffer>) => void, shaders: string }>}
 */
export async function startWebGL(canvas, code) {
  const gl = canvas.getContext('webgl2', { antialias: false });
  if (!gl) throw new Error('This browser has no WebGL 2.');
  await init();
  const program = createProgram(gl, code);

  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, scene.vertices, gl.STATIC_DRAW);
  for (const { location, floats, offset } of scene.ATTRIBUTES) {
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, floats, gl.FLOAT, false, scene.VERTEX_BYTES, offset);
  }

  const uniforms = gl.createBuffer();
  const cubes = createStorageBuffer(gl, scene.cubes);
  const texture = gl.createTexture();
  const size = scene.PATTERN_SIZE;
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, size, size, 0, gl.RGBA, gl.UNSIGNED_BYTE, scene.pattern);
  const sampler = gl.createSampler();
  gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, gl.LINEAR);

  gl.enable(gl.DEPTH_TEST);
  gl.enable(gl.CULL_FACE);
  gl.clearColor(...scene.BACKGROUND);
  return {
    shaders: `${program.vertex.code}\n${program.fragment?.code}`,
    draw(frame) {
      gl.bindBuffer(gl.UNIFORM_BUFFER, uniforms);
      gl.bufferData(gl.UNIFORM_BUFFER, frame, gl.DYNAMIC_DRAW);
      gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
      program.use({ groups: [[uniforms, cubes, texture, sampler]] });
      gl.drawArraysInstanced(gl.TRIANGLES, 0, scene.VERTEX_COUNT, scene.CUBE_COUNT);
    },
  };
}
