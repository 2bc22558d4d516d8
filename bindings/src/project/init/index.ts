// What `umber init` works out from a folder. Each step sees the project as the steps before it left it.
import { SCHEMA } from '../configuration/schema.js';
import type { Analysis } from '../types.js';
import { counted, listed } from '../wording.js';
import { findExternalNames } from './external-names.js';
import { findGroups } from './groups.js';
import { findIncludeOnce, findIncludePaths, findPackages } from './search-paths.js';
import { findStatements } from './statements.js';
import { type Draft, Survey } from './survey.js';
import { findDialects, findPlaceholders, findWgpu } from './syntax.js';

export interface Inference {
  /** For `umber.config.json`. */
  text: string;
  /** What was found, for the user: a sentence or two each. */
  findings: string[];
  shaderCount: number;
}

const STEPS = {
  placeholders: findPlaceholders,
  dialects: findDialects,
  'include paths': findIncludePaths,
  packages: findPackages,
  "wgpu's extensions": findWgpu,
  'loose statements': findStatements,
  groups: findGroups,
  'repeated includes': findIncludeOnce,
  'external names': findExternalNames,
};

/** Gives the names of the steps back, each as its turn comes, and so can show progress. */
type Follow = <Name extends string>(steps: Name[]) => Iterable<Name>;

const SCHEMA_PATH = './node_modules/umber-wgsl/dist/schema.json';
const WIDTH = 100;

/** Writes nothing, and takes no notice of a configuration that is there. */
export function inferConfiguration(
  folder: string,
  validate: Analysis,
  follow: Follow = (steps) => steps,
): Inference {
  let survey = new Survey(folder, {}, validate);
  const findings: string[] = [];
  for (const step of follow(Object.keys(STEPS) as (keyof typeof STEPS)[])) {
    const discovery = STEPS[step](survey);
    if (!discovery) continue;
    findings.push(...discovery.findings);
    survey = survey.with(discovery.settings);
  }
  return {
    text: `${toJson({ $schema: SCHEMA_PATH, ...inSchemaOrder(survey.draft) })}\n`,
    findings: [describeShaders(survey), ...findings, ...advise(survey)],
    shaderCount: survey.shaders.length,
  };
}

function describeShaders({ shaders, sources }: Survey): string {
  const embedded = shaders.filter(({ at }) => at);
  const places = [
    [sources.included.shaderFiles.length, 'shader file'],
    [new Set(embedded.map(({ file }) => file)).size, 'source file'],
  ] as const;
  const where = places.flatMap(([count, noun]) => (count > 0 ? counted(count, noun) : [])).join(' and ');
  return shaders.length === 0
    ? 'Found no shaders.'
    : `Found ${counted(shaders.length, 'shader')} in ${where}.`;
}

function advise(survey: Survey): string[] {
  const reasons = survey.shaders.flatMap((shader) => survey.check(shader).holes.map(({ reason }) => reason));
  const conditions = reasons.flatMap((reason) => /^the host decides '(\w+)/.exec(reason)?.[1] ?? []);
  const device = 'To check entry points against the limits of a device too, add "device": {}.';
  if (conditions.length === 0) return [device];
  return [
    `The host sets the conditions ${listed(conditions)}. Only what is wrong however they are set is reported; list "variants" to check those in full.`,
    device,
  ];
}

function inSchemaOrder(draft: Draft): Draft {
  const keys = Object.keys(SCHEMA.properties ?? {});
  const settings = Object.entries(draft).filter(
    ([, value]) => value === true || Object.keys(value ?? {}).length > 0,
  );
  return Object.fromEntries(settings.sort(([a], [b]) => keys.indexOf(a) - keys.indexOf(b)));
}

/** As `JSON.stringify` indents, but with each short list on one line. */
function toJson(value: object): string {
  return JSON.stringify(value, undefined, 2).replace(/^.*\[\n(?:\s*".*",?\n)+\s*\]/gm, (list) => {
    const line = list.replace(/,\n\s*/g, ', ').replace(/\n\s*/g, '');
    return line.length < WIDTH ? line : list;
  });
}
