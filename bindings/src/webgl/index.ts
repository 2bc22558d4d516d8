// `umber-wgsl/webgl`: WGSL programs on WebGL 2. Only `createProgram` needs the translator and its binary.
import { type Diagnostic, type Translation, translate } from 'umber-wgsl/translate';
import { expectObject, expectString } from '../core/arguments.js';
import { formatDiagnostics } from '../diagnostics/format.js';
import { glslExtensionsOf } from './extensions.js';
import { linkProgram } from './link.js';
import type { Program, ProgramDescriptor } from './types.js';

export { init } from 'umber-wgsl/translate';
export { glslExtensionsOf } from './extensions.js';
export { linkProgram } from './link.js';
export { createStorageBuffer } from './storage-buffer.js';
export type * from './types.js';

/** A stage could not be translated. The message shows each diagnostic in its source. */
export class ShaderError extends Error {
  override name = 'ShaderError';
  readonly diagnostics: Diagnostic[];

  constructor(message: string, diagnostics: Diagnostic[]) {
    super(message);
    this.diagnostics = diagnostics;
  }
}

/** Translates and links a vertex and a fragment shader, after `init`. Throws a `ShaderError` for a bad shader. */
export function createProgram(gl: WebGL2RenderingContext, descriptor: string | ProgramDescriptor): Program {
  const whole =
    typeof descriptor === 'string' ? { code: descriptor } : expectObject(descriptor, 'descriptor');
  const { surface, boundsChecks } = whole;
  const extensions = glslExtensionsOf(gl);

  function translateStage(stage: 'vertex' | 'fragment'): Translation {
    const {
      code = whole.code,
      entryPoint,
      constants,
    } = expectObject(whole[stage] ?? {}, `descriptor.${stage}`);
    const source = expectString(code, `descriptor.code or descriptor.${stage}.code`);
    const result = translate(source, {
      target: 'glsl',
      stage,
      entryPoint,
      constants,
      surface,
      boundsChecks,
      extensions,
    });
    if (result.ok) return result;
    throw new ShaderError(
      formatDiagnostics(source, result.diagnostics, { file: `${stage} shader` }),
      result.diagnostics,
    );
  }

  return linkProgram(
    gl,
    translateStage('vertex'),
    whole.fragment === null ? undefined : translateStage('fragment'),
  );
}
