// The modules of one shader in WESL or naga_oil, and what each name in them stands for.
import { HOLE, type Inclusion, type MappedText, type Range } from '../mapped-text.js';
import type { FileRange } from '../pieces.js';
import type { NotFound } from '../resolver.js';
import { didYouMean } from '../wording.js';
import { type Declaration, placeIn, type Reference } from './declarations.js';
import { type ActiveImport, type Lead, leadsOfPath } from './leads.js';
import { ModuleReader, type ModuleText, readModuleText } from './module-text.js';
import type { Context, Preprocessor } from './preprocess.js';
import type { Source } from './source.js';

export interface Module extends ModuleText {
  via: Inclusion | undefined;
  /** Its directives cannot be carried out, so what it declares is not known. */
  isBroken: boolean;
  /** What its imported names and paths were found to be, by their spelling. */
  followed: Map<string, Item>;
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
  meaningOf(user: Item, reference: Reference): Meaning {
    const { module } = user;
    const { spelling, path } = reference;
    const declaration = module.byName.get(spelling);
    if (declaration) return { module, declaration };
    const imports = module.imports.get(path?.[0] ?? spelling);
    if (!path && !imports) return undefined;
    const followed = module.followed.get(spelling);
    if (followed) return followed;

    const meaning = this.#followAny(module, leadsOf(user, reference, imports ?? []));
    if (meaning && 'declaration' in meaning) module.followed.set(spelling, meaning);
    return meaning;
  }

  #followAny(module: Module, leads: Lead[]): Meaning {
    let failure: { code: string; reason: string; at: FileRange } | undefined;
    for (const lead of leads) {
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
    for (const imports of this.root.imports.values()) for (const each of imports) this.#review(each);
  }

  #review({ modulePath, wholePath, name, moduleAt, itemAt: at }: ActiveImport): void {
    const { expansion } = this.context;
    const { resolver } = this.context.sources;
    const parent = resolver.findModule(modulePath);
    if ('file' in parent) {
      const isItem = this.#byFile.get(parent.file)?.byName.has(name);
      expansion.addLink(() => {
        const whole = isItem ? undefined : resolver.findModule(wholePath);
        return whole && 'file' in whole ? { at, target: whole.file } : { at, target: parent.file, name };
      });
      return;
    }
    const whole = resolver.findModule(wholePath);
    if ('file' in whole) expansion.addLink(() => ({ at, target: whole.file }));
    else if (whole.code && parent.code && !resolver.isNamespace(wholePath)) {
      // One that is used has its error already: at its end if it is used as a module, or else before that.
      const { reason } = modulePath.names.length > 0 ? parent : whole;
      if (!expansion.hasProblemAt(at)) expansion.warnUnlessSaid(whole.code, reason, moduleAt);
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

  #follow(
    importer: Module,
    { modulePath, name, moduleAt }: Lead,
  ): Exclude<Meaning, { unknown: string }> | NotFound {
    const { sources, defines } = this.context;
    if (name === HOLE) return { reason: 'the host chooses what is imported' };
    const found = sources.resolver.findModule(modulePath);
    const module = 'file' in found ? this.#load(found.file, importer, moduleAt) : undefined;
    if (module?.isBroken) return { reason: 'its module cannot be expanded' };
    const declaration = module?.byName.get(name);
    if (module && declaration) return { module, declaration };
    if (!module && modulePath.names.join('::') === 'constants') {
      return Object.hasOwn(defines, name)
        ? { value: `${defines[name]}` }
        : { reason: `the host supplies '${name}'` };
    }
    // A module is no value or type, so its bare name is left to mean whatever else it can.
    if ('file' in sources.resolver.findModule(modulePath.with([name]))) return undefined;
    if (!('file' in found)) return found;
    const hint = didYouMean(name, [...(module?.byName.keys() ?? [])]);
    return {
      code: 'unknown-name',
      reason: `'${modulePath.names.join('::')}' does not declare '${name}'${hint}`,
    };
  }
}

function moduleOf(own: ModuleText, via: Inclusion | undefined, isBroken: boolean): Module {
  const { source, text, imports, declarations, byName, alwaysLinked } = own;
  return { source, text, imports, declarations, byName, alwaysLinked, via, isBroken, followed: new Map() };
}

/** `imports` are those that bring in the reference's first name. */
function leadsOf({ module, declaration }: Item, { path, uses }: Reference, imports: ActiveImport[]): Lead[] {
  if (!path) return imports;
  const at = module.text.toFile(placeIn(declaration, uses[0] as Range));
  return leadsOfPath(path, imports, at, module.source.dialect);
}
