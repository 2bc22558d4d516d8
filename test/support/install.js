// Projects that get the package as a user does.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../scripts/lib/process.js';
import { framed } from '../server/client.js';
import { scratchFolder, writeFiles } from './scratch.js';
import { VALID } from './shaders.js';

/** Returns the standard output of a program that has to succeed. */
export function succeed(command, args, options) {
  // Neither the npm script nor the test runner that started this process is the child's business.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_config_local|NODE_TEST_)/.test(name),
  );
  const child = spawnSync(command, args, {
    encoding: 'utf8',
    env: Object.fromEntries(inherited),
    ...options,
  });
  assert.equal(
    child.status,
    0,
    `${command} ${args.join(' ')}\n${child.error ?? child.stdout + child.stderr}`,
  );
  return child.stdout;
}

/** Packs dist/ as it stands, and returns the tarball's path and the names in it. */
export function pack() {
  const folder = scratchFolder();
  const report = succeed(
    'npm',
    ['pack', '--ignore-scripts', '--json', '--loglevel=notice', '--pack-destination', folder],
    { cwd: ROOT },
  );
  const [{ filename, files }] = Object.values(JSON.parse(report));
  return { tarball: path.join(folder, filename), names: files.map((file) => file.path) };
}

/** An otherwise empty project with the package installed from a tarball or a URL. */
export function projectWith(specifier, files = {}) {
  const cwd = scratchFolder({ 'package.json': '{ "private": true, "type": "module" }', ...files });
  succeed('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', specifier], { cwd });
  return cwd;
}

/** Runs a line of shell that starts the language server, and greets and dismisses that as an editor does. */
export async function assertServes(line, options) {
  const child = spawn('sh', ['-c', line], { ...options, stdio: ['pipe', 'pipe', 'inherit'] });
  const greeting = {
    id: 1,
    method: 'initialize',
    params: { processId: null, rootUri: null, capabilities: {} },
  };
  child.stdin.write(framed(greeting));
  const exited = once(child, 'exit');
  let answer = '';
  for await (const chunk of child.stdout) {
    if (!answer) child.stdin.write([{ id: 2, method: 'shutdown' }, { method: 'exit' }].map(framed).join(''));
    answer += chunk;
  }
  assert.deepEqual(await exited, [0, null]);
  assert.match(answer, /hoverProvider/);
}

/** Options for a shell in which `umber` is the command that `project` has installed. */
export const withCommand = (project, cwd = project) => ({
  cwd,
  env: { PATH: `${project}/node_modules/.bin${path.delimiter}${process.env.PATH}`, HOME: scratchFolder() },
});

// The parsers of scripts and pages are files of their own, which are loaded on demand.
const PROJECT = {
  'a.wgsl': VALID.replace(' = 4', '=4'),
  'b.js':
    'export const b = /* wgsl */ `const inScript: u32 = 1.5;\n@compute @workgroup_size(1) fn main() {}`;',
  'c.html': '<script type="wgsl">const inPage: u32 = 1.5;\n@compute @workgroup_size(1) fn main() {}</script>',
};
const COMMANDS = {
  init: ['umber init && cat umber.config.json', /"\$schema"/],
  check: ['umber check --format json; echo $?', /'inScript'.*'inPage'.*\n1\n$/s],
  fmt: ['umber fmt a.wgsl && cat a.wgsl', / = 4/],
  compile: [
    'for form in assembly hlsl; do umber compile a.wgsl --emit $form -o -; done',
    /GLCompute.*numthreads/s,
  ],
  reflect: ['umber reflect a.wgsl', /"workgroupSize"/],
  types: [
    `umber types a.wgsl && node -e "import('./a.typed.js').then(({ code }) => console.log(code))"`,
    /override tile/,
  ],
};

/** In `cwd`, where the package is installed, each of its exports and each of its commands does its job once. */
export async function assertEverythingWorks(cwd) {
  fs.copyFileSync(new URL('every-export.js', import.meta.url), `${cwd}/every-export.js`);
  succeed(process.execPath, ['every-export.js'], { cwd });

  const options = withCommand(cwd, writeFiles(`${cwd}/shaders`, PROJECT));
  const shell = (line) => succeed('sh', ['-c', line], options);
  const listed = shell('umber --help').match(/(?<=^ {2})[a-z]+(?= )/gm);
  assert.deepEqual(listed, [...Object.keys(COMMANDS), 'lsp']);
  for (const [line, expected] of Object.values(COMMANDS)) assert.match(shell(line), expected);
  await assertServes('umber lsp', options);
}
