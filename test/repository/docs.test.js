import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { findFiles } from '../../scripts/lib/files.js';
import { ROOT } from '../../scripts/lib/process.js';
import { PAGES, proseOf, read } from '../support/manual.js';

const anchorsOf = (file) =>
  Array.from(proseOf(file).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test("the README's table has every page", () => {
  const readme = proseOf('README.md');
  assert.deepEqual(
    PAGES.filter((page) => page.startsWith('docs/') && !readme.includes(`](${page}) |`)),
    [],
  );
});

test('every link within the manual leads somewhere', () => {
  const broken = PAGES.flatMap((page) =>
    [
      ...proseOf(page)
        .replace(/`.*?`/g, '')
        .matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g),
    ]
      .filter(([, name, anchor]) => {
        const target = name ? path.join(path.dirname(page), name) : page;
        return !fs.existsSync(path.join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  assert.deepEqual(broken, []);
});

test('every script and every path that the manual names exists', () => {
  const { scripts } = JSON.parse(read('package.json'));
  const missing = PAGES.flatMap((page) => [
    ...(read(page).match(/(?<=npm run )[\w:]+/g) ?? []).filter((name) => !scripts[name]),
    ...(
      proseOf(page).match(
        /(?<=`(?:node (?:--test )?)?)(?:src|bindings|test|scripts|cmake|web\/src|examples)\/[\w./-]+(?=[` ])/g,
      ) ?? []
    ).filter((name) => !fs.existsSync(path.join(ROOT, name))),
  ]);
  assert.deepEqual(missing, []);
});

test('the architecture names every folder of the repository, the core and the package', () => {
  const architecture = proseOf('docs/architecture.md');
  const folders = new Set(
    findFiles('.', /./).flatMap(
      (file) => file.match(/^(?:src\/|bindings\/src\/|bindings\/)?[^/]+(?=\/)/) ?? [],
    ),
  );
  const isNamed = (folder) =>
    [folder, folder.replace('bindings/src/', '')].some((name) => architecture.includes(`\`${name}\``));
  assert.deepEqual(
    [...folders].filter((folder) => !['src', 'bindings'].includes(folder) && !isNamed(folder)),
    [],
  );
});
