// Holds each binary and bundle close to its gzipped size in sizes.json. After a change that is meant to move one,
// `UPDATE_SIZES=1 node --test test/package/sizes.test.js` writes that file again.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { BINARIES, DIST, librariesOf } from '../../scripts/lib/exports.js';
import { ROOT } from '../../scripts/lib/process.js';

const TABLE = new URL('sizes.json', import.meta.url);
const MOST = 1.03;
/** A figure that is far too high would let the size grow back unseen. */
const LEAST = 0.9;

const built = (name) => fs.readFileSync(`${DIST}/${name}`);

function bundleOf(contents) {
  const options = {
    stdin: { contents, resolveDir: DIST },
    bundle: true,
    format: 'esm',
    minify: true,
    write: false,
  };
  return buildSync(options).outputFiles[0].text;
}

const libraries = BINARIES.flatMap(librariesOf).map(({ out }) => `${out}.js`);
const leastUse = bundleOf("export { init, validate, compile } from './index.js';");
const tools = fs.readdirSync(DIST).filter((name) => /\.m?js$/.test(name) && !libraries.includes(name));

const parts = {
  ...Object.fromEntries(BINARIES.map((name) => [`${name}.wasm`, [built(`${name}.wasm`)]])),
  ...Object.fromEntries(libraries.map((name) => [name, [bundleOf(`export * from './${name}';`)]])),
  'init, validate and compile': [leastUse],
  'the command and the plugins': tools.map(built),
};
const sizes = Object.fromEntries(
  Object.entries(parts).map(([name, files]) => [
    name,
    files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0),
  ]),
);

const quick = `${ROOT}/build/wasm-quick/umber.wasm`;
const skip =
  fs.existsSync(quick) && fs.readFileSync(quick).equals(built('umber.wasm')) && 'this is a quick build';

if (process.env.UPDATE_SIZES && !skip) fs.writeFileSync(TABLE, `${JSON.stringify(sizes, undefined, 2)}\n`);
const recorded = JSON.parse(fs.readFileSync(TABLE));

for (const name of Object.keys({ ...recorded, ...sizes })) {
  test(`the size of ${name}`, { skip }, () => {
    const ratio = sizes[name] / recorded[name];
    assert.ok(
      ratio >= LEAST && ratio <= MOST,
      `it is ${sizes[name]} bytes gzipped, and sizes.json has ${recorded[name]}`,
    );
  });
}

test('a bundle with init, validate and compile drops the rest', () => {
  // 65281 starts the fullwidth forms, in the table of widths.
  assert.doesNotMatch(leastUse, /Emoji_Presentation|65281|createRenderPipeline/);
});
