// A shader's vertex and fragment stages on WebGL 2, through Umber's GLSL.

import type { EntryPoint, ReflectedVertexBufferLayout, UsedBinding } from 'umber-wgsl';
import type { Translation } from 'umber-wgsl/translate';
import {
  createStorageBuffer,
  glslExtensionsOf,
  linkProgram,
  type Program,
  type Resource,
} from 'umber-wgsl/webgl';
import { compiler } from '../../compiler/client.ts';
import { overrideConstants } from '../../inputs/controls.ts';
import { buildMesh, meshLayout } from '../../inputs/meshes.ts';
import { chooseStages, fullScreenVertexShader, PLAIN_FRAGMENT_SHADER } from '../../inputs/stages.ts';
import { bufferSize, firstContents } from '../../inputs/storage.ts';
import type { FrameInputs } from '../../inputs/supplied.ts';
import { planTexture } from '../../inputs/textures.ts';
import { immediateOf, uniformBytes } from '../../inputs/uniforms.ts';
import type { State } from '../../state/state.ts';
import { BACKGROUND, type Scene, type SceneSetup, type StorageBuffer } from '../scene.ts';
import { createSampler, createTexture } from './textures.ts';

type Gl = WebGL2RenderingContext;

const BLOCK_ALIGNMENT = 16;
const POLL_MS = 4;

/** With no `entryPoint`, it translates `standIn`. */
async function translateStage(
  gl: Gl,
  { shader, state }: SceneSetup,
  entryPoint: EntryPoint | undefined,
  standIn: string,
): Promise<Translation> {
  const result = await compiler.toGlsl(entryPoint ? shader.source : standIn, {
    entryPoint: entryPoint?.name,
    constants: entryPoint && overrideConstants(shader, state, entryPoint),
    extensions: glslExtensionsOf(gl),
  });
  if (result.ok) return result;
  const errors = result.diagnostics.filter(({ severity }) => severity === 'error');
  throw new Error(
    errors.map(({ line, message }) => (entryPoint && line ? `Line ${line}: ${message}` : message)).join('\n'),
  );
}

async function finished(gl: Gl): Promise<void> {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  // A lost context answers null.
  while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  gl.deleteSync(fence);
}

export class GlScene implements Scene {
  readonly storageBuffers: StorageBuffer[] = [];
  private readonly groups: Record<number, Resource>[] = [];
  /** By name. */
  private readonly uniformBuffers = new Map<string, WebGLBuffer>();
  private readonly vertexArray: WebGLVertexArrayObject;
  private readonly cleanUps: (() => void)[] = [];
  private immediates: WebGLBuffer | undefined;
  private draw: (state: State) => void = () => this.gl.drawArrays(this.gl.TRIANGLES, 0, 3);

  private constructor(
    private readonly gl: Gl,
    private readonly program: Program,
    readonly setup: SceneSetup,
  ) {
    this.own(program.program, gl.deleteProgram);
    this.vertexArray = this.own(gl.createVertexArray(), gl.deleteVertexArray);
  }

  static async create(gl: Gl, setup: SceneSetup): Promise<Scene> {
    const { vertex, fragment, computes } = chooseStages(setup.shader.reflection, setup.state);
    if (computes[0])
      throw new Error(`'${computes[0].name}' is a compute stage, which WebGL 2 lacks. It needs WebGPU.`);
    const program = linkProgram(
      gl,
      await translateStage(gl, setup, vertex, fullScreenVertexShader(fragment)),
      await translateStage(gl, setup, fragment, PLAIN_FRAGMENT_SHADER),
    );
    const scene = new GlScene(gl, program, setup);
    try {
      scene.bind([vertex ?? [], fragment ?? []].flat());
      if (vertex) scene.feed(meshLayout(vertex));
      return scene;
    } catch (error) {
      scene.destroy();
      throw error;
    }
  }

  get canvas(): HTMLCanvasElement {
    return this.gl.canvas as HTMLCanvasElement;
  }

  run(inputs: FrameInputs, state: State): Promise<void> {
    const { gl, groups, immediates } = this;
    for (const uniform of this.setup.uniforms) {
      const buffer = this.uniformBuffers.get(uniform.name);
      if (!buffer) continue;
      gl.bindBuffer(gl.UNIFORM_BUFFER, buffer);
      gl.bufferSubData(gl.UNIFORM_BUFFER, 0, uniformBytes(uniform, inputs, state));
    }
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.enable(gl.DEPTH_TEST);
    gl.depthFunc(gl.LEQUAL);
    gl.clearColor(...BACKGROUND);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.bindVertexArray(this.vertexArray);
    this.program.use({ groups, immediates });
    this.draw(state);
    return finished(gl);
  }

  destroy(): void {
    for (const cleanUp of this.cleanUps) cleanUp();
  }

  private own<Handle>(handle: Handle, remove: (handle: Handle) => void): Handle {
    this.cleanUps.push(() => remove.call(this.gl, handle));
    return handle;
  }

  private bufferWith(target: GLenum, data: AllowSharedBufferSource, usage: GLenum): WebGLBuffer {
    const buffer = this.own(this.gl.createBuffer(), this.gl.deleteBuffer);
    this.gl.bindBuffer(target, buffer);
    this.gl.bufferData(target, data, usage);
    return buffer;
  }

  private uniformBuffer(name: string, size: number): WebGLBuffer {
    const zeros = new ArrayBuffer(Math.ceil(size / BLOCK_ALIGNMENT) * BLOCK_ALIGNMENT);
    const buffer = this.bufferWith(this.gl.UNIFORM_BUFFER, zeros, this.gl.DYNAMIC_DRAW);
    this.uniformBuffers.set(name, buffer);
    return buffer;
  }

  private resource(binding: UsedBinding): Resource {
    const { gl } = this;
    const { shader, state, pictures } = this.setup;
    const { types } = shader.reflection;
    const { buffer, sampler } = binding.layout;
    if (sampler) return this.own(createSampler(gl, sampler), gl.deleteSampler);
    if (!buffer) return this.own(createTexture(gl, planTexture(binding, pictures)), gl.deleteTexture);
    if (buffer.type === 'uniform') return this.uniformBuffer(binding.name, bufferSize(types, binding, 1));

    // Nothing can write it here, so its first contents are what it holds.
    const contents = firstContents(types, binding, state);
    this.storageBuffers.push({ binding, read: async (from) => new DataView(contents, from) });
    const storage = createStorageBuffer(gl, contents);
    this.own(storage.texture, gl.deleteTexture);
    return storage;
  }

  private bind(entryPoints: EntryPoint[]): void {
    for (const binding of entryPoints.flatMap(({ bindings }) => bindings)) {
      const group = this.groups[binding.group] ?? {};
      group[binding.binding] ??= this.resource(binding);
      this.groups[binding.group] = group;
    }
    const immediate = immediateOf(this.setup.uniforms, entryPoints);
    this.immediates = immediate && this.uniformBuffer(immediate.name, immediate.size);
  }

  /** Draws the mesh if the vertex stage has a `layout`, and else bare vertices. */
  private feed(layout: ReflectedVertexBufferLayout | undefined): void {
    const { gl } = this;
    if (!layout) {
      this.draw = ({ vertices, instances }) => gl.drawArraysInstanced(gl.TRIANGLES, 0, vertices, instances);
      return;
    }
    const { vertices, indices } = buildMesh(this.setup.state.mesh);
    gl.bindVertexArray(this.vertexArray);
    this.bufferWith(gl.ARRAY_BUFFER, vertices, gl.STATIC_DRAW);
    this.bufferWith(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
    for (const { shaderLocation, format, offset } of layout.attributes) {
      const integer = format === 'uint32x4' ? gl.UNSIGNED_INT : gl.INT;
      gl.enableVertexAttribArray(shaderLocation);
      if (format === 'float32x4')
        gl.vertexAttribPointer(shaderLocation, 4, gl.FLOAT, false, layout.arrayStride, offset);
      else gl.vertexAttribIPointer(shaderLocation, 4, integer, layout.arrayStride, offset);
    }
    this.draw = ({ instances }) =>
      gl.drawElementsInstanced(gl.TRIANGLES, indices.length, gl.UNSIGNED_INT, 0, instances);
  }
}
