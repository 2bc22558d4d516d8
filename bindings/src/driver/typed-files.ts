// The files of a shader's typed module, for `umber types` and the bundler plugin: `blur.typed.js` and
// `blur.typed.d.ts` stand beside `blur.wgsl`.
import fs from 'node:fs';
import path from 'node:path';
import { type Options, type Reflection, type ReflectResult, reflect } from 'umber-wgsl';
import { isTypedModule, type TypedModule, typedModule } from 'umber-wgsl/typed';
import { attempt, FileError } from '../files/file-error.js';
import { TextFile } from '../files/text-file.js';

/** A typed module's file, or an import of one, which may leave out the extension. */
export const TYPED_NAME = /\.typed(?:\.js|\.d\.ts)?$/;

/** The module's code does not have `constants` applied, so its workgroup sizes must not either. */
export function reflectForTypes(code: string, options: Options): ReflectResult {
  return reflect(code, { ...options, constants: undefined });
}

export function moduleOf(
  shader: string,
  code: string,
  reflection: Reflection,
  runtime?: string,
): TypedModule {
  return typedModule(code, reflection, { label: path.basename(shader), runtime });
}

export function typedFilesOf(shader: string): Record<keyof TypedModule, string> {
  const stem = shader.replace(/\.w[ge]sl$/i, '');
  return { js: `${stem}.typed.js`, dts: `${stem}.typed.d.ts` };
}

/** The shaders that a name which matches `TYPED_NAME` may stand for. */
export function shadersBehind(name: string): string[] {
  return ['.wgsl', '.wesl'].map((extension) => name.replace(TYPED_NAME, extension));
}

/** The text of a file, whatever version control has made of its line ends. Undefined if there is none. */
function readIfPresent(file: string): string | undefined {
  if (!fs.existsSync(file)) return undefined;
  return attempt('read', file, () => TextFile.decode(fs.readFileSync(file)).source);
}

export function isGenerated(file: string): boolean {
  return isTypedModule(readIfPresent(file) ?? '');
}

export function isCurrent(file: string, content: string): boolean {
  return readIfPresent(file) === content;
}

/** A current file is left alone, so that no watcher wakes for it. One that the user wrote is refused. */
export function needsWriting(file: string, content: string): boolean {
  const old = readIfPresent(file);
  if (old && !isTypedModule(old)) throw new FileError('write', file, 'it is not a file that Umber generated');
  return old !== content;
}
