// Runs the shader with WebGPU. A version that does not compile, or that the browser refuses, leaves the one
// before it running.

import type { Analysis, Shader } from '../../compiler/analysis.ts';
import { compiler } from '../../compiler/client.ts';
import { overrideConstants } from '../../inputs/inputs.ts';
import { Scene } from '../../render/webgpu/scene.ts';
import type { Workspace } from '../../state/workspace.ts';
import { coalesce } from '../../ui/coalesce.ts';
import { type Child, fill, h } from '../../ui/dom.ts';
import { button, messageOf, section } from '../../ui/widgets.ts';
import { awaitingShader, banner, emptyState, type Pane } from '../pane.ts';
import { controlRow, controlsOf, settingsOf } from './control-rows.ts';
import { Player } from './player.ts';
import { bufferTables } from './tables.ts';

const TABLE_REFRESH_MS = 1000;
const STILL_WORKS = 'The editor and the other panes work without it.';

async function requestDevice(): Promise<GPUDevice | undefined> {
  const adapter = await navigator.gpu?.requestAdapter();
  return adapter?.requestDevice({ requiredFeatures: [...adapter.features] as GPUFeatureName[] });
}

export class PreviewPane implements Pane {
  private readonly player: Player;
  private readonly shaderNotice = h('div');
  private readonly gpuNotice = h('div', { role: 'status' });
  private readonly controls = h('div');
  private readonly buffers = h('div');
  private device: Promise<GPUDevice | undefined> | undefined;
  private shader: Shader | undefined;
  private scene: Scene | undefined;
  private tables: ReturnType<typeof bufferTables> = [];
  private tablesReadAt = 0;
  private opening = -1;
  /** A picture outlives a failed edit, but not the opening of another shader. */
  private sceneOpening = -1;
  private controlsKey = '';
  /** The notice, while the device is lost. */
  private lost: HTMLElement | undefined;

  constructor(
    element: HTMLElement,
    private readonly workspace: Workspace,
  ) {
    this.player = new Player({
      state: () => workspace.state,
      restart: () => this.build(),
      afterFrame: (isAnimating) => this.refreshTables(isAnimating),
    });
    this.player.element.hidden = true;
    element.append(this.player.element, this.shaderNotice, this.gpuNotice, this.controls, this.buffers);
    workspace.subscribe(({ opened, touches }) => {
      if (opened) return;
      if (touches('vertex', 'fragment')) this.drawControls();
      // Without a picture the results are those of one run on fresh buffers, whatever has changed.
      const reruns = touches('uniforms') && !this.scene?.hasPicture;
      if (reruns || touches('overrides', 'vertex', 'fragment', 'mesh', 'workgroups', 'elements', 'fills'))
        this.build();
      else if (touches('uniforms', 'vertices', 'instances')) this.player.redraw();
    });
  }

  show(analysis: Analysis): void {
    if (analysis.opening !== this.opening) {
      this.opening = analysis.opening;
      this.controlsKey = '';
      this.player.rewind();
      if (!analysis.shader) this.setScene(undefined);
    }
    fill(this.shaderNotice, awaitingShader(analysis));
    this.player.setVisible(true);
    if (analysis.shader === this.shader) return;
    this.shader = analysis.shader;
    this.drawControls();
    this.build();
  }

  hide(): void {
    this.player.setVisible(false);
  }

  /** The rows stay while they would come out the same, which keeps the focus and a drag in progress. */
  private drawControls(): void {
    const { shader, workspace } = this;
    const controls = shader ? controlsOf(shader) : [];
    const settings = shader ? settingsOf(shader, workspace) : [];
    const computes = shader?.reflection.entryPoints.some(({ stage }) => stage === 'compute');
    const key = JSON.stringify([controls, settings]);
    if (key === this.controlsKey) return;
    this.controlsKey = key;
    const reset = (): void => {
      workspace.update({ uniforms: {}, overrides: {} });
      this.controlsKey = '';
      this.drawControls();
    };
    const runAgain = computes && button('Run again', () => this.player.redraw(), 'play');
    fill(
      this.controls,
      controls.length > 0 &&
        section('Controls', [button('Reset', reset)], ...controls.map((item) => controlRow(item, workspace))),
      settings.length > 0 &&
        section(computes ? 'Dispatch' : 'Geometry', [runAgain], ...settings.map(({ draw }) => draw())),
    );
  }

  private setScene(scene: Scene | undefined, notice?: Child): void {
    const focused = this.buffers.contains(document.activeElement) && document.activeElement?.ariaLabel;
    this.scene = scene;
    this.player.play(scene);
    this.tables = scene
      ? bufferTables(scene.device, [...scene.resources.storageBuffers.values()], this.workspace)
      : [];
    this.tablesReadAt = 0;
    fill(this.buffers, ...this.tables.map(({ element }) => element));
    fill(this.gpuNotice, notice);
    [...this.buffers.querySelectorAll('select')].find(({ ariaLabel }) => ariaLabel === focused)?.focus();
  }

  private refreshTables(isAnimating: boolean): void {
    if (isAnimating && Date.now() - this.tablesReadAt < TABLE_REFRESH_MS) return;
    this.tablesReadAt = Date.now();
    for (const table of this.tables) table.refresh();
  }

  private async connect(): Promise<GPUDevice | undefined> {
    const device = await requestDevice().catch(() => undefined);
    device?.addEventListener('uncapturederror', ({ error }) => this.showRefusal(error.message));
    void device?.lost.then(({ message }) => {
      // The shader may be what hung the GPU, so only the user starts it again.
      this.lost = emptyState('The GPU device was lost', `${message} ${STILL_WORKS}`);
      const retry = (): void => {
        this.device = this.lost = undefined;
        this.build();
      };
      this.lost.append(button('Try again', retry, 'restart'));
      this.setScene(undefined, this.lost);
    });
    return device;
  }

  private showRefusal(reason: string): void {
    fill(
      this.gpuNotice,
      banner('error', 'The preview cannot run this version.', h('pre', {}, reason.trim())),
    );
  }

  /** Workgroup sizes can depend on overrides. */
  private async withOverrides(shader: Shader): Promise<Shader> {
    const constants = overrideConstants(shader, this.workspace.state);
    if (Object.keys(constants).length === 0) return shader;
    const { reflection = shader.reflection } = await compiler.reflect(shader.source, constants);
    return { ...shader, reflection };
  }

  private readonly build = coalesce(async () => {
    const { shader, opening } = this;
    this.device ??= this.connect();
    const device = await this.device;
    if (this.lost) return this.setScene(undefined, this.lost);
    if (!device) {
      const reason = isSecureContext
        ? 'This browser does not offer it.'
        : 'It needs a page served over HTTPS.';
      return this.setScene(undefined, emptyState('The preview needs WebGPU', `${reason} ${STILL_WORKS}`));
    }
    if (!shader) return;
    if (shader.reflection.entryPoints.length === 0) {
      return this.setScene(
        undefined,
        emptyState('Nothing to run', 'Add a @fragment, @vertex or @compute function.'),
      );
    }
    try {
      const scene = await Scene.create(device, await this.withOverrides(shader), this.workspace.state);
      if (this.lost || opening !== this.opening) return scene.destroy();
      this.sceneOpening = opening;
      this.setScene(scene);
    } catch (error) {
      if (this.lost) return;
      if (this.sceneOpening !== opening) this.setScene(undefined);
      this.showRefusal(messageOf(error));
    }
  });
}
