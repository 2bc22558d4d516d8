// What an imported name or a path may stand for, before any module is looked at.
import { ModulePath } from '../module-path.js';
import type { FileRange } from '../pieces.js';
import type { Import } from './imports.js';
import type { Source, SourceDialect } from './source.js';
import type { Token } from './tokens.js';

export interface Lead {
  modulePath: ModulePath;
  name: string;
  /** Where to say that there is no such module, or no such item. */
  moduleAt: FileRange;
  itemAt: FileRange;
}

export interface ActiveImport extends Lead {
  alias: string;
  /** For when it brings in a module, and not an item. */
  wholePath: ModulePath;
}

/** A directive is carried out in many expansions. */
const known = new WeakMap<Import[], ActiveImport[]>();

/** `imports` are those of one directive of `source`. */
export function activate(imports: Import[], source: Source): ActiveImport[] {
  const active = known.get(imports) ?? imports.map((each) => activateOne(each, source));
  known.set(imports, active);
  return active;
}

function activateOne({ path, alias }: Import, { mapped, dialect }: Source): ActiveImport {
  const last = path.at(-1) as Token;
  const moduleAt = mapped.toFile(path.at(-2) ?? last);
  const itemAt = mapped.toFile(last);
  const names = path.map(({ text }) => text);
  const modulePath = new ModulePath(moduleAt.file, dialect, names.slice(0, -1));
  const wholePath = new ModulePath(itemAt.file, dialect, names);
  return { modulePath, name: last.text, moduleAt, itemAt, alias, wholePath };
}

/** `imports` are those that bring in the path's first name, and `at` is the path's place. */
export function leadsOfPath(
  path: string[],
  imports: ActiveImport[],
  at: FileRange,
  dialect: SourceDialect,
): Lead[] {
  const name = path.at(-1) as string;
  const leads = imports.map(({ wholePath, itemAt }) => ({
    modulePath: wholePath.with(path.slice(1, -1)),
    name,
    moduleAt: itemAt,
    itemAt: at,
  }));
  // An imported name does not hide a package of the same name.
  leads.push({
    modulePath: new ModulePath(at.file, dialect, path.slice(0, -1)),
    name,
    moduleAt: at,
    itemAt: at,
  });
  return leads;
}
