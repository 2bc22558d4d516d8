// The steps that account for names which a shader uses and does not declare.
import path from 'node:path';
import { shaderOfFile } from '../catalog.js';
import { isDirective } from '../dialects/declarations.js';
import { withoutDirectives } from '../dialects/source.js';
import { hasEntryPoint } from '../dialects/tokens.js';
import { isSuppliedByHost } from '../hosts/index.js';
import { nearestTo } from '../resolver.js';
import type { FileDiagnostic, Shader } from '../types.js';
import { counted, listed } from '../wording.js';
import type { Step, Survey } from './survey.js';

interface Fragment {
  file: string;
  declared: Set<string>;
  hasEntryPoint: boolean;
  hasDirective: boolean;
}

function unknownIn(survey: Survey, shader: Shader): { name: string; error: FileDiagnostic }[] {
  return survey
    .errorsIn([shader])
    .flatMap((error) => (error.code === 'unknown-name' ? { name: survey.textAt(error), error } : []))
    .filter(({ name }) => /^\w+$/.test(name));
}

/** A module has imports to say what it needs, so a name that it lacks is a mistake. */
function isModule({ sources }: Survey, file: string): boolean {
  const { dialect, directives } = sources.of(file);
  return dialect === 'wesl' || directives.some(({ kind }) => kind === 'import' || kind === 'module');
}

function readFragment({ sources }: Survey, file: string): Fragment {
  const source = sources.of(file);
  const { byName, declarations } = sources.declarationsOf(file, withoutDirectives(source));
  const macros = source.directives.flatMap((each) => (each.kind === 'define' ? each.name : []));
  return {
    file,
    declared: new Set([...byName.keys(), ...macros]),
    hasEntryPoint: hasEntryPoint(source.code),
    hasDirective: declarations.some(isDirective),
  };
}

class Joiner {
  readonly #declarers = new Map<string, Fragment[]>();

  constructor(
    private readonly survey: Survey,
    fragments: Fragment[],
  ) {
    for (const fragment of fragments) {
      for (const name of fragment.declared)
        this.#declarers.set(name, [...(this.#declarers.get(name) ?? []), fragment]);
    }
  }

  /** The fragments that give `main` the names that it lacks, and give them theirs. */
  complete(main: Fragment): Fragment[] {
    const members = [main];
    for (const member of members) {
      const names = unknownIn(this.survey, shaderOfFile(member.file)).map(({ name }) => name);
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
    const hosts = this.#hostsOf(main);
    const together = fitting.filter((each) => this.#hostsOf(each).some((host) => hosts.includes(host)));
    // With no sign from the host, another shader that happens to have the name is no provider.
    const isLikely = (each: Fragment) => !each.hasEntryPoint || !main.hasEntryPoint;
    const unproven =
      isSuppliedByHost(name, this.survey.sources.hostReader) &&
      hosts.length > 0 &&
      !fitting.some((each) => isLikely(each) && this.#hostsOf(each).length > 0)
        ? []
        : fitting.filter(isLikely);
    const candidates = together.length > 0 ? together : unproven;

    const worth = ({ declared }: Fragment) => new Set(wanted.filter((each) => declared.has(each))).size;
    const most = Math.max(...candidates.map(worth));
    const best = candidates.filter((each) => worth(each) === most);
    const file = nearestTo(
      main.file,
      best.map((each) => each.file),
    );
    return best.find((each) => each.file === file);
  }

  #hostsOf({ file }: Fragment): string[] {
    const name = path.basename(file);
    const whole = RegExp(`(?<![\\w.-])${name.replace(/\W/g, '\\$&')}`);
    return this.survey
      .mentioning(name)
      .filter((host) => whole.test(this.survey.sources.files.read(host) ?? ''));
  }
}

export const findGroups: Step = (survey) => {
  const { sources } = survey;
  const incomplete = survey.shaders.filter(
    (shader) => !shader.at && !isModule(survey, shader.file) && unknownIn(survey, shader).length > 0,
  );
  if (incomplete.length === 0) return undefined;
  const files = sources.included.shaderFiles.filter((file) => !isModule(survey, file));
  const joiner = new Joiner(
    survey,
    files.map((file) => readFragment(survey, file)),
  );
  const mains = incomplete.map(({ file }) => readFragment(survey, file));

  const groups: Fragment[][] = [];
  const joined = new Set<string>();
  // Those with entry points go first: they take in most of the others.
  for (const main of mains.sort((a, b) => Number(b.hasEntryPoint) - Number(a.hasEntryPoint))) {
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

/** A name is taken to be the host's only on evidence: any other stays an error. */
export const findExternalNames: Step = (survey) => {
  const { sources } = survey;
  const isSupplied = (name: string) => isSuppliedByHost(name, sources.hostReader);
  const hasEngine = ['createShaderModule', 'create_shader_module'].every(
    (call) => survey.mentioning(call).length === 0,
  );
  const shaders = survey.shaders.filter((shader) => shader.at || !isModule(survey, shader.file));
  const users = new Map<string, Set<string>>();
  for (const { name, error } of shaders.flatMap((shader) => unknownIn(survey, shader))) {
    users.set(name, (users.get(name) ?? new Set()).add(error.file));
  }

  const external = new Map<string, Set<string>>();
  for (const shader of shaders) {
    const unknown = unknownIn(survey, shader);
    const isAddedTo =
      survey.check(shader).holes.some(({ reason }) => reason.startsWith('the host may add')) ||
      unknown.some(({ name }) => isSupplied(name));
    const isOpen = sources.hostShaderOf(shader)?.mayBeJoined && (hasEngine || isAddedTo);
    for (const { name, error } of unknown) {
      // A slip is seldom made in two files, and mostly lies close to a name that is there.
      const isSlip = error.fixes.length > 0;
      if (!isSupplied(name) && (isSlip || !(isOpen || (users.get(name)?.size ?? 0) > 1))) continue;
      const glob = sources.nameOf(error.file).replace(/[()[\]{}*?!+@]/g, '\\$&');
      external.set(glob, (external.get(glob) ?? new Set()).add(name));
    }
  }
  if (external.size === 0) return undefined;
  const names = [...external.values()].flatMap((each) => [...each]);
  return {
    settings: {
      external: Object.fromEntries(Array.from(external, ([glob, each]) => [glob, [...each].sort()])),
    },
    findings: [
      `No shader declares ${listed(names)}, which the host seems to. Take out of "external" any that is a mistake.`,
    ],
  };
};
