// The modules of one shader in WESL or naga_oil, and what each name in them stands for.
import { type Inclusion, MappedText, type Range } from '../mapped-text.js';
import type { FileRange } from '../pieces.js';
import type { NotFound } from '../resolver.js';
import { didYouMean } from '../wording.js';
import type { Declaration, Reference } from './declarations.js';
import { type ActiveImport, type Context, Preprocessor } from './preprocess.js';
import type { Source } from './source.js';
import { type Token, withHolesMarked } from './tokens.js';

export interface Module {
  source: Source;
  /** With its conditions resolved. Declarations and references have their places in this. */
  text: MappedText;
  declarations: Declaration[];
  byName: ReadonlyMap<string, Declaration>;
  imports: ActiveImport[];
  via: Inclusion | undefined;
  /** By spelling. */
  meanings: Map<string, Meaning>;
}

export interface Item {
  module: Module;
  declaration: Declaration;
}

/** `undefined` for a name that no module declares, such as a built-in. */
export type Meaning = Item | { value: string } | { unknown: string } | undefined;

export class Modules {
  readonly root: Module;
  readonly #byFile = new Map<string, Module>();

  constructor(
    private readonly context: Context,
    source: Source,
    text: MappedText,
    private readonly rootPreprocessor: Preprocessor,
  ) {
    this.root = this.#add(source, text, rootPreprocessor.imports, undefined);
  }

  meaningOf(module: Module, spelling: string, reference: Reference): Meaning {
    if (!module.meanings.has(spelling)) module.meanings.set(spelling, this.#resolve(module, reference));
    return module.meanings.get(spelling);
  }

  /** Links each import of the shader itself, used or not, and warns of one that leads nowhere. */
  reviewImports(): void {
    const { sources, expansion } = this.context;
    for (const { path, source } of this.root.imports) {
      const names = path.map(({ text }) => text);
      const last = path.at(-1) as Token;
      const at = source.mapped.toFile(last);
      const whole = sources.resolver.findModule(at.file, source.dialect, names);
      const parent = sources.resolver.findModule(at.file, source.dialect, names.slice(0, -1));
      if ('file' in whole) expansion.links.push({ at, target: whole.file });
      else if ('file' in parent) expansion.links.push({ at, target: parent.file, name: last.text });
      else if (whole.code && parent.code && !sources.resolver.isNamespace(at.file, source.dialect, names)) {
        const reason = names.length > 1 ? parent.reason : whole.reason;
        expansion.warnUnlessSaid(whole.code, reason, this.#placeOfModule(source, path));
      }
    }
  }

  #add(source: Source, text: MappedText, imports: ActiveImport[], via: Inclusion | undefined): Module {
    const { declarations, byName } = this.context.sources.declarationsOf(source.file, withHolesMarked(text));
    const module = { source, text, declarations, byName, imports, via, meanings: new Map() };
    this.#byFile.set(source.file, module);
    return module;
  }

  #load(file: string, importer: Module, at: FileRange): Module {
    const known = this.#byFile.get(file);
    if (known) return known;
    const via: Inclusion = { at, verb: 'imported', outer: importer.via };
    const [source, text] = [this.context.sources.of(file), new MappedText()];
    const preprocessor = new Preprocessor(this.context, text, this.rootPreprocessor.macros);
    preprocessor.run(source, via);
    return this.#add(source, text, preprocessor.imports, via);
  }

  #resolve(module: Module, { path, uses }: Reference): Meaning {
    const [first, ...rest] = path as [string, ...string[]];
    const declaration = rest.length === 0 ? module.byName.get(first) : undefined;
    if (declaration) return { module, declaration };
    const imports = module.imports.filter(({ alias }) => alias === first);
    if (imports.length === 0 && rest.length === 0) return undefined;

    const usedAt = module.text.toFile(uses[0] as Range);
    const candidates = imports.map(({ path: tokens, source }) => ({
      names: [...tokens.map(({ text }) => text), ...rest],
      moduleAt: this.#placeOfModule(source, tokens, rest.length > 0),
      itemAt: rest.length > 0 ? usedAt : source.mapped.toFile(tokens.at(-1) as Token),
    }));
    // An imported name does not hide a package of the same name.
    if (rest.length > 0) candidates.push({ names: path, moduleAt: usedAt, itemAt: usedAt });

    let failure: (NotFound & { at: FileRange }) | undefined;
    for (const { names, moduleAt, itemAt } of candidates) {
      const found = this.#find(module, names, moduleAt);
      if (!found || !('reason' in found)) return found;
      if (!found.code) return { unknown: found.reason };
      failure ??= { ...found, at: found.code === 'unknown-name' ? itemAt : moduleAt };
    }
    const { code, reason, at } = failure as NotFound & { at: FileRange };
    this.context.expansion.complain(code as string, reason, at, module.via);
    return { unknown: reason };
  }

  #find(importer: Module, names: string[], at: FileRange): Item | { value: string } | NotFound | undefined {
    const { sources, defines } = this.context;
    const { dialect } = importer.source;
    const [moduleNames, name] = [names.slice(0, -1), names.at(-1) as string];
    const found = sources.resolver.findModule(at.file, dialect, moduleNames);
    if ('file' in found) {
      const module = this.#load(found.file, importer, at);
      const declaration = module.byName.get(name);
      if (declaration) return { module, declaration };
    } else if (!found.code && moduleNames.join() === 'constants') {
      return Object.hasOwn(defines, name)
        ? { value: `${defines[name]}` }
        : { reason: `the host supplies '${name}'` };
    }
    // A module is no value or type, so its bare name is left to mean whatever else it can.
    if ('file' in sources.resolver.findModule(at.file, dialect, names)) return undefined;
    if (!('file' in found)) return found;
    const hint = didYouMean(name, [...(this.#byFile.get(found.file)?.byName.keys() ?? [])]);
    return { code: 'unknown-name', reason: `'${moduleNames.join('::')}' does not declare '${name}'${hint}` };
  }

  /** The last segment of an import that names a module. Imports in one list share it. */
  #placeOfModule(source: Source, path: Token[], isWhole = false): FileRange {
    const last = path.at(isWhole || path.length === 1 ? -1 : -2) as Token;
    return source.mapped.toFile(last);
  }
}
