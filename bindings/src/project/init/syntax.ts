// The steps that find what the shaders are written in: placeholders, dialects, and wgpu's extensions.
import path from 'node:path';
import { DIALECTS, type Dialect } from '../configuration/types.js';
import { placeholderPattern } from '../dialects/placeholders.js';
import { type Source, withoutDirectives } from '../dialects/source.js';
import { isWgpuExtension } from '../dialects/wgpu.js';
import { append } from '../lists.js';
import { HOLE } from '../mapped-text.js';
import { counted, listed } from '../wording.js';
import { findPackages } from './search-paths.js';
import type { Step } from './survey.js';

/** A form comes before any that is a part of it. */
const FORMS = [
  ...['##NAME##', '{{NAME}}', '{%NAME%}', '$\u007bNAME}', '{NAME}'],
  ...['%%NAME%%', '%NAME%', '$$NAME$$', '$NAME$', '$NAME', '@NAME@', '__NAME__'],
];

const DESCRIPTIONS: Record<string, string> = {
  preprocessor: "a preprocessor's directives",
  naga_oil: "naga_oil's directives",
  wesl: 'WESL',
};

/** Some forms can be WGSL too, as in `a%b%c`. So a form counts only where the text has an error. */
export const findPlaceholders: Step = (survey) => {
  const examples = new Map<string, string>();
  for (const { code: whole, mapped } of survey.texts) {
    let code = whole;
    for (const form of FORMS) {
      code = code.replace(placeholderPattern(form), (found: string, _: string, offset: number) => {
        const { file } = mapped.toFile({ offset, length: 1 });
        const isPlainly = !/^%\w+%$/.test(found) || /^%[A-Z_\d]{2,}%$/.test(found);
        if (isPlainly && !examples.has(form) && survey.errorsIn(survey.shadersOf([file])).length > 0) {
          examples.set(form, `${found.replace(/\s+/g, ' ')} in ${survey.sources.nameOf(file)}`);
        }
        return ' '.repeat(found.length);
      });
    }
  }
  if (examples.size === 0) return undefined;
  return {
    settings: { placeholders: FORMS.filter((form) => examples.has(form)) },
    findings: [...examples.values()].map((example) => `The host fills in placeholders such as ${example}.`),
  };
};

function showsDialect({ dialect, directives, fault, file, code }: Source): boolean {
  const hasDirective = fault !== undefined || directives.some(({ offset }) => code[offset] !== HOLE);
  return dialect === 'preprocessor'
    ? hasDirective
    : dialect === 'naga_oil' || hasDirective || file.endsWith('.wesl');
}

/** naga_oil has conditions too, so these alone do not show another preprocessor. */
function needsPreprocessor({ directives }: Source): boolean {
  return directives.some(
    (each) => each.kind === 'include' || (each.kind === 'define' && each.macro.body !== ''),
  );
}

/** Whether most of what these texts import is never named in them, as with modules that come in whole. */
function leavesImportsUnnamed(texts: Source[]): boolean {
  const isNamed = texts.flatMap((text) => {
    const words = new Set(withoutDirectives(text).match(/\w+/g));
    const imports = text.directives.flatMap((each) => (each.kind === 'import' ? each.imports : []));
    return imports.map(({ alias }) => words.has(alias));
  });
  return 2 * isNamed.filter(Boolean).length < isNamed.length;
}

export const findDialects: Step = (survey) => {
  const users = new Map<string, Source[]>();
  for (const text of survey.texts.filter(showsDialect)) append(users, text.dialect, text);
  const [plain = [], oily = []] = [users.get('preprocessor'), users.get('naga_oil')];
  const merge = (kept: Dialect, dropped: Dialect) => {
    users.set(kept, [...plain, ...oily]);
    users.delete(dropped);
  };
  const dialects = () => DIALECTS.filter((dialect) => users.has(dialect));

  if (leavesImportsUnnamed(oily)) {
    // Before naga_oil, Bevy's `#import a::b` took in the whole text of a module.
    const packages = findPackages(survey)?.settings;
    const countWith = (each: Dialect[]) => {
      const trial = survey.trying({ ...packages, dialects: each });
      return trial.errorsIn(trial.shadersOf(oily.map(({ file }) => file))).length;
    };
    const others = dialects().filter((dialect) => dialect === 'wesl');
    if (countWith([...others, 'preprocessor']) < countWith(dialects())) merge('preprocessor', 'naga_oil');
  }
  if (users.has('naga_oil') && !plain.some(needsPreprocessor)) merge('naga_oil', 'preprocessor');
  if (users.size === 0) return undefined;
  return {
    settings: { dialects: dialects() },
    findings: Array.from(users, ([dialect, texts]) => {
      const count = new Set(texts.map(({ file }) => file)).size;
      return `${counted(count, 'file')} ${count === 1 ? 'uses' : 'use'} ${DESCRIPTIONS[dialect]}.`;
    }),
  };
};

/** In a project that is only for browsers, what only wgpu accepts is a mistake. */
export const findWgpu: Step = (survey) => {
  const { listing, configuration } = survey.sources;
  const hasRust = listing.files.some((file) => file.endsWith('.rs') || path.basename(file) === 'Cargo.toml');
  if (!hasRust && survey.mentioning('createShaderModule').length > 0) return undefined;
  const words = survey
    .errorsIn()
    .flatMap((error) => (isWgpuExtension(error, survey.textAt(error)) ? survey.textAt(error) : []));
  if (words.length === 0) return undefined;
  return {
    settings: { dialects: [...configuration.dialects, 'wgpu'] },
    findings: [
      `Shaders use what only wgpu has, which goes unchecked and which browsers refuse: ${listed(words)}.`,
    ],
  };
};
