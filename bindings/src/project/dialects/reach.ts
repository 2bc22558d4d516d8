// Which declarations a shader in WESL or naga_oil is made of.
import type { Declaration, Reference } from './declarations.js';
import type { Item, Meaning, Module, Modules } from './modules.js';

/** A declaration that is part of the text. */
export interface Linked extends Item {
  /** What it is called there. */
  name: string | undefined;
  /** It is reached by an alias or a path from where a local has its name. */
  isHidden: boolean;
  /** What each of the declaration's references stands for. */
  targets: Target[];
}

export type Target = Linked | Exclude<Meaning, Item>;

/** All of the shader, what that uses, and the directives and assertions of each module that is used. */
export class Reach {
  /** In the order in which they were reached. */
  readonly linked: Linked[] = [];
  /** Those that are used, and that no module declares. */
  readonly freeNames = new Set<string>();
  readonly #byDeclaration = new Map<Declaration, Linked>();
  readonly #used: Set<Module>;
  /** naga_oil's `override fn`, by the function whose calls it takes over. */
  readonly #overriders = new Map<Declaration, Linked>();

  constructor(private readonly modules: Modules) {
    const { root } = modules;
    this.#used = new Set([root]);
    for (const declaration of root.declarations) this.#add(root, declaration);
    for (const each of this.linked) this.#noteOverride(each);
    // This goes on over what it adds.
    for (const user of this.linked) {
      user.targets = user.declaration.references.map((reference) => this.#targetOf(user, reference));
    }
  }

  /** What the first declaration of a name in a module is called in the text. */
  nameOf(module: Module, name: string): string {
    return this.#byDeclaration.get(module.byName.get(name) as Declaration)?.name ?? name;
  }

  #add(module: Module, declaration: Declaration): Linked {
    const known = this.#byDeclaration.get(declaration);
    if (known) return known;
    const linked: Linked = {
      module,
      declaration,
      name: declaration.name?.text,
      isHidden: false,
      targets: [],
    };
    this.#byDeclaration.set(declaration, linked);
    this.linked.push(linked);
    if (!this.#used.has(module)) {
      this.#used.add(module);
      for (const each of module.alwaysLinked) this.#add(module, each);
    }
    return linked;
  }

  #noteOverride(overrider: Linked): void {
    const { overrides } = overrider.declaration;
    const meaning = overrides && this.modules.meaningOf(overrider, overrides);
    if (meaning && 'declaration' in meaning) this.#overriders.set(meaning.declaration, overrider);
  }

  #targetOf(user: Linked, reference: Reference): Target {
    const meaning = this.modules.meaningOf(user, reference);
    if (!meaning) this.freeNames.add(reference.spelling);
    if (!meaning || !('declaration' in meaning)) return meaning;
    const overrider = this.#overriders.get(meaning.declaration);
    const target =
      overrider && overrider !== user ? overrider : this.#add(meaning.module, meaning.declaration);
    const { name = '' } = target;
    if (name !== reference.spelling && user.declaration.locals.has(name)) target.isHidden = true;
    return target;
  }
}
