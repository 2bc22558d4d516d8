// The device that the Pipeline pane checks against: its feature level, features and limits.

import type { Options } from 'umber-wgsl';
import { own, type State } from '../state/state.ts';
import { h } from '../ui/dom.ts';
import { checkbox, note, section, select } from '../ui/widgets.ts';

/** The features that bear on shaders or pipelines, each with those that it brings. */
const FEATURES: Record<string, string[]> = {
  'shader-f16': [],
  subgroups: [],
  'subgroup-size-control': ['subgroups'],
  'clip-distances': [],
  'dual-source-blending': [],
  'primitive-index': [],
  'atomic-vec2u-min-max': [],
  'depth-clip-control': [],
  'depth32float-stencil8': [],
  'float32-blendable': [],
  'float32-filterable': [],
  'bgra8unorm-storage': [],
  'rg11b10ufloat-renderable': [],
  'texture-formats-tier1': ['rg11b10ufloat-renderable'],
  'texture-formats-tier2': ['texture-formats-tier1', 'rg11b10ufloat-renderable'],
};

/** The limits that bear on pipelines. The defaults are only shown: an empty box leaves the choice to the compiler. */
const LIMITS: Record<string, [core: number, compatibility?: number]> = {
  maxBindGroups: [4],
  maxBindGroupsPlusVertexBuffers: [24],
  maxBindingsPerBindGroup: [1000],
  maxImmediateSize: [64],
  maxDynamicUniformBuffersPerPipelineLayout: [8],
  maxDynamicStorageBuffersPerPipelineLayout: [4],
  maxSampledTexturesPerShaderStage: [16],
  maxSamplersPerShaderStage: [16],
  maxStorageBuffersPerShaderStage: [8],
  maxStorageBuffersInVertexStage: [8, 0],
  maxStorageBuffersInFragmentStage: [8, 4],
  maxStorageTexturesPerShaderStage: [4],
  maxStorageTexturesInVertexStage: [4, 0],
  maxStorageTexturesInFragmentStage: [4],
  maxUniformBuffersPerShaderStage: [12],
  maxVertexBuffers: [8],
  maxVertexAttributes: [16],
  maxVertexBufferArrayStride: [2048],
  maxInterStageShaderVariables: [16, 15],
  maxColorAttachments: [8, 4],
  maxColorAttachmentBytesPerSample: [32],
  maxComputeWorkgroupStorageSize: [16384],
  maxComputeInvocationsPerWorkgroup: [256, 128],
  maxComputeWorkgroupSizeX: [256, 128],
  maxComputeWorkgroupSizeY: [256, 128],
  maxComputeWorkgroupSizeZ: [64],
};

export const deviceOptions = ({ disabledFeatures, limits, compatibility }: State): Options => ({
  features: Object.keys(FEATURES).filter((name) => !disabledFeatures.includes(name)),
  featureLevel: compatibility ? 'compatibility' : 'core',
  limits,
});

type Update = (changes: Partial<State>) => void;

function featureBoxes(state: State, update: Update): HTMLElement {
  const boxes = new Map<string, HTMLInputElement>();
  const toggle = (name: string, checked: boolean): void => {
    for (const [other, box] of boxes) {
      const follows = checked ? FEATURES[name]?.includes(other) : FEATURES[other]?.includes(name);
      if (follows) box.checked = checked;
    }
    update({ disabledFeatures: [...boxes].filter(([, box]) => !box.checked).map(([feature]) => feature) });
  };
  const labels = Object.keys(FEATURES).map((name) => {
    const box = checkbox(name, !state.disabledFeatures.includes(name), (checked) => toggle(name, checked));
    boxes.set(name, box);
    return h('label', {}, box, name);
  });
  return h('div', { class: 'features' }, ...labels);
}

export function deviceSettings(state: State, update: Update): HTMLElement[] {
  const inputs = Object.keys(LIMITS).map((name) =>
    h('input', { type: 'number', name, min: 0, max: 2 ** 32 - 1, value: own(state.limits, name) }),
  );
  const showDefaults = (compatibility: boolean): void => {
    for (const input of inputs) input.placeholder = `${LIMITS[input.name]?.at(compatibility ? -1 : 0)}`;
  };
  const readLimits = (): void => {
    const given = inputs.filter((input) => input.value !== '' && input.validity.valid);
    update({ limits: Object.fromEntries(given.map((input) => [input.name, input.valueAsNumber])) });
  };
  const level = select(
    'Feature level',
    ['core', 'compatibility'],
    state.compatibility ? 'compatibility' : 'core',
    (value) => {
      showDefaults(value === 'compatibility');
      update({ compatibility: value === 'compatibility' });
    },
  );
  showDefaults(state.compatibility);
  const rows = inputs.map((input) => h('label', {}, h('span', { class: 'name' }, input.name), input));
  return [
    section('Features', [level], featureBoxes(state, update)),
    section(
      'Limits',
      [],
      note("An empty box has WebGPU's default."),
      h('div', { class: 'limits', oninput: readLimits }, ...rows),
    ),
  ];
}
