// The device that the Pipeline pane checks against: its feature level, features and limits.

import { FEATURES, LIMITS } from 'virtual:device-tables';
import type { Options } from 'umber-wgsl';
import { own, type State } from '../../state/state.ts';
import { h } from '../../ui/dom.ts';
import {
  type Bounds,
  boundsText,
  checkbox,
  explainNumbers,
  note,
  section,
  select,
} from '../../ui/widgets.ts';

/** The feature level has its own control. */
const FEATURE_NAMES = Object.keys(FEATURES).filter((name) => name !== 'core-features-and-limits');

const LIMIT_BOUNDS: Bounds = { min: 0, max: 2 ** 32 - 1, step: 1 };

/** Why no device has these limits, if none can. */
export function limitProblem({ limits }: State): string | undefined {
  const isValid = (value: number): boolean =>
    Number.isInteger(value) && value >= LIMIT_BOUNDS.min && value <= LIMIT_BOUNDS.max;
  const name = Object.keys(LIMITS).find((each) => !isValid(own(limits, each) ?? 0));
  return name && `${name} must be ${boundsText(LIMIT_BOUNDS)}.`;
}

export const deviceOptions = ({ disabledFeatures, limits, compatibility }: State): Options => ({
  features: FEATURE_NAMES.filter((name) => !disabledFeatures.includes(name)),
  featureLevel: compatibility ? 'compatibility' : 'core',
  limits: Object.fromEntries(Object.entries(limits).filter(([name]) => Object.hasOwn(LIMITS, name))),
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
    h('input', { type: 'number', name, 'aria-label': name, ...LIMIT_BOUNDS, value: own(state.limits, name) }),
  );
  const showDefaults = (compatibility: boolean): void => {
    for (const input of inputs)
      input.placeholder = `${LIMITS[input.name]?.[compatibility ? 'compatibility' : 'core']}`;
  };
  const readLimits = (): void => {
    const given = inputs.filter((input) => input.value !== '');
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
  const rows = inputs.map((input) =>
    explainNumbers(h('div', {}, h('label', {}, h('span', { class: 'name' }, input.name), input))),
  );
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
