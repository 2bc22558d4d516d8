// The uniforms and overrides that the user sets: what each starts as, and what it holds now.

import type { EntryPoint, Override } from 'umber-wgsl';
import type { Shader } from '../compiler/analysis.ts';
import { own, type State } from '../state/state.ts';
import { commentBeside, type Hints, readHints } from './comments.ts';
import { type Field, lastName } from './memory.ts';
import { fitted, isFloat, scalarText } from './scalars.ts';

export interface Control {
  kind: 'uniforms' | 'overrides';
  path: string;
  type: string;
  scalar: string;
  initial: number[];
  /** Of the slider. A typed value may pass them. */
  min: number;
  max: number;
  isColour: boolean;
  /** What is wrong with its comment. */
  problems: string[];
}

type Declared = Pick<Control, 'kind' | 'path' | 'type' | 'scalar'>;

function initialValues(
  { type, scalar }: Declared,
  fallback: number[],
  { values, isColour, problems }: Hints,
): number[] {
  if (!values) return fallback;
  const given = isColour && values.length === 3 && fallback.length === 4 ? [...values, 1] : values;
  if (given.length !== 1 && given.length !== fallback.length) {
    problems.push(`The default has ${given.length} numbers, but ${type} takes ${fallback.length}.`);
  }
  const misfit = given.find((value) => fitted(scalar, value) !== value);
  if (misfit !== undefined) problems.push(`The default is ${misfit}, which ${scalar} cannot hold.`);
  return fallback.map((value, index) => fitted(scalar, given[index] ?? given[0] ?? value));
}

function control(declared: Declared, fallback: number[], hints: Hints): Control {
  const { scalar, path } = declared;
  const initial = initialValues(declared, fallback, hints);
  const reach = Math.max(isFloat(scalar) ? 1 : 16, ...initial.map((value) => 2 * Math.abs(value)));
  const [min, max] = hints.range ?? [Math.min(...initial) < 0 ? -reach : 0, reach];
  const looksLikeColour = hints.isColour || /colou?r|tint/i.test(lastName(path));
  return {
    ...declared,
    initial,
    // A slider that could not reach the default would show another value.
    min: fitted(scalar, Math.min(min, ...initial)),
    max: fitted(scalar, Math.max(max, ...initial)),
    isColour: looksLikeColour && isFloat(scalar) && initial.length >= 3,
    problems: hints.problems,
  };
}

/** `declaredAt` is the place of the variable that holds the field. */
export function uniformControl(source: string, field: Field, declaredAt: number, fallback?: number): Control {
  const { path, owner, type, scalar, offsets } = field;
  const start = owner ? source.search(new RegExp(String.raw`\bstruct\s+${owner}\s*\{`, 'u')) : declaredAt;
  return control(
    { kind: 'uniforms', path, type, scalar },
    offsets.map(() => fallback ?? (isFloat(scalar) ? 0.5 : 1)),
    readHints(commentBeside(source, lastName(path), start)),
  );
}

export function overrideControl(
  source: string,
  { name, type, span, required, default: value }: Override,
): Control {
  const hints = readHints(commentBeside(source, name, span.offset));
  if (!required && hints.values) {
    delete hints.values;
    hints.problems.push("The comment's default is not used, since the override has an initializer.");
  }
  const initial = Number(scalarText(type, Number(value ?? 1)));
  return control({ kind: 'overrides', path: name, type, scalar: type }, [initial], hints);
}

/** What the user chose, if anything, and if it still fits the declaration. */
export function chosenValue({ kind, path, initial, scalar }: Control, state: State): number[] | undefined {
  const chosen = [own<number | number[]>(state[kind], path) ?? []].flat();
  return chosen.length === initial.length ? chosen.map((value) => fitted(scalar, value)) : undefined;
}

export const controlValue = (control: Control, state: State): number[] =>
  chosenValue(control, state) ?? control.initial;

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
