// What engines add to a shader, or take out of it, before the device sees it.
import type { Piece } from '../pieces.js';
import { isDirectiveOfHost } from './detect.js';
import { cut, flatten } from './text.js';
import type { HostReader, HostShader } from './types.js';

const AUTOMATIC_SLOT = /(?<=@(?:location|binding|group)\()auto(?=\))/;
/** Babylon.js and PlayCanvas declare inputs as GLSL did, and number the bindings themselves. */
const GLSL_STYLE = /^[ \t]*(?:flat )?(?:attribute|varying|uniform) +\w+ *:[^;\n]*;/m;
const GENERATED_TYPE = /\b(?:FragmentInputs|FragmentOutputs|VertexInputs)\b/;
const UNBOUND_RESOURCE = /^[ \t]*var(?:<(?:uniform|storage)[^>\n]*>| +\w+ *: *(?:texture_|sampler))[^;\n]*;/m;

const EXTENSIONS = {
  f16: /\bf16\b|\bvec[234]h\b/,
  subgroups: /\bsubgroup(?:[A-Z]\w+\(|_size|_invocation_id)/,
};

/** Only for a shader that is not seen to reach the device as it is. */
export function allowForEngine(shader: HostShader, reader: HostReader): HostShader {
  if (!shader.mayBeJoined) return shader;
  const variants = shader.variants.map((pieces) => {
    const text = flatten(pieces);
    return [...hostDirectives(shader, text, reader), ...withEngineHoles(pieces, text)];
  });
  return { ...shader, variants };
}

/** The `enable` directives that the shader needs and lacks, where the host has a string of just that. */
function hostDirectives({ at }: HostShader, text: string, reader: HostReader): Piece[] {
  return Object.entries(EXTENSIONS).flatMap(([name, use]): Piece[] => {
    const directive = `enable ${name}`;
    const isLacking = use.test(text) && !RegExp(String.raw`\benable [\w, ]*\b${name}\b`).test(text);
    if (!isLacking || !isDirectiveOfHost(directive, reader)) return [];
    return [{ kind: 'computed', text: `${directive};\n`, from: { ...at, length: 0 } }];
  });
}

function withEngineHoles(pieces: Piece[], text: string): Piece[] {
  const lacksTypes = GENERATED_TYPE.test(text) && !/\bstruct (?:Fragment|Vertex)/.test(text);
  const patterns = [
    AUTOMATIC_SLOT,
    ...(lacksTypes || GLSL_STYLE.test(text) ? [GLSL_STYLE, UNBOUND_RESOURCE] : []),
  ];
  const matches = text.matchAll(RegExp(patterns.map(({ source }) => source).join('|'), 'gm'));
  const bounds = Array.from(matches).flatMap(({ 0: match, index }) => [index, index + match.length]);
  return cut(pieces, bounds).flatMap((stretch, i): Piece[] => {
    const from = i % 2 === 1 && stretch[0]?.from;
    return from ? [{ kind: 'hole', from, reason: 'an engine rewrites it' }] : stretch;
  });
}
