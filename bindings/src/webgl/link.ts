import type { Translation } from 'umber-wgsl/translate';
import { expectObject, expectOneOf, wrongType } from '../core/arguments.js';
import { enableExtensions } from './extensions.js';
import { type Binder, blockBinder, numberBinder, textureBinder } from './resources.js';
import type { Program } from './types.js';

const DEPTH_ONLY = '#version 300 es\nvoid main() {}\n';
const CLIP_DISTANCE0 = 0x3000;

/** How many clip distances the last program that was used left on. */
const enabledPlanes = /* @__PURE__ */ new WeakMap<WebGL2RenderingContext, number>();

function expectStage(translation: Translation, stage: Translation['stage']): void {
  if (expectObject(translation, stage).stage !== stage || !translation.code?.startsWith('#version 300 es')) {
    throw wrongType(stage, `a ${stage} shader that was translated to GLSL '300 es'`, translation);
  }
}

function compileAndLink(gl: WebGL2RenderingContext, vertex: string, fragment: string): WebGLProgram {
  const program = gl.createProgram();
  const shaders = [gl.createShader(gl.VERTEX_SHADER), gl.createShader(gl.FRAGMENT_SHADER)].map(
    (shader, index) => {
      if (!shader) throw new Error('the WebGL context is lost');
      gl.shaderSource(shader, index === 0 ? vertex : fragment);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      return shader;
    },
  );
  gl.linkProgram(program);
  const isLinked = gl.getProgramParameter(program, gl.LINK_STATUS);
  const logs = isLinked
    ? []
    : [...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(program)];
  for (const shader of shaders) gl.deleteShader(shader);
  if (isLinked) return program;
  gl.deleteProgram(program);
  throw new Error(`WebGL could not link the program: ${logs.filter(Boolean).join('\n').trim()}`);
}

/** Units and binding points are counted from 0, since WebGL has fewer than the default slots would need. */
function bindersOf(
  gl: WebGL2RenderingContext,
  program: WebGLProgram,
  stages: readonly Translation[],
): Binder[] {
  const binders: Binder[] = [];
  let [blocks, units] = [0, 0];
  for (const { bindings, added } of stages) {
    for (const each of bindings) {
      if (each.kind === 'uniform-buffer') binders.push(blockBinder(gl, program, each, blocks++));
      if (!each.textureTarget) continue;
      const levels = added.find(
        ({ kind, group, binding }) =>
          kind === 'texture-levels' && group === each.group && binding === each.binding,
      );
      binders.push(
        textureBinder(
          gl,
          program,
          each,
          units++,
          levels ? gl.getUniformLocation(program, levels.name) : null,
        ),
      );
    }
    for (const each of added) {
      if (each.kind === 'immediates') binders.push(blockBinder(gl, program, each, blocks++));
      else if (each.kind !== 'texture-levels') binders.push(numberBinder(gl, program, each));
    }
  }
  return binders;
}

/** What is global state in GL, and part of the shader or the pipeline in WebGPU. */
function rasterizerBinder(gl: WebGL2RenderingContext, vertex: Translation): Binder {
  const provoking = vertex.provokingVertex ? gl.getExtension('WEBGL_provoking_vertex') : null;
  const planes = vertex.clipDistances ?? 0;
  return ({ frontFace = 'ccw' }) => {
    const isClockwise = expectOneOf(frontFace, ['ccw', 'cw'], 'frontFace') === 'cw';
    gl.frontFace(isClockwise === (vertex.surface === 'texture') ? gl.CCW : gl.CW);
    provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
    for (let plane = 0; plane < Math.max(planes, enabledPlanes.get(gl) ?? 0); plane++) {
      gl[plane < planes ? 'enable' : 'disable'](CLIP_DISTANCE0 + plane);
    }
    enabledPlanes.set(gl, planes);
  };
}

/**
 * Links stages that `translate`, the command or the plugin made. It needs no WebAssembly.
 * @param fragment Without it, the program draws only depth.
 */
export function linkProgram(
  gl: WebGL2RenderingContext,
  vertex: Translation,
  fragment?: Translation,
): Program {
  expectStage(vertex, 'vertex');
  if (fragment !== undefined) expectStage(fragment, 'fragment');
  if (fragment && fragment.surface !== vertex.surface) {
    throw new TypeError("both stages must be translated with the same 'surface'");
  }
  const stages = fragment ? [vertex, fragment] : [vertex];
  enableExtensions(
    gl,
    stages.flatMap(({ extensions }) => extensions),
  );
  const program = compileAndLink(gl, vertex.code, fragment?.code ?? DEPTH_ONLY);

  const previous = gl.getParameter(gl.CURRENT_PROGRAM);
  gl.useProgram(program);
  const binders = [...bindersOf(gl, program, stages), rasterizerBinder(gl, vertex)];
  gl.useProgram(previous);
  return {
    program,
    vertex,
    fragment,
    use(state = {}) {
      expectObject(state, 'state');
      gl.useProgram(program);
      for (const bind of binders) bind(state);
    },
  };
}
