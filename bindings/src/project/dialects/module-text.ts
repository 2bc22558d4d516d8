// A module with its conditions resolved.
import { Expansion } from '../expansion.js';
import { append } from '../lists.js';
import type { MappedText } from '../mapped-text.js';
import type { FileRange } from '../pieces.js';
import type { Declarations, Sources } from '../sources.js';
import type { Macros } from './macros.js';
import { type ActiveImport, type Context, Preprocessor } from './preprocess.js';
import type { Source } from './source.js';
import { type Token, withHolesMarked } from './tokens.js';

export interface ModuleText extends Declarations {
  source: Source;
  /** Declarations have their places in this. */
  text: MappedText;
  /** By the name that they bring in. */
  imports: Map<string, ActiveImport[]>;
}

export function readModuleText(
  sources: Sources,
  source: Source,
  text: MappedText,
  active: ActiveImport[],
): ModuleText {
  const { declarations, byName } = sources.declarationsOf(
    source.file,
    withHolesMarked(text.text, text.holeSegments),
  );
  const imports = new Map<string, ActiveImport[]>();
  for (const each of active) append(imports, each.alias, each);
  return { source, text, imports, declarations, byName };
}

export const namesOf = ({ path }: ActiveImport): string[] => path.map(({ text }) => text);

/** Of the last segment of an import, or the one before it. */
export function placeOf({ path, source }: ActiveImport, index: -1 | -2): FileRange {
  return source.mapped.toFile((path.at(index) ?? path[0]) as Token);
}

/** Reads imported modules. Many shaders import one under the same conditions, and share what is read. */
export class ModuleReader {
  readonly #setting: string;

  /** `macros` are those of the shader that imports. */
  constructor(
    private readonly context: Context,
    private readonly macros: Macros,
  ) {
    this.#setting = JSON.stringify([context.defines, [...macros], context.answer === undefined]);
  }

  /** `record` has the branches, questions and problems that were met. */
  read(file: string): { module: ModuleText; record: Expansion } {
    const { sources, answer } = this.context;
    const key = `module:${file}:${this.#setting}`;
    const versions = sources.memo.get(key, (): Expansion['questions'][] => {
      sources.of(file);
      return [];
    });
    const known = versions.findIndex((questions) =>
      [...questions].every(([name, each]) => answer?.(name) === each.answer),
    );
    const index = known < 0 ? versions.length : known;
    return sources.memo.get(`${key}:${index}`, () => {
      const [source, record] = [sources.of(file), new Expansion()];
      const preprocessor = new Preprocessor({ ...this.context, expansion: record }, record, this.macros);
      preprocessor.run(source);
      versions[index] = record.questions;
      return { module: readModuleText(sources, source, record, preprocessor.imports), record };
    });
  }
}
