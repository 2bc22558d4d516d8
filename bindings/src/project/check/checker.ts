// Checks a shader in each of its variants, and whatever the host makes of its other conditions.
import { shaderOfFile } from '../catalog.js';
import type { Source } from '../dialects/source.js';
import { hasEntryPoint } from '../dialects/tokens.js';
import { definesOf, expand, startsOf } from '../expand.js';
import type { Expansion } from '../expansion.js';
import { HOLE } from '../mapped-text.js';
import type { FileRange } from '../pieces.js';
import { identityOf, unique } from '../report.js';
import type { Sources } from '../sources.js';
import type { Analysis, FileDiagnostic, Hole, Shader, ShaderResult } from '../types.js';
import { quoted } from '../wording.js';
import { pointToDeclaration } from './elsewhere.js';
import { clears, OpenConditions } from './open-conditions.js';
import { type Finding, isAboutUnused, type Pass, runPass } from './pass.js';

interface Verdict {
  passes: Pass[];
  findings: Finding[];
  /** Findings in imported modules, which stand if that module has them when it is checked by itself. */
  doubtful: Finding[];
}

interface Variant {
  name: string;
  pass: Pass;
}

/** These can be wrong in one shader's use of a module, and right in the module. */
const DEPENDS_ON_CALLER = ['wrong-stage', 'non-uniform', 'binding-collision', 'device-limit'];

/** The names of the configured variants that a shader has. */
export function variantsOf(sources: Sources, shader: Shader): string[] {
  return Object.entries(sources.configuration.variants).flatMap(([name, { files }]) =>
    !files || shader.files.some(sources.matcher(files)) ? name : [],
  );
}

export class Checker {
  constructor(
    private readonly sources: Sources,
    private readonly analysis: Analysis,
    /** Tells its results from those of other checkers in the memo. */
    private readonly id: number,
  ) {}

  check(shader: Shader): ShaderResult {
    return this.sources.memo.get(`check:${this.id}:${shader.id}`, () => {
      const open = this.#checkOpen(shader);
      const confirmed = open.doubtful.filter(({ diagnostic }) => {
        const { diagnostics } = this.#checkOpen(shaderOfFile(diagnostic.file));
        return diagnostics.some((own) => identityOf(own) === identityOf(diagnostic));
      });
      const variants = this.#checkVariants(shader);
      const { holes, requirements, files } =
        variants.length > 0 ? digest(variants.map(({ pass }) => pass)) : open;
      const diagnostics = unique([
        open.diagnostics,
        confirmed.map(diagnosticOf),
        ...withVariantNotes(variants),
      ]);
      const explained = diagnostics.map((each) => pointToDeclaration(this.sources, each));
      return { shader, diagnostics: explained, requirements, holes, files };
    });
  }

  /** Only what is small is kept of it: passes hold whole texts. */
  #checkOpen(shader: Shader) {
    return this.sources.memo.get(`open check:${this.id}:${shader.id}`, () => {
      const verdicts = startsOf(this.sources, shader).map((start) => this.#judge(shader, start));
      const passes = verdicts.flatMap((verdict) => verdict.passes);
      const isGuessed = this.sources.hostShaderOf(shader)?.isGuessed;
      const stands = (finding: Finding) =>
        !this.#isLeftToVariants(shader, finding) &&
        !(isGuessed && passes.some((pass) => clears(pass, finding)));
      return {
        diagnostics: unique(verdicts.map(({ findings }) => findings.filter(stands).map(diagnosticOf))),
        doubtful: verdicts.flatMap(({ doubtful }) => doubtful),
        ...digest(passes),
      };
    });
  }

  /** The use of a value that variants give is judged in each of them. */
  #isLeftToVariants(shader: Shader, { diagnostic, text }: Finding): boolean {
    const { sources } = this;
    return (
      diagnostic.code === 'unknown-name' &&
      variantsOf(sources, shader).some((name) =>
        /^(?:number|string)$/.test(typeof definesOf(sources, name)[text]),
      )
    );
  }

  #judge(shader: Shader, start: Source[]): Verdict {
    const { sources } = this;
    const defines = definesOf(sources);
    const conditions = new OpenConditions(
      (answer) => expand(sources, shader, start, { defines, answer }),
      (expansion) => this.#run(shader, expansion),
      (file) => sources.of(file).code,
    );
    const verdict: Verdict = { passes: conditions.passes, findings: [], doubtful: [] };
    const judged = new Set<string>();
    for (const pass of conditions.passes) {
      const { questions, isBroken } = pass.expansion;
      for (const finding of pass.findings) {
        const { diagnostic, isImported } = finding;
        if (questions.size === 0 || isBroken) verdict.findings.push(finding);
        else if (judged.has(identityOf(diagnostic)) || conditions.isExplained(finding, pass)) continue;
        else if (isImported && !DEPENDS_ON_CALLER.includes(diagnostic.code)) verdict.doubtful.push(finding);
        else if (!conditions.isRefuted(finding, pass)) verdict.findings.push(finding);
        judged.add(identityOf(diagnostic));
      }
    }
    return verdict;
  }

  /**
   * A module with no entry point is built only as a part of others, and so has no variants of its own.
   * Nor has a string whose text is guessed at, since an error may lie in a text that is never built.
   */
  #checkVariants(shader: Shader): Variant[] {
    const { sources } = this;
    if (sources.hostShaderOf(shader)?.isGuessed) return [];
    return variantsOf(sources, shader).flatMap((name) =>
      startsOf(sources, shader).flatMap((start) => {
        const isModule = start.some(({ dialect }) => dialect === 'wesl' || dialect === 'naga_oil');
        if (isModule && !start.some(({ code }) => hasEntryPoint(code))) return [];
        const expansion = expand(sources, shader, start, {
          defines: definesOf(sources, name),
          answer: undefined,
        });
        return { name, pass: this.#run(shader, expansion) };
      }),
    );
  }

  #run(shader: Shader, expansion: Expansion): Pass {
    return runPass(this.sources, shader, expansion, this.analysis);
  }
}

const diagnosticOf = ({ diagnostic }: Finding) => diagnostic;

/** The holes, requirements and files of several passes, each once. */
function digest(passes: Pass[]): Pick<ShaderResult, 'holes' | 'requirements' | 'files'> {
  const questions = new Map<string, FileRange>();
  const files = new Set<string>();
  for (const { expansion } of passes) {
    for (const { name, at } of expansion.questions.values())
      if (!questions.has(name)) questions.set(name, at);
    for (const { from } of expansion.segments) files.add(from.file);
  }
  const conditions = Array.from(questions, ([question, at]): Hole => {
    const reason = question.includes(HOLE)
      ? 'the host sets this condition'
      : `the host decides '${question}'`;
    return { at, reason };
  });
  const holes = passes.flatMap((pass) => pass.holes);
  const keyOf = ({ at, reason }: Hole) => `${at.file}:${at.offset}:${reason}`;
  return {
    holes: [...new Map(holes.map((hole) => [keyOf(hole), hole])).values(), ...conditions],
    requirements: passes.flatMap((pass) => pass.requirements),
    files: [...files],
  };
}

/** What only some variants have says which. */
function withVariantNotes(variants: Variant[]): FileDiagnostic[][] {
  const names = new Set(variants.map(({ name }) => name));
  return variants.map(({ pass }) =>
    // What one variant leaves unused, another may use.
    pass.findings
      .filter(({ diagnostic }) => !isAboutUnused(diagnostic))
      .map(({ diagnostic }) => {
        const hasIt = ({ pass: other }: Variant) =>
          other.findings.some((each) => identityOf(each.diagnostic) === identityOf(diagnostic));
        const having = [...new Set(variants.filter(hasIt).map(({ name }) => name))];
        const message = `in the variant${having.length > 1 ? 's' : ''} ${quoted(having, 'and')}`;
        const note = { message, file: diagnostic.file, offset: 0, length: 0, line: 0, column: 0 };
        return having.length === names.size
          ? diagnostic
          : { ...diagnostic, notes: [...diagnostic.notes, note] };
      }),
  );
}
