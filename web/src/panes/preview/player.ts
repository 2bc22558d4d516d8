// The picture and its clock. A run computes and then draws, and happens only when it is asked for or the
// clock is going. Anything else that changes the picture only draws it again. No frame is queued behind an
// unfinished one, so a heavy shader cannot starve the editor.

import { cameraAt, FIRST_ORBIT } from '../../inputs/camera.ts';
import { draws, entryPointsOf, hasPicture } from '../../inputs/stages.ts';
import { STEP_SECONDS } from '../../inputs/supplied.ts';
import { reads } from '../../inputs/uniforms.ts';
import type { Scene, SceneSetup } from '../../render/scene.ts';
import type { State } from '../../state/state.ts';
import { fill, h, icon } from '../../ui/dom.ts';
import { count, iconButton } from '../../ui/widgets.ts';

const MAX_PIXEL_RATIO = 2;
/** After a stall or a hidden tab, time goes on from where it was. */
const MAX_STEP_SECONDS = 0.25;
const RADIANS_PER_PIXEL = 0.008;

interface Host {
  state(): State;
  restart(): void;
  afterFrame(isAnimating: boolean): void;
}

function natureOf({ shader: { reflection }, uniforms }: SceneSetup) {
  const computes = entryPointsOf(reflection, 'compute').length > 0;
  const animates = hasPicture(reflection) && ((computes && draws(reflection)) || reads(uniforms, 'clock'));
  return {
    computes,
    animates,
    hasPicture: hasPicture(reflection),
    readsPointer: reads(uniforms, 'pointer'),
    runsOnce: computes && !animates,
  };
}

export class Player {
  readonly element: HTMLElement;
  private readonly stage = h('div', {
    class: 'stage',
    tabindex: 0,
    role: 'img',
    'aria-label': 'Preview. Arrow keys turn the camera.',
  });
  private readonly playButton = iconButton('Pause', 'pause', () => this.setPlaying(!this.playing));
  private readonly restartButton = iconButton('Restart', 'restart', () => {
    this.time = 0;
    this.host.restart();
  });
  private readonly runButton = iconButton('Run again', 'step', () => this.askForRuns(this.runsAskedFor + 1));
  private readonly expandButton = iconButton(
    'Full screen',
    'expand',
    () => void this.stage.requestFullscreen(),
  );
  private readonly clock = h('span', { class: 'figures clock' });
  private readonly size = h('span', { class: 'figures size' });
  private scene: Scene | undefined;
  private nature: ReturnType<typeof natureOf> | undefined;

  private playing = false;
  private visible = false;
  private wanted = false;
  private drawing = false;
  private runsAskedFor = 0;
  private runs = 0;
  private lastFrameAt: number | undefined;
  private time = 0;
  private pointer = [0, 0, 0, 0];
  private orbit = FIRST_ORBIT;

  constructor(
    private readonly host: Host,
    tools: HTMLElement,
  ) {
    const { stage, playButton, runButton, restartButton, clock, size, expandButton } = this;
    const bar = h(
      'div',
      { class: 'toolbar' },
      playButton,
      runButton,
      restartButton,
      clock,
      size,
      tools,
      expandButton,
    );
    this.element = h('div', { class: 'player' }, stage, bar);

    new ResizeObserver(() => this.redraw()).observe(stage);
    for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) {
      stage.addEventListener(type, (event) => this.onPointer(event));
    }
    stage.addEventListener('keydown', (event) => this.onKey(event));
    this.setPlaying(!matchMedia('(prefers-reduced-motion: reduce)').matches);
    this.play(undefined);
  }

  /** Whether it shows the results of one run, which a change should repeat on fresh buffers. */
  get runsOnce(): boolean {
    return this.nature?.runsOnce ?? false;
  }

  /** Takes over `scene`, and destroys the one before. */
  play(scene: Scene | undefined): void {
    this.scene?.destroy();
    this.scene = scene;
    this.nature = scene && natureOf(scene.setup);
    const { hasPicture = false, computes = false } = this.nature ?? {};
    if (scene?.canvas.parentNode !== this.stage) fill(this.stage, scene?.canvas);
    scene?.canvas.classList.toggle('fixed-size', !!scene.fixedSize);
    for (const part of [this.stage, this.playButton, this.size]) part.hidden = !hasPicture;
    this.expandButton.hidden = !hasPicture || !document.fullscreenEnabled;
    this.runButton.hidden = !computes;
    this.restartButton.hidden = !scene;
    if (!scene) fill(this.clock);
    this.runs = 0;
    this.askForRuns(1);
  }

  rewind(): void {
    this.time = 0;
    this.orbit = FIRST_ORBIT;
    this.pointer = [0, 0, 0, 0];
  }

  setVisible(visible: boolean): void {
    if (visible === this.visible) return;
    this.visible = visible;
    this.redraw();
  }

  redraw(): void {
    this.wanted = true;
    if (this.drawing || !this.visible || !this.scene) return;
    this.drawing = true;
    requestAnimationFrame((now) => {
      void this.draw(now).finally(() => {
        this.drawing = false;
        if (this.wanted || this.runsAskedFor > 0 || this.isAnimating) this.redraw();
      });
    });
  }

  private get isAnimating(): boolean {
    return this.playing && this.visible && !!this.nature?.animates;
  }

  private askForRuns(runs: number): void {
    this.runsAskedFor = runs;
    this.redraw();
  }

  private setPlaying(playing: boolean): void {
    this.playing = playing;
    this.playButton.title = this.playButton.ariaLabel = playing ? 'Pause' : 'Play';
    fill(this.playButton, icon(playing ? 'pause' : 'play'));
    this.redraw();
  }

  private secondsSinceLastRun(now: number): number {
    if (this.isAnimating) return Math.min(MAX_STEP_SECONDS, (now - (this.lastFrameAt ?? now)) / 1000);
    return this.runs > 0 && this.nature?.animates ? STEP_SECONDS : 0;
  }

  private fitCanvas({ canvas, fixedSize }: Scene): [width: number, height: number] {
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    const pixels = (length: number): number => Math.max(1, Math.round(length * ratio));
    const { width, height } = fixedSize ?? {
      width: pixels(canvas.clientWidth),
      height: pixels(canvas.clientHeight),
    };
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    fill(this.size, `${width} × ${height}`);
    return [width, height];
  }

  private async draw(now: number): Promise<void> {
    const { scene, nature } = this;
    if (!scene || !nature || !this.visible) return;
    this.wanted = false;
    const isRun = this.runsAskedFor > 0 || this.isAnimating;
    const deltaTime = isRun ? this.secondsSinceLastRun(now) : 0;
    this.lastFrameAt = this.isAnimating ? now : undefined;
    this.time += deltaTime;
    this.runsAskedFor = Math.max(0, this.runsAskedFor - 1);
    if (isRun) this.runs++;

    const { time, pointer, runs } = this;
    const resolution = this.fitCanvas(scene);
    const camera = cameraAt(this.orbit, resolution[0] / resolution[1], time);
    await scene.run(
      { time, deltaTime, frame: runs - 1, resolution, pointer, camera },
      this.host.state(),
      isRun,
    );
    if (scene !== this.scene) return;
    const figures = [!nature.runsOnce && `${time.toFixed(1)} s`, nature.computes && count(runs, 'run')];
    fill(this.clock, figures.filter(Boolean).join(' · '));
    // The frame after a pause brings the tables up to date.
    this.host.afterFrame(this.isAnimating);
  }

  private turn(right: number, down: number): void {
    const pitch = Math.max(-1.5, Math.min(1.5, this.orbit.pitch + down * RADIANS_PER_PIXEL));
    this.orbit = { yaw: this.orbit.yaw + right * RADIANS_PER_PIXEL, pitch };
    if (!this.nature?.readsPointer) return;
    // A picture that only compute stages make cannot follow the pointer without a run.
    if (this.runsOnce && this.playing) this.askForRuns(Math.max(1, this.runsAskedFor));
    else this.redraw();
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
    if (!this.scene) return;
    const { width, height, clientWidth, clientHeight } = this.scene.canvas;
    if (type === 'pointerdown') this.stage.setPointerCapture(pointerId);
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
