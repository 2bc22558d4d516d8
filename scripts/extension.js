// Builds the package, and packs the extension for VS Code as build/umber-wgsl.vsix.
import path from 'node:path';
import { assembleExtension, packExtension } from './lib/extension.js';
import { buildPackage } from './lib/package.js';
import { main, ROOT, say } from './lib/process.js';

await main(async () => {
  const [folder, output] = [path.join(ROOT, 'build/extension'), path.join(ROOT, 'build/umber-wgsl.vsix')];
  await buildPackage('Release');
  await assembleExtension(folder);
  packExtension(folder, output);
  say(`install it with: code --install-extension ${path.relative('.', output)}`);
});
