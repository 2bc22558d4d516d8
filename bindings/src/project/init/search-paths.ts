// The steps that make includes and imports lead somewhere.
import path from 'node:path';
import { isQuoted } from '../dialects/imports.js';
import { withoutDirectives } from '../dialects/source.js';
import { isSuppliedByHost } from '../hosts/index.js';
import { nearestTo, packageOfPath } from '../resolver.js';
import { didYouMean, listed } from '../wording.js';
import type { Step, Survey } from './survey.js';

/** The includes and quoted imports that lead nowhere, in any branch. */
function missingFiles({ texts, sources: { resolver } }: Survey): { from: string; written: string }[] {
  return texts.flatMap(({ directives, file: from, dialect }) =>
    directives.flatMap((directive) => {
      const quoted = directive.kind === 'import' ? (directive.imports[0]?.path[0]?.text ?? '') : '';
      const found =
        (directive.kind === 'include' && resolver.findInclude(from, directive.path)) ||
        (isQuoted(quoted) && resolver.findModule(from, dialect, [quoted]));
      if (!found || 'file' in found || found.code !== 'missing-file') return [];
      return { from, written: directive.kind === 'include' ? directive.path : quoted.slice(1, -1) };
    }),
  );
}

export const findIncludePaths: Step = (survey) => {
  const { listing } = survey.sources;
  const folders = new Set<string>();
  for (const { from, written } of missingFiles(survey)) {
    const name = path.extname(written) ? written : `${written}.wgsl`;
    const ending = path.join(path.sep, name);
    const file = nearestTo(
      from,
      listing.files.filter((each) => each.endsWith(ending)),
    );
    if (file && !written.startsWith('..'))
      folders.add(survey.sources.nameOf(file.slice(0, -ending.length)) || '.');
  }
  if (folders.size === 0) return undefined;
  return {
    settings: { includePaths: [...folders] },
    findings: [`Included files lie in ${listed([...folders])}.`],
  };
};

/** The packages that shaders import from, and the project does not hold. */
export function findHostPackages(survey: Survey): Record<string, null> {
  const { resolver, hostReader, files, listing } = survey.sources;
  const modules = new Map<string, { found: Set<string>; missing: Set<string> }>();
  for (const { file, dialect, code, directives } of survey.texts) {
    const imports = directives.flatMap((each) => (each.kind === 'import' ? each.imports : []));
    const aliases = new Set(
      imports.flatMap(({ path: segments, alias }) =>
        segments.length > 1 || segments[0]?.text !== alias ? alias : [],
      ),
    );
    const inline = Array.from(
      withoutDirectives({ code, directives }).matchAll(/(?<![\w:"])\w+(?:::\w+)+/g),
      ([each]) => each.split('::'),
    );
    const included = directives.flatMap((each) =>
      each.kind === 'include' && each.path.includes('::') ? [each.path.split('::')] : [],
    );
    const paths = [
      ...imports.map((each) => each.path.map(({ text }) => text)),
      ...included,
      ...inline.filter(([first]) => !aliases.has(first as string)),
    ];
    for (const names of paths) {
      const [first = ''] = names;
      if (first === 'package' || first === 'super' || isQuoted(first)) continue;
      const known = modules.get(first) ?? { found: new Set(), missing: new Set() };
      modules.set(first, known);
      const results = [names, names.slice(0, -1)].map((each) => resolver.findModule(file, dialect, each));
      const isFound =
        results.some((each) => 'file' in each || !each.code) || resolver.isNamespace(file, dialect, names);
      (isFound ? known.found : known.missing).add(names.slice(0, 2).join('::'));
    }
  }

  const own = [...modules].flatMap(([name, { found }]) => (found.size > 0 ? name : []));
  const names = [...modules].flatMap(([name, { found, missing }]) => {
    const isMadeByHost = [...missing].some(
      (each) => survey.mentioning(`define_import_path ${each}`).length > 0,
    );
    // A slip in the name of the project's own package is no other package.
    const isElsewhere =
      found.size === 0 ? missing.size > 1 || !didYouMean(name, own) : missing.size > found.size + 1;
    return isMadeByHost || isElsewhere ? name : [];
  });

  const manifests = listing.files.filter((file) => path.basename(file) === 'package.json');
  for (const { written } of missingFiles(survey)) {
    const name = packageOfPath(written);
    const isDependency = manifests.some((file) => files.read(file)?.includes(`"${name}":`));
    if (written.includes('/') ? isDependency : !path.extname(written) && isSuppliedByHost(name, hostReader))
      names.push(name);
  }
  return Object.fromEntries(names.sort().map((name) => [name, null]));
}

export const findPackages: Step = (survey) => {
  const packages = findHostPackages(survey);
  const names = Object.keys(packages);
  if (names.length === 0) return undefined;
  const advice = 'What comes from there goes unchecked until "packages" gives a folder.';
  return {
    settings: { packages },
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
