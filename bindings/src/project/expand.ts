// From a shader's sources to one text.
import type { Defines } from './configuration/types.js';
import { Budget, LimitExceeded } from './dialects/limits.js';
import { link } from './dialects/link.js';
import { Modules } from './dialects/modules.js';
import { type Context, Preprocessor } from './dialects/preprocess.js';
import type { Source } from './dialects/source.js';
import { tokenize, withHolesMarked } from './dialects/tokens.js';
import { Expansion } from './expansion.js';
import { unreadable } from './files.js';
import { HOLE, MappedText } from './mapped-text.js';
import type { FileRange } from './pieces.js';
import type { Sources } from './sources.js';
import type { ExpandOptions, Shader } from './types.js';

/** What the host chooses. */
export type Choices = Pick<Context, 'defines' | 'answer'> & Pick<ExpandOptions, 'isBare'>;

/** Whether it is a file of statements, which the host puts into a function. */
export function isSpliced(sources: Sources, { at, file }: Shader): boolean {
  return !at && sources.matcher(sources.configuration.statements)(file);
}

/** The texts that a shader starts from. An embedded one has a list for each way that its host fills it in. */
export function startsOf(sources: Sources, shader: Shader): Source[][] {
  if (shader.at) return sources.variantsOf(shader).map((source) => [source]);
  return [shader.files.map((file) => sources.of(file))];
}

/** The configuration's defines, with those of a variant over them. */
export function definesOf({ configuration }: Sources, variant?: string): Defines {
  return {
    ...configuration.defines,
    ...(variant === undefined ? {} : configuration.variants[variant]?.defines),
  };
}

export function expand(sources: Sources, shader: Shader, start: Source[], choices: Choices): Expansion {
  const expansion = new Expansion();
  const origin = { file: shader.file, offset: shader.at?.offset ?? 0, length: 0 };
  expansion.add('written', '', origin);
  for (const each of externalTo(sources, shader.files)) {
    if (each.startsWith('enable ')) expansion.add('computed', `${each};\n`, origin);
  }
  for (const file of shader.files) {
    if (sources.files.read(file) !== undefined) continue;
    const { code, message, at } = unreadable(
      file,
      sources.files.faultOf(file) ?? `cannot read ${sources.nameOf(file)}: no such file`,
    );
    expansion.giveUp(code, message, at);
  }
  try {
    const { configuration } = sources;
    const context = { sources, configuration, ...choices, budget: new Budget(), expansion };
    if (isSpliced(sources, shader) && !choices.isBare) assembleInFunction(context, start, origin);
    else assemble(context, start);
    findExternalNames(sources, expansion);
  } catch (error) {
    if (!(error instanceof LimitExceeded)) throw error;
    expansion.giveUp('expansion-too-large', error.message, error.at);
  }
  return expansion;
}

function assemble(context: Context, start: Source[]): void {
  const { expansion } = context;
  const modular = start.find(usesModules);
  const text = modular ? new MappedText() : expansion;
  const preprocessor = new Preprocessor(context, text);
  for (const [index, source] of start.entries()) {
    if (index > 0) text.endLine();
    preprocessor.run(source);
  }
  if (modular && !expansion.isBroken) link(new Modules(context, modular, text, preprocessor), expansion);
}

/** The function is the host's, and so are its result, its loops, and the statements before and after. */
function assembleInFunction(context: Context, start: Source[], origin: FileRange): void {
  const { expansion } = context;
  const addHostText = (template: string, at: FileRange) => {
    for (const text of template.split(RegExp(`(${HOLE})`))) {
      if (text === HOLE)
        expansion.add('hole', text, at, undefined, 'the host puts these statements into a function');
      else expansion.add('computed', text, at);
    }
  };
  addHostText(`${HOLE}\nfn host_function() -> ${HOLE} { loop {\n${HOLE};\n`, origin);
  const preprocessor = new Preprocessor(context, expansion);
  for (const source of start) preprocessor.run(source);
  const end = expansion.toFile({ offset: expansion.text.length, length: 0 });
  addHostText('\n} }', end);
}

function usesModules({ dialect, code, directives }: Source): boolean {
  if (dialect !== 'wesl' && dialect !== 'naga_oil') return false;
  return code.includes('::') || code.includes('virtual') || directives.some(({ kind }) => kind === 'import');
}

function externalTo(sources: Sources, files: string[]): Set<string> {
  const entries = Object.entries(sources.configuration.external);
  return new Set(entries.flatMap(([glob, names]) => (files.some(sources.matcher([glob])) ? names : [])));
}

/** A name that is external to one file is so in every shader that takes that file in. */
function findExternalNames(sources: Sources, expansion: Expansion): void {
  if (Object.keys(sources.configuration.external).length === 0) return;
  const files = [...new Set(expansion.segments.map(({ from }) => from.file))];
  const names = externalTo(sources, files);
  if (names.size === 0) return;

  const code = withHolesMarked(expansion.text, expansion.holeSegments);
  for (const name of sources.declarationsOf(files[0] as string, code).byName.keys()) names.delete(name);
  for (const token of tokenize(code)) {
    if (names.delete(token.text)) expansion.externalNames.set(token.text, expansion.toFile(token));
  }
}
