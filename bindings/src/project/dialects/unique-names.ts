// The declarations of many modules share one scope in the linked text.
import path from 'node:path';
import type { Expansion } from '../expansion.js';
import type { Module } from './modules.js';
import type { Linked, Reach } from './reach.js';

/** Gives a new name to each declaration that cannot keep its own. Those that the host sees choose first. */
export function makeNamesUnique({ linked, freeNames }: Reach, root: Module, expansion: Expansion): void {
  const isPublic = ({ module, declaration }: Linked) =>
    declaration.keyword === 'override' || (module === root && declaration.isEntryPoint);
  const taken = new Set<string>();
  let ownNames: Set<string | undefined> | undefined;

  const rename = (each: Linked, name: string): string => {
    ownNames ??= new Set(linked.map(({ declaration }) => declaration.name?.text));
    let count = 0;
    do each.name = `${name}__${++count}`;
    while (taken.has(each.name) || ownNames.has(each.name) || freeNames.has(each.name));
    expansion.renamed.set(each.name, { name, module: path.parse(each.module.source.file).name });
    return each.name;
  };
  const choose = (each: Linked): void => {
    const { name, module, declaration } = each;
    // A name that one module declares twice stays so, for the core to report.
    if (name === undefined || module.byName.get(name) !== declaration) return;
    const mustYield = taken.has(name) || ((each.isHidden || freeNames.has(name)) && !isPublic(each));
    taken.add(mustYield ? rename(each, name) : name);
  };
  for (const each of linked) if (isPublic(each)) choose(each);
  for (const each of linked) if (!isPublic(each)) choose(each);
}
