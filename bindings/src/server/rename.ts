// References and rename, which find every use or say what they could not resolve.
import path from 'node:path';
import * as editor from 'umber-wgsl/editor';
import { type Location, LSPErrorCodes, type Range, ResponseError } from 'vscode-languageserver';
import { type FileRange, isInside, relativePath } from '../project/index.js';
import { contains } from '../project/mapped-text.js';
import type { FileEdit } from './edits.js';
import type { Subject } from './subject.js';
import {
  type Checkpoint,
  type Doubt,
  findUses,
  keyOf,
  mentionsIn,
  type Target,
  targetAt,
  type Uses,
} from './uses.js';
import { findWords, suits } from './words.js';

/** The person at the editor. */
export interface User {
  warn(message: string): void;
  confirm(question: string, action: string): Promise<boolean>;
}

const MAX_LISTED = 3;

export const refusal = (message: string) => new ResponseError(LSPErrorCodes.RequestFailed, message);

function placeName({ project, workspace }: Subject, at: FileRange): string {
  return `${relativePath(project.root, at.file)}:${workspace.rangeOf(project, at).start.line + 1}`;
}

function describe(subject: Subject, doubts: Doubt[]): string {
  const all = [...new Set(doubts.map(({ at, reason }) => `${placeName(subject, at)} ${reason}`))];
  const more = all.length > MAX_LISTED ? [`and ${all.length - MAX_LISTED} more`] : [];
  return [...all.slice(0, MAX_LISTED), ...more].join('; ');
}

export async function references(
  subject: Subject,
  offset: number,
  includeDeclaration: boolean,
  user: User,
  checkpoint: Checkpoint,
): Promise<Location[]> {
  const target = targetAt(subject, offset);
  if (!target) {
    const [isOpen] = subject.ask(offset, (...place) => editor.references(...place).unresolved ?? null);
    if (isOpen) user.warn('The type before this member is not known, so neither are its references.');
    return [];
  }
  const { places, unresolved, holes } = await findUses(subject, target, checkpoint);
  const doubts = [...unresolved, ...holes];
  if (doubts.length > 0)
    user.warn(`'${target.name}' may have more references: ${describe(subject, doubts)}.`);
  return places
    .filter((each) => includeDeclaration || !each.isDeclaration)
    .map(({ at }) => subject.locationOf(at));
}

/** Null outside a shader, where another server may have an answer. */
export function prepareRename(subject: Subject, offset: number): Range | null {
  if (!subject.linkAt(offset) && subject.cursorsAt(offset).length === 0) return null;
  const target = targetAt(subject, offset);
  if (!target) throw refusal('Only a name whose declaration is known can be renamed.');
  const place = { file: subject.file, offset, length: 0 };
  const word = findWords(subject.project, subject.file, target.name).find((each) => contains(each, place));
  if (!word) throw refusal(`This stands for '${target.name}', which can be renamed where it is spelled so.`);
  return subject.rangeOf(word);
}

export async function rename(
  subject: Subject,
  offset: number,
  newName: string,
  user: User,
  checkpoint: Checkpoint,
): Promise<FileEdit[] | null> {
  const target = prepareRename(subject, offset) && targetAt(subject, offset);
  if (!target || target.name === newName) return null;
  const uses = await findUses(subject, target, checkpoint);
  const edits = uses.places.filter(({ isAlias }) => !isAlias).map(({ at }) => ({ ...at, text: newName }));
  const obstacle = findObstacle(subject, target, uses, newName);
  if (obstacle) throw refusal(`Cannot rename '${target.name}': ${obstacle}.`);
  if (uses.holes.length > 0) {
    const question = `'${target.name}' may have uses that a rename cannot reach: ${describe(subject, uses.holes)}.`;
    if (!(await user.confirm(question, 'Rename anyway'))) throw refusal(question);
    await checkpoint();
  }
  expectCurrent(subject, edits);
  return edits;
}

/** A change on disk can go unreported, and the edits would then land in the wrong places. */
function expectCurrent({ workspace, project }: Subject, edits: FileEdit[]): void {
  const closed = [...new Set(edits.map(({ file }) => file))].filter((file) => !workspace.open.has(file));
  const texts = closed.map((file) => project.read(file));
  workspace.changedOnDisk(closed);
  const changed = closed.find((file, index) => project.read(file) !== texts[index]);
  if (changed) throw refusal(`${relativePath(project.root, changed)} has changed on disk: try again.`);
}

function findObstacle(subject: Subject, target: Target, uses: Uses, newName: string): string | undefined {
  const { project } = subject;
  if (uses.declarations.length === 0) return 'its declaration is in a shader that cannot be expanded';
  for (const { text, offset, options, expansion } of uses.declarations) {
    const result = editor.rename(text, offset, newName, options);
    // What one text leaves unresolved has been weighed against the others.
    if (!result.ok && !result.unresolved) return expansion.withAuthorNames(result.message);
  }
  if (uses.unresolved.length > 0) return describe(subject, uses.unresolved);

  const files = [...new Set(uses.places.map(({ at }) => at.file))];
  const isInstalled = (file: string) =>
    path.relative(project.root, file).split(path.sep).includes('node_modules');
  const foreign = files.find((file) => !isInside(project.root, file) || isInstalled(file));
  if (foreign) return `${relativePath(project.root, foreign)} is not the project's own`;

  // The core has judged the new name wherever it saw it as it is written. It sees no import or macro.
  const judged = new Set(
    uses.declarations.flatMap((view) =>
      mentionsIn(view, newName)
        .filter(({ length }) => length === newName.length)
        .map(({ at }) => keyOf(at)),
    ),
  );
  const taken = files
    .filter((file) => !target.isMember || file === target.at.file)
    .flatMap((file) => findWords(project, file, newName))
    .find(
      (word) =>
        !judged.has(keyOf(word)) &&
        suits(word, target.isMember) &&
        (!target.within || contains(target.within, word)),
    );
  return taken && `'${newName}' may already mean something else at ${placeName(subject, taken)}`;
}
