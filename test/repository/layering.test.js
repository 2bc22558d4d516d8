import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { findFiles } from '../../scripts/lib/files.js';
import { ROOT } from '../../scripts/lib/process.js';

const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8');
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** Each stage, with itself and all that it builds on. A stage is listed after those. */
const stages = new Map();
for (const line of matches(read('CMakeLists.txt'), /^umber_stage\((.*)\)/gm)) {
  const [name, ...below] = line.split(' ');
  stages.set(name, new Set([name, ...below.flatMap((each) => [...stages.get(each)])]));
}

test('every folder of src is a stage', () => {
  assert.deepEqual(
    fs.readdirSync(path.join(ROOT, 'src')).filter((folder) => !stages.has(folder)),
    [],
  );
});

test('a stage includes only the stages that it builds on', () => {
  const files = findFiles('src', /\.(h|cpp|inc|def)$/);
  assert.ok(files.length > 0);
  const faults = files.flatMap((file) =>
    matches(read(file), /^#include "(.*)"/gm)
      .filter((header) => !stages.get(file.split(path.sep)[1]).has(header.split('/')[0]))
      .map((header) => `${file} includes ${header}`),
  );
  assert.deepEqual(faults, []);
});

test('the core keeps clear of the costly parts of the standard library', () => {
  const costly =
    /^#include <(c?stdio(?:\.h)?|\w*stream|string|vector|functional|(?:unordered_)?(?:map|set))>/gm;
  const faults = findFiles('src', /\.(h|cpp)$/).flatMap((file) =>
    matches(read(file), costly).map((header) => `${file} includes <${header}>`),
  );
  assert.deepEqual(faults, []);
});
