// For a name that a shader lacks: where else in the project it is declared.
import { embeddedShadersOf } from '../catalog.js';
import { type Declaration, placeIn, readDeclarations } from '../dialects/declarations.js';
import { type Source, withoutDirectives } from '../dialects/source.js';
import { closerOf, findWord, type Token, tokenize } from '../dialects/tokens.js';
import { nearestTo } from '../files.js';
import { endOf } from '../mapped-text.js';
import type { FileRange } from '../pieces.js';
import { locate } from '../report.js';
import type { Sources } from '../sources.js';
import type { FileDiagnostic } from '../types.js';
import { counted } from '../wording.js';

interface Declarer {
  at: FileRange;
  /** It lies in a file with no entry point of that shader, which is there to be taken in by others. */
  isShared: boolean;
  /** Of a function. */
  parameterCount: number | undefined;
}

/** Longer than any list of arguments or parameters that is worth counting. */
const MAX_LIST = 2000;

export function declarersOf(sources: Sources, name: string): Declarer[] {
  return sources.memo.summary(`declarers:${name}`, () => {
    const embedded = sources
      .mentioning('hostFiles', name)
      .flatMap((file) => embeddedShadersOf(sources, file));
    const texts = [
      ...sources.mentioning('shaderFiles', name).map((file) => sources.of(file)),
      ...embedded.flatMap(({ shader }) => sources.variantsOf(shader)),
    ];
    return texts
      .filter(({ code }) => mayDeclare(code, name))
      .flatMap((source) => declarersIn(source).get(name) ?? []);
  });
}

const AFTER_KEYWORD = /(?<=\b(?:(?:fn|struct|alias|const|override|var)\s|var\s*<[^<>]*>)\s*)/y;

/** Spares reading the declarations of a text that only uses the name, as the one being typed does. */
function mayDeclare(code: string, name: string): boolean {
  return findWord(code, name).some((offset) => {
    AFTER_KEYWORD.lastIndex = offset;
    return AFTER_KEYWORD.test(code);
  });
}

const declarersBySource = new WeakMap<Source, Map<string, Declarer>>();

function declarersIn(source: Source): Map<string, Declarer> {
  const known = declarersBySource.get(source);
  if (known) return known;
  const { mapped } = source;
  const code = withoutDirectives(source);
  const declarations = readDeclarations(code);
  const named = declarations.filter(({ name }) => name);
  const placeOf = (each: Declaration) => placeIn(each, each.name as Token);
  const mainFiles = named
    .filter(({ isEntryPoint }) => isEntryPoint)
    .map((each) => mapped.toFile(placeOf(each)).file);
  const declarers = new Map<string, Declarer>();
  for (const declaration of named) {
    const [place, { name, keyword }] = [placeOf(declaration), declaration];
    const at = mapped.toFile(place);
    const parameterCount = keyword === 'fn' ? countItems(code, endOf(place)) : undefined;
    declarers.set((name as Token).text, { at, isShared: !mainFiles.includes(at.file), parameterCount });
  }
  declarersBySource.set(source, declarers);
  return declarers;
}

/** False if the name is called there, with a number of arguments that the declaration does not take. */
export function suits(sources: Sources, { parameterCount }: Declarer, use: FileRange): boolean {
  return parameterCount === undefined || (argumentCountAt(sources, use) ?? parameterCount) === parameterCount;
}

function argumentCountAt({ files }: Sources, use: FileRange): number | undefined {
  return countItems(files.read(use.file) ?? '', endOf(use));
}

/** Adds to an unknown name the shared declaration that was not taken in, and whether that one would do. */
export function pointToDeclaration(sources: Sources, diagnostic: FileDiagnostic): FileDiagnostic {
  if (diagnostic.code !== 'unknown-name' || sources.isPlain) return diagnostic;
  const name = sources.files.read(diagnostic.file)?.slice(diagnostic.offset, endOf(diagnostic)) ?? '';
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
  if (suits(sources, declarer, diagnostic)) return noted;
  const counts = `${counted(declarer.parameterCount as number, 'argument')}, not ${argumentCountAt(sources, diagnostic)}`;
  const mismatch = `the one in ${sources.nameOf(note.file)} takes ${counts}`;
  return { ...noted, message: diagnostic.message.replace(/;|$/, (rest) => `; ${mismatch}${rest}`) };
}

/** Of the list in parentheses at `offset`. `undefined` if there is none, or its commas cannot be counted on. */
function countItems(code: string, offset: number): number | undefined {
  const tokens = tokenize(code.slice(offset, offset + MAX_LIST).split(';', 1)[0] as string);
  const close = tokens[0]?.text === '(' ? closerOf(tokens, 0) : tokens.length;
  if (close === tokens.length) return undefined;
  let [count, templates] = [0, 0];
  for (let index = 1; index < close; index++) {
    const { text } = tokens[index] as Token;
    if (text === '$' || text === '#') return undefined;
    if (text === '(') index = closerOf(tokens, index);
    else if (text === '<') templates++;
    else if (text === '>' || text === '>>') templates -= text.length;
    if ((text === ',' && templates === 0) || index === close - 1) count++;
  }
  return templates === 0 ? count : undefined;
}
