// Builds the package, and compiles an example or the shader that the arguments name.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { buildPackage, COMMAND } from './lib/package.js';
import { main, ROOT } from './lib/process.js';

const EXAMPLE = 'examples/life.wgsl';
const OUTPUT = 'build/life.spv';
const SHOWN_LINES = 16;

async function showExample() {
  /** @type {typeof import('../bindings/src/disassemble/index.js')} */
  const { disassemble } = await import(new URL('../dist/disassemble.js', import.meta.url).href);
  const lines = disassemble(fs.readFileSync(path.join(ROOT, OUTPUT))).lines.map(({ text }) => text);
  console.log(`\n${EXAMPLE} as SPIR-V:\n\n${lines.slice(0, SHOWN_LINES).join('\n')}`);
  console.log(`; and ${lines.length - SHOWN_LINES} more lines\n`);
  console.log('To compile a shader of your own: npm start -- FILE.wgsl -o FILE.spv');
}

await main(async () => {
  await buildPackage('Release');
  const given = process.argv.slice(2);
  // npm has moved to the root, but the user's paths start from where they typed the command.
  const [args, cwd] = given.length > 0 ? [given, process.env.INIT_CWD] : [[EXAMPLE, '-o', OUTPUT], ROOT];
  const { status } = spawnSync(process.execPath, [COMMAND, 'compile', ...args], { cwd, stdio: 'inherit' });
  process.exitCode = status ?? 1;
  if (status === 0 && given.length === 0) await showExample();
});
