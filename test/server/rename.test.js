// In these files `«»` marks each place that a rename must change, and the caret is the cursor.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { after, before, test } from 'node:test';
import { writeFiles } from '../support/scratch.js';
import { start } from './client.js';

let client;
const cleanups = [];
before(async () => {
  client = await start({ after: (cleanup) => cleanups.push(cleanup) }, {});
});
after(() => cleanups.pop()());

/** Writes the files as a project of their own, and gives the place of the cursor. */
function project(marked) {
  const folder = `p${fs.readdirSync(client.root).length}`;
  const files = Object.entries({ 'umber.config.json': '{}', ...marked }).map(([name, text]) => [
    `${folder}/${name}`,
    text,
  ]);
  writeFiles(
    client.root,
    Object.fromEntries(files.map(([name, text]) => [name, text.replace(/[«»‸]/g, '')])),
  );
  const [name, text] = files.find(([, each]) => each.includes('‸'));
  const renamed = files
    .filter(([, each]) => each.includes('«'))
    .map(([file, each]) => [file, each.replace(/«.*?»/g, 'fresh')]);
  return { place: [name, text.replace(/[«»]/g, '')], expected: Object.fromEntries(renamed) };
}

const rename = (place, newName = 'fresh') => client.ask('rename', ...place, { newName });

for (const [title, files] of Object.entries({
  'through includes, and not in a stranger': {
    'lib.wgsl': 'fn «f»() {} // f',
    'a.wgsl': '#include "lib.wgsl"\nfn g() { «‸f»(); let f = 1; }',
    'b.wgsl': '#include "lib.wgsl"\r\nfn g() { «f»(); }',
    'c.wgsl': 'fn f() {} fn g() { f(); }',
  },
  'a name that each includer declares': {
    'lib.wgsl': 'fn f() { _ = «N»; }',
    'a.wgsl': 'const «‸N» = 1;\n#include "lib.wgsl"',
    'b.wgsl': 'const «N» = 2;\n#include "lib.wgsl"',
  },
  'in every branch': {
    'a.wgsl':
      'fn f() {\n#ifdef A\nlet «‸x» = 1;\n#else\nlet «x» = 2;\n#endif\n_ = «x»; }\nfn g() { let x = 1; }',
  },
  'under two conditions that are never both on': {
    'a.wgsl': '#ifdef A\nconst «‸x» = 1;\n#endif\n#ifdef B\nconst «x» = 2;\n#endif\nconst y = «x»;',
  },
  'in imports and paths, used or not, and not in an alias': {
    'lib.wesl': 'fn «f»() {} fn g() { «f»(); }',
    'a.wesl': 'import package::lib::«‸f»; fn h() { «f»(); }',
    'b.wesl': 'import package::lib::«f» as k; fn f() { k(); package::lib::«f»(); }',
    'c.wesl': 'import package::lib::«f»;',
  },
  'a member, in naga_oil modules': {
    'view.wgsl': '#define_import_path x::view\nstruct V { «‸view»: f32 }',
    'a.wgsl': '#import x::view::V\nfn f(view: V) -> f32 { return view.«view»; }',
  },
  'what a module declares only while a condition is off': {
    'lib.wgsl': '#define_import_path lib\n#ifndef A\nfn «f»() {}\n#endif',
    'a.wgsl': '#import lib\nfn g() { lib::«‸f»(); }',
  },
  'a member in each branch of a module': {
    'lib.wgsl':
      '#define_import_path lib\nstruct S {\n#ifdef A\n«m»: u32,\n#else ifdef B\n«m»: i32,\n#else\n«m»: f32,\n#endif\n}',
    'a.wgsl': '#import lib::S\nfn g(s: S) { _ = s.«‸m»; }',
  },
  'across scripts, and not in their own code': {
    'lib.js': 'export const f = /* wgsl */ `fn «f»() {}`;',
    'a.js':
      'import { f } from "./lib.js";\nexport const code = /* wgsl */ `$' +
      '{f}\n@compute @workgroup_size(1) fn main() { «‸f»(); }`;',
  },
})) {
  test(`renames ${title}`, async () => {
    const { place, expected } = project(files);
    assert.deepEqual(client.applied(await rename(place)), expected);
  });
}

const EITHER_IMPORT = '#ifdef A\n#import one::«S»\n#else\n#import two::«‸S»\n#endif';

test('renames what a file imports under one name from either of two modules', async () => {
  const { place, expected } = project({
    'one.wgsl': '#define_import_path one\nalias «S» = u32;',
    'two.wgsl': '#define_import_path two\nalias «S» = i32;',
    'a.wgsl': EITHER_IMPORT,
  });
  assert.deepEqual(client.applied(await rename(place)), expected);
});

const DOUBTFUL = [
  [
    /a\.wgsl:2 imports it from a module that does not declare it/,
    {
      'one.wgsl': '#define_import_path one',
      'two.wgsl': '#define_import_path two\nalias S = i32;',
      'a.wgsl': `${EITHER_IMPORT}\nvar<private> v: S;`,
    },
  ],
  [
    /a\.wgsl:2 follows something whose type is not known/,
    { 'a.wgsl': 'struct P { ‸vel: f32 }\nfn f() { var p = ps[idx]; p.vel = 1; }' },
  ],
  [
    /a\.wgsl:3 is in an inactive branch/,
    {
      'umber.config.json': '{ "defines": { "A": false } }',
      'a.wgsl': 'const ‸x = 1;\n#ifdef A\nconst y = x;\n#endif',
    },
  ],
  [
    /a\.wgsl:1 is in .*a directive.*a\.wgsl:3 gets the name from a macro/,
    { 'a.wgsl': '#define TWICE x * 2\nconst ‸x = 1;\nconst y = TWICE;' },
  ],
  [
    /lib\.wgsl:1 means something else/,
    {
      'lib.wgsl': 'fn f() { _ = sin(1); }',
      'a.wgsl': '#include "lib.wgsl"\nfn ‸sin(a: i32) -> i32 { return a; }',
      'b.wgsl': '#include "lib.wgsl"',
    },
  ],
  [/a\.wgsl:2 is text that only the host knows/, { 'a.wgsl': 'const ‸x = 1;\nconst y = #{VALUE};' }],
];
for (const [reason, files] of DOUBTFUL) {
  test(`rename refuses, and references warn: ${reason.source}`, async () => {
    const { place } = project(files);
    await assert.rejects(rename(place), { message: reason });
    client.messages.length = 0;
    assert.notEqual(
      (await client.ask('references', ...place, { context: { includeDeclaration: true } })).length,
      0,
    );
    assert.match(client.messages[0], reason);
  });
}

test('a change on disk that went unreported causes no wrong edit', async () => {
  const { place } = project({ 'lib.wgsl': 'fn f() {}', 'a.wgsl': '#include "lib.wgsl"\nfn g() { ‸f(); }' });
  const library = place[0].replace('a.wgsl', 'lib.wgsl');
  await client.ask('hover', ...place);
  writeFiles(client.root, { [library]: '\nfn f() {}' });
  await assert.rejects(rename(place), /changed on disk/);
  assert.equal(client.applied(await rename(place))[library], '\nfn fresh() {}');
});

test('the user may rename despite a hole', async (t) => {
  client.agrees = true;
  t.after(() => Object.assign(client, { agrees: false }));
  const { place, expected } = project({ 'a.wgsl': 'const «‸x» = 1;\nconst y = «x» + #{VALUE};' });
  assert.deepEqual(client.applied(await rename(place)), expected);
});

for (const [newName, reason, files] of [
  ['loop', /cannot be used/, { 'a.wgsl': 'const ‸x = 1;' }],
  ['g', /already declared/, { 'lib.wgsl': 'fn ‸f() {}', 'a.wgsl': '#include "lib.wgsl"\nfn g() {}' }],
  ['M', /already mean something else at a\.wgsl:1/, { 'a.wgsl': '#define M 1\nconst ‸x = 1;' }],
  [
    'k',
    /already mean something else/,
    { 'lib.wesl': 'fn g() {}', 'a.wesl': 'import package::lib::g as k; fn ‸f() { k(); }' },
  ],
  [
    'g',
    /not the project's own/,
    { 'node_modules/lib/a.wgsl': 'fn f() {}', 'a.wgsl': '#include "lib/a.wgsl"\nfn h() { ‸f(); }' },
  ],
]) {
  test(`rename to '${newName}' is refused: ${reason.source}`, () =>
    assert.rejects(rename(project(files).place, newName), { message: reason }));
}
