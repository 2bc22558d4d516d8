// A module with its conditions resolved, and where each of its imported names leads.
import { Expansion } from '../expansion.js';
import type { MappedText, Range } from '../mapped-text.js';
import type { FileRange } from '../pieces.js';
import type { Found } from '../resolver.js';
import type { Declarations, Sources } from '../sources.js';
import type { Reference } from './declarations.js';
import type { Macros } from './macros.js';
import { type ActiveImport, type Context, Preprocessor } from './preprocess.js';
import type { Source } from './source.js';
import { type Token, withHolesMarked } from './tokens.js';

/** One thing that a name or a path may stand for. */
export interface Lead {
  /** From the package to the item. */
  names: string[];
  module: Found;
  /** Where to say that there is no such module, or no such item. */
  moduleAt: FileRange;
  itemAt: FileRange;
}

export interface ModuleText extends Declarations {
  source: Source;
  /** Declarations and references have their places in this. */
  text: MappedText;
  imports: ActiveImport[];
  /** By spelling, for each reference that may lead to another module. */
  leads: Map<string, Lead[]>;
}

export function readModuleText(
  sources: Sources,
  source: Source,
  text: MappedText,
  imports: ActiveImport[],
): ModuleText {
  const { declarations, byName } = sources.declarationsOf(source.file, withHolesMarked(text));
  const aliases = new Set(imports.map(({ alias }) => alias));
  const leads = new Map<string, Lead[]>();

  const follow = (reference: Reference, spelling: string): void => {
    const [first] = reference.path as [string];
    const isForeign = reference.path.length > 1 || (aliases.has(first) && !byName.has(first));
    if (!isForeign || leads.has(spelling)) return;
    const lead = (names: string[], moduleAt: FileRange, itemAt: FileRange): Lead => {
      const module = sources.resolver.findModule(moduleAt.file, source.dialect, names.slice(0, -1));
      return { names, module, moduleAt, itemAt };
    };
    const rest = reference.path.slice(1);
    const usedAt = text.toFile(reference.uses[0] as Range);
    const throughImports = imports
      .filter(({ alias }) => alias === first)
      .map((each) =>
        rest.length > 0
          ? lead([...namesOf(each), ...rest], placeOf(each, -1), usedAt)
          : lead(namesOf(each), placeOf(each, -2), placeOf(each, -1)),
      );
    // An imported name does not hide a package of the same name.
    leads.set(
      spelling,
      rest.length > 0 ? [...throughImports, lead(reference.path, usedAt, usedAt)] : throughImports,
    );
  };
  for (const { references, overrides } of declarations) {
    references.forEach(follow);
    if (overrides) follow(overrides, overrides.path.join('::'));
  }
  return { source, text, imports, declarations, byName, leads };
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
