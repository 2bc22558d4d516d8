// One version of a shader, ready to run: its pipelines and resources. A frame is each compute entry point
// in source order, and then one draw.

import type { EntryPoint } from 'umber-wgsl';
import type { Shader } from '../../compiler/analysis.ts';
import { type Driver, type FrameInputs, overrideConstants } from '../../inputs/inputs.ts';
import { buildMesh, meshLayout } from '../../inputs/meshes.ts';
import {
  chooseStages,
  fullScreenVertexShader,
  PLAIN_FRAGMENT_SHADER,
  TEXTURE_VIEWER_SHADER,
} from '../../inputs/stages.ts';
import { type Uniform, uniformBytes, uniformsOf } from '../../inputs/uniforms.ts';
import { MAX_COUNT, type State } from '../../state/state.ts';
import { Resources, slotOf } from './resources.ts';

export const CANVAS_FORMAT = 'rgba8unorm';
const DEPTH_FORMAT = 'depth24plus';
const BACKGROUND = [0.09, 0.075, 0.065, 1];

interface Pass<Pipeline> {
  pipeline: Pipeline;
  groups: GPUBindGroup[];
  immediate?: Uniform | undefined;
}

interface ComputePass extends Pass<GPUComputePipeline> {
  workgroups: number[];
}

interface RenderPass extends Pass<GPURenderPipeline> {
  /** More than 1 when the shader places its own triangles, whose edges need smoothing. */
  samples: number;
  draw(pass: GPURenderPassEncoder, state: State): void;
}

const coverPicture = (pass: GPURenderPassEncoder): void => pass.draw(3);

export class Scene {
  readonly resources: Resources;
  readonly computePasses: ComputePass[] = [];
  /** The storage texture that is shown, for a shader that draws nothing itself. */
  image: GPUTexture | undefined;
  private readonly uniforms: Uniform[];
  private renderPass: RenderPass | undefined;
  private attachments: { colour: GPUTexture | undefined; depth: GPUTexture } | undefined;

  private constructor(
    readonly device: GPUDevice,
    private readonly shader: Shader,
    private readonly state: State,
  ) {
    this.resources = new Resources(device, shader.reflection, state);
    this.uniforms = uniformsOf(shader);
  }

  /** Rejects with the browser's reason if it will not run the shader. */
  static async create(device: GPUDevice, shader: Shader, state: State): Promise<Scene> {
    const scene = new Scene(device, shader, state);
    device.pushErrorScope('validation');
    const failure = await scene.build().catch((error: Error) => error);
    // A pipeline's failure only says that its parts are invalid. The first error says why.
    const cause = (await device.popErrorScope()) ?? failure;
    if (!cause) return scene;
    scene.destroy();
    throw new Error(cause.message);
  }

  get hasPicture(): boolean {
    return this.renderPass !== undefined;
  }

  follows(driver: Driver): boolean {
    const isSimulation = this.hasPicture && !this.image && this.computePasses.length > 0;
    if (driver === 'clock' && isSimulation) return true;
    return this.uniforms.some(({ fields }) =>
      fields.some(({ supplied }) => supplied?.drivers.includes(driver)),
    );
  }

  run(inputs: FrameInputs, state: State, context: GPUCanvasContext): void {
    const { queue } = this.device;
    for (const uniform of this.uniforms) {
      const buffer = this.resources.uniformBuffers.get(uniform.name);
      if (buffer) queue.writeBuffer(buffer, 0, uniformBytes(uniform, inputs, state));
    }
    const bind = (encoder: GPUBindingCommandsMixin, { groups, immediate }: Pass<unknown>): void => {
      for (const [index, group] of groups.entries()) encoder.setBindGroup(index, group);
      if (immediate) encoder.setImmediates(0, uniformBytes(immediate, inputs, state));
    };

    const commands = this.device.createCommandEncoder();
    for (const compute of this.computePasses) {
      const [x = 1, y, z] = compute.workgroups;
      const pass = commands.beginComputePass();
      pass.setPipeline(compute.pipeline);
      bind(pass, compute);
      pass.dispatchWorkgroups(x, y, z);
      pass.end();
    }
    if (this.renderPass) {
      const pass = commands.beginRenderPass(
        this.targets(context.getCurrentTexture(), this.renderPass.samples),
      );
      pass.setPipeline(this.renderPass.pipeline);
      bind(pass, this.renderPass);
      this.renderPass.draw(pass, state);
      pass.end();
    }
    queue.submit([commands.finish()]);
  }

  destroy(): void {
    this.resources.destroy();
    this.dropAttachments();
  }

  private dropAttachments(): void {
    this.attachments?.colour?.destroy();
    this.attachments?.depth.destroy();
  }

  private targets(canvas: GPUTexture, sampleCount: number): GPURenderPassDescriptor {
    const { width, height } = canvas;
    if (this.attachments?.depth.width !== width || this.attachments.depth.height !== height) {
      const create = (format: GPUTextureFormat): GPUTexture =>
        this.device.createTexture({
          format,
          size: [width, height],
          sampleCount,
          usage: GPUTextureUsage.RENDER_ATTACHMENT,
        });
      this.dropAttachments();
      this.attachments = {
        colour: sampleCount > 1 ? create(CANVAS_FORMAT) : undefined,
        depth: create(DEPTH_FORMAT),
      };
    }
    const { colour, depth } = this.attachments;
    const views = { view: (colour ?? canvas).createView(), resolveTarget: colour && canvas.createView() };
    return {
      colorAttachments: [{ ...views, loadOp: 'clear', clearValue: BACKGROUND, storeOp: 'store' }],
      depthStencilAttachment: {
        view: depth.createView(),
        depthLoadOp: 'clear',
        depthClearValue: 1,
        depthStoreOp: 'discard',
      },
    };
  }

  private async build(): Promise<undefined> {
    const { device, shader, state } = this;
    const { vertex, fragment, computes } = chooseStages(shader.reflection, state);
    const module = device.createShaderModule({ code: shader.source });
    const stage = (entryPoint: EntryPoint): GPUProgrammableStage => ({
      module,
      entryPoint: entryPoint.name,
      constants: overrideConstants(shader, state, entryPoint),
    });
    for (const entryPoint of computes) {
      const { layout, groups } = this.resources.bind([entryPoint]);
      const pipeline = await device.createComputePipelineAsync({ layout, compute: stage(entryPoint) });
      const workgroups = state.workgroups ?? this.workgroupsToCover(entryPoint);
      this.computePasses.push({ pipeline, groups, workgroups, immediate: this.immediateOf([entryPoint]) });
    }
    if (!vertex && !fragment) return this.buildTextureViewer();

    const entryPoints = [vertex ?? [], fragment ?? []].flat();
    const { layout, groups } = this.resources.bind(entryPoints);
    const buffer = vertex && meshLayout(vertex);
    const samples = vertex ? 4 : 1;
    const pipeline = await this.renderPipeline(
      layout,
      vertex
        ? { ...stage(vertex), buffers: buffer ? [buffer] : [] }
        : this.standIn(fullScreenVertexShader(fragment)),
      fragment ? stage(fragment) : this.standIn(PLAIN_FRAGMENT_SHADER),
      samples,
    );
    const drawVertices: RenderPass['draw'] = (pass, { vertices, instances }) =>
      pass.draw(vertices, instances);
    const draw = buffer ? this.meshDrawer() : vertex ? drawVertices : coverPicture;
    this.renderPass = { pipeline, groups, samples, draw, immediate: this.immediateOf(entryPoints) };
  }

  private async buildTextureViewer(): Promise<undefined> {
    const textures = [...this.resources.storageTextures.values()];
    this.image = textures.find(
      ({ format, height, depthOrArrayLayers }) =>
        !format.endsWith('int') && height > 1 && depthOrArrayLayers === 1,
    );
    if (!this.image) return;
    const stages = [this.standIn(fullScreenVertexShader()), this.standIn(TEXTURE_VIEWER_SHADER)] as const;
    const pipeline = await this.renderPipeline('auto', ...stages, 1);
    const entries = [{ binding: 0, resource: this.image.createView() }];
    const groups = [this.device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries })];
    this.renderPass = { pipeline, groups, samples: 1, draw: coverPicture };
  }

  private standIn(code: string): GPUProgrammableStage {
    return { module: this.device.createShaderModule({ code }) };
  }

  private renderPipeline(
    layout: GPUPipelineLayout | 'auto',
    vertex: GPUVertexState,
    fragment: GPUProgrammableStage,
    samples: number,
  ): Promise<GPURenderPipeline> {
    return this.device.createRenderPipelineAsync({
      layout,
      vertex,
      fragment: { ...fragment, targets: [{ format: CANVAS_FORMAT }] },
      depthStencil: { format: DEPTH_FORMAT, depthWriteEnabled: true, depthCompare: 'less-equal' },
      multisample: { count: samples },
    });
  }

  private meshDrawer(): RenderPass['draw'] {
    const { vertices, indices } = buildMesh(this.state.mesh);
    const vertexBuffer = this.resources.bufferWith(vertices, GPUBufferUsage.VERTEX);
    const indexBuffer = this.resources.bufferWith(indices, GPUBufferUsage.INDEX);
    return (pass, { instances }) => {
      pass.setVertexBuffer(0, vertexBuffer);
      pass.setIndexBuffer(indexBuffer, 'uint32');
      pass.drawIndexed(indices.length, instances);
    };
  }

  private immediateOf(entryPoints: EntryPoint[]): Uniform | undefined {
    return this.uniforms.find(({ name }) => entryPoints.some(({ immediate }) => immediate?.name === name));
  }

  /** An invocation for each texel of a storage texture, or else for each element of the longest array. */
  private workgroupsToCover({ workgroupSize, bindings }: EntryPoint): number[] {
    const { storageTextures, storageBuffers } = this.resources;
    const [texture] = bindings.flatMap((binding) => storageTextures.get(slotOf(binding)) ?? []);
    const tables = bindings.flatMap((binding) => storageBuffers.get(slotOf(binding))?.tables ?? []);
    const extent = texture
      ? [texture.width, texture.height, texture.depthOrArrayLayers]
      : [Math.max(1, ...tables.map(({ count }) => count)), 1, 1];
    return extent.map((length, axis) =>
      Math.min(MAX_COUNT, Math.ceil(length / (workgroupSize?.[axis] || 1))),
    );
  }
}
