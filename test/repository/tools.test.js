import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import test from 'node:test';
import { ROOT } from '../../scripts/lib/process.js';
import { scratchFolder } from '../support/scratch.js';

/** Evaluates an expression of scripts/lib on a machine that has an empty cache and only these programs. */
function onMachineWith(programs, expression, files = {}) {
  const folder = scratchFolder(files);
  for (const [name, script] of Object.entries(programs)) {
    fs.mkdirSync(`${folder}/bin`, { recursive: true });
    fs.writeFileSync(`${folder}/bin/${name}`, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  const input = `import * as tools from './scripts/lib/tools.js';
    import { main } from './scripts/lib/process.js';
    await main(() => console.log(JSON.stringify(${expression})));`;
  const env = { HOME: folder, PATH: `${folder}/bin`, UMBER_CACHE: `${folder}/cache` };
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--input-type=module'], {
    cwd: ROOT,
    env,
    input,
  });
  return {
    status,
    value: stdout.length > 0 && JSON.parse(`${stdout}`.replaceAll(folder, '~')),
    log: `${stderr}`,
  };
}

const CONDA = { conda: 'while [ "$1" != --prefix ]; do shift; done; /bin/mkdir -p "$2"' };
const emscripten = (release, binaryen) => [
  { 'em-config': 'echo "$HOME"', 'wasm-opt': `echo "wasm-opt version ${binaryen}"` },
  'tools.emscripten()',
  { 'emscripten-version.txt': `"${release}"\n` },
];

test('a machine without a conda client is told what to install', () => {
  const { status, log } = onMachineWith({}, 'tools.emscripten()');
  assert.equal(status, 1);
  assert.match(log, /^umber: .*emscripten.*\nInstall micromamba .*\n$/);
});

test('a tool is installed once, and says so', () => {
  const { value, log } = onMachineWith(CONDA, '[tools.nativePrefix(), tools.nativePrefix()]');
  assert.match(value[1], /^~\/cache\/native-/);
  assert.equal(log.match(/installing/g).length, 1);
});

test("a failed install shows the client's own words", () => {
  const { status, log } = onMachineWith({ conda: 'echo no space left; exit 1' }, 'tools.nativePrefix()');
  assert.equal(status, 1);
  assert.match(log, /no space left\number: conda failed/);
});

test('tools on PATH serve unless they are too old', () => {
  const found = (cmake, gxx) =>
    onMachineWith(
      {
        ...CONDA,
        make: '',
        cmake: `echo cmake version ${cmake}`,
        'g++': `echo "g++ (Debian ${gxx}-1) ${gxx}"`,
      },
      '[tools.cmakeTools().cmake, tools.nativeCompiler()]',
    ).value.map((file) => file.split('/')[1]);
  assert.deepEqual(found('4.0.1', '12.2.0'), ['bin', 'bin']);
  assert.deepEqual(found('3.16.3', '9.4.0'), ['cache', 'cache']);
});

test('an Emscripten on PATH serves, and gets another Binaryen only if its own is too old', () => {
  assert.deepEqual(onMachineWith(...emscripten('4.0.9', 123)).value, {
    toolchainFile: '~/cmake/Modules/Platform/Emscripten.cmake',
    env: {},
  });
  const withConda = ([programs, ...rest]) => onMachineWith({ ...programs, ...CONDA }, ...rest).value;
  assert.match(withConda(emscripten('4.0.9', 117)).env.EM_BINARYEN_ROOT, /^~\/cache\/binaryen-/);
  assert.match(withConda(emscripten('3.1.6', 123)).toolchainFile, /^~\/cache\/emscripten-/);
});
