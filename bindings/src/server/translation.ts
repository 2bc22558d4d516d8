// The request `umber/translate`, which gives the shader at a cursor in another language.
import { compile, type ValidateResult } from 'umber-wgsl';
import { LANGUAGES, type Language, loadTranslator } from '../driver/translation.js';
import { isHostFile } from '../project/hosts/index.js';
import { refusal } from './rename.js';
import type { Subject } from './subject.js';

export async function translate(subject: Subject, offset: number, target: string): Promise<string> {
  const { project, file } = subject;
  const shader = isHostFile(file) ? subject.cursorsAt(offset)[0]?.shader : project.shaders([file])[0];
  if (!shader) throw refusal('The cursor is not in a shader.');
  const expansion = project.expand(shader);
  const [hole] = expansion.holes;
  if (hole) throw refusal(`Part of this shader is unknown, because ${hole.reason}.`);

  const options = { ...project.configuration.device };
  const expectNoError = ({ diagnostics }: ValidateResult) => {
    const error = project.mapDiagnostics(expansion, diagnostics).find(({ severity }) => severity === 'error');
    if (error) throw refusal(`This shader cannot be translated: ${error.message}.`);
  };
  if (target === 'spirv') {
    const result = compile(expansion.text, { ...options, debug: true });
    expectNoError(result);
    const { disassemble } = await import('umber-wgsl/disassemble');
    return disassemble(result.spirv as Uint32Array).text;
  }
  if (!Object.hasOwn(LANGUAGES, target)) throw refusal(`'${target}' is not a language that Umber writes.`);
  const translator = await loadTranslator(target as Language);
  const first = translator(expansion.text, options);
  // Compute shaders and storage buffers need the later GLSL.
  const result =
    first.ok || target !== 'glsl' ? first : translator(expansion.text, { ...options, version: '310 es' });
  expectNoError(result);
  return Object.entries(result.translations)
    .map(([entryPoint, { code }]) => `// Entry point: ${entryPoint}\n${code}`)
    .join('\n');
}
