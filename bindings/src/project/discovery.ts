// Which files belong to a project.
import fs from 'node:fs';
import path from 'node:path';
import ignore, { type Ignore } from 'ignore';
import picomatch from 'picomatch';
import { relativePath } from './files.js';

export const isShaderFile = (file: string): boolean => /\.w[ge]sl$/i.test(file);

/** Tests absolute paths. A glob that matches a folder matches all that it holds. */
export function globMatcher(root: string, globs: readonly string[]): (file: string) => boolean {
  if (globs.length === 0) return () => false;
  const patterns = globs
    .map((glob) => path.posix.normalize(glob).replace(/(?<=.)\/$/, ''))
    .flatMap((glob) => (glob === '.' ? '**' : [glob, `${glob}/**`]));
  const matches = picomatch(patterns, { dot: true });
  return (file) => matches(relativePath(root, file));
}

export interface Listing {
  files: string[];
  folders: string[];
}

/**
 * All under `root`, in order, but for hidden entries, `node_modules` and what `.gitignore` files name.
 * Links to folders are not followed, so no cycle is possible.
 */
export function listFiles(root: string, isIgnored: (file: string) => boolean = () => false): Listing {
  const listing: Listing = { files: [], folders: [] };
  const visit = (folder: string, outerRules: { folder: string; rules: Ignore }[]): void => {
    listing.folders.push(folder);
    const entries = readFolder(folder);
    const rules = entries.some((entry) => entry.name === '.gitignore' && entry.isFile())
      ? [
          ...outerRules,
          { folder, rules: ignore().add(fs.readFileSync(path.join(folder, '.gitignore'), 'utf8')) },
        ]
      : outerRules;
    for (const entry of entries) {
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      const file = path.join(folder, entry.name);
      const ending = entry.isDirectory() ? '/' : '';
      const isGitIgnored = rules.reduce((verdict, each) => {
        const { ignored, unignored } = each.rules.test(relativePath(each.folder, file) + ending);
        return ignored || (verdict && !unignored);
      }, false);
      if (isGitIgnored || isIgnored(file)) continue;
      if (entry.isDirectory()) visit(file, rules);
      else listing.files.push(file);
    }
  };
  visit(root, []);
  return listing;
}

function readFolder(folder: string): fs.Dirent[] {
  try {
    return fs.readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch {
    return [];
  }
}
