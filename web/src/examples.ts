import clay from '../examples/clay.wgsl?raw';
import dunes from '../examples/dunes.wgsl?raw';
import habits from '../examples/habits.wgsl?raw';
import julia from '../examples/julia.wgsl?raw';
import life from '../examples/life.wgsl?raw';
import mesh from '../examples/mesh.wgsl?raw';
import mismatchDescriptor from '../examples/mismatch.json?raw';
import mismatch from '../examples/mismatch.wgsl?raw';
import padding from '../examples/padding.wgsl?raw';
import scan from '../examples/scan.wgsl?raw';
import sunflower from '../examples/sunflower.wgsl?raw';
import uniformity from '../examples/uniformity.wgsl?raw';
import { DEFAULT_STATE, type State, withLineFeeds } from './state/state.ts';

export interface Example {
  summary: string;
  state: State;
}

function example(name: string, summary: string, source: string, settings: Partial<State> = {}): Example {
  return { summary, state: { ...DEFAULT_STATE, ...settings, name, source: withLineFeeds(source) } };
}

export const FIRST_EXAMPLE = example(
  'Dunes',
  'A fragment shader with controls made from its uniforms',
  dunes,
);

export const BLANK = example(
  'Untitled',
  'A few lines to start from',
  `@group(0) @binding(0) var<uniform> time: f32;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  return vec4f(uv, 0.5 + 0.5 * sin(time), 1);
}
`,
);

export const EXAMPLES: Record<string, Example[]> = {
  Drawing: [
    FIRST_EXAMPLE,
    example('Julia set', 'The pointer as an input, and an override', julia),
    example('Clay', 'Ray marching with soft shadows', clay),
    example('Lit mesh', 'Vertex inputs, a camera and a texture', mesh),
    example('Sunflower', 'Instancing, constant evaluation and discard', sunflower, {
      vertices: 6,
      instances: 900,
    }),
  ],
  Computing: [
    example('Life', 'Two compute passes feed a fragment shader', life, { workgroups: [8, 8, 1] }),
    example('Running total', 'Workgroup memory and barriers, with the results as tables', scan),
    example('Padding', 'How the order of members changes the size of a struct', padding, {
      pane: 'reflection',
    }),
  ],
  'Wrong on purpose': [
    example('Habits from GLSL', 'Four mistakes, each with a one-click fix', habits),
    example('Uniformity', 'An error traced back to its cause', uniformity),
    example('Mismatched pipeline', 'A valid shader that its descriptor does not fit', mismatch, {
      pane: 'pipeline',
      descriptor: mismatchDescriptor,
    }),
  ],
};
