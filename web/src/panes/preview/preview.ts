// Runs the shader. A version that does not compile, or that the browser refuses, leaves the one before it
// running.

import type { Analysis, Shader } from '../../compiler/analysis.ts';
import { compiler } from '../../compiler/client.ts';
import { overrideConstants } from '../../inputs/controls.ts';
import { uniformsOf } from '../../inputs/uniforms.ts';
import type { Scene, SceneSetup } from '../../render/scene.ts';
import type { Change, Workspace } from '../../state/workspace.ts';
import { coalesce } from '../../ui/coalesce.ts';
import { type Child, fill, h } from '../../ui/dom.ts';
import { button, messageOf, select } from '../../ui/widgets.ts';
import { awaitingShader, banner, emptyState, type Pane } from '../pane.ts';
import { Controls } from './controls.ts';
import { APIS, type Api, type Connection, Graphics } from './graphics.ts';
import { Pictures } from './pictures.ts';
import { Player } from './player.ts';
import { BufferTables } from './tables.ts';

const STILL_WORKS = 'The editor and the other panes work without it.';

function apiBanner(wanted: Api, used: Api): Child {
  const drawing = used === 'WebGL 2' ? "on WebGL 2, through Umber's GLSL" : 'on WebGPU';
  if (wanted === used) return used === 'WebGL 2' && banner('info', `The preview draws ${drawing}.`);
  const reason =
    isSecureContext || wanted !== 'WebGPU' ? `This browser offers no ${wanted}` : 'WebGPU needs HTTPS';
  return banner('info', `${reason}, so the preview draws ${drawing}.`);
}

export class PreviewPane implements Pane {
  private readonly apiChoice = select('Graphics API', APIS, 'WebGPU', (api) =>
    this.workspace.update({ webgl: api === 'WebGL 2' }),
  );
  private readonly graphics = new Graphics(
    (message) => this.showRefusal(message),
    () => this.build(),
  );
  private readonly pictures = new Pictures(() => this.build());
  private readonly shaderNotice = h('div');
  private readonly apiNotice = h('div');
  private readonly gpuNotice = h('div', { role: 'status' });
  private readonly player: Player;
  private readonly controls: Controls;
  private readonly tables: BufferTables;
  private shader: Shader | undefined;
  private opening = -1;
  /** A picture outlives a failed edit, but not another shader or another API. */
  private origin: { opening: number; connection: Connection } | undefined;

  constructor(
    element: HTMLElement,
    private readonly workspace: Workspace,
  ) {
    this.controls = new Controls(workspace, this.pictures);
    this.tables = new BufferTables(workspace);
    const host = {
      state: () => workspace.state,
      restart: () => this.build(),
      afterFrame: (isAnimating: boolean) => this.tables.refresh(isAnimating),
    };
    this.player = new Player(host, this.apiChoice);
    const below = [
      this.shaderNotice,
      this.gpuNotice,
      this.apiNotice,
      this.controls.element,
      this.tables.element,
    ];
    element.append(this.player.element, h('div', { class: 'below' }, ...below));
    workspace.subscribe((change) => this.follow(change));
  }

  show(analysis: Analysis): void {
    if (analysis.opening !== this.opening) {
      this.opening = analysis.opening;
      this.player.rewind();
      this.controls.clear();
      this.tables.show(undefined);
      if (!analysis.shader) this.setScene(undefined);
    }
    fill(this.shaderNotice, awaitingShader(analysis));
    this.player.element.hidden = !analysis.shader?.reflection.entryPoints.length;
    this.player.setVisible(true);
    if (analysis.shader === this.shader) return;
    this.shader = analysis.shader;
    this.build();
  }

  hide(): void {
    this.player.setVisible(false);
  }

  useImage(file: File): Promise<void> {
    return this.pictures.drop(file, this.shader?.reflection);
  }

  private follow({ opened, external, touches }: Change): void {
    if (opened) {
      this.shader = undefined;
      this.pictures.byTexture.clear();
      return;
    }
    const needsScene = touches(
      'overrides',
      'vertex',
      'fragment',
      'mesh',
      'workgroups',
      'elements',
      'fills',
      'webgl',
    );
    if (!needsScene && !touches('uniforms', 'vertices', 'instances')) return;
    if (external) {
      this.controls.clear();
      this.tables.show(undefined);
    }
    if (needsScene || external || this.player.runsOnce) this.build();
    else this.player.redraw();
  }

  private setScene(scene: Scene | undefined, notice?: Child): void {
    this.player.play(scene);
    this.tables.show(scene);
    fill(this.gpuNotice, notice);
  }

  private showRefusal(reason: string): void {
    fill(
      this.gpuNotice,
      banner('error', 'The preview cannot run this version.', h('pre', {}, reason.trim())),
    );
  }

  /** The shader may be what hung the GPU, so only the user starts it again. */
  private showLoss({ api, lost }: Connection): void {
    const notice = emptyState('The GPU device was lost', `${lost} ${STILL_WORKS}`);
    const retry = (): void => {
      this.graphics.forget(api);
      this.build();
    };
    notice.append(button('Try again', retry, 'restart'));
    this.setScene(undefined, notice);
  }

  private async setupFor(general: Shader): Promise<SceneSetup> {
    const { state } = this.workspace;
    const constants = overrideConstants(general, state);
    const reflection =
      Object.keys(constants).length > 0 && (await compiler.specialize(general.source, constants));
    const shader = reflection ? { ...general, reflection } : general;
    return { shader, state, uniforms: uniformsOf(shader), pictures: this.pictures.byTexture };
  }

  private async run(setup: SceneSetup, connection: Connection): Promise<void> {
    const { opening } = this;
    try {
      const scene = await connection.createScene(setup);
      if (connection.lost !== undefined || opening !== this.opening) return scene.destroy();
      this.origin = { opening, connection };
      this.setScene(scene);
    } catch (error) {
      if (connection.lost !== undefined || opening !== this.opening) return;
      if (this.origin?.opening !== opening || this.origin.connection !== connection) this.setScene(undefined);
      this.showRefusal(messageOf(error));
    }
  }

  private readonly build = coalesce(async () => {
    const { shader } = this;
    if (!shader) return;
    const setup = await this.setupFor(shader);
    if (shader !== this.shader) return;
    this.controls.show(setup);
    if (shader.reflection.entryPoints.length === 0) {
      fill(this.apiNotice);
      return this.setScene(
        undefined,
        emptyState('Nothing to run', 'Add a @fragment, @vertex or @compute function.'),
      );
    }

    const wanted = setup.state.webgl ? 'WebGL 2' : 'WebGPU';
    const connection = await this.graphics.connect(wanted);
    if (shader !== this.shader) return;
    this.apiChoice.value = connection?.api ?? '';
    fill(this.apiNotice, connection && apiBanner(wanted, connection.api));
    if (!connection) {
      const reason = 'This browser offers neither. The editor and the other panes work without them.';
      this.setScene(undefined, emptyState('The preview needs WebGPU or WebGL 2', reason));
    } else if (connection.lost !== undefined) this.showLoss(connection);
    else await this.run(setup, connection);
  });
}
