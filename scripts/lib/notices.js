// The licences of the libraries that are bundled into dist/, which ask to be passed on.
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './process.js';

/** @param {string[]} sources The files that went into the bundles, from the root. */
export function licenseNotices(sources) {
  const folders = sources.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  const notices = [...new Set(folders)].sort().map((relative) => {
    const folder = path.join(ROOT, relative);
    const { name, version, license } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
    const files = fs.readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    const texts = files.map((file) => fs.readFileSync(path.join(folder, file), 'utf8').trim());
    return [`${name} ${version} (${license})`, ...texts].join('\n\n');
  });
  return `${notices.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
