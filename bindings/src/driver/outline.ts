// No pipeline can be made of a shader with holes, but one can of what is known of it.
import { type Options, validate } from 'umber-wgsl';
import { type Declaration, readDeclarations } from '../project/dialects/declarations.js';
import { withHolesMarked, withoutComments } from '../project/dialects/tokens.js';
import { endOf, HOLE, MappedText, type Range } from '../project/mapped-text.js';

/** Each round drops what has errors, and so leaves errors in what used that. */
const MAX_ROUNDS = 16;

const LEADING_HOLES = RegExp(String.raw`^[\s${HOLE}]*`);
const RESULT = /->(?:\s*@\s*\w+\s*(?:\([^()]*(?:\([^()]*\)[^()]*)*\))?)*(.*)/s;

/**
 * A valid shader with the declarations that depend on no hole. Each entry point has a body that only uses the
 * variables which it is seen to reach. So it needs no more of a device than the whole shader does.
 */
export function outlineOf(source: string, { holes, ...options }: Options): MappedText | undefined {
  const code = withoutComments(withHolesMarked(source, holes?.ranges ?? []));
  const declarations = readDeclarations(code);
  const byName = new Map(declarations.map((each) => [each.name?.text, each]));
  const usedBy = ({ references }: Declaration) =>
    references.flatMap(({ spelling }) => byName.get(spelling) ?? []);
  const textOf = (range: Range) => code.slice(range.offset, endOf(range));

  /** Without the holes before it, which may be declarations of their own, and without a function's body. */
  const headOf = (declaration: Declaration): Range => {
    const text = textOf(declaration);
    const start = LEADING_HOLES.exec(text)?.[0].length ?? 0;
    const end = declaration.keyword === 'fn' ? text.indexOf('{') : text.length;
    return { offset: declaration.offset + start, length: Math.max(0, end - start) };
  };
  const kept = new Set(
    declarations.filter(
      (each) => (each.keyword !== 'fn' || each.isEntryPoint) && !textOf(headOf(each)).includes(HOLE),
    ),
  );

  const bodyOf = (entryPoint: Declaration): string => {
    const reached = new Set([entryPoint]);
    for (const each of reached) for (const used of usedBy(each)) reached.add(used);
    const uses = [...reached]
      .filter((each) => each.keyword === 'var' && kept.has(each))
      .map((each) => `_ = ${/\bvar\s*</.test(textOf(each)) ? '&' : ''}${each.name?.text};`);
    const result = RESULT.exec(textOf(headOf(entryPoint)))?.[1];
    return `{ ${uses.join(' ')} ${result ? `return ${result}();` : ''} }`;
  };

  for (let round = 0; round < MAX_ROUNDS; round++) {
    const outline = new MappedText();
    for (const declaration of kept) {
      const from = { file: '', ...headOf(declaration) };
      outline.add('written', textOf(from), from);
      outline.add('computed', `${declaration.isEntryPoint ? bodyOf(declaration) : ''}\n`, from);
    }
    const errors = validate(outline.text, options).diagnostics.filter(({ severity }) => severity === 'error');
    if (errors.length === 0) return outline;
    const offsets = errors.map((error) => outline.toFile(error).offset);
    for (const each of kept) {
      if (offsets.some((offset) => each.offset <= offset && offset < endOf(each))) kept.delete(each);
    }
  }
  return undefined;
}
