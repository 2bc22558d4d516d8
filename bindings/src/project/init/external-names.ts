// The step that finds the names which the host declares. It takes evidence: any other name stays an error.
import { MAY_BE_ADDED } from '../check/pass.js';
import { isDirectiveOfHost, isSuppliedByHost } from '../hosts/index.js';
import type { FileDiagnostic, Shader } from '../types.js';
import { listed } from '../wording.js';
import type { Step, Survey } from './survey.js';

/** One with very many escapes is cut short, to spare the engine's stack. */
const STRING = /"[^"\\]*(?:\\[\s\S][^"\\]*){0,100000}["\\]|`[^`]*`|'[^'\n]*'/g;

/** Whether a host file that loads this shader file declares the name in a string, or has it as a string or a pattern. */
function isInLoader(survey: Survey, file: string, name: string): boolean {
  const declares = RegExp(
    String.raw`(?:\b(?:const|override|alias|var|fn|struct|define)|>)\s+${name}\b|^.${name}.$`,
  );
  return survey.mentionsOf(file).some((host) => {
    const text = survey.sources.files.read(host.file) ?? '';
    return text.includes(`/${name}/`) || text.match(STRING)?.some((each) => declares.test(each));
  });
}

/** The directives, such as `enable f16`, that a shader lacks and a host file has apart from any shader. */
function directivesFromHost(survey: Survey, shader: Shader): string[] {
  const lacking = survey
    .errorsIn([shader])
    .flatMap(({ code, message }) =>
      code === 'extension-not-enabled' ? (/enable \w+/.exec(message) ?? []) : [],
    );
  return lacking.filter((directive) => isDirectiveOfHost(directive, survey.sources.hostReader));
}

/** Whether something that cannot be followed adds to an embedded shader, such as an engine from npm. */
function isAddedTo(survey: Survey, shader: Shader): boolean {
  if (!survey.sources.hostShaderOf(shader)?.mayBeJoined) return false;
  const isLeftToEngine = ['createShaderModule', 'create_shader_module'].every(
    (call) => survey.mentioning(call).length === 0,
  );
  return isLeftToEngine || survey.check(shader).holes.some(({ reason }) => reason.startsWith(MAY_BE_ADDED));
}

/** The core has a near name to offer, or knows the word from another language. */
const looksLikeSlip = ({ fixes, message }: FileDiagnostic) =>
  fixes.length > 0 || !/^unknown [\w ]+ '\w+'$/.test(message);

export const findExternalNames: Step = (survey) => {
  const { sources, shaders } = survey;
  const users = new Map<string, Set<string>>();
  for (const { name, error } of shaders.flatMap((shader) => survey.unknownNamesIn(shader))) {
    users.set(name, (users.get(name) ?? new Set()).add(error.file));
  }

  const isExternal = (shader: Shader, name: string, error: FileDiagnostic): boolean => {
    if (!shader.at && isInLoader(survey, error.file, name)) return true;
    const isSupplied = isSuppliedByHost(name, sources.hostReader);
    // A module can import what it needs. What a host puts into one stands out by its capitals.
    if (!shader.at && survey.isModule(shader.file)) return isSupplied && /^[A-Z]/.test(name);
    // One slip is seldom made in two files.
    return (
      isSupplied || (!looksLikeSlip(error) && (isAddedTo(survey, shader) || (users.get(name)?.size ?? 0) > 1))
    );
  };
  const external = new Map<string, Set<string>>();
  const add = (file: string, name: string) => {
    const glob = survey.globOf(file);
    external.set(glob, (external.get(glob) ?? new Set()).add(name));
  };
  for (const shader of shaders) {
    for (const directive of directivesFromHost(survey, shader)) add(shader.file, directive);
    for (const { name, error } of survey.unknownNamesIn(shader)) {
      if (isExternal(shader, name, error)) add(error.file, name);
    }
  }

  if (external.size === 0) return undefined;
  const names = listed([...external.values()].flatMap((each) => [...each]));
  return {
    settings: {
      external: Object.fromEntries(Array.from(external, ([glob, each]) => [glob, [...each].sort()])),
    },
    findings: [`The host seems to supply ${names}. If one is a mistake, take it out of "external".`],
  };
};
