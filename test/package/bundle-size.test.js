import assert from 'node:assert/strict';
import test from 'node:test';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { ROOT } from '../../scripts/lib/process.js';

test('a bundle with init, validate and compile stays under 20 KB gzipped, and drops the rest', async (t) => {
  const { outputFiles } = await build({
    stdin: { contents: "export { init, validate, compile } from './dist/index.js';", resolveDir: ROOT },
    bundle: true,
    format: 'esm',
    minify: true,
    write: false,
  });
  const bytes = gzipSync(outputFiles[0].contents, { level: 9 }).length;
  t.diagnostic(`${bytes} bytes gzipped`);
  assert.ok(bytes < 20_000, `${bytes} bytes`);
  // 65281 starts the fullwidth forms, in the table of widths.
  assert.doesNotMatch(outputFiles[0].text, /Emoji_Presentation|65281|createRenderPipeline/);
});
