// What must hold of any project, however wrong its files are.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { init, lint } from '../../../dist/editor.js';
import { validate } from '../../../dist/index.js';
import { model } from '../../project/model.js';
import { scratchFolder, writeFiles } from '../../support/scratch.js';

await init();

/** docs/projects.md states it, for what includes and macros bring in. */
const MAX_ADDED = 16 * 1024 * 1024;
const root = path.join(scratchFolder(), 'project');
const endOf = ({ offset, length }) => offset + length;

function expectInside(project, { file, offset, length }, what) {
  const size = project.read(file)?.length ?? 0;
  assert.ok(offset >= 0 && length >= 0 && offset + length <= size, `${what} lies outside ${file}`);
}

function expectPlaced(project, diagnostic) {
  const { file, code, notes, fixes } = diagnostic;
  assert.notEqual(code, 'internal-error');
  for (const span of [diagnostic, ...notes]) expectInside(project, span, `a span of ${code}`);
  for (const edit of fixes.flatMap(({ edits }) => edits)) expectInside(project, { file, ...edit }, 'an edit');
}

/** The segments tile the text, and those that are said to be the author's are. */
function expectMapped(project, { text, segments }) {
  let end = 0;
  for (const segment of segments) {
    const { kind, offset, from } = segment;
    assert.equal(offset, end);
    end = endOf(segment);
    expectInside(project, from, `a ${kind} segment`);
    if (kind === 'written')
      assert.equal(text.slice(offset, end), project.read(from.file)?.slice(from.offset, endOf(from)) ?? '');
  }
  assert.equal(end, text.length);
}

function expectFixesInAuthorsText(project, expansion) {
  const { diagnostics } = lint(expansion.text, { holes: expansion.holesOption });
  for (const { file, fixes } of project.mapDiagnostics(expansion, diagnostics)) {
    const own = expansion.segments
      .filter(({ kind, from }) => (kind === 'written' || kind === 'renamed') && from.file === file)
      .map(({ from }) => from)
      .sort((a, b) => a.offset - b.offset);
    for (const edit of fixes.flatMap(({ edits }) => edits)) {
      const reach = own.reduce(
        (end, from) => (from.offset <= end ? Math.max(end, endOf(from)) : end),
        edit.offset,
      );
      const touches = own.some((from) => from.offset <= edit.offset && edit.offset <= endOf(from));
      // An insertion may also follow a placeholder or a macro's use, which stays as it is.
      const follows = expansion.segments.some(
        ({ from }) => from.file === file && endOf(from) === edit.offset,
      );
      assert.ok(
        (touches || follows) && reach >= endOf(edit),
        `a fix in ${file} edits what the author did not write`,
      );
    }
  }
}

function expectSound(project, size) {
  const result = project.check(lint);
  for (const diagnostic of result.files.flatMap(({ diagnostics }) => diagnostics))
    expectPlaced(project, diagnostic);
  for (const { shader, holes } of result.shaders) {
    for (const { at } of holes) expectInside(project, at, 'a hole');
    for (const expansion of [project.expand(shader), ...project.expansions(shader).slice(0, 3)]) {
      assert.ok(expansion.text.length <= 2 * size + MAX_ADDED, 'an expansion is too large');
      expectMapped(project, expansion);
      if (!expansion.isBroken) expectFixesInAuthorsText(project, expansion);
    }
  }
}

/** Throws if a promise is broken. */
export function tryInput({ files, change, triesInit }) {
  fs.rmSync(root, { recursive: true, force: true });
  writeFiles(root, files);
  const project = model.openProject(root);
  expectSound(project, Object.values(files).join('').length);

  writeFiles(root, change);
  for (const name of Object.keys(change)) project.changed(path.join(root, name));
  const fresh = model.openProject(root).check(lint);
  assert.deepEqual(project.check(lint).files, fresh.files, 'a result was kept that a change outdates');

  if (!triesInit) return;
  writeFiles(root, { 'umber.config.json': model.inferConfiguration(root, validate).text });
  assert.deepEqual(model.openProject(root).configurationErrors, []);
}
