import type { Connect } from '../scene.ts';
import { CANVAS_FORMAT, GpuScene } from './scene.ts';

async function requestDevice(): Promise<GPUDevice | undefined> {
  const adapter = await navigator.gpu?.requestAdapter();
  return adapter?.requestDevice({ requiredFeatures: [...adapter.features] as GPUFeatureName[] });
}

export const connectWebGpu: Connect = async ({ onError, onLost }) => {
  const device = await requestDevice().catch(() => undefined);
  const context = device && document.createElement('canvas').getContext('webgpu');
  if (!device || !context) return undefined;
  context.configure({ device, format: CANVAS_FORMAT });
  device.addEventListener('uncapturederror', ({ error }) => onError(error.message));
  void device.lost.then(({ message }) => onLost(message));
  return (setup) => GpuScene.create(device, context, setup);
};
