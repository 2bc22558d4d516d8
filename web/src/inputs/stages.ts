// Which entry points the preview runs, and the stand-ins for those that a shader leaves out.

import type { EntryPoint, Reflection, UsedBinding } from 'umber-wgsl';
import type { State } from '../state/state.ts';

export interface Stages {
  vertex: EntryPoint | undefined;
  fragment: EntryPoint | undefined;
  computes: EntryPoint[];
}

export const entryPointsOf = ({ entryPoints }: Reflection, stage: EntryPoint['stage']): EntryPoint[] =>
  entryPoints.filter((entryPoint) => entryPoint.stage === stage);

export function chooseStages(reflection: Reflection, state: State): Stages {
  const choose = (stage: 'vertex' | 'fragment'): EntryPoint | undefined => {
    const candidates = entryPointsOf(reflection, stage);
    return candidates.find(({ name }) => name === state[stage]) ?? candidates[0];
  };
  return {
    vertex: choose('vertex'),
    fragment: choose('fragment'),
    computes: entryPointsOf(reflection, 'compute'),
  };
}

export const slotOf = ({ group, binding }: UsedBinding): string => `${group}:${binding}`;

/** What is shown of a shader that only computes: its first 2D storage texture of floats. */
export const shownTexture = ({ entryPoints }: Reflection): UsedBinding | undefined =>
  entryPoints
    .flatMap(({ bindings }) => bindings)
    .find(
      ({ layout: { storageTexture } }) =>
        storageTexture?.viewDimension === '2d' && !storageTexture.format.endsWith('int'),
    );

export const draws = ({ entryPoints }: Reflection): boolean =>
  entryPoints.some(({ stage }) => stage !== 'compute');

export const hasPicture = (reflection: Reflection): boolean =>
  draws(reflection) || !!shownTexture(reflection);

const componentCount = (type: string): number => Number(type.match(/^vec(\d)/)?.[1] ?? 1);

/** One triangle over the whole picture. Each input of `fragment` gets (u, v, 0, 1), from the top left. */
export function fullScreenVertexStage(fragment?: EntryPoint): string {
  const inputs = fragment?.inputs.filter(({ location }) => location !== undefined) ?? [];
  const members = inputs.map(({ location, type, interpolation }) => {
    const isUsual =
      !interpolation || (interpolation.type === 'perspective' && interpolation.sampling === 'center');
    const attribute = isUsual ? '' : ` @interpolate(${interpolation.type}, ${interpolation.sampling})`;
    return `  @location(${location})${attribute} at${location}: ${type},\n`;
  });
  const values = inputs.map(({ type }) => `, ${type}(uv.${'xyzw'.slice(0, componentCount(type))})`);
  return `struct FullScreenCorner {
  @builtin(position) clip: vec4f,
${members.join('')}}

@vertex
fn fullScreen(@builtin(vertex_index) index: u32) -> FullScreenCorner {
  let uv = vec4f(f32(index & 2), f32(index & 1) * 2, 0, 1);
  return FullScreenCorner(vec4f(uv.x * 2 - 1, 1 - uv.y * 2, 0, 1)${values.join('')});
}
`;
}

/** That stage as a module of its own. */
export function fullScreenVertexShader(fragment?: EntryPoint): string {
  const stage = fullScreenVertexStage(fragment);
  return stage.includes('f16') ? `enable f16;\n${stage}` : stage;
}

/** For a shader with only a vertex stage: nearer is lighter. */
export const PLAIN_FRAGMENT_SHADER = `
  @fragment fn plain(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    return vec4f(vec3f(0.9, 0.55, 0.3) * saturate(0.3 + 70 * (0.98 - pixel.z)), 1);
  }`;

/** Shows a storage texture that compute stages wrote. The canvas takes its size. */
export const TEXTURE_VIEWER_SHADER = `
  @group(0) @binding(0) var image: texture_2d<f32>;
  @fragment fn view(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    return vec4f(textureLoad(image, vec2u(pixel.xy), 0).rgb, 1);
  }`;
