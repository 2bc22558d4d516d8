// The uniform and immediate variables of a shader, and their bytes for one frame.

import type { Declaration, EntryPoint, TypeName } from 'umber-wgsl';
import type { Shader } from '../compiler/analysis.ts';
import type { State } from '../state/state.ts';
import { type Control, controlValue, uniformControl } from './controls.ts';
import { type Field, fieldsOf, sizeOf, writeField } from './memory.ts';
import { hasPicture } from './stages.ts';
import { type Driver, type FrameInputs, type Supplied, suppliedInput } from './supplied.ts';

/** Fields past these hold zeros. */
export const MAX_FIELDS = 256;

/** A matrix that the preview does not supply has neither a source nor a control, and is the identity. */
interface UniformField {
  field: Field;
  supplied?: Supplied | undefined;
  control?: Control;
}

export interface Uniform {
  name: string;
  size: number;
  fields: UniformField[];
  /** Whether it has more than `MAX_FIELDS`. */
  isCut: boolean;
}

function describe(
  { source, reflection }: Shader,
  { name, type, span }: Declaration & { type: TypeName },
): Uniform {
  // No clock runs without a picture, so the user sets the time.
  const hasClock = hasPicture(reflection);
  const all = fieldsOf(reflection.types, type, name)
    .take(MAX_FIELDS + 1)
    .toArray();
  const fields = all.slice(0, MAX_FIELDS).map((field): UniformField => {
    const supplied = suppliedInput(field);
    const isControlled = supplied ? !hasClock && supplied.withoutClock !== undefined : field.columns === 1;
    return isControlled
      ? { field, control: uniformControl(source, field, span.offset, supplied?.withoutClock) }
      : { field, supplied };
  });
  return {
    name,
    size: Math.ceil(sizeOf(reflection.types, type) / 4) * 4,
    fields,
    isCut: all.length > MAX_FIELDS,
  };
}

/** Those that an entry point uses, in source order. */
export function uniformsOf(shader: Shader): Uniform[] {
  const used = shader.reflection.entryPoints.flatMap(({ bindings, immediate }) => [
    ...bindings.filter(({ addressSpace }) => addressSpace === 'uniform'),
    ...(immediate ? [immediate] : []),
  ]);
  const distinct = [...new Map(used.map((variable) => [variable.name, variable])).values()];
  return distinct.sort((a, b) => a.span.offset - b.span.offset).map((variable) => describe(shader, variable));
}

export const immediateOf = (uniforms: Uniform[], entryPoints: EntryPoint[]): Uniform | undefined =>
  uniforms.find(({ name }) => entryPoints.some(({ immediate }) => immediate?.name === name));

export const reads = (uniforms: Uniform[], driver: Driver): boolean =>
  uniforms.some(({ fields }) => fields.some(({ supplied }) => supplied?.drivers.includes(driver)));

export function uniformBytes({ size, fields }: Uniform, inputs: FrameInputs, state: State): ArrayBuffer {
  const view = new DataView(new ArrayBuffer(size));
  for (const { field, supplied, control } of fields) {
    const rows = field.offsets.length / field.columns;
    const identity = (): number[] =>
      field.offsets.map((_, index) => Number(index % rows === Math.floor(index / rows)));
    writeField(view, field, supplied?.value(inputs) ?? (control ? controlValue(control, state) : identity()));
  }
  return view.buffer;
}
