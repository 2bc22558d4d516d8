// Where each uniform and override gets its value: from the preview, by its name, or from a control.

import type { EntryPoint, Override } from 'umber-wgsl';
import type { Shader } from '../compiler/analysis.ts';
import { own, type State } from '../state/state.ts';
import { type Camera, multiply } from './camera.ts';
import { type Field, isFloat } from './memory.ts';

export interface FrameInputs {
  time: number;
  deltaTime: number;
  frame: number;
  resolution: [number, number];
  /** x and y in pixels from the top left, then 1 while a button is down. */
  pointer: number[];
  camera: Camera;
}

/** What makes a supplied input change, other than a new size. */
export type Driver = 'clock' | 'pointer';

export interface Supplied {
  names: RegExp;
  /** The numbers of components that it fits. */
  lengths: number[];
  drivers: Driver[];
  value(inputs: FrameInputs): number[];
}

const viewProjection = ({ camera }: FrameInputs): number[] => multiply(camera.projection, camera.view);
const supplied = (
  names: RegExp,
  lengths: number[],
  drivers: Driver[],
  value: Supplied['value'],
): Supplied => ({ names, lengths, drivers, value });

const SUPPLIED: Supplied[] = [
  supplied(/^time$/, [1], ['clock'], ({ time }) => [time]),
  supplied(/^(deltatime|timedelta)$/, [1], ['clock'], ({ deltaTime }) => [deltaTime]),
  supplied(/^frame$/, [1], ['clock'], ({ frame }) => [frame]),
  supplied(/^resolution$/, [2, 3], [], ({ resolution }) => [...resolution, 1]),
  supplied(/^(pointer|mouse)$/, [2, 3, 4], ['pointer'], ({ pointer }) => pointer),
  supplied(/^(eye|cameraposition)$/, [3, 4], ['pointer'], ({ camera }) => [...camera.eye, 1]),
  supplied(/^(model|normal)$/, [16], ['clock'], ({ camera }) => camera.model),
  supplied(/^view$/, [16], ['pointer'], ({ camera }) => camera.view),
  supplied(/^proj(ection)?$/, [16], [], ({ camera }) => camera.projection),
  supplied(/^modelview$/, [16], ['clock', 'pointer'], ({ camera }) => multiply(camera.view, camera.model)),
  supplied(/^viewproj(ection)?$/, [16], ['pointer'], viewProjection),
  supplied(/^(mvp|modelviewproj(ection)?)$/, [16], ['clock', 'pointer'], (inputs) =>
    multiply(viewProjection(inputs), inputs.camera.model),
  ),
];

const lastName = (path: string): string => path.replace(/^.*\./, '').replace(/\[.*/, '');

/** `u_time`, `iTime` and `time` are one name, and so are `viewMatrix` and `view`. */
export function suppliedInput({ path, offsets }: Field): Supplied | undefined {
  const name = lastName(path)
    .replace(/^[iu](?=[A-Z_])|_/g, '')
    .toLowerCase()
    .replace(/matrix$/, '');
  return SUPPLIED.find(({ names, lengths }) => names.test(name) && lengths.includes(offsets.length));
}

export interface Control {
  kind: 'uniforms' | 'overrides';
  path: string;
  type: string;
  scalar: string;
  initial: number[];
  min: number;
  max: number;
  isColour: boolean;
}

const NUMBER = String.raw`-?\d+(?:\.\d+)?`;
const DEFAULT_HINT = new RegExp(String.raw`\bdefault ((?:${NUMBER} ?)+)`);
const RANGE_HINT = new RegExp(String.raw`\brange (${NUMBER})\.\.(${NUMBER})`);

export const parseColour = (hex: string): number[] =>
  (hex.match(/[\da-f]{2}/gi) ?? []).map((pair) => Number.parseInt(pair, 16) / 255);

/** The comment that ends the first line, from `start` on, in which `name` is declared. */
function commentBeside(source: string, name: string, start: number): string {
  const declaration = new RegExp(String.raw`(?<![\p{XID_Continue}])${name}\s*[:=].*`, 'gu');
  declaration.lastIndex = start;
  return declaration.exec(source)?.[0].match(/\/\/(.*)/)?.[1] ?? '';
}

function control(
  base: Pick<Control, 'kind' | 'path' | 'type' | 'scalar'>,
  fallback: number[],
  comment: string,
): Control {
  const colour = comment.match(/\bdefault (#[\da-f]{6})\b/i)?.[1];
  const hinted = colour
    ? [...parseColour(colour), 1]
    : comment.match(DEFAULT_HINT)?.[1]?.trim().split(' ').map(Number);
  const initial = fallback.map((value, index) => hinted?.[index] ?? hinted?.[0] ?? value);
  const reach = Math.max(isFloat(base.scalar) ? 1 : 16, ...initial.map((value) => 2 * Math.abs(value)));
  const [, min = Math.min(...initial) < 0 ? -reach : 0, max = reach] = comment.match(RANGE_HINT) ?? [];
  const looksLikeColour = colour !== undefined || /colou?r|tint/i.test(lastName(base.path));
  const isColour = looksLikeColour && isFloat(base.scalar) && (initial.length === 3 || initial.length === 4);
  return { ...base, initial, min: Number(min), max: Number(max), isColour };
}

/** `declaredAt` is the place of the variable that holds the field. */
export function uniformControl(source: string, field: Field, declaredAt: number): Control {
  const { path, owner, type, scalar, offsets } = field;
  const start = owner ? source.search(new RegExp(String.raw`\bstruct\s+${owner}\s*\{`, 'u')) : declaredAt;
  const fallback = offsets.map(() => (isFloat(scalar) ? 0.5 : 1));
  return control(
    { kind: 'uniforms', path, type, scalar },
    fallback,
    commentBeside(source, lastName(path), start),
  );
}

export function overrideControl(source: string, { name, type, span, default: value }: Override): Control {
  const base = { kind: 'overrides', path: name, type, scalar: type } as const;
  const made = control(base, [Number(value ?? 1)], commentBeside(source, name, span.offset));
  return value === null ? made : { ...made, initial: [Number(value)] };
}

/** What the user chose, if it still fits the declaration. */
export function controlValue({ kind, path, initial, scalar }: Control, state: State): number[] {
  const chosen = [own<number | number[]>(state[kind], path) ?? []].flat();
  if (chosen.length !== initial.length) return initial;
  return isFloat(scalar)
    ? chosen
    : chosen.map((value) => Math.trunc(scalar === 'i32' ? value : Math.max(0, value)));
}

/** The `constants` for one entry point, or for all: the overrides that the user set, and those without a default. */
export function overrideConstants(
  shader: Shader,
  state: State,
  entryPoint?: EntryPoint,
): Record<string, number> {
  const given = shader.reflection.overrides
    .filter(({ name, required }) => required || Object.hasOwn(state.overrides, name))
    .filter(({ name }) => entryPoint?.overrides.includes(name) ?? true);
  return Object.fromEntries(
    given.map((item) => [
      item.id ?? item.name,
      controlValue(overrideControl(shader.source, item), state)[0] ?? 0,
    ]),
  );
}
