// How an example in each language is run. A runner takes the code, and its setting with `cwd`. It returns what was printed.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { build, transformSync } from 'esbuild';
import { init, validate } from '../../../dist/index.js';
import { ROOT } from '../../../scripts/lib/process.js';
import { nativeCompiler, neovimProgram, npmProgram } from '../../../scripts/lib/tools.js';
import { launchChromium } from '../../support/chromium.js';
import { assertServes, succeed, withCommand } from '../../support/install.js';
import { writeFiles } from '../../support/scratch.js';
import { serve } from '../../support/server.js';
import { MISSPELLED } from '../../support/shaders.js';

await init();

/** `before` and `after` are the code around it, and `prepare` is a line of shell that runs first. */
async function js(code, { cwd, before = '', after = '', prepare }) {
  if (prepare) await sh(prepare, { cwd });
  return succeed(process.execPath, ['--input-type=module'], { cwd, input: [before, code, after].join('\n') });
}

async function ts(code, { cwd, before = '', after = '', prepare }) {
  if (prepare) await sh(prepare, { cwd });
  const whole = [before, code, after].join('\n');
  const compilerOptions = { strict: true, noEmit: true, module: 'preserve', target: 'es2022', types: [] };
  writeFiles(cwd, {
    'example.ts': whole,
    'tsconfig.json': JSON.stringify({ compilerOptions, files: ['example.ts'] }),
  });
  succeed(npmProgram('tsc'), [], { cwd });
  return js(transformSync(whole, { loader: 'ts' }).code, { cwd });
}

/** A command that watches has to get through its first round. */
async function assertWatches(line, options) {
  const child = spawn('sh', ['-c', `exec ${line}`], options);
  const exited = once(child, 'exit');
  let log = '';
  for await (const chunk of child.stderr) {
    log += chunk;
    if (log.includes('Watching')) break;
  }
  child.kill();
  await exited;
  assert.match(log, /^(?!.*error\[).*Watching/s);
}

/** Each line is a command that has to succeed. */
async function sh(code, { cwd }) {
  let printed = '';
  for (const line of code.trim().split('\n')) {
    if (line.includes('--watch')) await assertWatches(line, withCommand(cwd));
    else if (line.startsWith('umber lsp')) await assertServes(line, withCommand(cwd));
    else printed += succeed('sh', ['-c', line], withCommand(cwd));
  }
  return printed;
}

function wgsl(code) {
  assert.deepEqual(validate(code).diagnostics, []);
}

/** An `umber.config.json`. */
function json(code, { cwd }) {
  return sh('umber check', { cwd: writeFiles(cwd, { 'umber.config.json': code }) });
}

/** The steps of a workflow. */
const yaml = (code, setting) => sh(code.replace(/^- run: /gm, ''), setting);

/** Neovim's `init.lua`. */
function lua(code, { cwd }) {
  const check = `vim.cmd('filetype on') vim.cmd.edit('a.wesl')
    assert(vim.wait(60000, function() return #vim.diagnostic.get(0) > 0 end, 10), 'no diagnostic came')`;
  writeFiles(cwd, { 'init.lua': code + check, 'a.wesl': MISSPELLED, 'umber.config.json': '{}' });
  succeed(neovimProgram(), ['--headless', '--clean', '-n', '-l', 'init.lua'], withCommand(cwd));
}

/** Statements, which are only compiled, because linking them would build the core. */
function cpp(code, { before = '' }) {
  const includes = /^#include.*/gm;
  const input = `${(code.match(includes) ?? []).join('\n')}\n${before}\nvoid example() { ${code.replace(includes, '')} }`;
  succeed(nativeCompiler(), ['-std=c++20', '-fsyntax-only', `-I${ROOT}/src`, '-xc++', '-'], { input });
}

/** Runs a module in Chromium. */
export async function inPage(code, { cwd, before = '', after = '' }) {
  const dist = `${cwd}/node_modules/umber-wgsl/dist`;
  const stdin = { contents: [before, code, after].join('\n'), resolveDir: cwd };
  const { outputFiles } = await build({
    stdin,
    bundle: true,
    format: 'esm',
    write: false,
    loader: { '.wgsl': 'text' },
  });
  const server = await serve(dist, {
    files: { '/index.html': '<!doctype html>', '/example.js': outputFiles[0].text },
  });
  const browser = await launchChromium({ webgpu: true });
  try {
    const page = await browser.newPage();
    await page.goto(server.url);
    await page.evaluate(async () => void (await import('/example.js')));
  } finally {
    await browser.close();
    server.close();
  }
}

export const RUNNERS = { js, ts, sh, wgsl, json, yaml, lua, cpp };
