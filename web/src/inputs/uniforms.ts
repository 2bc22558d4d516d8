// The uniform and immediate variables of a shader, and their bytes for one frame.

import type { Declaration, TypeName } from 'umber-wgsl';
import type { Shader } from '../compiler/analysis.ts';
import type { State } from '../state/state.ts';
import {
  type Control,
  controlValue,
  type FrameInputs,
  type Supplied,
  suppliedInput,
  uniformControl,
} from './inputs.ts';
import { type Field, fieldsOf, sizeOf, writeField } from './memory.ts';

/** Fields past these hold zeros. */
const MAX_FIELDS = 256;

/** A matrix that the preview does not supply has neither a source nor a control, and is the identity. */
interface UniformField {
  field: Field;
  supplied?: Supplied;
  control?: Control;
}

export interface Uniform {
  name: string;
  size: number;
  fields: UniformField[];
}

function describe(
  { source, reflection: { types } }: Shader,
  { name, type, span }: Declaration & { type: TypeName },
): Uniform {
  const fields = fieldsOf(types, type, name)
    .take(MAX_FIELDS)
    .map((field): UniformField => {
      const supplied = suppliedInput(field);
      return supplied || field.columns > 1
        ? { field, supplied }
        : { field, control: uniformControl(source, field, span.offset) };
    });
  return { name, size: Math.ceil(sizeOf(types, type) / 4) * 4, fields: fields.toArray() };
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
