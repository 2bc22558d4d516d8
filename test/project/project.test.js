// The configuration, discovery, and what is done again after a change.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { validate } from '../../dist/index.js';
import { ENTRY, found, model, open } from './model.js';

const BAD = 'const a = b;';

test('a wrong key or value gets a message at its place, and nothing is checked', () => {
  const cases = {
    '{ "incldue": [] }': `3 the configuration has no key 'incldue'; did you mean 'include'?`,
    '{ "ignore": "a" }': `13 'ignore' must be a list`,
    '{ "dialects": ["wsel"] }': `16 an item of 'dialects' must be 'preprocessor', 'naga_oil', 'wesl' or 'wgpu'`,
    '{ "format": { "width": 3 } }': `24 'width' must be a whole number from 20 to 1000`,
    '{ "variants": { "a": {} } }': `22 'a' needs the key 'defines'`,
    '{ "defines": { "a b": 1 } }': `16 a key of 'defines' must be a name, such as SHADOWS`,
    '{ "groups": [["gone.wgsl"]] }': `15 there is no file 'gone.wgsl'`,
    '{ "includePaths": ["a.wgsl"] }': `20 there is no folder 'a.wgsl'`,
    '{ "lint": { "rules": { "needles-var": "off" } } }': `24 'rules' has no key 'needles-var'; did you mean 'needless-var'?`,
    '{ "ignore": [], "ignore": [] }': `17 'ignore' is given twice`,
    '{ "ignore": [] "x": 1 }': '16 this is not valid JSON: comma expected',
    '[]': '1 the configuration must be an object',
    ['['.repeat(100_000)]: '1 the configuration is nested too deeply',
  };
  for (const [text, expected] of Object.entries(cases)) {
    const { diagnostics } = open({ 'umber.config.json': text, 'a.wgsl': BAD });
    assert.deepEqual(
      diagnostics().map(({ column, message }) =>
        `${column} ${message}`.replace(/; did you mean 'wesl'\?/, ''),
      ),
      [expected],
    );
  }
});

test('the configuration is found by walking up, and may have comments and a byte order mark', () => {
  const { root, file } = open({
    'umber.config.json': '\ufeff{\r\n// Why.\r\n"ignore": ["x"],\r\n}',
    'a/b/c.wgsl': '',
  });
  const project = model.openProject(file('a/b/c.wgsl'));
  assert.deepEqual([project.root, project.configuration.ignore], [root, ['x']]);
});

test('with no configuration, each .wgsl file is plain WGSL and nothing else is read', () => {
  const files = {
    'a.wgsl': '#include "b.wgsl"',
    'b.wgsl': '',
    'c.wesl': BAD,
    'd.js': `wgsl\`${ENTRY} { x; }\``,
  };
  const { check, found } = open(files, null);
  assert.deepEqual([check().shaders.length, found().every((each) => each.startsWith('a.wgsl:1'))], [2, true]);
  assert.ok(!check().ok);
});

test('globs, Git, hidden folders and nested projects decide which files are searched', () => {
  const names = [
    'src/a',
    'src/old/b',
    'src/c.gen',
    'other/d',
    'src/.hidden/e',
    'src/node_modules/f',
    'src/out/g',
    'src/own/h',
  ];
  const files = Object.fromEntries(names.map((name) => [`${name}.wgsl`, BAD]));
  const extra = { '.gitignore': 'out/\n', 'src/own/umber.config.json': '{}' };
  const configuration = { include: ['./src/'], ignore: ['src/old', '**/*.gen.wgsl'] };
  assert.deepEqual(found({ ...files, ...extra }, configuration), ['src/a.wgsl:1 unknown-name']);
});

test('a file is part of each group and each shader that takes it in', () => {
  const files = {
    'a.wgsl': `${ENTRY} { f(); }`,
    'b.wgsl': '#include "c.wgsl"',
    'c.wgsl': 'fn f() {}',
    'd.wgsl': '',
  };
  const { project, file, found } = open(files, { groups: [['a.wgsl', 'c.wgsl']] });
  assert.deepEqual(
    project.shaders([file('c.wgsl')]).map((shader) => shader.file),
    [file('a.wgsl'), file('b.wgsl')],
  );
  assert.deepEqual(project.shaderAt(file('a.wgsl')).files, [file('a.wgsl'), file('c.wgsl')]);
  assert.deepEqual(found(), []);
});

/** A project, and a function that checks it and gives the `id`s in the texts that the core was shown. */
function watched(files, configuration) {
  const opened = open(files, configuration);
  let seen;
  const analysis = (text, options) => {
    seen.add(/id: (\w+)/.exec(text)?.[1]);
    return validate(text, options);
  };
  const recheck = () => {
    seen = new Set();
    opened.project.check(analysis);
    return [...seen].filter(Boolean).sort();
  };
  recheck();
  const write = (name, text) => {
    if (text === undefined) fs.rmSync(opened.file(name));
    else fs.writeFileSync(opened.file(name), text);
    opened.project.changed(opened.file(name));
    return recheck();
  };
  return { ...opened, recheck, write };
}

test('only what depends on a changed file is checked again', () => {
  const { write, recheck, found } = watched({
    'a.wgsl': '#include "shared.wgsl"\nconst a = s; // id: a',
    'b.wgsl': '#import lib::n\nconst b = n; // id: b',
    'c.js': `import { size } from './size.js';\nwgsl\`${ENTRY} { _ = \${size}; } // id: c\`;`,
    'd.wgsl': '#include "later.wgsl"\n// id: d',
    'shared.wgsl': 'const s = 1;',
    'module.wgsl': '#define_import_path lib\nconst n = 1;',
    'size.js': 'export const size = 1;',
  });
  assert.deepEqual(recheck(), []);
  assert.deepEqual(write('shared.wgsl', 'const s = 2;'), ['a']);
  assert.deepEqual(write('module.wgsl', '#define_import_path lib\nconst n = 2;'), ['b']);
  assert.deepEqual(write('size.js', 'export const size = 2;'), ['c']);
  assert.deepEqual(write('later.wgsl', ''), ['d']);
  assert.deepEqual(write('e.wgsl', '// id: e'), ['e']);
  assert.deepEqual(found(), []);
  assert.deepEqual(write('module.wgsl', undefined), ['b']);
  assert.deepEqual(found(), ['b.wgsl:1 unknown-module']);
  assert.deepEqual(write('moved.wgsl', '#define_import_path lib\nconst n = 2;'), ['b']);
  assert.deepEqual(write('umber.config.json', '{ "defines": { "A": 1 } }'), [...'abcde']);
});

test('shaders that share a path to a module, or a module under one condition, all see it change', () => {
  const user = (id) => `import package::m::n;\n@if(A) const a = n;\n@else const b = n; // id: ${id}`;
  const { write, recheck, found } = watched({ 'a.wesl': user('a'), 'b.wesl': user('b') });
  assert.deepEqual(recheck(), []);
  assert.deepEqual(found(), ['a.wesl:1 unknown-module', 'b.wesl:1 unknown-module']);
  assert.deepEqual(write('m.wesl', '@if(A) const n = 1;\n@else const n = 2;'), ['a', 'b']);
  assert.deepEqual(found(), []);
  assert.deepEqual(write('m.wesl', 'const other = 1;'), ['a', 'b']);
  assert.deepEqual(found(), ['a.wesl:1 unknown-name', 'b.wesl:1 unknown-name']);
});

test('unsaved text wins over the disk, with its own line ends, even in a file that is not there yet', () => {
  const { project, file, found, diagnostics } = open({
    'a.wgsl': '#include "b.wgsl"\nconst a = b;',
    'b.wgsl': 'const b = 1;',
  });
  assert.deepEqual(found(), []);
  project.overlay(file('b.wgsl'), '#ifdef A\r\n#endif\r\nconst b = c;');
  project.overlay(file('new.wgsl'), BAD);
  assert.deepEqual(found(), ['b.wgsl:3 unknown-name', 'new.wgsl:1 unknown-name']);
  assert.equal(diagnostics()[0].offset, 28);
  project.overlay(file('b.wgsl'), undefined);
  project.overlay(file('new.wgsl'), undefined);
  assert.deepEqual(found(), []);
});

test('a shader depends on each file that any branch reads, and not on the rest', () => {
  const { project, file } = open({
    'a.wgsl': '#ifndef A\n#include "b.wgsl"\n#endif',
    'b.wgsl': '',
    'c.wgsl': '',
  });
  const dependencies = project.dependenciesOf(project.shaderAt(file('a.wgsl')));
  assert.deepEqual(dependencies.sort(), ['a.wgsl', 'b.wgsl', 'umber.config.json'].map(file));
});

test('any mix of directives gets an answer whose places lie in the file, and the same one after an edit', () => {
  const parts = [
    ...[
      '#if A',
      '#ifdef B',
      '#else',
      '#elif C > 1',
      '#endif',
      '#include "b"',
      '#import m::f',
      '#define A 1',
      '#define F(x) x',
    ],
    ...[
      '@if(A)',
      '@else',
      '@if(B) {',
      'import package::m::f;',
      'import',
      'fn g() {',
      '}',
      'let a = f(',
      ');',
      'F(',
      'm::f',
    ],
    ...[
      '#{N}',
      '{P}',
      '/*',
      '*/',
      'const c = 1;',
      'struct S {',
      'a: f32,',
      '::',
      '@',
      'var<',
      '"',
      'override fn',
      '',
    ],
  ];
  const files = {
    'b.wgsl': 'const b = 1;',
    'm.wgsl': '#define_import_path m\nfn f() {}',
    'a.wgsl': '',
    'a.wesl': '',
  };
  const { project, file, check, root } = open(files, { placeholders: ['{NAME}'] });
  let seed = 14;
  const random = (bound) => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed % bound;
  };
  for (let round = 0; round < 400; round++) {
    const name = file(round % 2 ? 'a.wgsl' : 'a.wesl');
    const text = Array.from({ length: 1 + random(8) }, () => parts[random(parts.length)]).join('\n');
    fs.writeFileSync(name, text);
    project.changed(name);
    const { files: reports } = check();
    for (const { source, diagnostics } of reports) {
      const ranges = diagnostics.flatMap((each) => [each, ...each.fixes.flatMap(({ edits }) => edits)]);
      assert.ok(
        ranges.every(({ offset, length }) => offset >= 0 && length >= 0 && offset + length <= source.length),
        text,
      );
    }
    if (round % 10 === 0) assert.deepEqual(reports, model.openProject(root).check(validate).files, text);
  }
});
