// The extension's grammars, run by VS Code's tokenizer inside its grammars for scripts.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import test from 'node:test';
import { complete, init } from '../../dist/editor.js';
import { ROOT } from '../../scripts/lib/process.js';

const require = createRequire(import.meta.url);
const oniguruma = require('vscode-oniguruma');
const textmate = require('vscode-textmate');

const { grammars } = require('../../vscode/package.json').contributes;
const FILES = {
  ...Object.fromEntries(grammars.map((each) => [each.scopeName, path.join(ROOT, 'vscode', each.path)])),
  'source.js': require.resolve('tm-grammars/grammars/javascript.json'),
  'source.ts': require.resolve('tm-grammars/grammars/typescript.json'),
};
await oniguruma.loadWASM(fs.readFileSync(require.resolve('vscode-oniguruma/release/onig.wasm')).buffer);
const registry = new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async (scope) => FILES[scope] && JSON.parse(fs.readFileSync(FILES[scope], 'utf8')),
  getInjections: (scope) =>
    grammars.filter(({ injectTo }) => injectTo?.includes(scope)).map((each) => each.scopeName),
});

/** The innermost scope of each token, by its text. */
async function scopesIn(scope, text) {
  const grammar = await registry.loadGrammar(scope);
  const found = {};
  let state = textmate.INITIAL;
  for (const line of text.split('\n')) {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    for (const { startIndex, endIndex, scopes } of tokens)
      found[line.slice(startIndex, endIndex).trim()] = scopes.at(-1);
    state = ruleStack;
  }
  return found;
}

async function check(scope, text, expected) {
  const found = await scopesIn(scope, text);
  for (const [token, pattern] of Object.entries(expected)) assert.match(`${found[token]}`, pattern, token);
}

test('WGSL', () =>
  check(
    'source.wgsl',
    '#import a::b\n/* /* */ inside */ @vertex fn größe(v2: vec2f) { return v2.x + 0x1.8p-2f * .5e3h - 1u; } // `end',
    {
      '#import': /^keyword.control.directive/,
      a: /^entity.name.namespace/,
      inside: /^comment.block/,
      '@vertex': /attribute/,
      größe: /^entity.name.function/,
      v2: /^variable/,
      x: /property/,
      return: /^keyword.control/,
      '0x1.8p-2f': /^constant.numeric/,
      '.5e3h': /^constant.numeric/,
      '1u': /^constant.numeric/,
      '// `end': /^comment.line/,
    },
  ));

test('every type and keyword that the compiler knows is coloured', async () => {
  await init();
  const items = ['', 'fn f() { {} ', 'fn f() { switch 0 { '].flatMap(
    (text) => complete(text, text.length).items,
  );
  const expected = { 'builtin-type': /^support.type/, keyword: /^(keyword|storage)/ };
  for (const { label, kind } of items.filter((item) => item.kind in expected)) {
    await check('source.wgsl', `${label}<`, { [label]: expected[kind] });
  }
});

for (const scope of ['source.js', 'source.ts']) {
  for (const marker of ['/* wgsl */ ', 'wgsl']) {
    test(`${marker}\`…\` in ${scope}`, () =>
      check(
        scope,
        `const code = ${marker}\`\nvar a: vec4f = \${size({ n })}; // \\\` \${later}\nloop {} // last\`; const after = \`fn\`;`,
        {
          vec4f: /^support.type.wgsl/,
          size: /^entity.name.function.ts/,
          later: /^variable.*ts$/,
          loop: /^keyword.control.wgsl/,
          after: /^variable.*[jt]s$/,
          fn: /^string.template/,
        },
      ));
  }
}
