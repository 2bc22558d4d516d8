// Which files belong to a project.
import fs from 'node:fs';
import path from 'node:path';
import ignore, { type Ignore } from 'ignore';
import picomatch from 'picomatch';
import { attempt, FileError } from '../files/file-error.js';
import { TextFile } from '../files/text-file.js';
import { CONFIGURATION_FILE } from './configuration/types.js';
import { below, relativePath, unreadable } from './files.js';
import type { Problem } from './pieces.js';

export const isShaderFile = (file: string): boolean => /\.w[ge]sl$/i.test(file);

/** Longer than any path. The matcher throws at 65,536. */
const MAX_GLOB = 60_000;

/** Tests absolute paths. A glob that matches a folder matches all that it holds. */
export function globMatcher(root: string, globs: readonly string[]): (file: string) => boolean {
  if (globs.length === 0) return () => false;
  const patterns = globs
    .filter((glob) => glob.length <= MAX_GLOB)
    .map((glob) => path.posix.normalize(glob).replace(/(?<=.)\/$/, ''))
    .flatMap((glob) => (glob === '.' ? '**' : [glob, `${glob}/**`]));
  const matches = picomatch(patterns, { dot: true });
  return (file) => matches(relativePath(root, file));
}

export interface Listing {
  files: string[];
  folders: string[];
  /** The folders that could not be read. */
  problems: Problem[];
}

interface GitIgnore {
  folder: string;
  rules: Ignore;
}

/**
 * All under `root`, in order, but for hidden entries, `node_modules`, what `.gitignore` files name, and what
 * has a configuration of its own. Links to folders are not followed, so no cycle is possible.
 */
export function listFiles(root: string, isIgnored: (file: string) => boolean): Listing {
  const listing: Listing = { files: [], folders: [], problems: [] };

  function visit(folder: string, outerRules: GitIgnore[]): void {
    listing.folders.push(folder);
    const entries = fs
      .readdirSync(folder, { withFileTypes: true })
      .sort((a, b) => (a.name < b.name ? -1 : 1));
    const has = (name: string) => entries.some((entry) => entry.name === name && entry.isFile());
    if (folder !== root && has(CONFIGURATION_FILE)) return;
    const rules = has('.gitignore') ? [...outerRules, readGitIgnore(folder)] : outerRules;
    for (const entry of entries) {
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      const file = below(folder, entry.name);
      if (isGitIgnored(rules, file, entry.isDirectory()) || isIgnored(file)) continue;
      if (entry.isDirectory()) tryToVisit(file, rules);
      else listing.files.push(file);
    }
  }

  function tryToVisit(folder: string, rules: GitIgnore[]): void {
    try {
      attempt('read', relativePath(root, folder) || '.', () => visit(folder, rules));
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      listing.problems.push(unreadable(folder, error.message));
    }
  }

  tryToVisit(root, []);
  return listing;
}

function readGitIgnore(folder: string): GitIgnore {
  const { source } = TextFile.decode(fs.readFileSync(path.join(folder, '.gitignore')));
  return { folder, rules: ignore({ allowRelativePaths: true }).add(source) };
}

/** The nearest file to speak of it has the last word. */
function isGitIgnored(files: GitIgnore[], file: string, isFolder: boolean): boolean {
  return files.reduce((verdict, { folder, rules }) => {
    const { ignored, unignored } = rules.test(relativePath(folder, file) + (isFolder ? '/' : ''));
    return ignored || (verdict && !unignored);
  }, false);
}
