// One run of the core over one expansion.
import { isWgpuExtension } from '../dialects/wgpu.js';
import type { Expansion } from '../expansion.js';
import { isSuppliedByHost } from '../hosts/index.js';
import { contains } from '../mapped-text.js';
import type { FileRange } from '../pieces.js';
import { mapDiagnostic, mapSpan, reportProblem } from '../report.js';
import type { Sources } from '../sources.js';
import type { Analysis, FileDiagnostic, Hole, Shader, ShaderResult } from '../types.js';
import { declarersOf, suits } from './elsewhere.js';

export interface Finding {
  diagnostic: FileDiagnostic;
  /** The author's text at its place. */
  text: string;
  isImported: boolean;
}

export interface Pass {
  expansion: Expansion;
  findings: Finding[];
  requirements: ShaderResult['requirements'];
  /** Those of the expansion, and what only the core's verdict showed to be unknown. */
  holes: Hole[];
}

/** The core stops once holes have silenced this many statements. */
const MAX_SILENCED = 400;

export const MAY_BE_ADDED = 'the host may add the text that declares';

export function runPass(sources: Sources, shader: Shader, expansion: Expansion, analysis: Analysis): Pass {
  const { files, configuration } = sources;
  const { diagnostics, requirements } = expansion.isBroken
    ? { diagnostics: [], requirements: [] }
    : analysis(expansion.text, { holes: expansion.holesOption, ...configuration.device });
  const reported = [
    ...expansion.problems.map((problem) => ({ diagnostic: reportProblem(files, problem), via: problem.via })),
    ...diagnostics.flatMap((each) => {
      const { via } = expansion.segmentAt(each);
      // A module is warned of when it is checked by itself.
      const isForModule = via?.verb === 'imported' && each.severity !== 'error';
      return isForModule ? [] : { diagnostic: mapDiagnostic(files, expansion, each), via };
    }),
  ];

  const { holes } = expansion;
  const findings: Finding[] = [];
  for (const { diagnostic, via } of reported) {
    const { file, offset, length } = diagnostic;
    const text = files.read(file)?.slice(offset, offset + length) ?? '';
    const reason = excuseFor(sources, shader, diagnostic, text);
    if (reason) holes.push({ at: { file, offset, length }, reason });
    else if (!isNoise(shader, diagnostic))
      findings.push({ diagnostic, text, isImported: via?.verb === 'imported' });
  }
  return {
    expansion,
    findings,
    requirements: requirements.map((each) => ({ ...each, ...mapSpan(files, expansion, each) })),
    holes: [...holes, ...limitsMet(sources, shader, holes)],
  };
}

/** Why an error may be none. The core has already kept it from causing others. */
function excuseFor(
  sources: Sources,
  shader: Shader,
  diagnostic: FileDiagnostic,
  text: string,
): string | undefined {
  if (diagnostic.severity !== 'error') return undefined;
  if (sources.configuration.dialects.includes('wgpu') && isWgpuExtension(diagnostic, text)) {
    return `'${text}' is wgpu's own`;
  }
  const embedded = sources.hostShaderOf(shader);
  if (embedded?.isFragment && diagnostic.code === 'extension-not-enabled') return 'the host may enable it';
  if (diagnostic.code !== 'unknown-name') return undefined;
  const mayBeElsewhere =
    embedded?.isFragment || (embedded?.mayBeJoined && hostCouldAdd(sources, text, diagnostic));
  return mayBeElsewhere ? `${MAY_BE_ADDED} '${text}'` : undefined;
}

function hostCouldAdd(sources: Sources, name: string, use: FileRange): boolean {
  const declarers = declarersOf(sources, name);
  if (declarers.length === 0) return isSuppliedByHost(name, sources.hostReader);
  return declarers.some((declarer) => suits(sources, declarer, use));
}

/** What the limits of the core and of the hosts' reader leave unseen. */
function limitsMet(sources: Sources, shader: Shader, holes: Hole[]): Hole[] {
  const at = shader.at ?? { file: shader.file, offset: 0, length: 0 };
  const reasons = [
    sources.hostShaderOf(shader)?.hasMoreVariants && 'the host fills it in in more ways than are checked',
    holes.length > MAX_SILENCED && `it has over ${MAX_SILENCED} holes, so its check may have ended early`,
  ];
  return reasons.flatMap((reason) => (reason ? { at, reason } : []));
}

export const isAboutUnused = ({ code }: FileDiagnostic): boolean =>
  code.startsWith('unused-') && code !== 'unused-result';

/** What one shader leaves unused in a shared file, another may use. */
function isNoise(shader: Shader, diagnostic: FileDiagnostic): boolean {
  if (!isAboutUnused(diagnostic)) return false;
  return shader.at ? !contains(shader.at, diagnostic) : diagnostic.file !== shader.file;
}
