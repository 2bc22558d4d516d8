// The files and folders that a configuration names must be there.
import path from 'node:path';
import { findNodeAtLocation, type JSONPath } from 'jsonc-parser';
import { isFolder } from '../files.js';
import type { Problem } from '../pieces.js';
import type { Sources } from '../sources.js';

export function findMissingPaths({ settings, root, files, configurationFile: file }: Sources): Problem[] {
  const { configuration, tree } = settings;
  const expect = (kind: 'file' | 'folder', name: string | null, location: JSONPath): Problem[] => {
    const node = tree && findNodeAtLocation(tree, location);
    if (name === null || !node || !file) return [];
    const target = path.resolve(root, name);
    if (kind === 'folder' ? isFolder(target) : files.exists(target) && !isFolder(target)) return [];
    const at = { file, offset: node.offset, length: node.length };
    return [{ code: 'invalid-configuration', message: `there is no ${kind} '${name}'`, at }];
  };
  return [
    ...configuration.groups.flatMap((group, i) =>
      group.flatMap((name, j) => expect('file', name, ['groups', i, j])),
    ),
    ...configuration.includePaths.flatMap((name, i) => expect('folder', name, ['includePaths', i])),
    ...Object.entries(configuration.packages).flatMap(([key, name]) =>
      expect('folder', name, ['packages', key]),
    ),
  ];
}
