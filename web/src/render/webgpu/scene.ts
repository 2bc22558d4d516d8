// A shader's pipelines and resources on WebGPU.

import type { EntryPoint } from 'umber-wgsl';
import { overrideConstants } from '../../inputs/controls.ts';
import { workgroupsOf } from '../../inputs/dispatch.ts';
import { buildMesh, meshLayout } from '../../inputs/meshes.ts';
import {
  chooseStages,
  fullScreenVertexShader,
  PLAIN_FRAGMENT_SHADER,
  shownTexture,
  slotOf,
  TEXTURE_VIEWER_SHADER,
} from '../../inputs/stages.ts';
import type { FrameInputs } from '../../inputs/supplied.ts';
import { immediateOf, type Uniform, uniformBytes } from '../../inputs/uniforms.ts';
import type { State } from '../../state/state.ts';
import { BACKGROUND, type Scene, type SceneSetup, type StorageBuffer } from '../scene.ts';
import { Resources } from './resources.ts';

export const CANVAS_FORMAT = 'rgba8unorm';
const DEPTH_FORMAT = 'depth24plus';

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

export class GpuScene implements Scene {
  fixedSize: GPUTexture | undefined;
  private readonly resources: Resources;
  private readonly computePasses: ComputePass[] = [];
  private renderPass: RenderPass | undefined;
  private attachments: { colour: GPUTexture | undefined; depth: GPUTexture } | undefined;

  private constructor(
    private readonly device: GPUDevice,
    private readonly context: GPUCanvasContext,
    readonly setup: SceneSetup,
  ) {
    this.resources = new Resources(device, setup);
  }

  static async create(device: GPUDevice, context: GPUCanvasContext, setup: SceneSetup): Promise<Scene> {
    const scene = new GpuScene(device, context, setup);
    device.pushErrorScope('validation');
    const failure = await scene.build().catch((error: Error) => error);
    // A pipeline's failure only says that its parts are invalid. The first error says why.
    const cause = (await device.popErrorScope()) ?? failure;
    if (!cause) return scene;
    scene.destroy();
    throw new Error(cause.message);
  }

  get canvas(): HTMLCanvasElement {
    return this.context.canvas as HTMLCanvasElement;
  }

  get storageBuffers(): StorageBuffer[] {
    return [...this.resources.storageBuffers.values()];
  }

  async run(inputs: FrameInputs, state: State, computes: boolean): Promise<void> {
    const { queue } = this.device;
    for (const uniform of this.setup.uniforms) {
      const buffer = this.resources.uniformBuffers.get(uniform.name);
      if (buffer) queue.writeBuffer(buffer, 0, uniformBytes(uniform, inputs, state));
    }
    const bind = (encoder: GPUBindingCommandsMixin, { groups, immediate }: Pass<unknown>): void => {
      for (const [index, group] of groups.entries()) encoder.setBindGroup(index, group);
      if (immediate) encoder.setImmediates(0, uniformBytes(immediate, inputs, state));
    };

    const commands = this.device.createCommandEncoder();
    for (const compute of computes ? this.computePasses : []) {
      const [x = 1, y, z] = compute.workgroups;
      const pass = commands.beginComputePass();
      pass.setPipeline(compute.pipeline);
      bind(pass, compute);
      pass.dispatchWorkgroups(x, y, z);
      pass.end();
    }
    if (this.renderPass) {
      const pass = commands.beginRenderPass(
        this.targets(this.context.getCurrentTexture(), this.renderPass.samples),
      );
      pass.setPipeline(this.renderPass.pipeline);
      bind(pass, this.renderPass);
      this.renderPass.draw(pass, state);
      pass.end();
    }
    queue.submit([commands.finish()]);
    // A lost device is reported through `device.lost`.
    await queue.onSubmittedWorkDone().catch(() => {});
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
      colorAttachments: [{ ...views, loadOp: 'clear', clearValue: [...BACKGROUND], storeOp: 'store' }],
      depthStencilAttachment: {
        view: depth.createView(),
        depthLoadOp: 'clear',
        depthClearValue: 1,
        depthStoreOp: 'discard',
      },
    };
  }

  private async build(): Promise<undefined> {
    const { device } = this;
    const { shader, state, uniforms } = this.setup;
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
      const workgroups = workgroupsOf(shader.reflection.types, entryPoint, state);
      this.computePasses.push({
        pipeline,
        groups,
        workgroups,
        immediate: immediateOf(uniforms, [entryPoint]),
      });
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
    this.renderPass = { pipeline, groups, samples, draw, immediate: immediateOf(uniforms, entryPoints) };
  }

  private async buildTextureViewer(): Promise<undefined> {
    const shown = shownTexture(this.setup.shader.reflection);
    const image = shown && this.resources.storageTextures.get(slotOf(shown));
    if (!image) return;
    this.fixedSize = image;
    const stages = [this.standIn(fullScreenVertexShader()), this.standIn(TEXTURE_VIEWER_SHADER)] as const;
    const pipeline = await this.renderPipeline('auto', ...stages, 1);
    const entries = [{ binding: 0, resource: image.createView() }];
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
    const { vertices, indices } = buildMesh(this.setup.state.mesh);
    const vertexBuffer = this.resources.bufferWith(vertices, GPUBufferUsage.VERTEX);
    const indexBuffer = this.resources.bufferWith(indices, GPUBufferUsage.INDEX);
    return (pass, { instances }) => {
      pass.setVertexBuffer(0, vertexBuffer);
      pass.setIndexBuffer(indexBuffer, 'uint32');
      pass.drawIndexed(indices.length, instances);
    };
  }
}
