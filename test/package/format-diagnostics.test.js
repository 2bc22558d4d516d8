import assert from 'node:assert/strict';
import test from 'node:test';
import { stripVTControlCharacters } from 'node:util';
import { applyFixes, formatDiagnostics } from '../../dist/index.js';

function spanOf(source, text) {
  const offset = source.indexOf(text);
  const before = source.slice(0, offset).split('\n');
  return { offset, length: text.length, line: before.length, column: before.at(-1).length + 1 };
}
const error = (span, rest) => ({
  severity: 'error',
  code: 'c',
  message: 'm',
  notes: [],
  fixes: [],
  ...span,
  ...rest,
});
const excerpt = (source, text) =>
  formatDiagnostics(source, [error(spanOf(source, text))])
    .split('\n')
    .slice(2);
const fix = (...edits) => ({
  fixes: [{ message: 'f', edits: edits.map(([offset, length, text]) => ({ offset, length, text })) }],
});

test('a diagnostic shows its place, notes and fixes', () => {
  const source = `let color = 1;${'\n'.repeat(9)}return colr;`;
  const span = spanOf(source, 'colr');
  const diagnostics = [
    error(span, {
      notes: [{ ...spanOf(source, 'color'), message: 'declared here' }],
      ...fix([span.offset, 4, 'color']),
    }),
    error({ offset: 0, length: 0, line: 0, column: 0 }, { severity: 'warning' }),
  ];
  const plain = formatDiagnostics(source, diagnostics, { file: 'a.wgsl' });
  assert.equal(
    plain,
    `error[c]: m
  --> a.wgsl:10:8
10 | return colr;
   |        ^^^^
note: declared here
  --> a.wgsl:1:5
 1 | let color = 1;
   |     ^^^^^
help: f
10 | return color;
   |        ~~~~~

warning[c]: m
 --> a.wgsl`,
  );
  const colored = formatDiagnostics(source, diagnostics, { file: 'a.wgsl', color: true });
  assert.notEqual(colored, plain);
  assert.equal(stripVTControlCharacters(colored), plain);
  assert.equal(formatDiagnostics(source, []), '');
});

test('carets line up after tabs, wide characters and combining marks, and CRLF is one break', () => {
  assert.deepEqual(excerpt('\ta\tbad', 'bad'), ['1 |     a    bad', '  |          ^^^']);
  assert.deepEqual(excerpt('漢字 😀 名前', '名前'), ['1 | 漢字 😀 名前', '  |         ^^^^']);
  assert.deepEqual(excerpt('e\u0301 👩‍👩‍👧 bad', 'bad')[1], '  |      ^^^');
  assert.deepEqual(excerpt('a\r\nb bad\r\nc', 'bad\r\nc'), ['2 | b bad', '  |   ^^^']);
});

test('an empty span at the end of the source gets a caret', () => {
  const text = formatDiagnostics('fn f(', [error({ offset: 5, length: 0, line: 1, column: 6 })]);
  assert.deepEqual(text.split('\n').slice(2), ['1 | fn f(', '  |      ^']);
});

test('nothing in a source, a message or a file name can drive the terminal', () => {
  const source = '\x1b[2J\u202e bad \0';
  const text = formatDiagnostics(source, [error(spanOf(source, 'bad'), { message: '\x9b\x07' })], {
    file: '\r',
  });
  assert.deepEqual(text.split('\n'), [
    'error[c]: <U+009B><U+0007>',
    ' --> <U+000D>:1:7',
    '1 | <U+001B>[2J<U+202E> bad <U+0000>',
    '  |                     ^^^',
  ]);
});

test('a long line is cut around the span', () => {
  const [line, carets] = excerpt(`${'a'.repeat(5000)}bad${'😀'.repeat(5000)}`, 'bad');
  assert.ok(line.length < 200 && line.isWellFormed());
  assert.equal(carets.indexOf('^^^'), line.indexOf('bad'));
});

test('an origin takes the place of the file and the line', () => {
  const span = { ...spanOf('bad', 'bad'), origin: { file: 'app.js', line: 120, column: 9 } };
  assert.match(formatDiagnostics('bad', [error(span)], { file: 'all' }), /--> app\.js:120:9\n120 \| bad/);
});

test('applyFixes applies the best fix of each diagnostic', () => {
  const twoChoices = { fixes: [...fix([6, 1, 'D']).fixes, ...fix([6, 1, '?']).fixes] };
  assert.equal(
    applyFixes('a b c d', [twoChoices, { fixes: [] }, fix([0, 0, '('], [3, 0, ')'])]),
    '(a b) c D',
  );
});

test('applyFixes leaves out a whole fix that overlaps another, and makes a shared edit once', () => {
  assert.equal(applyFixes('abcdef', [fix([1, 3, 'X']), fix([5, 1, 'Y'], [2, 0, 'Z'])]), 'aXef');
  assert.equal(applyFixes('ab', [fix([0, 0, 'enable;'], [1, 1, 'B']), fix([0, 0, 'enable;'])]), 'enable;aB');
  assert.equal(applyFixes('ab', [fix([0, 1, 'A']), fix([0, 0, '1']), fix([0, 0, '2'])]), '12Ab');
});

test('applyFixes closes each bracket that a fix opens', () => {
  const [outer, inner] = [fix([0, 0, 'f('], [3, 0, ')']), fix([2, 0, 'g('], [3, 0, ')'])];
  assert.equal(applyFixes('a,b', [outer, inner]), 'f(a,g(b))');
  assert.equal(applyFixes('a,b', [outer, outer]), 'f(a,b)');
});

test('applyFixes can keep to the safe fixes', () => {
  const safe = { fixes: [{ ...fix([0, 1, 'A']).fixes[0], safe: true }] };
  const guess = { fixes: [{ ...fix([1, 1, 'B']).fixes[0], safe: false }] };
  assert.equal(applyFixes('ab', [safe, guess]), 'AB');
  assert.equal(applyFixes('ab', [safe, guess], { safeOnly: true }), 'Ab');
});

test('200,000 edits in one line are applied and shown', () => {
  const source = 'a'.repeat(200_000);
  const edits = Array.from(source, (_, offset) => ({ offset, length: 1, text: 'b' }));
  const expected = 'b'.repeat(200_000);
  const together = { fixes: [{ message: 'f', edits }] };
  const apart = edits.map((edit) => ({ fixes: [{ message: 'f', edits: [edit] }] })).reverse();
  assert.ok(applyFixes(source, [together]) === expected && applyFixes(source, apart) === expected);
  assert.match(formatDiagnostics(source, [error(spanOf(source, 'a'), together)]), /\n1 \| b{160}…\n/);
});

test('both refuse wrong arguments', () => {
  assert.throws(() => applyFixes('ab', [fix([1, 5, ''])]), RangeError);
  assert.throws(() => applyFixes('ab', { diagnostics: [] }), /diagnostics must be an array/);
  assert.throws(() => applyFixes('ab', [], { safeOnly: 1 }), /options\.safeOnly/);
  assert.throws(() => formatDiagnostics([], 'source'), /source must be a string/);
  assert.throws(() => formatDiagnostics('', [], { color: 'yes' }), /options\.color/);
});
