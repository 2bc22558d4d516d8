import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import test from 'node:test';
import { publint } from 'publint';
import { ROOT } from '../../scripts/lib/process.js';
import { npmProgram } from '../../scripts/lib/tools.js';
import { assertEverythingWorks, pack, projectWith, succeed } from '../support/install.js';
import { writeFiles } from '../support/scratch.js';
import { VALID } from '../support/shaders.js';

const { tarball, names } = pack();
const cwd = projectWith(tarball, { 'shader.wgsl': VALID });

test('the tarball holds the build alone, and brings no other package', () => {
  assert.deepEqual(names.filter((name) => !name.startsWith('dist/')).sort(), [
    'LICENSE',
    'README.md',
    'package.json',
  ]);
  assert.deepEqual(
    fs.readdirSync(`${cwd}/node_modules`).filter((name) => name[0] !== '.'),
    ['umber-wgsl'],
  );
  for (const name of names) {
    const content = fs.readFileSync(`${cwd}/node_modules/umber-wgsl/${name}`);
    assert.ok(
      !content.includes(`${ROOT}/`) && !content.includes(`${os.homedir()}/`),
      `${name} has a local path`,
    );
  }
});

test('every subpath and every command works', () => assertEverythingWorks(cwd));

test('the library works from CommonJS, in a worker thread, and in a Node without getBuiltinModule', () => {
  writeFiles(cwd, {
    'thread.cjs': `const { Worker, isMainThread } = require('node:worker_threads');
      delete process.getBuiltinModule;
      if (isMainThread) new Worker(__filename);
      else import('umber-wgsl').then(async ({ init, validate }) => {
        await init();
        console.log(String(validate('fn f() {}').ok));
      });`,
  });
  assert.equal(succeed(process.execPath, ['thread.cjs'], { cwd }), 'true\n');
});

test('require gives the module itself where Node can, and elsewhere a copy that works, as Jest needs', () => {
  const run = (flags, input) => succeed(process.execPath, ['--no-warnings', ...flags], { cwd, input });
  const requiring = `delete process.getBuiltinModule;
    const { init, validate } = require('umber-wgsl');
    const editor = require('umber-wgsl/editor');
    Promise.all([import('umber-wgsl'), init(), editor.init()]).then(([imported]) => {
      console.log(\`\${validate('').ok} \${editor.lint('').ok} \${imported.init === init}\`);
    });`;
  assert.equal(run([], requiring), `true true ${Boolean(process.features.require_module)}\n`);
  if (process.features.require_module) {
    assert.equal(run(['--no-experimental-require-module'], requiring), 'true true false\n');
  }
});

test("without the text classes, as under Jest's jsdom, init gives the cure", () => {
  const input = `delete globalThis.TextEncoder;
    const { init } = await import('umber-wgsl');
    await init().catch((error) => console.log(error.message));`;
  assert.match(
    succeed(process.execPath, ['--input-type=module'], { cwd, input }),
    /TextEncoder.*'node:util'/,
  );
});

test('init finds the binary where a bundler has given the wrong address for it', () => {
  const library = fs.readFileSync(`${cwd}/node_modules/umber-wgsl/dist/index.js`, 'utf8');
  const copies = {
    'node_modules/.vite/deps/umber-wgsl.js': library,
    '.next/server/chunk.js': library.replace(
      'new URL("./umber.wasm", import.meta.url)',
      '"/_next/static/umber.wasm"',
    ),
  };
  assert.notEqual(copies['.next/server/chunk.js'], library);
  writeFiles(cwd, { ...copies, 'node_modules/.vite/package.json': '{ "type": "module" }' });
  for (const copy of Object.keys(copies)) {
    succeed(process.execPath, ['--input-type=module'], {
      cwd,
      input: `import { init } from './${copy}'; await init();`,
    });
  }
});

test('the editor services find their own binary', () => {
  const input = `import { definition, init } from 'umber-wgsl/editor';
    await init();
    console.log(String(definition('const a = 1; const b = a;', 23).offset));`;
  assert.equal(succeed(process.execPath, ['--input-type=module'], { cwd, input }), '6\n');
});

test('publint has no complaint', async () => {
  const { messages } = await publint({
    pack: { tarball: new Uint8Array(fs.readFileSync(tarball)).buffer },
    strict: true,
  });
  assert.deepEqual(messages, []);
});

test('"Are the types wrong?" has no complaint, beyond the package being ESM only', () => {
  succeed(`${ROOT}/test/node_modules/.bin/attw`, [
    tarball,
    '--no-definitely-typed',
    '--ignore-rules',
    'cjs-resolves-to-esm',
  ]);
});

test('the declarations serve a strict TypeScript project', () => {
  const compilerOptions = {
    strict: true,
    exactOptionalPropertyTypes: true,
    noEmit: true,
    module: 'preserve',
    target: 'es2022',
    types: ['umber-wgsl/client'],
  };
  writeFiles(cwd, {
    'tsconfig.json': JSON.stringify({ compilerOptions, files: ['typed.ts'] }),
    'typed.ts': `import { compile, type Diagnostic } from 'umber-wgsl';
      import code from './shader.wgsl';
      import reflection from './shader.wgsl?reflect';
      import spirv from './shader.wgsl?spirv';
      import wide from './shader.wesl?variant=wide&spirv';
      export const length: number = wide.byteLength;
      declare const device: GPUDevice;
      const result = compile(code, device);
      export const words: Uint32Array = result.ok ? result.spirv : spirv;
      export const diagnostics: Diagnostic[] = result.diagnostics;
      export const names: string[] = reflection.entryPoints.map(({ name }) => name);
      // @ts-expect-error
      result.spirv.length;
      // @ts-expect-error
      compile(code, { spirvVersion: '2.0' });
      // @ts-expect-error
      reflection.noSuchMember;`,
  });
  succeed(npmProgram('tsc'), [], { cwd });
});
