// All the uses of a name in a project, and the places that may be uses.
//
// A place in a file can be part of many texts, and mean another declaration in each: in a file that two
// shaders include, or after `#if … #else`. Places that mean the same in any text must keep the same
// name, so they are joined. Then each place where the word is written has to be accounted for.
import * as editor from 'umber-wgsl/editor';
import { isHostFile } from '../project/hosts/index.js';
import type { FileRange } from '../project/index.js';
import { contains, endOf } from '../project/mapped-text.js';
import { targetOf } from './cursor.js';
import { type Cursor, type Subject, type View, viewsOf } from './subject.js';
import { findWords, isAlias, suits } from './words.js';

/** Lets other messages in, and throws if the request was cancelled or a text has changed. */
export type Checkpoint = () => Promise<void>;

export interface Target {
  name: string;
  at: FileRange;
  isMember: boolean;
  /** The function around a local or a parameter. */
  within: FileRange | undefined;
}

/** `reason` completes "this place …". */
export interface Doubt {
  at: FileRange;
  reason: string;
}

export interface Uses {
  places: { at: FileRange; isDeclaration: boolean; isAlias: boolean }[];
  /** The name is written there, or made there, and no edit is known to be right. */
  unresolved: Doubt[];
  /** Text that only the host knows could use the name. */
  holes: Doubt[];
  /** The declaration in each text that has one. */
  declarations: Cursor[];
}

/** A name in a view. */
interface Mention extends editor.Name {
  view: View;
  at: FileRange;
}

export const keyOf = ({ file, offset }: FileRange): string => `${file}:${offset}`;

const spellingAt = (text: string, { offset, length }: { offset: number; length: number }) =>
  text.slice(offset, offset + length);

/** The module-scope declaration around an offset. */
function ownerAt({ text, options }: View, offset: number): editor.DeclaredSymbol | undefined {
  return editor
    .symbols(text, options)
    .find(({ extent }) => extent.offset <= offset && offset < endOf(extent));
}

/** The declaration that the name at the cursor stands for. */
export function targetAt(subject: Subject, offset: number): Target | undefined {
  const link = subject.linkAt(offset);
  if (link) {
    const at = targetOf(subject, link);
    return link.name && at.length > 0
      ? { name: link.name, at, isMember: false, within: undefined }
      : undefined;
  }
  const [span, cursor] = subject.ask(offset, editor.definition);
  if (!span || !cursor) return undefined;
  const { text, expansion } = cursor;
  const owner = ownerAt(cursor, span.offset);
  const isInside = owner !== undefined && owner.span.offset !== span.offset;
  const isMember = isInside && owner.kind === 'struct';
  return {
    name: expansion.withAuthorNames(spellingAt(text, span)),
    at: expansion.toFile(span),
    isMember,
    within: isInside && !isMember ? expansion.toFile(owner.extent) : undefined,
  };
}

/** With the names that the linker has changed to make them unique. */
export function mentionsIn(view: View, name: string): Mention[] {
  const { text, options, expansion } = view;
  const changed = [...expansion.renamed].filter(([, own]) => own.name === name).map(([spelling]) => spelling);
  return [name, ...changed]
    .flatMap((spelling) => (text.includes(spelling) ? editor.names(text, { ...options, spelling }) : []))
    .map((each) => ({ ...each, view, at: expansion.toFile(each) }));
}

/** Sets of places, which only ever merge. */
class Classes {
  readonly #parents = new Map<string, string>();

  join(a: FileRange, b: FileRange): void {
    const [first, second] = [this.#find(a), this.#find(b)];
    if (first !== second) this.#parents.set(first, second);
  }

  areJoined(a: FileRange, b: FileRange): boolean {
    return this.#find(a) === this.#find(b);
  }

  #find(place: FileRange): string {
    let key = keyOf(place);
    for (let parent = this.#parents.get(key); parent; parent = this.#parents.get(key)) key = parent;
    return key;
  }
}

export async function findUses(subject: Subject, target: Target, checkpoint: Checkpoint): Promise<Uses> {
  const { workspace, project } = subject;
  const others = target.within
    ? []
    : project.files.filter((file) => project.read(file)?.includes(target.name));
  const files = [...new Set([subject.file, target.at.file, ...others])];
  const search = new Search(subject, target);
  for (const shader of project.shaders(files)) {
    await checkpoint();
    for (const view of viewsOf(workspace, project, shader)) search.read(view);
  }
  return search.finish(files);
}

class Search {
  readonly #classes = new Classes();
  readonly #views: View[] = [];
  readonly #mentions: Mention[] = [];

  constructor(
    private readonly subject: Subject,
    private readonly target: Target,
  ) {}

  read(view: View): void {
    if (view.expansion.isBroken) return;
    this.#views.push(view);
    for (const mention of mentionsIn(view, this.target.name)) {
      this.#mentions.push(mention);
      const { at, declaration, length } = mention;
      if (declaration !== undefined)
        this.#classes.join(at, view.expansion.toFile({ offset: declaration, length }));
    }
  }

  finish(files: string[]): Uses {
    const imports = this.#joinImports();
    this.#joinAlternatives();
    const { declarations, doubtful, holes } = this.#joinRivals();
    const ours = this.#mentions.filter(({ at }) => this.#isOurs(at));
    const places = new Map<string, Uses['places'][number]>();
    const unresolved = [...this.#findOpen(doubtful, ours), ...this.#findUnseen(files)];
    const isGlobal = !this.target.isMember && !this.target.within;
    for (const { at, isResolved } of isGlobal ? imports : []) {
      if (!isResolved) unresolved.push({ at, reason: 'imports it from a module that does not declare it' });
      else if (this.#isOurs(at)) places.set(keyOf(at), { at, isDeclaration: false, isAlias: false });
    }
    for (const mention of ours) {
      const { at, view, kind, offset, declaration } = mention;
      const isWritten = view.expansion.toWritten(mention) !== undefined;
      const place = {
        at,
        isDeclaration: offset === declaration,
        isAlias: !isWritten && isAlias(this.subject.project, at),
      };
      if (!isWritten && !place.isAlias)
        unresolved.push({ at, reason: 'gets the name from a macro or from the host' });
      if (declaration !== undefined) places.set(keyOf(at), place);
      else if (!kind.startsWith('unknown'))
        unresolved.push({ at, reason: 'means something else in another shader' });
    }
    return {
      places: inOrder([...places.values()]),
      unresolved: inOrder(unresolved),
      holes: inOrder(holes),
      declarations,
    };
  }

  #isOurs(at: FileRange): boolean {
    return this.#classes.areJoined(at, this.target.at);
  }

  /** An import is in no expanded text. */
  #joinImports(): { at: FileRange; isResolved: boolean }[] {
    const globals = this.#mentions.filter(
      ({ isGlobal, offset, declaration }) => isGlobal && offset === declaration,
    );
    const links = this.#views.flatMap(({ expansion }) =>
      expansion.links.filter(({ name }) => name === this.target.name),
    );
    const bindings = new Map(globals.map(({ at }) => [at.file, at]));
    return [...new Map(links.map((link) => [keyOf(link.at), link])).values()].map(({ at, target }) => {
      const declarations = globals.filter((each) => each.at.file === target);
      for (const each of declarations) this.#classes.join(at, each.at);
      // All that gives one file the name, in whichever branch, serves the same uses.
      const word = findWords(this.subject.project, at.file, this.target.name).find((each) =>
        contains(each, at),
      );
      if (word?.after !== 'as') {
        this.#classes.join(at, bindings.get(at.file) ?? at);
        bindings.set(at.file, at);
      }
      return { at, isResolved: declarations.length > 0 };
    });
  }

  /**
   * The texts have every branch, but not every combination. So a use may be seen with only one of two
   * declarations that stand for each other, in branches of the same struct, function or module.
   */
  #joinAlternatives(): void {
    const viewsByPlace = new Map<string, Set<View>>();
    const groups = new Map<string, Map<string, FileRange>>();
    for (const mention of this.#mentions) {
      const { view, at, offset, declaration, isGlobal } = mention;
      if (offset !== declaration || !view.expansion.allBranches.some((each) => contains(each.at, at)))
        continue;
      const owner = isGlobal ? '' : view.expansion.withAuthorNames(ownerAt(view, offset)?.name ?? '');
      const key = `${isHostFile(at.file) ? view.shader.id : at.file}\n${owner}`;
      groups.set(key, (groups.get(key) ?? new Map()).set(keyOf(at), at));
      viewsByPlace.set(keyOf(at), (viewsByPlace.get(keyOf(at)) ?? new Set()).add(view));
    }
    const meet = (a: string, b: string) =>
      [...(viewsByPlace.get(a) ?? [])].some((view) => viewsByPlace.get(b)?.has(view));
    for (const group of groups.values()) {
      for (const [a, first] of group) {
        for (const [b, second] of group) if (a < b && !meet(a, b)) this.#classes.join(first, second);
      }
    }
  }

  /** Two conditions that each declare the name may be on in one text, where every use means the first. */
  #joinRivals() {
    const found = { declarations: [] as Cursor[], doubtful: [] as FileRange[], holes: [] as Doubt[] };
    const waiting = new Set(this.#mentions.filter(({ offset, declaration }) => offset === declaration));
    const declared = new Set([...waiting].map(({ at }) => keyOf(at)));
    for (let count = -1; count !== waiting.size; ) {
      count = waiting.size;
      for (const mention of waiting) {
        if (!this.#isOurs(mention.at)) continue;
        waiting.delete(mention);
        const { view, offset } = mention;
        const { text, options, expansion } = view;
        found.declarations.push({ ...view, offset });
        for (const span of editor.references(text, offset, options).unresolved ?? []) {
          const at = expansion.toFile(span);
          if (spellingAt(text, span) !== spellingAt(text, mention))
            found.holes.push({ at, reason: 'is text that only the host knows' });
          else if (declared.has(keyOf(at))) this.#classes.join(at, mention.at);
          else found.doubtful.push(at);
        }
      }
    }
    return found;
  }

  /** The mentions that no text resolves, where they could be ours. */
  #findOpen(doubtful: FileRange[], ours: Mention[]): Doubt[] {
    const { isMember, within, at: declared } = this.target;
    const related = new Set(ours.map(({ view }) => view));
    const mayReach = (view: View) =>
      related.has(view) ||
      Boolean(view.shader.at ?? view.options.holes) ||
      view.expansion.links.some(({ target }) => target === declared.file);
    const unknown = this.#mentions.filter(
      ({ kind, view }) => !within && kind === (isMember ? 'unknown-member' : 'unknown') && mayReach(view),
    );
    const resolved = new Set(
      this.#mentions.filter(({ kind }) => !kind.startsWith('unknown')).map(({ at }) => keyOf(at)),
    );
    const reason = isMember
      ? 'follows something whose type is not known'
      : 'has a name that could not be resolved';
    return [...doubtful, ...unknown.map(({ at }) => at)]
      .filter((at) => !resolved.has(keyOf(at)))
      .map((at) => ({ at, reason }));
  }

  /** The places where the word is written that are in no text, such as a branch that is never taken. */
  #findUnseen(files: string[]): Doubt[] {
    const { project } = this.subject;
    const { name, isMember, within } = this.target;
    const links = this.#views.flatMap(({ expansion }) => expansion.links);
    const seen = new Set([...this.#mentions, ...links].map(({ at }) => keyOf(at)));
    const declared = new Set(
      this.#mentions.filter((each) => each.offset === each.declaration).map(({ at }) => keyOf(at)),
    );
    return files
      .flatMap((file) => findWords(project, file, name))
      .filter((word) => suits(word, isMember) && (!within || contains(within, word)))
      .flatMap((word) => {
        if (word.before === '::' && declared.has(keyOf(word)))
          return { at: word, reason: "overrides another module's function" };
        if (seen.has(keyOf(word)) || (!isMember && isAlias(project, word))) return [];
        return { at: word, reason: 'is in an inactive branch, a directive or a broken shader' };
      });
  }
}

/** Each place once. */
function inOrder<T extends { at: FileRange }>(items: T[]): T[] {
  return [...new Map(items.map((item) => [keyOf(item.at), item])).values()].sort(
    ({ at: a }, { at: b }) => a.file.localeCompare(b.file) || a.offset - b.offset,
  );
}
