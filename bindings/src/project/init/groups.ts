// The step that finds which files the host joins, from the names that each declares and lacks.
import path from 'node:path';
import { shaderOfFile } from '../catalog.js';
import { withoutDirectives } from '../dialects/source.js';
import { stepsBetween } from '../files.js';
import { isSuppliedByHost } from '../hosts/index.js';
import { append } from '../lists.js';
import { counted } from '../wording.js';
import type { Step, Survey } from './survey.js';

interface Fragment {
  file: string;
  declared: Set<string>;
  /** Of its entry points, each once. */
  stages: string[];
  hasDirective: boolean;
}

const MAX_TRIED = 6;

function readFragment({ sources }: Survey, file: string): Fragment {
  const source = sources.of(file);
  const { byName, declarations } = sources.declarationsOf(file, withoutDirectives(source));
  const macros = source.directives.flatMap((each) => (each.kind === 'define' ? each.name : []));
  return {
    file,
    declared: new Set([...byName.keys(), ...macros]),
    stages: [
      ...new Set(
        Array.from(source.code.matchAll(/@\s*(vertex|fragment|compute)\b/g), ([, stage = '']) => stage),
      ),
    ],
    hasDirective: declarations.some(({ isDirective }) => isDirective),
  };
}

class Joiner {
  readonly #declarers = new Map<string, Fragment[]>();

  constructor(
    private readonly survey: Survey,
    fragments: Fragment[],
  ) {
    for (const fragment of fragments) {
      for (const name of fragment.declared) append(this.#declarers, name, fragment);
    }
  }

  /** The fragments that give `main` the names that it lacks, and give them theirs. */
  complete(main: Fragment): Fragment[] {
    const members = [main];
    for (const member of members) {
      const names = [
        ...new Set(this.survey.unknownNamesIn(shaderOfFile(member.file)).map(({ name }) => name)),
      ];
      for (const name of names) {
        if (members.some(({ declared }) => declared.has(name))) continue;
        const provider = this.#chooseProvider(name, names, members);
        if (provider) members.push(provider);
      }
    }
    return members.slice(1).reverse();
  }

  #chooseProvider(name: string, wanted: string[], members: Fragment[]): Fragment | undefined {
    const main = members[0] as Fragment;
    const clashes = ({ declared }: Fragment) =>
      members.some((member) => [...declared].some((each) => member.declared.has(each)));
    const fitting = (this.#declarers.get(name) ?? []).filter((each) => !clashes(each));
    const together = fitting.filter((each) => this.#distance(main, each) < Infinity);
    if (together.length > 0)
      return this.#fittest(
        least(together, (each) => this.#distance(main, each)),
        members,
      );

    // With no sign from the host, a shader that happens to have the name is no provider. Nor is a file
    // that the host never names, if the host has the name itself.
    const isHostsOwn =
      this.survey.mentionsOf(main.file).length > 0 && isSuppliedByHost(name, this.survey.sources.hostReader);
    const likely = fitting.filter(
      (each) =>
        mayJoin(main, each, wanted) && !(isHostsOwn && this.survey.mentionsOf(each.file).length === 0),
    );
    const best = least(likely, ({ declared }) => wanted.filter((each) => !declared.has(each)).length);
    return this.#fittest(best, members);
  }

  /** Of the nearest few, the first that makes the fewest errors with the members. */
  #fittest(candidates: Fragment[], members: Fragment[]): Fragment | undefined {
    const main = members[0] as Fragment;
    const nearest = candidates.toSorted(
      (a, b) => stepsBetween(main.file, a.file) - stepsBetween(main.file, b.file),
    );
    const errorsWith = (candidate: Fragment) => {
      const files = [candidate, ...members.toReversed()].map(({ file }) => file);
      return this.survey.errorsIn([{ id: files.join('+'), file: main.file, files }]).length;
    };
    return nearest.length > 1 ? least(nearest.slice(0, MAX_TRIED), errorsWith)[0] : nearest[0];
  }

  /** How far apart a host file names the two, at the least. A statement's end counts for more than any text. */
  #distance(a: Fragment, b: Fragment): number {
    const others = this.survey.mentionsOf(b.file);
    const gaps = this.survey.mentionsOf(a.file).flatMap(({ file, offset }) => {
      const text = this.survey.sources.files.read(file) ?? '';
      const between = others.flatMap((other) =>
        other.file === file ? text.substring(offset, other.offset) : [],
      );
      return between.map((gap) => gap.split(';').length + gap.length / text.length);
    });
    return Math.min(...gaps);
  }
}

/** Two shaders with entry points are one only if they are a pipeline's halves, or share several names. */
function mayJoin(main: Fragment, other: Fragment, wanted: string[]): boolean {
  if (main.stages.length === 0 || other.stages.length === 0) return true;
  const areHalves = [...main.stages, ...other.stages].sort().join() === 'fragment,vertex';
  return areHalves || wanted.filter((name) => other.declared.has(name)).length > 1;
}

/** The items with the lowest cost. */
function least<T>(items: T[], cost: (item: T) => number): T[] {
  const lowest = Math.min(...items.map(cost));
  return items.filter((item) => cost(item) === lowest);
}

export const findGroups: Step = (survey) => {
  const { sources } = survey;
  const incomplete = survey.shaders.filter(
    (shader) => !shader.at && !survey.isModule(shader.file) && survey.unknownNamesIn(shader).length > 0,
  );
  if (incomplete.length === 0) return undefined;
  const files = sources.included.shaderFiles.filter((file) => !survey.isModule(file));
  const joiner = new Joiner(
    survey,
    files.map((file) => readFragment(survey, file)),
  );
  const mains = incomplete.map(({ file }) => readFragment(survey, file));

  const groups: Fragment[][] = [];
  const joined = new Set<string>();
  // Those with entry points go first: they take in most of the others.
  for (const main of mains.sort((a, b) => b.stages.length - a.stages.length)) {
    const others = joined.has(main.file) ? [] : joiner.complete(main);
    if (others.length === 0) continue;
    const group = [...others, main].sort((a, b) => Number(b.hasDirective) - Number(a.hasDirective));
    for (const { file } of group) joined.add(file);
    groups.push(group);
  }
  if (groups.length === 0) return undefined;
  const names = groups.map((group) => group.map(({ file }) => sources.nameOf(file)));
  const example = names[0]?.map((name) => path.basename(name)).join(' + ');
  return {
    settings: { groups: names },
    findings: [`The host joins files into ${counted(groups.length, 'shader')}, such as ${example}.`],
  };
};
