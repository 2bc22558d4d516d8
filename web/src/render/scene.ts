// What the preview needs from a graphics API.

import type { UsedBinding } from 'umber-wgsl';
import type { Shader } from '../compiler/analysis.ts';
import type { FrameInputs } from '../inputs/supplied.ts';
import type { Picture } from '../inputs/textures.ts';
import type { Uniform } from '../inputs/uniforms.ts';
import type { State } from '../state/state.ts';

export const BACKGROUND = [0.09, 0.075, 0.065, 1] as const;

export interface SceneSetup {
  shader: Shader;
  state: State;
  uniforms: Uniform[];
  /** By the name of the texture. */
  pictures: ReadonlyMap<string, Picture>;
}

export interface StorageBuffer {
  binding: UsedBinding;
  /** `undefined` once the device is lost. */
  read(from: number, to: number): Promise<DataView | undefined>;
}

/** One version of a shader, ready to run. */
export interface Scene {
  readonly setup: SceneSetup;
  readonly canvas: HTMLCanvasElement;
  /** The size of a storage texture that is the picture. */
  readonly fixedSize?: { width: number; height: number } | undefined;
  readonly storageBuffers: StorageBuffer[];
  /** Runs each compute entry point in source order if `computes`, and draws. Resolves when the GPU is done. */
  run(inputs: FrameInputs, state: State, computes: boolean): Promise<void>;
  destroy(): void;
}

export interface RendererEvents {
  onError(message: string): void;
  onLost(message: string): void;
}

/** Rejects with the reason if the shader cannot run. */
export type CreateScene = (setup: SceneSetup) => Promise<Scene>;

/** Gives `undefined` if the browser does not offer the API. */
export type Connect = (events: RendererEvents) => Promise<CreateScene | undefined>;
