// Packs the extension for VS Code, with dist/ inside it as its server.
import fs from 'node:fs';
import path from 'node:path';
import { SCRIPT_READER } from './bundles.js';
import { DIST } from './exports.js';
import { licenseNotices } from './notices.js';
import { ROOT, run } from './process.js';
import { installPackages } from './tools.js';

const SOURCE = path.join(ROOT, 'vscode');

/** @param {string} file */
const readJson = (file) => JSON.parse(fs.readFileSync(file, 'utf8'));

/**
 * Writes all that the extension consists of.
 * @param {string} folder
 */
export async function assembleExtension(folder) {
  installPackages('vscode');
  fs.rmSync(folder, { recursive: true, force: true });
  for (const name of ['README.md', 'language-configuration.json', 'syntaxes']) {
    fs.cpSync(path.join(SOURCE, name), path.join(folder, name), { recursive: true });
  }
  fs.copyFileSync(path.join(ROOT, 'LICENSE'), path.join(folder, 'LICENSE'));
  fs.cpSync(DIST, path.join(folder, 'server/dist'), {
    recursive: true,
    filter: (file) => file.endsWith(SCRIPT_READER) || !/\.(?:c?ts|cjs)$/.test(file),
  });

  const { version, type } = readJson(path.join(ROOT, 'package.json'));
  const { devDependencies, ...manifest } = readJson(path.join(SOURCE, 'package.json'));
  fs.writeFileSync(path.join(folder, 'package.json'), JSON.stringify({ ...manifest, version }));
  fs.writeFileSync(path.join(folder, 'server/package.json'), JSON.stringify({ version, type }));

  const { build } = await import('esbuild');
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ['vscode/src/extension.ts'],
    outfile: path.join(folder, manifest.main),
    bundle: true,
    minify: true,
    platform: 'node',
    external: ['vscode'],
    metafile: true,
  });
  fs.writeFileSync(
    path.join(folder, 'THIRD-PARTY-LICENSES.txt'),
    licenseNotices(Object.keys(metafile.inputs)),
  );
}

/**
 * @param {string} folder What `assembleExtension` wrote.
 * @param {string} output
 */
export function packExtension(folder, output) {
  const flags = ['--no-dependencies', '--allow-missing-repository', '--out', output];
  run(path.join(SOURCE, 'node_modules/.bin/vsce'), ['package', ...flags], {
    cwd: folder,
    output: 'on-failure',
  });
}
