import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { assembleExtension, packExtension } from '../../scripts/lib/extension.js';
import { scratchFolder } from '../support/scratch.js';
import { Client } from './client.js';

test('the extension packs, with every file that it names and a server that runs on its own', async (t) => {
  const root = scratchFolder({ 'a.wgsl': '@compute @workgroup_size(1) fn main() {}' });
  const [folder, output] = [path.join(scratchFolder(), 'extension'), path.join(root, 'umber.vsix')];
  await assembleExtension(folder);
  packExtension(folder, output);

  // A zip file has its names uncompressed.
  const archive = fs.readFileSync(output, 'latin1');
  const named = fs.readFileSync(path.join(folder, 'package.json'), 'utf8').match(/(?<="\.\/)[^"]+/g);
  for (const file of [...named, 'server/package.json', 'server/dist/umber-editor.wasm']) {
    assert.ok(archive.includes(`extension/${file}`), file);
  }

  const client = new Client(root, [path.join(folder, 'server/dist/command.js')]);
  t.after(() => client.child.kill());
  await client.initialize();
  assert.match(
    await client.request('umber/translate', { ...client.at('a.wgsl', ''), target: 'glsl' }),
    /310 es/,
  );
});
