// What a link or a draft holds. Both are read by later releases, so a field may be added, with a
// default, but never renamed or given another meaning without a new format version.

/** 'spirv' is the output pane, whatever its target. */
export const PANES = ['preview', 'spirv', 'reflection', 'pipeline'] as const;
export const MESHES = ['torus', 'sphere', 'cube', 'plane'] as const;
export const FILLS = ['zeros', 'indices', 'random'] as const;
export const TARGETS = ['spirv', 'glsl', 'hlsl', 'msl', 'minified'] as const;

export type Target = (typeof TARGETS)[number];
export type PaneName = (typeof PANES)[number];
export type MeshName = (typeof MESHES)[number];
export type Fill = (typeof FILLS)[number];

export interface State {
  name: string;
  source: string;
  pane: PaneName;

  /** By path, such as `scene.haze`. */
  uniforms: Record<string, number[]>;
  overrides: Record<string, number>;
  /** The entry points that the preview draws with; `null` for the first of each stage. */
  vertex: string | null;
  fragment: string | null;
  mesh: MeshName;
  vertices: number;
  instances: number;
  /** `null`, for all axes or for one, is enough to cover the data. */
  workgroups: (number | null)[] | null;
  /** The length of runtime-sized arrays. */
  elements: number;
  /** The first contents of each storage buffer, by name. */
  fills: Record<string, Fill>;
  /** Whether to draw on WebGL 2 even where there is WebGPU. */
  webgl: boolean;

  target: Target;
  /** What the output pane compiles; `null` for every entry point, or the first where a target takes one. */
  entryPoint: string | null;

  /** JSON text; `null` for the one made from the shader. */
  descriptor: string | null;
  disabledFeatures: string[];
  limits: Record<string, number>;
  compatibility: boolean;
}

export const DEFAULT_STATE: State = {
  name: 'Untitled',
  source: '',
  pane: 'preview',
  uniforms: {},
  overrides: {},
  vertex: null,
  fragment: null,
  mesh: 'torus',
  vertices: 3,
  instances: 1,
  workgroups: null,
  elements: 64,
  fills: {},
  webgl: false,
  target: 'spirv',
  entryPoint: null,
  descriptor: null,
  disabledFeatures: [],
  limits: {},
  compatibility: false,
};

export const MAX_COUNT = 65535;
export const MAX_TEXT_BYTES = 4 << 20;

type Check = (value: unknown) => boolean;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Keys are names from a shader, where `constructor` is as good a name as any. */
export const own = <T>(record: Record<string, T>, key: string): T | undefined =>
  Object.hasOwn(record, key) ? record[key] : undefined;

const isString: Check = (value) => typeof value === 'string';
const isCount: Check = (value) => Number.isInteger(value) && Number(value) >= 1 && Number(value) <= MAX_COUNT;
const oneOf =
  (choices: readonly unknown[]): Check =>
  (value) =>
    choices.includes(value);
const orNull =
  (check: Check): Check =>
  (value) =>
    value === null || check(value);
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
const recordOf =
  (check: Check): Check =>
  (value) =>
    isRecord(value) && Object.values(value).every(check);

const CHECKS: Record<keyof State, Check> = {
  name: isString,
  source: isString,
  pane: oneOf(PANES),
  uniforms: recordOf(listOf(Number.isFinite)),
  overrides: recordOf(Number.isFinite),
  vertex: orNull(isString),
  fragment: orNull(isString),
  mesh: oneOf(MESHES),
  vertices: isCount,
  instances: isCount,
  workgroups: orNull(listOf(orNull(isCount))),
  elements: isCount,
  fills: recordOf(oneOf(FILLS)),
  webgl: oneOf([true, false]),
  target: oneOf(TARGETS),
  entryPoint: orNull(isString),
  descriptor: orNull(isString),
  disabledFeatures: listOf(isString),
  limits: recordOf(Number.isFinite),
  compatibility: oneOf([true, false]),
};

/** The editor keeps only line feeds, and the compiler's positions must be those of the editor's text. */
export const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, '\n');

/** Only the source is required. A setting that is missing or unusable gets its default. */
export function readState(data: unknown): State | undefined {
  if (!isRecord(data) || !isString(data.source)) return undefined;
  const usable = Object.entries(CHECKS).filter(([key, check]) => check(data[key]));
  const state = { ...DEFAULT_STATE, ...Object.fromEntries(usable.map(([key]) => [key, data[key]])) };
  return { ...state, source: withLineFeeds(state.source) };
}
