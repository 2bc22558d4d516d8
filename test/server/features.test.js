import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { start } from './client.js';

const LIGHTS = `// A <b>point</b> light.
struct Light {
  power: f32,
  color: vec3f,
}
fn shade(light: Light, amount: f32) -> vec3f { return light.color * weigh(amount); }
fn weigh(x: f32) -> f32 { return x; }
fn spare() {}
`;
const BODY = `@fragment fn main() -> @location(0) vec4f {
  var light: Light;
  let lit = shade(light, saturate(light.power));
  return vec4f(lit, 1);
}
`;
const FILES = {
  'lights.wesl': LIGHTS,
  'main.wesl': `import package::lights::{Light, shade, spare};\n${BODY}`,
  'lights.wgsl': LIGHTS,
  'main.wgsl': `#include "lights.wgsl"\n${BODY}`.replaceAll('\n', '\r\n'),
  'main.ts': `const lights: string = /* wgsl */ \`\n${LIGHTS}\`; // 😀\nexport const code = /* wgsl */ \`\${lights}\n${BODY}\`;\n`,
  'plain.js': 'const light = { power: 1 };\n',
};
const EVERYTHING = { start: { line: 0, character: 0 }, end: { line: 99, character: 0 } };

let client;
const cleanups = [];
before(async () => {
  client = await start({ after: (cleanup) => cleanups.push(cleanup) }, FILES);
});
after(() => cleanups.pop()());

for (const [name, library, firstLine] of [
  ['main.wesl', 'lights.wesl', 0],
  ['main.wgsl', 'lights.wgsl', 0],
  ['main.ts', 'main.ts', 1],
]) {
  describe(name, { timeout: 120_000 }, () => {
    const hover = async (marked) => (await client.ask('hover', name, marked)).contents.value;

    test('hover has the comment, the layout and a built-in’s overloads', async () => {
      assert.match(
        await hover('var light: Li‸ght'),
        /struct Light.*A \\<b\\>point.*size 32, alignment 16.*offset 16/s,
      );
      assert.match(await hover('satu‸rate'), /between 0 and 1.*fn saturate\(/s);
    });

    test('definition', async () => {
      const location = await client.ask('definition', name, 'light.pow‸er)');
      assert.equal(client.describe(location), `${library}:${firstLine + 3} power`);
    });

    test('completion and signature help', async () => {
      const items = await client.ask('completion', name, 'saturate(light.‸');
      assert.deepEqual(
        items.map(({ label }) => label),
        ['power', 'color'],
      );
      const { signatures, activeParameter } = await client.ask('signatureHelp', name, 'shade(light, ‸sat');
      assert.equal(
        signatures[0].label.slice(...signatures[0].parameters[activeParameter].label),
        'amount: f32',
      );
    });

    test('highlights', async () => {
      assert.deepEqual(
        (await client.ask('documentHighlight', name, 'let l‸it')).map(({ kind }) => kind),
        [3, 1],
      );
    });

    test('symbols, folds and inlay hints', async () => {
      const [light] = await client.ask('documentSymbol', library);
      assert.deepEqual([light.name, ...light.children.map((each) => each.name)], ['Light', 'power', 'color']);
      assert.deepEqual((await client.ask('foldingRange', library))[0], {
        startLine: firstLine + 1,
        endLine: firstLine + 3,
      });
      const labels = async (file) =>
        (await client.ask('inlayHint', file, '', { range: EVERYTHING })).map(({ label }) => label);
      assert.deepEqual((await labels(library)).slice(0, 3), [
        'offset 0',
        '+12 bytes of padding',
        'offset 16',
      ]);
      assert.equal((await labels(name)).at(-1), ': vec3<f32>');
    });

    test('semantic tokens cover the names', async () => {
      const { data } = await client.ask('semanticTokens/full', name);
      const lines = client.document(name).getText().split('\n');
      const words = [];
      for (let [i, line, column] = [0, 0, 0]; i < data.length; i += 5) {
        [line, column] = [line + data[i], (data[i] === 0 ? column : 0) + data[i + 1]];
        words.push(lines[line].substr(column, data[i + 2]));
      }
      assert.match(
        words.join(' '),
        /fragment main location vec4f light Light lit shade light saturate light power vec4f lit$/,
      );
      assert.ok(!words.includes('lights'));
    });

    test('translation', async () => {
      const translate = (target) =>
        client.request('umber/translate', { ...client.at(name, 'let ‸lit'), target });
      assert.match(await translate('spirv'), /OpEntryPoint Fragment/);
      assert.match(await translate('glsl'), /#version 300 es/);
      assert.match(await translate('hlsl'), /SV_Target/i);
      assert.match(await translate('msl'), /metal_stdlib/);
    });
  });
}

test('outside a shader there is silence', async () => {
  for (const [name, marked] of [
    ['main.ts', 'const li‸ghts'],
    ['main.ts', '{li‸ghts}'],
    ['plain.js', 'li‸ght'],
  ]) {
    for (const method of ['hover', 'completion', 'signatureHelp', 'definition', 'prepareRename']) {
      assert.equal(await client.ask(method, name, marked), null, `${method} at ${marked}`);
    }
  }
});

test('includes and imports are links', async () => {
  const targets = async (name) =>
    (await client.ask('documentLink', name)).map(({ target }) => client.nameOf(target));
  assert.deepEqual(await targets('main.wgsl'), ['lights.wgsl']);
  assert.deepEqual(await targets('main.wesl'), ['lights.wesl', 'lights.wesl', 'lights.wesl']);
  assert.equal(client.describe(await client.ask('definition', 'main.wesl', 'sp‸are')), 'lights.wesl:8 spare');
});

test('completion offers what is imported, and no more', async () => {
  const labels = (await client.ask('completion', 'main.wesl', 'let lit = ‸')).map(({ label }) => label);
  assert.deepEqual(
    labels.filter((label) => /^(shade|spare|weigh)$/.test(label)),
    ['shade', 'spare'],
  );
});

test('completion after a module’s name offers its declarations', async () => {
  client.open('path.wesl', 'import package::lights;\nfn f() { lights:: }');
  const items = await client.ask('completion', 'path.wesl', 'lights::‸ ', {
    context: { triggerKind: 2, triggerCharacter: ':' },
  });
  assert.deepEqual(
    items.map(({ label }) => label),
    ['Light', 'shade', 'weigh', 'spare'],
  );
});

test('a script’s shaders can be formatted by an action', async () => {
  client.open('action.js', 'let  a = /* wgsl */ `\nconst a=1;\nconst b=2;\n`');
  const [{ edit }] = await client.ask('codeAction', 'action.js', '', {
    range: EVERYTHING,
    context: { diagnostics: [], only: ['source'] },
  });
  assert.match(client.applied(edit)['action.js'], /^let {2}a.*a = 1/s);
});

test('workspace symbols match loosely', async () => {
  const found = await client.request('workspace/symbol', { query: 'wgh' });
  assert.deepEqual(found.map(({ location }) => client.describe(location)).sort(), [
    'lights.wesl:7 weigh',
    'lights.wgsl:7 weigh',
    'main.ts:8 weigh',
  ]);
});

test('workspace symbols come from every branch', async () => {
  client.open('branches.wgsl', '#ifdef A\nfn quux1() {}\n#else\nfn quux2() {}\n#endif');
  const found = await client.request('workspace/symbol', { query: 'quux' });
  assert.deepEqual(
    found.map(({ name }) => name),
    ['quux1', 'quux2'],
  );
});

test('a quick fix mends one mistake, and fix-all the safe ones', async () => {
  client.open('fix.wgsl', 'const a = 1\nconst b = 2\nconst speed = 3; const c = sped;\n');
  const actions = (range, only) =>
    client.ask('codeAction', 'fix.wgsl', '', { range, context: { diagnostics: [], only } });
  const { position } = client.at('fix.wgsl', 'sp‸ed;');
  const [guess] = await actions({ start: position, end: position }, ['quickfix']);
  assert.match(client.applied(guess.edit)['fix.wgsl'], /1\n.*c = speed/s);
  const [all, ...others] = await actions(EVERYTHING, ['source.fixAll']);
  assert.deepEqual(
    [client.applied(all.edit)['fix.wgsl'], others],
    ['const a = 1;\nconst b = 2;\nconst speed = 3; const c = sped;\n', []],
  );
});

test('formatting keeps line ends, and the script around a shader', async () => {
  const format = async (name, text) => {
    client.open(name, text);
    const edits = await client.ask('formatting', name, '', { options: { tabSize: 4, insertSpaces: true } });
    return TextDocument.applyEdits(client.document(name), edits);
  };
  assert.equal(
    await format('f.wgsl', '// 😀\r\nfn f(){\r\nreturn;}'),
    '// 😀\r\nfn f() {\r\n    return;\r\n}\r\n',
  );
  assert.equal(
    await format('f.js', 'let  a = /* wgsl */ `\nconst a=1;\nconst b=2;\n`'),
    'let  a = /* wgsl */ `\nconst a = 1;\nconst b = 2;\n`',
  );
});
