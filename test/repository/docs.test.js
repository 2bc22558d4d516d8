import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { findFiles } from '../../scripts/lib/files.js';
import { ROOT } from '../../scripts/lib/process.js';

const pages = findFiles('docs', /\.md$/);
const prose = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8').replace(/^```.*?^```/gms, '');
const anchorsOf = (file) =>
  Array.from(prose(file).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test("the README's table has every page", () => {
  const readme = prose('README.md');
  assert.deepEqual(
    pages.filter((page) => !readme.includes(`](${page}) |`)),
    [],
  );
});

test('every link within the manual leads somewhere', () => {
  const broken = ['README.md', ...pages].flatMap((page) =>
    [
      ...prose(page)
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
