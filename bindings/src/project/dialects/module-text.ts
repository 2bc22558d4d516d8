// A module with its conditions resolved.
import { Expansion } from '../expansion.js';
import { append } from '../lists.js';
import type { MappedText } from '../mapped-text.js';
import type { Declarations, Sources } from '../sources.js';
import { agrees, type Question } from './conditions.js';
import type { Declaration } from './declarations.js';
import type { ActiveImport } from './leads.js';
import type { Macros } from './macros.js';
import { type Context, Preprocessor } from './preprocess.js';
import type { Source } from './source.js';
import { withHolesMarked } from './tokens.js';

export interface ModuleText extends Declarations {
  source: Source;
  /** Declarations have their places in this. */
  text: MappedText;
  /** Its directives and assertions, which come with anything else of it. */
  alwaysLinked: Declaration[];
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
  const alwaysLinked = declarations.filter((each) => each.isDirective || each.keyword === 'const_assert');
  return { source, text, imports, declarations, byName, alwaysLinked };
}

/** A module under some answers of the host. */
interface Version {
  /** In the memo. */
  key: string;
  questions: Question[];
}

/** By the defines and macros that they were read with. */
export type Versions = Map<string, Version[]>;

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
    const versions = sources.moduleVersions.get(file);
    const alike = versions.get(this.#setting) ?? [];
    const known = alike.find(({ questions }) => agrees(questions, answer));
    const version = known ?? { key: `module:${file}:${this.#setting}:${alike.length}`, questions: [] };
    return sources.memo.get(version.key, () => {
      const source = sources.of(file);
      const record = new Expansion();
      const preprocessor = new Preprocessor({ ...this.context, expansion: record }, record, this.macros);
      preprocessor.run(source);
      version.questions = [...record.questions.values()];
      if (!known) append(versions, this.#setting, version);
      return { module: readModuleText(sources, source, record, preprocessor.imports), record };
    });
  }
}
