// Making a product of one shader: for `compile`, `reflect` and the bundler plugin.
import type { CompileOptions, Reflection, Requirement, Span, ValidateResult } from 'umber-wgsl';
import {
  CONFIGURATION_FILE,
  type ExpandOptions,
  type Expansion,
  type FileDiagnostic,
  type Hole,
  type Project,
  relativePath,
  type Shader,
} from '../project/index.js';
import { withOverrides } from './analysis.js';

/** Such as `compile`. */
export type Maker<Made> = (text: string, options: CompileOptions) => ValidateResult & Made;

export interface Build<Made> {
  ok: boolean;
  diagnostics: FileDiagnostic[];
  requirements: (Requirement & { file: string })[];
  /** The maker's result, unless the shader could not be expanded. */
  made?: Made;
}

export function buildShader<Made extends { reflection?: Reflection | undefined }>(
  project: Project,
  shader: Shader,
  make: Maker<Made>,
  { variant, defines, ...options }: CompileOptions & ExpandOptions,
  /** For text that the host is to complete. */
  allowsHoles = false,
): Build<Made> {
  const expansion = project.expand(shader, { variant, defines });
  const problems = project.mapDiagnostics(expansion, []);
  const holes = allowsHoles ? expansion.lostHoles : expansion.holes;
  const obstacles = problems.some(isError) ? problems : holeErrors(project, holes);
  if (obstacles.length > 0) return { ok: false, diagnostics: obstacles, requirements: [] };

  const configured = { ...project.configuration.device, holes: expansion.holesOption };
  const made = make(expansion.text, withOverrides(configured, options));
  if (made.reflection && project.configurationFile) mapReflection(project, expansion, made.reflection);
  return {
    ok: made.ok,
    diagnostics: project.mapDiagnostics(expansion, made.diagnostics),
    requirements: made.requirements.map((each) => ({ ...each, ...project.mapSpan(expansion, each) })),
    made,
  };
}

/** Why a project cannot be expanded in the way that is asked for. */
export function variantFault(project: Project, { variant, defines }: ExpandOptions): string | undefined {
  if (!project.configurationFile) {
    return (variant ?? defines) === undefined
      ? undefined
      : "variants and defines need a configuration: run 'umber init' first";
  }
  const names = Object.keys(project.configuration.variants);
  if (variant === undefined || names.includes(variant)) return undefined;
  return `${CONFIGURATION_FILE} has no variant '${variant}'${names.length > 0 ? `; it has ${names.join(', ')}` : ''}`;
}

export function isError({ severity }: { severity: string }): boolean {
  return severity === 'error';
}

function holeErrors(project: Project, holes: Hole[]): FileDiagnostic[] {
  return holes.map(({ at, reason }) => ({
    severity: 'error',
    code: 'incomplete-shader',
    message: `the whole shader is needed, but this is unknown, because ${reason}`,
    ...project.locate(at),
    notes: [],
    fixes: [],
  }));
}

/** Each span gets its place in the author's file, and that file's path from the project's root. */
function mapReflection(project: Project, expansion: Expansion, reflection: Reflection): void {
  const { entryPoints, bindings, overrides, constants } = reflection;
  const parts = entryPoints.flatMap((each) =>
    [each.inputs, each.outputs, each.bindings, each.immediate ?? []].flat(),
  );
  for (const item of [entryPoints, parts, bindings, overrides, constants].flat()) {
    const { file, ...span } = project.mapSpan(expansion, item.span);
    item.span = { ...span, file: relativePath(project.root, file) } as Span;
  }
}
