// Runs the example of every code in docs/diagnostics.md.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { compile, init, validate, validateRenderPipeline } from '../../dist/index.js';
import * as translator from '../../dist/translate.js';
import { ROOT } from '../../scripts/lib/process.js';

await init();
await translator.init();
const { translate } = translator;
const read = (file) => fs.readFileSync(`${ROOT}/${file}`, 'utf8');
const blockIn = (text, language) => text.match(new RegExp(`\`\`\`${language}\\n([\\s\\S]*?)\\n\`\`\``))?.[1];

const manual = read('docs/diagnostics.md');
const pipelineHelper = blockIn(manual.slice(manual.indexOf('## Pipeline descriptors')), 'js');
const entries = manual
  .split(/^(?=##)/m)
  .map((text) => ({ code: text.match(/^### `(.+)`/)?.[1], text }))
  .filter(({ code }) => code);

test('the manual has one entry for each code', () => {
  const codes = [...read('src/diag/codes.h').matchAll(/X\(\w+, "(.+?)"\)/g)].map((match) => match[1]);
  assert.deepEqual(entries.map(({ code }) => code).sort(), codes.sort());
});

for (const { code, text } of entries) {
  test(`the example of ${code} gives the message that is shown, and no other`, () => {
    const scope = { source: blockIn(text, 'wgsl'), validate, compile, translate, validateRenderPipeline };
    const call = blockIn(text, 'js') ?? 'validate(source);';
    const run = new Function(...Object.keys(scope), `${pipelineHelper}\nreturn ${call}`);
    const { diagnostics } = run(...Object.values(scope));
    assert.deepEqual(
      diagnostics.map((each) => [each.code, `${each.severity}: ${each.message}`]),
      [[code, blockIn(text, 'text')]],
    );
  });
}
