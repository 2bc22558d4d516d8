// The step that finds the files of loose statements, which the host puts into a function.
import { withoutDirectives } from '../dialects/source.js';
import { listed } from '../wording.js';
import type { Step, Survey } from './survey.js';

const MODULE_SCOPE =
  /\b(?:fn|struct|alias|override|enable)\s|@\s*(?:group|binding)\b|\bvar\s*<(?!\s*function)/;
/** Any statement but a declaration, at the start of the text or after another. */
const ACTION =
  /(?:^|[;{}])\s*(?:(?:if|for|while|loop|switch|return|discard)\b|\*?\w+(?:\s*(?:[.[(]|[-+*/|&]?=|\+\+|--)))/;

const UNPARSED = ['expected-token', 'unexpected-token', 'foreign-syntax'];

/** Constants in the outdated form `let a = 1;` look like statements, but lack no names. */
function holdsStatements(survey: Survey, file: string): boolean {
  const code = withoutDirectives(survey.sources.of(file));
  if (MODULE_SCOPE.test(code)) return false;
  const lacksNames = () =>
    survey.shadersOf([file]).some((shader) => survey.unknownNamesIn(shader).length > 0);
  return ACTION.test(code) || (/\blet\s/.test(code) && lacksNames());
}

export const findStatements: Step = (survey) => {
  const candidates = survey.shaders.filter(
    (shader) =>
      !shader.at &&
      !survey.isModule(shader.file) &&
      survey.errorsIn([shader]).length > 0 &&
      holdsStatements(survey, shader.file),
  );
  // Text in another language has statements too, but does not parse as WGSL's.
  const trial = survey.trying({ statements: candidates.map(({ file }) => survey.globOf(file)) });
  const files = candidates
    .filter((shader) => trial.errorsIn([shader]).every(({ code }) => !UNPARSED.includes(code)))
    .map(({ file }) => file);
  if (files.length === 0) return undefined;
  const names = listed(files.map((file) => survey.sources.nameOf(file)));
  return {
    settings: { statements: files.map((file) => survey.globOf(file)) },
    findings: [`The host puts the statements of ${names} into a function, so their names go unchecked.`],
  };
};
