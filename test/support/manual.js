// The manual's pages, and the examples in them.
import fs from 'node:fs';
import path from 'node:path';
import { findFiles } from '../../scripts/lib/files.js';
import { ROOT } from '../../scripts/lib/process.js';

export const PAGES = ['README.md', 'vscode/README.md', ...findFiles('docs', /\.md$/)];

export const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8');

const FENCE = /^( *)```(\w*)\n(.*?)^\1```\n/gms;

export const proseOf = (page) => read(page).replace(FENCE, '');

/** Each fenced block, with the heading above it. A `text` block that follows one at once is what that one `prints`. */
export function examplesOf(page) {
  const markdown = read(page);
  const examples = [];
  let end;
  for (const { 0: whole, 1: indent, 2: language, 3: body, index } of markdown.matchAll(FENCE)) {
    const code = body.replace(new RegExp(`^${indent}`, 'gm'), '');
    const before = markdown.slice(0, index);
    const heading = before.match(/^#+ .*/gm).at(-1);
    if (language === 'text' && index === end + 1) examples.at(-1).prints = code;
    else examples.push({ language, code, heading, line: before.split('\n').length });
    end = index + whole.length;
  }
  return examples;
}
