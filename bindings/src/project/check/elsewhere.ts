// For a name that a shader lacks: where else in the project it is declared.
import { embeddedShadersOf } from '../catalog.js';
import { withoutDirectives } from '../dialects/source.js';
import { closerOf, hasEntryPoint, type Token, tokenize } from '../dialects/tokens.js';
import { endOf } from '../mapped-text.js';
import type { FileRange } from '../pieces.js';
import { locate } from '../report.js';
import { nearestTo } from '../resolver.js';
import type { Sources } from '../sources.js';
import type { FileDiagnostic } from '../types.js';
import { counted } from '../wording.js';

interface Declarer {
  at: FileRange;
  /** It lies in a text with no entry point, which is there to be taken in by others. */
  isShared: boolean;
  /** Of a function. */
  parameterCount: number | undefined;
}

/** Longer than any list of arguments or parameters that is worth counting. */
const MAX_LIST = 2000;

export function declarersOf(sources: Sources, name: string): Declarer[] {
  return sources.memo.summary(`declarers:${name}`, () => {
    const { shaderFiles, hostFiles } = sources.included;
    const mentions = (file: string) => sources.files.read(file)?.includes(name);
    const embedded = hostFiles.filter(mentions).flatMap((file) => embeddedShadersOf(sources, file));
    const texts = [
      ...shaderFiles.filter(mentions).map((file) => sources.of(file)),
      ...embedded.flatMap(({ shader }) => sources.variantsOf(shader)),
    ];
    return texts.flatMap((source) => {
      const code = withoutDirectives(source);
      const declaration = sources.declarationsOf(source.file, code).byName.get(name);
      if (!declaration?.name) return [];
      const parameterCount =
        declaration.keyword === 'fn' ? countItems(code, endOf(declaration.name)) : undefined;
      return { at: source.mapped.toFile(declaration.name), isShared: !hasEntryPoint(code), parameterCount };
    });
  });
}

/** Adds to an unknown name the shared declaration that was not taken in, and whether that one would do. */
export function pointToDeclaration(sources: Sources, diagnostic: FileDiagnostic): FileDiagnostic {
  if (diagnostic.code !== 'unknown-name' || sources.isPlain) return diagnostic;
  const text = sources.files.read(diagnostic.file) ?? '';
  const name = text.slice(diagnostic.offset, endOf(diagnostic));
  const shared = declarersOf(sources, name).filter(
    ({ isShared, at }) => isShared && at.file !== diagnostic.file,
  );
  const nearest = nearestTo(
    diagnostic.file,
    shared.map(({ at }) => at.file),
  );
  const declarer = shared.find(({ at }) => at.file === nearest);
  if (!declarer) return diagnostic;

  const note = {
    message: `'${name}' is declared here, which this shader does not take in`,
    ...locate(sources.files, declarer.at),
  };
  const noted = { ...diagnostic, notes: [note, ...diagnostic.notes] };
  const [wanted, given] = [declarer.parameterCount, countItems(text, endOf(diagnostic))];
  if (wanted === undefined || given === undefined || wanted === given) return noted;
  const mismatch = `the one in ${sources.nameOf(note.file)} takes ${counted(wanted, 'argument')}, not ${given}`;
  return { ...noted, message: `${diagnostic.message.split(';')[0]}; ${mismatch}` };
}

/** Of the list in parentheses at `offset`. `undefined` if there is none, or its commas may be a template's. */
function countItems(code: string, offset: number): number | undefined {
  const tokens = tokenize(code.slice(offset, offset + MAX_LIST));
  const close = tokens[0]?.text === '(' ? closerOf(tokens, 0) : tokens.length;
  if (close === tokens.length) return undefined;
  let [count, templates] = [0, 0];
  for (let index = 1; index < close; index++) {
    const { text } = tokens[index] as Token;
    if (text === '(') index = closerOf(tokens, index);
    else if (text === '<') templates++;
    else if (text === '>' || text === '>>') templates -= text.length;
    if ((text === ',' && templates === 0) || index === close - 1) count++;
  }
  return templates === 0 ? count : undefined;
}
