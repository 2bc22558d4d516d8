// Makes one text of a shader and the declarations that it reaches in other modules.
import path from 'node:path';
import type { Expansion } from '../expansion.js';
import { endOf, type Range, type Segment } from '../mapped-text.js';
import { type Declaration, isDirective, placeIn, type Reference } from './declarations.js';
import type { Item, Meaning, Module, Modules } from './modules.js';

/** A declaration that is part of the text. */
interface Linked extends Item {
  /** Those of its references that some module answers for. */
  references: { reference: Reference; meaning: NonNullable<Meaning> }[];
}

/** Takes the place of a range of a declaration. Without a `kind`, the range is left out. */
interface Change extends Range {
  kind?: Segment['kind'];
  text?: string;
  reason?: string;
}

export function link(modules: Modules, expansion: Expansion): void {
  const { root } = modules;
  const { linked, freeNames } = reach(modules);
  const names = chooseNames(linked, freeNames, root, expansion);
  modules.reviewImports();

  // Directives must come first. The shader's own text comes last, so that its end is the text's end.
  const leading = root.declarations.findIndex((each) => !isDirective(each));
  const rank = ({ module, declaration }: Linked) => {
    if (module !== root) return isDirective(declaration) ? 0 : 2;
    return leading < 0 || declaration.offset < (root.declarations[leading] as Declaration).offset ? 1 : 3;
  };
  let previous = root;
  for (const each of [...linked.values()].sort((a, b) => rank(a) - rank(b))) {
    if (each.module !== previous) expansion.endLine();
    previous = each.module;
    write(expansion, each, changesTo(each, root, names));
  }
  const last = root.declarations.at(-1);
  expansion.copy(root.text, last ? endOf(last) : 0, root.text.text.length);
}

/** All of the shader, what that uses, and the directives and assertions of each module that is used. */
function reach(modules: Modules) {
  const { root } = modules;
  const linked = new Map<Declaration, Linked>();
  const freeNames = new Set<string>();
  const used = new Set<Module>();
  const add = ({ module, declaration }: Item): void => {
    if (linked.has(declaration)) return;
    linked.set(declaration, { module, declaration, references: [] });
    if (used.has(module)) return;
    used.add(module);
    for (const each of module.declarations) {
      if (module === root || isDirective(each) || each.keyword === 'const_assert')
        add({ module, declaration: each });
    }
  };
  for (const declaration of root.declarations) add({ module: root, declaration });

  const overriders = findOverriders(modules);
  for (const user of linked.values()) {
    const { declaration, references } = user;
    for (const reference of declaration.references.values()) {
      let meaning = modules.meaningOf(user, reference);
      if (!meaning) {
        freeNames.add(reference.spelling);
        continue;
      }
      if ('declaration' in meaning) {
        const overrider = overriders.get(meaning.declaration);
        if (overrider && overrider.declaration !== declaration) meaning = overrider;
        add(meaning);
      }
      references.push({ reference, meaning });
    }
  }
  return { linked, freeNames };
}

/** naga_oil's `override fn`, by the function whose calls it takes over. */
function findOverriders(modules: Modules): Map<Declaration, Item> {
  const overriders = new Map<Declaration, Item>();
  for (const declaration of modules.root.declarations) {
    if (!declaration.overrides) continue;
    const overrider = { module: modules.root, declaration };
    const meaning = modules.meaningOf(overrider, declaration.overrides);
    if (meaning && 'declaration' in meaning) overriders.set(meaning.declaration, overrider);
  }
  return overriders;
}

/** The new name of each declaration that cannot keep its own. Those that the host sees always can. */
function chooseNames(
  linked: Map<Declaration, Linked>,
  freeNames: Set<string>,
  root: Module,
  expansion: Expansion,
): Map<Declaration, string> {
  const hidden = new Set<Declaration>();
  for (const { declaration, references } of linked.values()) {
    for (const { reference, meaning } of references) {
      if (!('declaration' in meaning)) continue;
      const name = meaning.declaration.name?.text ?? '';
      const isSpelledOtherwise = reference.path.length > 1 || reference.path[0] !== name;
      if (isSpelledOtherwise && declaration.locals.has(name)) hidden.add(meaning.declaration);
    }
  }

  const isPublic = ({ module, declaration }: Linked) =>
    declaration.keyword === 'override' || (module === root && declaration.isEntryPoint);
  const all = [...linked.values()];
  const taken = new Set<string>();
  const ownNames = new Set(all.map(({ declaration }) => declaration.name?.text));
  const names = new Map<Declaration, string>();
  for (const each of [...all.filter(isPublic), ...all.filter((each) => !isPublic(each))]) {
    const { module, declaration } = each;
    const name = declaration.name?.text;
    // A name that one module declares twice stays so, for the core to report.
    if (!name || module.byName.get(name) !== declaration) continue;
    const mustYield = !isPublic(each) && (freeNames.has(name) || hidden.has(declaration));
    let chosen = name;
    if (taken.has(name) || mustYield) {
      let count = 1;
      do chosen = `${name}__${count++}`;
      while (taken.has(chosen) || ownNames.has(chosen) || freeNames.has(chosen));
      names.set(declaration, chosen);
      expansion.renamed.set(chosen, { name, module: path.parse(module.source.file).name });
    }
    taken.add(chosen);
  }
  return names;
}

function changesTo(
  { module, declaration, references }: Linked,
  root: Module,
  names: Map<Declaration, string>,
) {
  const changes: Change[] = [];
  /** The last segment of a path stays the author's own text, unless it is an alias. */
  const rename = (use: Range, written: string, target: Declaration | undefined) => {
    const original = target?.name?.text ?? written;
    const text = (target && names.get(target)) ?? original;
    const last = { offset: endOf(use) - written.length, length: written.length };
    if (last.offset > use.offset) changes.push({ offset: use.offset, length: last.offset - use.offset });
    if (text !== written)
      changes.push({ kind: original === written ? 'renamed' : 'computed', text, ...last });
  };

  const { name, modifier, overrides } = declaration;
  if (modifier && module.source.dialect === 'naga_oil')
    changes.push({ offset: modifier.offset, length: modifier.length });
  if (name) rename(overrides?.uses[0] ?? name, name.text, module.byName.get(name.text));
  // naga_oil lets an imported entry point be called as a plain function.
  if (module !== root && declaration.isEntryPoint && module.source.dialect === 'naga_oil') {
    changes.push(...declaration.attributes);
  }
  for (const { reference, meaning } of references) {
    const isAsWritten =
      'declaration' in meaning &&
      reference.spelling === (names.get(meaning.declaration) ?? meaning.declaration.name?.text);
    if (isAsWritten) continue;
    for (const { offset, length } of reference.uses) {
      if ('declaration' in meaning)
        rename({ offset, length }, reference.path.at(-1) as string, meaning.declaration);
      else if ('value' in meaning) changes.push({ offset, length, kind: 'computed', text: meaning.value });
      else changes.push({ offset, length, kind: 'hole', reason: meaning.unknown });
    }
  }
  return changes.sort((a, b) => a.offset - b.offset);
}

function write(expansion: Expansion, { module, declaration }: Linked, changes: Change[]): void {
  const { text: source, via } = module;
  let position = declaration.offset;
  for (const change of changes) {
    const place = placeIn(declaration, change);
    if (place.offset < position) continue;
    expansion.copy(source, position, place.offset, via);
    position = endOf(place);
    if (!change.kind) continue;
    const text = change.text ?? source.text.slice(place.offset, position);
    const { kind, reason } = change;
    const at = source.toFile(place);
    expansion.add(kind, text, at, via, reason);
    // The import that the name came by is gone.
    if (reason) expansion.lostHoles.push({ at, reason });
  }
  expansion.copy(source, position, endOf(declaration), via);
}
