// How the command reads and writes files.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import test from 'node:test';
import { compile, init } from '../../dist/index.js';
import { project } from '../support/command.js';
import { MISSPELLED, REPAIRED, VALID } from '../support/shaders.js';

await init();
const binaryOf = (source, options) => Buffer.from(compile(source, options).spirv.buffer);

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const crlf = (text) => text.replaceAll('\n', '\r\n');
const SAVED_AS = {
  crlf: (text) => Buffer.from(crlf(text)),
  mixed: (text) => Buffer.from(text.replaceAll(';\n', ';\r\n')),
  marked: (text) => Buffer.from(`\ufeff${text}`),
  utf16le: (text) => utf16(crlf(text)),
  utf16be: (text) => utf16(text).swap16(),
};
const savedInEveryWay = (text) =>
  Object.fromEntries(Object.entries(SAVED_AS).map(([name, save]) => [`${name}.wgsl`, save(text)]));

test('however a file is saved, the result is that of the clean one', () => {
  const reports = JSON.parse(project(savedInEveryWay(MISSPELLED)).umber('check . --format json').out);
  assert.equal(reports.length, 5);
  for (const { file, diagnostics } of reports)
    assert.deepEqual(diagnostics, compile(MISSPELLED).diagnostics, file);
  assert.deepEqual(
    project({}).umber('compile --debug', SAVED_AS.utf16le(VALID)).bytes,
    binaryOf(VALID, { debug: true }),
  );
});

test('--fix keeps the encoding and the line ends', () => {
  const { umber, read } = project(savedInEveryWay(`${MISSPELLED}const half = 1h;\n`));
  assert.equal(umber('check . --fix --unsafe').status, 0);
  const repaired = read('marked.wgsl', 'utf8').slice(1);
  assert.match(repaired, /^enable f16;\n/);
  assert.ok(repaired.includes(REPAIRED));
  for (const name of ['crlf', 'utf16le', 'utf16be'])
    assert.deepEqual(read(`${name}.wgsl`), SAVED_AS[name](repaired));
  assert.ok(read('mixed.wgsl').includes(SAVED_AS.mixed(REPAIRED)));
  assert.deepEqual(
    umber('check --fix --unsafe', SAVED_AS.utf16be(MISSPELLED)).bytes,
    SAVED_AS.utf16be(REPAIRED),
  );
});

test('--fix writes through a link, keeps the mode, and leaves a correct file untouched', () => {
  const { cwd, umber, read, list } = project();
  fs.symlinkSync('bad.wgsl', `${cwd}/link.wgsl`);
  fs.chmodSync(`${cwd}/bad.wgsl`, 0o640);
  const { ino } = fs.statSync(`${cwd}/good.wgsl`);
  assert.match(
    umber('check link.wgsl good.wgsl --fix --unsafe').err,
    /^Fixed link\.wgsl\n.*\n2 files: no errors/m,
  );
  assert.equal(read('bad.wgsl', 'utf8'), REPAIRED);
  assert.equal(fs.statSync(`${cwd}/bad.wgsl`).mode & 0o777, 0o640);
  assert.equal(fs.statSync(`${cwd}/good.wgsl`).ino, ino);
  assert.deepEqual(list(), ['bad.wgsl', 'good.wgsl', 'link.wgsl']);
});

test('--fix keeps hard links together, and an output never writes through one', () => {
  const { cwd, umber, read } = project();
  fs.linkSync(`${cwd}/bad.wgsl`, `${cwd}/twin.txt`);
  fs.linkSync(`${cwd}/bad.wgsl`, `${cwd}/good.spv`);
  assert.equal(umber('compile good.wgsl').status, 0);
  assert.equal(umber('check bad.wgsl --fix --unsafe').status, 0);
  assert.deepEqual([read('bad.wgsl', 'utf8'), read('twin.txt', 'utf8')], [REPAIRED, REPAIRED]);
  assert.deepEqual(read('good.spv'), binaryOf(VALID));
});

test('a file that is written keeps its owner and group', { skip: process.getuid?.() !== 0 }, () => {
  const { cwd, umber } = project({ 'bad.wgsl': MISSPELLED, 'bad.spv': '' });
  for (const file of ['bad.wgsl', 'bad.spv']) fs.chownSync(`${cwd}/${file}`, 1234, 5678);
  assert.equal(umber('compile bad.wgsl --fix --unsafe').status, 0);
  for (const file of ['bad.wgsl', 'bad.spv']) {
    const { uid, gid } = fs.statSync(`${cwd}/${file}`);
    assert.deepEqual([uid, gid], [1234, 5678]);
  }
});

test('an output follows its links, but never to a shader', () => {
  const { cwd, umber, read } = project({ 'a.wgsl': VALID, 'b.wgsl': MISSPELLED });
  const links = { 'a.spv': 'step', step: 'b.wgsl', 'new.spv': 'new.wgsl', 'dangling.spv': 'built/a.bin' };
  for (const [link, target] of Object.entries(links)) fs.symlinkSync(target, `${cwd}/${link}`);
  assert.match(
    umber('compile a.wgsl').err,
    /a\.spv, which leads to b\.wgsl, would take the place of a shader/,
  );
  assert.equal(umber('compile a.wgsl -o new.spv').status, 2);
  assert.equal(read('b.wgsl', 'utf8'), MISSPELLED);
  assert.equal(umber('compile a.wgsl -o dangling.spv').status, 0);
  assert.equal(fs.readlinkSync(`${cwd}/dangling.spv`), 'built/a.bin');
  assert.deepEqual(read('built/a.bin'), binaryOf(VALID));
});

test('an output that names an open descriptor is written where the shell left it', () => {
  const { shell, read } = project({ 'a.wgsl': VALID, log: 'old\n' });
  shell('umber compile a.wgsl -o /dev/stdout >> log; umber compile a.wgsl -o /dev/fd/3 3>> log');
  assert.deepEqual(read('log'), Buffer.concat([Buffer.from('old\n'), binaryOf(VALID), binaryOf(VALID)]));
});

test('a byte of another encoding is read as a browser reads it, and only a rewrite declines', () => {
  const latin = (text) => Buffer.concat([Buffer.from('// ©', 'latin1'), Buffer.from(`\n${text}`)]);
  const { umber, read } = project({ 'good.wgsl': latin(VALID), 'bad.wgsl': latin(MISSPELLED) });
  assert.equal(umber('compile good.wgsl --fix').status, 0);
  assert.deepEqual(read('good.spv'), binaryOf(VALID));
  const { status, err } = umber('check . --fix --unsafe');
  assert.equal(status, 2);
  assert.match(err, /bad\.wgsl:8:23[^$]*cannot write bad\.wgsl: that would lose bytes which are not UTF-8/);
  assert.deepEqual(read('bad.wgsl'), latin(MISSPELLED));
  assert.deepEqual(umber('check --fix --unsafe', latin(MISSPELLED)).bytes, latin(MISSPELLED));
});

test('where the encoding is the cause of the errors, the report says so', () => {
  const { umber } = project({
    'latin.wgsl': Buffer.from(VALID, 'latin1'),
    'unmarked.wgsl': Buffer.from(VALID, 'utf16le'),
  });
  assert.match(umber('check latin.wgsl').err, /\nlatin\.wgsl has bytes of another encoding/);
  assert.match(umber('check unmarked.wgsl').err, /\nunmarked\.wgsl is .*UTF-16 without a byte order mark/);
});

test('a path that cannot be read is in every report, and does not stop the others', () => {
  const { cwd, umber } = project({ 'good.wgsl': VALID });
  fs.symlinkSync('loop.wgsl', `${cwd}/loop.wgsl`);
  const { status, err } = umber('check missing .');
  assert.equal(status, 2);
  assert.match(
    err,
    /^umber: cannot read missing: .*\number: cannot read loop\.wgsl: .*\n3 files: 2 could not be read\n$/,
  );
  assert.deepEqual(
    JSON.parse(umber('check missing . --format json').out).map(({ file, ok, diagnostics }) => [
      file,
      ok,
      diagnostics[0]?.code,
    ]),
    [
      ['missing', false, 'unreadable-file'],
      ['loop.wgsl', false, 'unreadable-file'],
      ['good.wgsl', true, undefined],
    ],
  );
  assert.match(umber('check . --format github').out, /^::error file=loop\.wgsl,title=unreadable-file::/);
});

test('a write that fails part way leaves the old file whole', () => {
  const long = `${MISSPELLED}// ${'x'.repeat(4000)}\n`;
  const { cwd, umber, shell, read, list } = project({
    'bad.wgsl': long,
    'linked.wgsl': long,
    'bad.spv': 'old',
  });
  fs.linkSync(`${cwd}/linked.wgsl`, `${cwd}/twin.txt`);
  const before = list();
  assert.equal(umber('compile bad.wgsl').status, 1);
  // A limit on the size of files stands in for a full disk.
  const { err } = shell('ulimit -f 1; umber check --fix --unsafe .');
  assert.match(err, /cannot write bad\.wgsl: file too large[^$]*cannot write linked\.wgsl: file too large/);
  assert.deepEqual(
    [read('bad.spv', 'utf8'), read('bad.wgsl', 'utf8'), read('linked.wgsl', 'utf8'), list()],
    ['old', long, long, before],
  );
});

test('Ctrl+C ends a run that waits on a pipe', { timeout: 120_000 }, async (t) => {
  const { cwd, umber, shell, start } = project({});
  shell('mkfifo pipe.wgsl');
  assert.match(umber('check .').err, /cannot read pipe\.wgsl: it is a pipe/);
  const { child } = start(t, 'check pipe.wgsl');
  // This opens once the command has opened the other end.
  const writer = await fs.promises.open(`${cwd}/pipe.wgsl`, 'w');
  t.after(() => writer.close());
  child.kill('SIGINT');
  assert.deepEqual(await once(child, 'exit'), [null, 'SIGINT']);
});
