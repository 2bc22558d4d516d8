// The device that the Pipeline pane checks against: its feature level, features and limits.

import { FEATURES, LIMITS } from 'virtual:device-tables';
import type { Options } from 'umber-wgsl';
import { own, type State } from '../../state/state.ts';
import { h } from '../../ui/dom.ts';
import { checkbox, note, section, select } from '../../ui/widgets.ts';

/** The feature level has its own control. */
const FEATURE_NAMES = Object.keys(FEATURES).filter((name) => name !== 'core-features-and-limits');

export const deviceOptions = ({ disabledFeatures, limits, compatibility }: State): Options => ({
  features: FEATURE_NAMES.filter((name) => !disabledFeatures.includes(name)),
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
  const labels = FEATURE_NAMES.map((name) => {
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
    for (const input of inputs)
      input.placeholder = `${LIMITS[input.name]?.[compatibility ? 'compatibility' : 'core']}`;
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
