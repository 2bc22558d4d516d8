// An orbiting camera. Matrices are column-major, and clip-space depth runs from 0 to 1.

export interface Orbit {
  yaw: number;
  pitch: number;
}

export interface Camera {
  model: number[];
  view: number[];
  projection: number[];
  eye: number[];
}

export const FIRST_ORBIT: Orbit = { yaw: 0, pitch: 0.45 };

const DISTANCE = 3.6;
const FOCAL_LENGTH = 2.6;
const [NEAR, FAR] = [0.1, 50];

export const multiply = (a: number[], b: number[]): number[] =>
  a.map((_, index) => {
    const [row, column] = [index % 4, index - (index % 4)];
    return [0, 1, 2, 3].reduce((sum, k) => sum + (a[4 * k + row] ?? 0) * (b[column + k] ?? 0), 0);
  });

function turnAboutY(angle: number): number[] {
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return [cos, 0, -sin, 0, 0, 1, 0, 0, sin, 0, cos, 0, 0, 0, 0, 1];
}

export function cameraAt({ yaw, pitch }: Orbit, aspect: number, time: number): Camera {
  const [sin, cos] = [Math.sin(pitch), Math.cos(pitch)];
  const tiltAndBackOff = [1, 0, 0, 0, 0, cos, sin, 0, 0, -sin, cos, 0, 0, 0, -DISTANCE, 1];
  const scale = FOCAL_LENGTH * Math.min(1, aspect);
  const depth = FAR / (NEAR - FAR);
  return {
    model: turnAboutY(0.5 + 0.3 * time),
    view: multiply(tiltAndBackOff, turnAboutY(yaw)),
    projection: [scale / aspect, 0, 0, 0, 0, scale, 0, 0, 0, 0, depth, -1, 0, 0, NEAR * depth, 0],
    eye: [-Math.sin(yaw) * cos, sin, Math.cos(yaw) * cos].map((component) => component * DISTANCE),
  };
}
