// The modules of one shader in WESL or naga_oil, and what each name in them stands for.
import { HOLE, type Inclusion, type MappedText, type Range } from '../mapped-text.js';
import type { FileRange } from '../pieces.js';
import type { NotFound } from '../resolver.js';
import { didYouMean } from '../wording.js';
import { type Declaration, placeIn, type Reference } from './declarations.js';
import { ModuleReader, type ModuleText, namesOf, placeOf, readModuleText } from './module-text.js';
import type { ActiveImport, Context, Preprocessor } from './preprocess.js';
import type { Source } from './source.js';

export interface Module extends ModuleText {
  via: Inclusion | undefined;
  /** Its directives cannot be carried out, so what it declares is not known. */
  isBroken: boolean;
}

export interface Item {
  module: Module;
  declaration: Declaration;
}

/** `undefined` for a name that no module declares, such as a built-in. */
export type Meaning = Item | { value: string } | { unknown: string } | undefined;

/** One thing that a name or a path may stand for. */
interface Lead {
  /** From the package to the item. */
  names: string[];
  /** Where to say that there is no such module, or no such item. */
  moduleAt: FileRange;
  itemAt: FileRange;
}

export class Modules {
  readonly root: Module;
  readonly #byFile = new Map<string, Module>();
  readonly #reader: ModuleReader;

  /** `text` is what `preprocessor` has made of the shader's own source. */
  constructor(
    private readonly context: Context,
    source: Source,
    text: MappedText,
    preprocessor: Preprocessor,
  ) {
    this.root = moduleOf(
      readModuleText(context.sources, source, text, preprocessor.imports),
      undefined,
      false,
    );
    this.#byFile.set(source.file, this.root);
    this.#reader = new ModuleReader(context, preprocessor.macros);
  }

  /** Reports a path that leads nowhere, and gives it as unknown. */
  meaningOf({ module, declaration: user }: Item, reference: Reference): Meaning {
    const declaration = module.byName.get(reference.spelling);
    if (declaration) return { module, declaration };
    if (reference.path.length === 1 && !module.imports.has(reference.spelling)) return undefined;

    let failure: { code: string; reason: string; at: FileRange } | undefined;
    for (const lead of leadsOf(module, user, reference)) {
      const found = this.#follow(module, lead);
      if (!found || !('reason' in found)) return found;
      const { code, reason } = found;
      if (!code) return { unknown: reason };
      failure ??= { code, reason, at: code === 'unknown-name' ? lead.itemAt : lead.moduleAt };
    }
    if (!failure) return undefined;
    this.context.expansion.complain(failure.code, failure.reason, failure.at, module.via);
    return { unknown: failure.reason };
  }

  /** Links each import of the shader itself, used or not, and warns of one that leads nowhere. */
  reviewImports(): void {
    for (const each of [...this.root.imports.values()].flat()) this.#review(each);
  }

  #review(each: ActiveImport): void {
    const { expansion } = this.context;
    const { resolver } = this.context.sources;
    const [names, at, { dialect }] = [namesOf(each), placeOf(each, -1), each.source];
    const name = names.at(-1) as string;
    const parent = resolver.findModule(at.file, dialect, names.slice(0, -1));
    const isItem = 'file' in parent && this.#byFile.get(parent.file)?.byName.has(name);
    const whole = isItem ? undefined : resolver.findModule(at.file, dialect, names);
    if (whole && 'file' in whole) expansion.links.push({ at, target: whole.file });
    else if ('file' in parent) expansion.links.push({ at, target: parent.file, name });
    else if (whole?.code && parent.code && !resolver.isNamespace(at.file, dialect, names)) {
      // One that is used has its error already: at its end if it is used as a module, or else before that.
      const { reason } = names.length > 1 ? parent : whole;
      if (!expansion.hasProblemAt(at)) expansion.warnUnlessSaid(whole.code, reason, placeOf(each, -2));
    }
  }

  #load(file: string, importer: Module, at: FileRange): Module {
    let module = this.#byFile.get(file);
    if (!module) {
      const via: Inclusion = { at, verb: 'imported', outer: importer.via };
      const { module: text, record } = this.#reader.read(file);
      this.context.expansion.absorb(record, via);
      module = moduleOf(text, via, record.isBroken);
      this.#byFile.set(file, module);
    }
    return module;
  }

  #follow(importer: Module, { names, moduleAt }: Lead): Exclude<Meaning, { unknown: string }> | NotFound {
    const { sources, defines } = this.context;
    const name = names.at(-1) as string;
    if (name === HOLE) return { reason: 'the host chooses what is imported' };
    const found = sources.resolver.findModule(moduleAt.file, importer.source.dialect, names.slice(0, -1));
    const module = 'file' in found ? this.#load(found.file, importer, moduleAt) : undefined;
    if (module?.isBroken) return { reason: 'its module cannot be expanded' };
    const declaration = module?.byName.get(name);
    if (module && declaration) return { module, declaration };
    if (!module && names.length === 2 && names[0] === 'constants') {
      return Object.hasOwn(defines, name)
        ? { value: `${defines[name]}` }
        : { reason: `the host supplies '${name}'` };
    }
    // A module is no value or type, so its bare name is left to mean whatever else it can.
    if ('file' in sources.resolver.findModule(moduleAt.file, importer.source.dialect, names))
      return undefined;
    if (!('file' in found)) return found;
    const hint = didYouMean(name, [...(module?.byName.keys() ?? [])]);
    return {
      code: 'unknown-name',
      reason: `'${names.slice(0, -1).join('::')}' does not declare '${name}'${hint}`,
    };
  }
}

function moduleOf(own: ModuleText, via: Inclusion | undefined, isBroken: boolean): Module {
  const { source, text, imports, declarations, byName } = own;
  return { source, text, imports, declarations, byName, via, isBroken };
}

function leadsOf({ imports, text }: Module, user: Declaration, { path, uses }: Reference): Lead[] {
  const named = imports.get(path[0] as string) ?? [];
  if (path.length === 1) {
    return named.map((each) => ({
      names: namesOf(each),
      moduleAt: placeOf(each, -2),
      itemAt: placeOf(each, -1),
    }));
  }
  const itemAt = text.toFile(placeIn(user, uses[0] as Range));
  const leads = named.map((each) => ({
    names: namesOf(each).concat(path.slice(1)),
    moduleAt: placeOf(each, -1),
    itemAt,
  }));
  // An imported name does not hide a package of the same name.
  leads.push({ names: path, moduleAt: itemAt, itemAt });
  return leads;
}
