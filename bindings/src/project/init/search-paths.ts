// The steps that make includes and imports lead somewhere.
import path from 'node:path';
import { isQuoted } from '../dialects/imports.js';
import { type Source, withoutDirectives } from '../dialects/source.js';
import { nearestTo } from '../files.js';
import { isHostFile, isSuppliedByHost } from '../hosts/index.js';
import { HOLE } from '../mapped-text.js';
import { ModulePath } from '../module-path.js';
import { splitPath } from '../resolver.js';
import { didYouMean, listed } from '../wording.js';
import type { Step, Survey } from './survey.js';

/** The includes and quoted imports that lead nowhere, in any branch. */
function missingFiles({ texts, sources: { resolver } }: Survey): { from: string; written: string }[] {
  return texts.flatMap(({ directives, file: from, dialect }) =>
    directives.flatMap((directive) => {
      const quoted = directive.kind === 'import' ? (directive.imports[0]?.path[0]?.text ?? '') : '';
      const found =
        (directive.kind === 'include' && resolver.findInclude(from, directive.path)) ||
        (isQuoted(quoted) && resolver.findModule(new ModulePath(from, dialect, [quoted])));
      if (!found || 'file' in found || found.code !== 'missing-file') return [];
      return { from, written: directive.kind === 'include' ? directive.path : quoted.slice(1, -1) };
    }),
  );
}

/** The folder of the project from which `written` leads to a file, as the configuration spells it. */
function folderOf({ sources, root }: Survey, from: string, written: string): string | undefined {
  if (written === '' || written.startsWith('..')) return undefined;
  const ending = path.join(path.sep, path.extname(written) ? written : `${written}.wgsl`);
  const fitting = sources.listing.files.filter((each) => each.slice(root.length).endsWith(ending));
  const file = nearestTo(from, fitting);
  return file && (sources.nameOf(file.slice(0, -ending.length)) || '.');
}

/** A path may also start with a bundler's alias or a package's name, which stands for a folder. */
export const findIncludePaths: Step = (survey) => {
  const includePaths = new Set<string>();
  const packages = new Map<string, string>();
  for (const { from, written } of missingFiles(survey)) {
    const [first, rest] = splitPath(written);
    const folder = folderOf(survey, from, written);
    const aliased = folder || /^\.*$/.test(first) ? undefined : folderOf(survey, from, rest);
    if (folder) includePaths.add(folder);
    else if (aliased && !packages.has(first)) packages.set(first, aliased);
  }
  if (includePaths.size + packages.size === 0) return undefined;
  return {
    settings: { includePaths: [...includePaths], packages: Object.fromEntries(packages) },
    findings: [`Included files lie in ${listed([...includePaths, ...packages.values()])}.`],
  };
};

/** The paths that a text imports or spells out, each from its package on. */
function pathsIn(source: Source): string[][] {
  const imports = source.directives.flatMap((each) => (each.kind === 'import' ? each.imports : []));
  const imported = imports.map((each) => each.path.map(({ text }) => text));
  const included = source.directives.flatMap((each) => (each.kind === 'include' ? each.path : []));
  const inline = withoutDirectives(source).match(/(?<![\w:"])\w+(?:::\w+){1,100}/g) ?? [];
  const isAliased = (each: string) => imports.some(({ alias }) => each.startsWith(`${alias}::`));
  const spelled = [
    ...included.filter((each) => each.includes('::')),
    ...inline.filter((each) => !isAliased(each)),
  ];
  return [...imported, ...spelled.map((each) => each.split('::'))].filter(
    (names) => !isQuoted(names[0] ?? '') && !names.includes(HOLE),
  );
}

/** The packages and modules that shaders import, and the project does not hold. */
function missingModules(survey: Survey): string[] {
  const { resolver } = survey.sources;
  const madeByHost: string[] = [];
  const packages = new Map<string, { found: Set<string>; missing: Set<string> }>();
  for (const source of survey.texts.filter(({ dialect }) => dialect !== 'plain')) {
    for (const names of pathsIn(source)) {
      const first = names[0] as string;
      const modules = packages.get(first) ?? { found: new Set(), missing: new Set() };
      if (first !== 'package' && first !== 'super') packages.set(first, modules);
      const readings = [names.slice(0, -1), names].filter((each) => each.length > 0);
      const isFound =
        readings
          .map((each) => resolver.findModule(new ModulePath(source.file, source.dialect, each)))
          .some((each) => 'file' in each || !each.code) ||
        resolver.isNamespace(new ModulePath(source.file, source.dialect, names));
      const named = isFound
        ? undefined
        : readings.map((each) => each.join('::')).find((each) => isNamedByHost(survey, each));
      if (named) madeByHost.push(named);
      else (isFound ? modules.found : modules.missing).add(names.slice(0, 2).join('::'));
    }
  }

  const own = [...packages].flatMap(([name, { found }]) => (found.size > 0 ? name : []));
  const elsewhere = [...packages].filter(([name, { found, missing }]) => {
    if (found.size > 0) return missing.size > found.size + 1;
    // A slip in the name of the project's own package is no other package.
    return missing.size > (didYouMean(name, own) ? 1 : 0);
  });
  return [...madeByHost, ...elsewhere.map(([name]) => name)];
}

function isNamedByHost(survey: Survey, module: string): boolean {
  const spellings = [`define_import_path ${module}`, ...(module.includes('::') ? [`"${module}"`] : [])];
  return spellings.some((each) => survey.mentioning(each).length > 0);
}

/** The includes that lead into an npm package which is not installed, or to a text that the host registers. */
function missingIncludes(survey: Survey): string[] {
  const { listing, files, hostReader } = survey.sources;
  const manifests = listing.files.filter((file) => path.basename(file) === 'package.json');
  return missingFiles(survey).flatMap(({ from, written }) => {
    const [first, rest] = splitPath(written);
    const isElsewhere = rest
      ? manifests.some((file) =>
          [`"${first}":`, `"${first}/`].some(
            (each) => /^[@\w]/.test(first) && files.read(file)?.includes(each),
          ),
        )
      : isSuppliedByHost(first, hostReader) || (isHostFile(from) && !path.extname(first));
    return isElsewhere ? first : [];
  });
}

export const findPackages: Step = (survey) => {
  // A path such as `::a` names no package.
  const names = [...missingModules(survey), ...missingIncludes(survey)].filter((name) => name !== '').sort();
  if (names.length === 0) return undefined;
  const advice = 'What comes from there goes unchecked until "packages" gives a folder.';
  return {
    settings: {
      packages: { ...Object.fromEntries(names.map((name) => [name, null])), ...survey.draft.packages },
    },
    findings: [`Shaders import ${listed(names)}, which the project does not hold. ${advice}`],
  };
};

/** A declaration that clashes with itself was included twice, which the project's own tool must skip. */
export const findIncludeOnce: Step = (survey) => {
  const isTwice = survey
    .errorsIn()
    .some(
      ({ code, file, offset, notes: [first] }) =>
        code === 'redeclaration' && first?.file === file && first.offset === offset,
    );
  if (!isTwice) return undefined;
  return {
    settings: { includeOnce: true },
    findings: ['Some shaders include a file twice, so each is taken in only once.'],
  };
};
