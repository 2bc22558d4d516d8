// The uniforms that the preview fills in, by their names.

import { type Camera, multiply } from './camera.ts';
import { type Field, lastName } from './memory.ts';

export interface FrameInputs {
  time: number;
  deltaTime: number;
  frame: number;
  resolution: [number, number];
  /** x and y in pixels from the top left, then 1 while a button is down. */
  pointer: number[];
  camera: Camera;
}

/** The seconds that one run takes, when it is asked for and not timed. */
export const STEP_SECONDS = 1 / 60;

/** What makes a supplied input change, other than a new size. */
export type Driver = 'clock' | 'pointer';

export interface Supplied {
  names: RegExp;
  /** The numbers of components that it fits. */
  lengths: number[];
  drivers: Driver[];
  value(inputs: FrameInputs): number[];
  /** Where no clock runs, it gets a control that starts at this. */
  withoutClock?: number;
}

const viewProjection = ({ camera }: FrameInputs): number[] => multiply(camera.projection, camera.view);
const supplied = (
  names: RegExp,
  lengths: number[],
  drivers: Driver[],
  value: Supplied['value'],
): Supplied => ({ names, lengths, drivers, value });

const SUPPLIED: Supplied[] = [
  { ...supplied(/^time$/, [1], ['clock'], ({ time }) => [time]), withoutClock: 0 },
  {
    ...supplied(/^(deltatime|timedelta)$/, [1], ['clock'], ({ deltaTime }) => [deltaTime]),
    withoutClock: STEP_SECONDS,
  },
  supplied(/^frame$/, [1], ['clock'], ({ frame }) => [frame]),
  supplied(/^resolution$/, [2, 3], [], ({ resolution }) => [...resolution, 1]),
  supplied(/^(pointer|mouse)$/, [2, 3, 4], ['pointer'], ({ pointer }) => pointer),
  supplied(/^(eye|cameraposition)$/, [3, 4], ['pointer'], ({ camera }) => [...camera.eye, 1]),
  supplied(/^(model|normal)$/, [9, 16], ['clock'], ({ camera }) => camera.model),
  supplied(/^view$/, [9, 16], ['pointer'], ({ camera }) => camera.view),
  supplied(/^proj(ection)?$/, [16], [], ({ camera }) => camera.projection),
  supplied(/^modelview$/, [9, 16], ['clock', 'pointer'], ({ camera }) => multiply(camera.view, camera.model)),
  supplied(/^viewproj(ection)?$/, [16], ['pointer'], viewProjection),
  supplied(/^(mvp|modelviewproj(ection)?)$/, [16], ['clock', 'pointer'], (inputs) =>
    multiply(viewProjection(inputs), inputs.camera.model),
  ),
];

/** The upper left corner of a 4 by 4 matrix, for a field that has 3 by 3. */
const corner = (matrix: number[]): number[] => matrix.filter((_, index) => index < 12 && index % 4 < 3);

/** `u_time`, `iTime`, `U_TIME` and `time` are one name, and so are `viewMatrix` and `view`. */
export function suppliedInput({ path, offsets: { length } }: Field): Supplied | undefined {
  const name = lastName(path)
    .replaceAll('_', '')
    .toLowerCase()
    .replace(/mat(rix)?$/, '');
  const spellings = [name, name.replace(/^[iu]/, '')];
  const found = SUPPLIED.find(
    ({ names, lengths }) => lengths.includes(length) && spellings.some((each) => names.test(each)),
  );
  return found && length === 9 ? { ...found, value: (inputs) => corner(found.value(inputs)) } : found;
}
