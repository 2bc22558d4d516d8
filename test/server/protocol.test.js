import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { describe, test } from 'node:test';
import { frame, framed, start } from './client.js';

const MAIN = '@compute @workgroup_size(1) fn main() { _ = SCALE; }\n';
const INCLUDER = `#include "lib/shared.wgsl"\n${MAIN}`;
const SHARED = 'const SCALE = 2;\n';

describe('diagnostics', { timeout: 120_000 }, () => {
  test('follow the typing in a lone file, with notes as related information', async (t) => {
    const client = await start(t, { 'a.wgsl': `${SHARED}const SCALE = 3;\n${MAIN}` }, { hasFolder: false });
    client.open('a.wgsl');
    const [{ relatedInformation }] = await client.diagnostics('a.wgsl', ['redeclaration']);
    assert.equal(client.describe(relatedInformation[0].location), 'a.wgsl:1 SCALE');
    client.type('a.wgsl', 'const SCALE = 3;', 'fn unused() {}');
    const [lint] = await client.diagnostics('a.wgsl');
    assert.deepEqual([lint.code, lint.severity, lint.tags], ['unused-function', 2, [1]]);
  });

  test('count UTF-16 code units and CRLF, also in a document without a file', async (t) => {
    const client = await start(t, {});
    client.open('untitled:1', '\ufeff// 😀\u2028\r\n/* 😀 */ const 𐰓 = nothing;\r\n');
    const [{ range }] = await client.diagnostics('untitled:1', ['unknown-name']);
    assert.deepEqual(range, { start: { line: 1, character: 20 }, end: { line: 1, character: 27 } });
    client.close('untitled:1');
    await client.diagnostics('untitled:1', []);
  });

  test('take unsaved text over the disk, in open and closed files that depend on it', async (t) => {
    const client = await start(t, {
      'umber.config.json': '{}',
      'a.wgsl': INCLUDER,
      'b.wgsl': INCLUDER,
      'lib/shared.wgsl': SHARED,
    });
    client.open('a.wgsl');
    await client.diagnostics('a.wgsl', []);
    client.open('lib/shared.wgsl', 'const OTHER = 2;');
    for (const name of ['a.wgsl', 'b.wgsl']) await client.diagnostics(name, ['unknown-name']);
    client.close('lib/shared.wgsl');
    for (const name of ['a.wgsl', 'b.wgsl']) await client.diagnostics(name, []);
  });

  test('follow files and folders that appear and go', async (t) => {
    const client = await start(t, { 'a.wgsl': INCLUDER, 'lib/other.txt': '' });
    client.open('a.wgsl');
    const [{ code }] = await client.diagnostics('a.wgsl');
    client.changeOnDisk('lib/shared.wgsl', SHARED);
    await client.diagnostics('a.wgsl', []);
    client.changeOnDisk('lib');
    await client.diagnostics('a.wgsl', [code]);
  });

  test('follow the disk where the editor does not watch it', async (t) => {
    const client = await start(t, { 'a.wgsl': INCLUDER, 'lib/shared.wgsl': SHARED }, { capabilities: {} });
    client.open('a.wgsl');
    await client.diagnostics('a.wgsl', []);
    await client.ask('hover', 'a.wgsl');
    fs.writeFileSync(path.join(client.root, 'lib/shared.wgsl'), '');
    await client.diagnostics('a.wgsl', ['unknown-name']);
  });

  test('follow a configuration that appears, changes, breaks and goes', async (t) => {
    const client = await start(t, { 'a.wgsl': MAIN });
    client.open('a.wgsl');
    await client.diagnostics('a.wgsl', ['unknown-name']);
    client.changeOnDisk('umber.config.json', '{ "defines": { "SCALE": 2 } }');
    await client.diagnostics('a.wgsl', []);
    client.changeOnDisk('umber.config.json', '{}');
    await client.diagnostics('a.wgsl', ['unknown-name']);
    client.changeOnDisk('umber.config.json', '{ "defnies": {} }');
    assert.match((await client.diagnostics('umber.config.json'))[0].message, /defnies/);
    client.changeOnDisk('umber.config.json');
    await client.diagnostics('umber.config.json', []);
    await client.diagnostics('a.wgsl', ['unknown-name']);
  });
});

describe('the connection', { timeout: 120_000 }, () => {
  test('lives on after malformed messages', async (t) => {
    const client = await start(t, { 'a.wgsl': SHARED });
    client.open('a.wgsl');
    for (const body of ['{', 'null', '[]', '7', '{"id":{}}', '{"jsonrpc":"2.0","id":999}'])
      client.write(frame(body));
    client.write('Content-Type: none\r\n\r\n');
    for (const length of [3, 5000, 'many'])
      client.write(`Content-Length: ${length}\r\n\r\n{"jsonrpc":"2.0"}`);
    for (const method of [
      'textDocument/didOpen',
      'textDocument/didChange',
      'workspace/didChangeWatchedFiles',
      'what',
    ]) {
      client.notify(method, { textDocument: 1 });
    }
    await assert.rejects(client.request('no/such/method', {}), { code: -32601 });
    await assert.rejects(client.request('textDocument/hover', { position: 'here' }));
    assert.equal(await client.ask('hover', 'a.wgsl', '', { position: { line: 99, character: 99 } }), null);
    assert.match((await client.ask('hover', 'a.wgsl', 'SCALE')).contents.value, /= 2/);
  });

  test('drops a search that is cancelled, or whose text changes', async (t) => {
    const many = Object.fromEntries(Array.from({ length: 30 }, (_, i) => [`s${i}.wgsl`, INCLUDER]));
    const client = await start(t, { ...many, 'lib/shared.wgsl': SHARED });
    const params = { ...client.at('lib/shared.wgsl', 'SCALE'), context: { includeDeclaration: true } };
    const search = (following) => client.request('textDocument/references', params, following);
    await assert.rejects(
      search((id) => framed({ method: '$/cancelRequest', params: { id } })),
      { code: -32800 },
    );
    const change = {
      textDocument: { ...params.textDocument, version: 2 },
      contentChanges: [{ text: SHARED }],
    };
    await assert.rejects(
      search(() => framed({ method: 'textDocument/didChange', params: change })),
      { code: -32801 },
    );
    assert.equal((await search()).length, 31);
  });

  test('ends with 0 after a shutdown, and with 1 when the editor dies', async (t) => {
    const [orderly, abandoned] = [await start(t, {}), await start(t, {})];
    await orderly.request('shutdown');
    orderly.notify('exit');
    abandoned.child.stdin.end();
    const exits = await Promise.all([orderly, abandoned].map(({ child }) => once(child, 'exit')));
    assert.deepEqual(
      exits.map(([code]) => code),
      [0, 1],
    );
  });
});
