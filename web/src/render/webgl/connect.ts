import type { Connect } from '../scene.ts';
import { GlScene } from './scene.ts';

export const connectWebGl: Connect = async ({ onLost }) => {
  const canvas = document.createElement('canvas');
  const gl = canvas.getContext('webgl2', { alpha: false });
  if (!gl) return undefined;
  canvas.addEventListener('webglcontextlost', () => onLost(''));
  return (setup) => GlScene.create(gl, setup);
};
