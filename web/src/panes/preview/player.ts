// The canvas and its clock. It draws only when something that the scene reads has changed, and never
// queues a frame behind an unfinished one, so a heavy shader cannot starve the editor.

import { cameraAt, FIRST_ORBIT } from '../../inputs/camera.ts';
import { CANVAS_FORMAT, type Scene } from '../../render/webgpu/scene.ts';
import type { State } from '../../state/state.ts';
import { fill, h, icon } from '../../ui/dom.ts';
import { iconButton } from '../../ui/widgets.ts';

const MAX_PIXEL_RATIO = 2;
/** After a stall or a hidden tab, time goes on from where it was. */
const MAX_STEP_SECONDS = 0.25;
const RADIANS_PER_PIXEL = 0.008;

export class Player {
  readonly canvas = h('canvas', {
    tabindex: 0,
    role: 'img',
    'aria-label': 'Preview. Arrow keys turn the camera.',
  });
  readonly element: HTMLElement;
  private readonly playButton = iconButton('Pause', 'pause', () => this.setPlaying(!this.playing));
  private readonly clock = h('span', { class: 'figures clock' });
  private readonly size = h('span', { class: 'figures' });
  private context: GPUCanvasContext | null = null;
  private scene: Scene | undefined;

  private playing = false;
  private visible = false;
  private wanted = false;
  private drawing = false;
  private lastFrameAt: number | undefined;
  private time = 0;
  private frame = 0;
  private pointer = [0, 0, 0, 0];
  private orbit = FIRST_ORBIT;

  constructor(
    private readonly host: { state(): State; restart(): void; afterFrame(isAnimating: boolean): void },
  ) {
    const restart = iconButton('Restart', 'restart', () => {
      this.time = 0;
      host.restart();
    });
    const expand = iconButton('Full screen', 'expand', () => void this.canvas.requestFullscreen());
    expand.hidden = !document.fullscreenEnabled;
    const bar = h('div', { class: 'toolbar' }, this.playButton, restart, this.clock, this.size, expand);
    this.element = h('div', { class: 'player' }, this.canvas, bar);

    // Without a picture, a redraw would be one more run over the buffers, which nobody asked for.
    new ResizeObserver(() => this.scene?.hasPicture && this.redraw()).observe(this.canvas);
    for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) {
      this.canvas.addEventListener(type, (event) => this.onPointer(event));
    }
    this.canvas.addEventListener('keydown', (event) => this.onKey(event));
    this.setPlaying(!matchMedia('(prefers-reduced-motion: reduce)').matches);
  }

  /** Takes over `scene`, and destroys the one before. */
  play(scene: Scene | undefined): void {
    if (scene && scene.device !== this.scene?.device) {
      this.context = this.canvas.getContext('webgpu');
      this.context?.configure({ device: scene.device, format: CANVAS_FORMAT });
    }
    this.scene?.destroy();
    this.scene = scene;
    this.frame = 0;
    this.canvas.classList.toggle('fixed-size', !!scene?.image);
    this.element.hidden = !scene?.hasPicture;
    this.redraw();
  }

  rewind(): void {
    this.time = 0;
    this.orbit = FIRST_ORBIT;
  }

  setVisible(visible: boolean): void {
    if (visible === this.visible) return;
    this.visible = visible;
    if (this.scene?.hasPicture || this.wanted) this.redraw();
  }

  redraw(): void {
    this.wanted = true;
    if (this.drawing || !this.visible || !this.scene) return;
    this.drawing = true;
    requestAnimationFrame((now) => {
      void this.draw(now).finally(() => {
        this.drawing = false;
        if (this.wanted || this.isAnimating) this.redraw();
      });
    });
  }

  private get isAnimating(): boolean {
    return this.playing && this.visible && !!this.scene?.hasPicture && this.scene.follows('clock');
  }

  private setPlaying(playing: boolean): void {
    this.playing = playing;
    this.playButton.title = this.playButton.ariaLabel = playing ? 'Pause' : 'Play';
    fill(this.playButton, icon(playing ? 'pause' : 'play'));
    this.redraw();
  }

  private async draw(now: number): Promise<void> {
    const { scene, canvas, context } = this;
    if (!scene || !context || !this.visible) return;
    this.wanted = false;
    const deltaTime = this.isAnimating
      ? Math.min(MAX_STEP_SECONDS, (now - (this.lastFrameAt ?? now)) / 1000)
      : 0;
    this.lastFrameAt = this.isAnimating ? now : undefined;
    this.time += deltaTime;

    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    const pixels = (length: number): number => Math.max(1, Math.round(length * ratio));
    const { width, height } = scene.image ?? {
      width: pixels(canvas.clientWidth),
      height: pixels(canvas.clientHeight),
    };
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });

    const { time, pointer } = this;
    const camera = cameraAt(this.orbit, width / height, time);
    scene.run(
      { time, deltaTime, frame: this.frame++, resolution: [width, height], pointer, camera },
      this.host.state(),
      context,
    );
    fill(this.clock, `${time.toFixed(1)} s`);
    fill(this.size, `${width} × ${height}`);
    // A lost device is reported through `device.lost`.
    await scene.device.queue.onSubmittedWorkDone().catch(() => {});
    if (scene === this.scene) this.host.afterFrame(this.isAnimating);
  }

  private turn(right: number, down: number): void {
    const pitch = Math.max(-1.5, Math.min(1.5, this.orbit.pitch + down * RADIANS_PER_PIXEL));
    this.orbit = { yaw: this.orbit.yaw + right * RADIANS_PER_PIXEL, pitch };
    if (this.scene?.follows('pointer')) this.redraw();
  }

  private onPointer({
    type,
    pointerId,
    buttons,
    offsetX,
    offsetY,
    movementX,
    movementY,
  }: PointerEvent): void {
    const { width, height, clientWidth, clientHeight } = this.canvas;
    if (type === 'pointerdown') this.canvas.setPointerCapture(pointerId);
    // The picture is centred in the element, with bars where their shapes differ.
    const scale = Math.max(width / clientWidth, height / clientHeight);
    const pressed = buttons & 1;
    this.pointer = [
      (offsetX - clientWidth / 2) * scale + width / 2,
      (offsetY - clientHeight / 2) * scale + height / 2,
      pressed,
      0,
    ];
    this.turn(pressed * movementX, pressed * movementY);
  }

  private onKey(event: KeyboardEvent): void {
    const steps: Record<string, [number, number]> = {
      ArrowLeft: [-20, 0],
      ArrowRight: [20, 0],
      ArrowUp: [0, -20],
      ArrowDown: [0, 20],
    };
    const step = steps[event.key];
    if (step) this.turn(...step);
    else if (event.key === ' ') this.setPlaying(!this.playing);
    else return;
    event.preventDefault();
  }
}
