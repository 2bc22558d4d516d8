// Makes one text of a shader and the declarations that it reaches in other modules.
import type { Expansion } from '../expansion.js';
import { endOf, type Range, type Segment } from '../mapped-text.js';
import { placeIn, type Reference } from './declarations.js';
import type { Module, Modules } from './modules.js';
import { type Linked, Reach, type Target } from './reach.js';
import { makeNamesUnique } from './unique-names.js';

/** Takes the place of a range of a declaration. Without a `kind`, the range is left out. */
interface Change extends Range {
  kind?: Segment['kind'];
  text?: string;
  reason?: string;
}

export function link(modules: Modules, expansion: Expansion): void {
  const { root } = modules;
  const reach = new Reach(modules);
  makeNamesUnique(reach, root, expansion);
  modules.reviewImports();

  let previous = root;
  for (const each of inOrder(reach.linked, root)) {
    if (each.module !== previous) expansion.endLine();
    previous = each.module;
    write(expansion, each, changesTo(each, root, reach));
  }
  const last = root.declarations.at(-1);
  expansion.copy(root.text, last ? endOf(last) : 0, root.text.text.length);
}

/** Directives must come first. The shader's own text comes last, so that its end is the text's end. */
function inOrder(linked: Linked[], root: Module): Linked[] {
  // The shader's own were reached first.
  const own = linked.slice(0, root.declarations.length);
  const imported = linked.slice(own.length);
  const firstOther = own.findIndex(isNoDirective);
  const leading = own.splice(0, firstOther < 0 ? own.length : firstOther);
  return imported.filter(isDirective).concat(leading, imported.filter(isNoDirective), own);
}

const isDirective = ({ declaration }: Linked) => declaration.isDirective;
const isNoDirective = ({ declaration }: Linked) => !declaration.isDirective;

function changesTo({ module, declaration, targets }: Linked, root: Module, reach: Reach): Change[] {
  const changes: Change[] = [];
  const { name, modifier, overrides, references } = declaration;
  if (module.source.dialect === 'naga_oil') {
    if (modifier) changes.push({ offset: modifier.offset, length: modifier.length });
    // naga_oil lets an imported entry point be called as a plain function.
    if (module !== root && declaration.isEntryPoint) changes.push(...declaration.attributes);
  }
  if (name)
    respell(changes, overrides?.uses[0] ?? name, name.text, name.text, reach.nameOf(module, name.text));
  for (let index = 0; index < targets.length; index++) {
    const target = targets[index];
    if (target) changeUses(changes, references[index] as Reference, target);
  }
  return changes.length > 1 ? changes.sort(byOffset) : changes;
}

const byOffset = (a: Change, b: Change) => a.offset - b.offset;

function changeUses(
  changes: Change[],
  { spelling, path, uses }: Reference,
  target: NonNullable<Target>,
): void {
  if ('declaration' in target && target.name === spelling) return;
  const written = path?.at(-1) ?? spelling;
  for (const use of uses) {
    const { offset, length } = use;
    if ('value' in target) changes.push({ offset, length, kind: 'computed', text: target.value });
    else if ('unknown' in target) changes.push({ offset, length, kind: 'hole', reason: target.unknown });
    else respell(changes, use, written, target.declaration.name?.text ?? written, target.name ?? written);
  }
}

/** `written` is the last name of `use`. It stays the author's own text, unless it is an alias of `declared`. */
function respell(changes: Change[], use: Range, written: string, declared: string, text: string): void {
  const offset = endOf(use) - written.length;
  if (offset > use.offset) changes.push({ offset: use.offset, length: offset - use.offset });
  if (text === written) return;
  changes.push({ offset, length: written.length, kind: declared === written ? 'renamed' : 'computed', text });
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
