// Checks formatting, lint rules and types. Arguments choose checks by name, such as `clang-tidy`.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { configureNative, reconfigure } from './lib/cmake.js';
import { findFiles } from './lib/files.js';
import { Failure, main, ROOT, run, runSteps } from './lib/process.js';
import { clangTool, installPackages, npmProgram } from './lib/tools.js';

/**
 * Reads every native unit, and the embind layer. A folder of src is read as the one unit that it is built as,
 * which parses its headers only once.
 */
async function clangTidy() {
  const program = clangTool('clang-tidy');
  const build = configureNative({});
  reconfigure(build);
  /** @type {{ file: string }[]} */
  const commands = JSON.parse(fs.readFileSync(path.join(build, 'compile_commands.json'), 'utf8'));
  const units = [...new Set(commands.map(({ file }) => file))].map((file) => ['-p', build, file]);
  if (units.length === 0) throw new Failure('the build names no unit to check');

  for (const file of findFiles('bindings/wasm', /\.cpp$/)) {
    units.push([file, '--', '-std=c++20', '-Isrc', '-Ibindings/wasm/lint']);
  }
  let failures = 0;
  const work = async () => {
    for (let unit = units.pop(); unit; unit = units.pop()) {
      const args = ['--quiet', `--config-file=${ROOT}/.clang-tidy`, ...unit];
      await promisify(execFile)(program, args, { cwd: ROOT, maxBuffer: 1 << 28 }).catch((error) => {
        process.stderr.write(error.stdout || error.message);
        failures++;
      });
    }
  };
  await Promise.all(Array.from({ length: os.availableParallelism() }, work));
  if (failures > 0) throw new Failure(`findings in ${failures} of the units`);
}

const CHECKS = {
  'clang-format': () =>
    run(clangTool('clang-format'), ['--dry-run', '--Werror', ...findFiles('.', /\.(h|cpp)$/)]),
  biome: () => run(npmProgram('biome'), ['check', '--error-on-warnings']),
  tsc: () => {
    // The playground is checked against the package's declarations, as any user's code is.
    run(npmProgram('tsc'), ['--project', 'bindings']);
    run(npmProgram('tsc'), ['--project', 'scripts']);
    installPackages('vscode');
    run(npmProgram('tsc'), ['--project', 'vscode']);
    installPackages('web');
    run('npm', ['run', '--silent', 'typecheck'], { cwd: path.join(ROOT, 'web') });
  },
  'clang-tidy': clangTidy,
};

await main(async () => {
  const names = process.argv.slice(2);
  if (names.some((name) => !(name in CHECKS)))
    throw new Failure(`the checks are ${Object.keys(CHECKS).join(', ')}`);
  installPackages('.');
  const chosen = Object.entries(CHECKS).filter(([name]) => names.length === 0 || names.includes(name));
  await runSteps(Object.fromEntries(chosen));
});
