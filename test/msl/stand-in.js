// Compiles MSL with Clang and the stand-in for Metal's library, and runs compute shaders on the processor.
import { execFile, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { digest, withLock } from '../../scripts/lib/cache.js';
import { findFiles } from '../../scripts/lib/files.js';
import { ROOT, run } from '../../scripts/lib/process.js';
import { fuzzCompiler } from '../../scripts/lib/tools.js';
import { scratchFolder } from '../support/scratch.js';
import { unitOf } from './harness.js';
import { brokenRule } from './rules.js';

const HERE = path.dirname(fileURLToPath(import.meta.url));
const LIBRARY = path.join(HERE, 'metal');
// A unit's shaders share what Clang instantiates, which is most of the cost of a small one.
const UNIT_BYTES = 400_000;

const FLAGS = [
  ...['-cl-std=clc++2021', '-cl-no-stdinc', '-cl-single-precision-constant', '-Xclang', '-cl-ext=+all'],
  ...['-nostdinc', '-isystem', LIBRARY, '-fdeclspec', '-fsigned-char', '-fbracket-depth=2048'],
  ...['-O0', '-fPIC', '-ffp-contract=off', '-fsanitize=undefined', '-fsanitize-trap=all'],
  // A runtime-sized array is declared with one element. The library checks the indices of all others.
  '-fno-sanitize=array-bounds',
  ...['-ferror-limit=0', '-fno-caret-diagnostics', '-Wno-everything'],
  // Metal is C++14.
  ...['pre-c++17-compat', 'c++11-narrowing', 'return-type', 'unsequenced'].map((name) => `-Werror=${name}`),
];

export const hasAppleCompiler =
  process.platform === 'darwin' && spawnSync('xcrun', ['metal', '--version']).status === 0;

function execute(program, args) {
  return new Promise((resolve) =>
    execFile(program, args, { maxBuffer: 2 ** 30 }, (error, stdout, stderr) =>
      resolve({ failed: error !== null, stdout, stderr: stderr || String(error) }),
    ),
  );
}

/** Builds the precompiled header and the runner, once for each state of their sources. */
function prepareTools() {
  const clang = fuzzCompiler();
  const sources = findFiles('test/msl', /(\.h|\.cpp|metal_stdlib)$/).map((file) => path.resolve(ROOT, file));
  const key = digest([clang, ...FLAGS, ...sources.map((file) => fs.readFileSync(file, 'utf8'))].join());
  const folder = path.join(ROOT, 'build', 'metal', key);
  const [prelude, header, runner] = ['all.h', 'all.pch', 'runner'].map((name) => path.join(folder, name));
  fs.mkdirSync(folder, { recursive: true });
  withLock(`${folder}.lock`, () => {
    if (fs.existsSync(runner)) return;
    fs.writeFileSync(prelude, '#include <metal_stdlib>\n');
    const precompile = [
      '-Xclang',
      '-emit-pch',
      '-Xclang',
      '-fno-pch-timestamp',
      '-fpch-instantiate-templates',
    ];
    run(clang, ['-x', 'clcpp', ...FLAGS, ...precompile, '-S', prelude, '-o', header]);
    run(clang, [
      '-O1',
      '-rdynamic',
      '-fno-threadsafe-statics',
      '-nostdlib++',
      path.join(HERE, 'runner.cpp'),
      '-ldl',
      '-o',
      runner,
    ]);
  });
  return { clang, header, runner };
}

/** The first error of each shader, by its number. One in the library belongs to the shader that its notes name. */
function errorsIn(log) {
  const errors = new Map();
  for (const report of log.split(/^(?=.*\berror: )/m)) {
    const [, number, line] = report.match(/^shader_(\d+):(\d+)/m) ?? [];
    const message = report.match(/\berror: (.*)/)?.[1];
    if (number && message && !errors.has(+number)) errors.set(+number, `${message}\n(line ${line})`);
  }
  return errors;
}

function encodeJob({ code, job }, number) {
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const flags = (code.includes('threadgroup_barrier') ? 1 : 0) | (job.failsWeakExchanges ? 2 : 0);
  return [
    words(number, flags, ...job.workgroupSize, ...job.workgroups, job.buffers.length),
    ...job.buffers.flatMap(({ slot, bytes }) => [words(slot, bytes.length), bytes]),
  ];
}

function decodeResult(line) {
  const [verdict, ...rest] = line.split(' ');
  return verdict === 'ok'
    ? { buffers: rest.map((hex) => Buffer.from(hex, 'hex')) }
    : { fault: rest.join(' ') };
}

/** Sets the result of each shader. */
async function judgeUnit(shaders, { clang, header, runner }, stem, results) {
  if (shaders.length === 0) return;
  const runs = shaders.some(({ job }) => job);
  fs.writeFileSync(`${stem}.clcpp`, unitOf(shaders));
  const unresolved = process.platform === 'darwin' ? ['-undefined', 'dynamic_lookup'] : ['-Wl,-z,lazy'];
  const output = runs ? ['-shared', '-nostdlib++', ...unresolved, '-o', `${stem}.so`] : ['-fsyntax-only'];
  const compiled = await execute(clang, [...FLAGS, '-include-pch', header, `${stem}.clcpp`, ...output]);
  if (compiled.failed) {
    // One shader's error may hide another's, so the rest are compiled again. A crash is found by halves.
    const errors = errorsIn(compiled.stderr);
    if (errors.size === 0 && shaders.length === 1) errors.set(0, compiled.stderr);
    for (const [number, fault] of errors) results.set(shaders[number], { fault });
    const rest = shaders.filter((shader) => !results.has(shader));
    const half = errors.size === 0 ? rest.length >> 1 : 0;
    for (const part of [rest.slice(0, half), rest.slice(half)]) {
      await judgeUnit(part, { clang, header, runner }, stem, results);
    }
    return;
  }

  for (const shader of shaders) results.set(shader, {});
  if (!runs) return;
  const jobs = shaders.flatMap((shader, number) => (shader.job ? encodeJob(shader, number) : []));
  fs.writeFileSync(`${stem}.jobs`, Buffer.concat(jobs));
  const { stdout, stderr } = await execute(runner, [`${stem}.so`, `${stem}.jobs`]);
  const lines = stdout.split('\n');
  for (const shader of shaders.filter(({ job }) => job)) {
    results.set(shader, decodeResult(lines.shift() || `fail the runner stopped: ${stderr}`));
  }
}

async function appleFault({ code, profile, flags = [] }, stem) {
  fs.writeFileSync(`${stem}.metal`, code);
  const args = ['metal', `-std=${profile}`, ...flags, '-c', `${stem}.metal`, '-o', `${stem}.air`];
  const { failed, stderr } = await execute('xcrun', args);
  return failed ? `Apple's compiler: ${stderr}` : undefined;
}

function splitIntoUnits(shaders) {
  const units = [];
  let room = 0;
  for (const shader of shaders) {
    if (room <= 0) units.push([]);
    room = (room <= 0 ? UNIT_BYTES : room) - shader.code.length;
    units.at(-1).push(shader);
  }
  return units;
}

/**
 * A shader is `{ code }`. To run, it also has `entryPoint`, and a `job` with `workgroupSize`, `workgroups` and
 * `buffers: [{ slot, bytes }]`. One with a `profile` also goes to Apple's compiler, where there is one.
 * Each gives `{ fault }`, or `{ buffers }` if it ran, or `{}`.
 */
export async function judge(shaders, { processes = os.availableParallelism() } = {}) {
  const tools = prepareTools();
  const results = new Map();
  for (const shader of shaders) {
    const fault = brokenRule(shader.code);
    if (fault) results.set(shader, { fault });
  }
  const units = splitIntoUnits(shaders.filter((shader) => !results.has(shader)));
  const work = async () => {
    const stem = path.join(scratchFolder(), 'unit');
    for (let unit = units.pop(); unit; unit = units.pop()) {
      await judgeUnit(unit, tools, stem, results);
      for (const shader of unit.filter(({ profile }) => hasAppleCompiler && profile)) {
        const fault = await appleFault(shader, stem);
        if (fault) results.set(shader, { fault });
      }
    }
  };
  await Promise.all(Array.from({ length: processes }, work));
  return shaders.map((shader) => results.get(shader));
}
