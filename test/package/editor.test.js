import assert from 'node:assert/strict';
import { before, describe, test } from 'node:test';
import * as editor from '../../dist/editor.js';
import { applyFixes, init, validate } from '../../dist/index.js';

/** The source and the cursor, which `text` marks with a caret. */
const at = (text) => [text.replace('‸', ''), text.indexOf('‸')];

const PRELUDE = `struct Light { direction: vec3f, @size(16) power: f32 }
struct Scene { count: u32, lights: array<Light> }
alias Color = vec4f;
const TURN = 2 * 3;
@group(0) @binding(0) var<storage, read_write> scene: Scene;
@group(0) @binding(1) var albedo: texture_2d_array<f32>;
@group(0) @binding(2) var linear: sampler;
fn shade(light: Light, normal: vec3f) -> f32 { return dot(light.direction, normal) * light.power; }
`;
const inBody = (text) => at(`${PRELUDE}fn main(uv: vec2f) {\n${text}\n}\nfn last() {}\n`);

test('a service needs the editor’s own init', async () => {
  await init();
  assert.throws(() => editor.hover('', 0), /await init/);
});

describe('once loaded', () => {
  before(() => editor.init());

  test('a wrong argument is named', () => {
    assert.throws(() => editor.hover(1, 0), { name: 'TypeError', message: /^source/ });
    assert.throws(() => editor.complete('', -1), { name: 'TypeError', message: /^offset/ });
    assert.throws(() => editor.rename('', 0), { name: 'TypeError', message: /^newName/ });
    assert.throws(() => editor.evaluate('1', { source: 1 }), {
      name: 'TypeError',
      message: /^options.source/,
    });
  });

  describe('hover', () => {
    const hover = (text) => editor.hover(...inBody(text));

    for (const [text, kind, label, value] of [
      ['_ = sc‸ene.count;', 'var', 'var<storage, read_write> scene: Scene'],
      ['_ = ‸linear;', 'var', 'var linear: sampler'],
      ['let x‸ = uv * 2;', 'let', 'let x: vec2<f32>'],
      ['_ = uv‸;', 'parameter', 'uv: vec2<f32>'],
      ['_ = TURN‸;', 'const', 'const TURN: abstract-int', '6'],
      ['var c: Co‸lor;', 'alias', 'alias Color = vec4<f32>'],
      ['sha‸de(', 'function', 'fn shade(light: Light, normal: vec3<f32>) -> f32'],
      ['_ = uv.y‸xx;', 'swizzle', 'yxx: vec3<f32>'],
      ['_ = frexp(uv).e‸xp;', 'member', 'exp: vec2<i32>'],
      ['_ = ve‸c3(uv, 1);', 'builtin-type', 'vec3<f32>'],
      ['_ = uv ‸< uv;', 'expression', 'vec2<bool>'],
      ['const c = (1 + TURN) ‸* 2;', 'expression', 'abstract-int', '14'],
      ['let dot = 1; _ = do‸t;', 'let', 'let dot: i32'],
      ['var u: Unknown; _ = u‸;', 'var', 'var u: Unknown'],
    ]) {
      test(text, () => {
        const found = hover(text);
        assert.deepEqual([found?.kind, found?.label, found?.value], [kind, label, value]);
      });
    }

    test('prefers the token under the cursor to the one that ends there', () => {
      assert.equal(hover('_ = uv‸<uv;').label, 'vec2<bool>');
      assert.equal(hover('_ = uv<‸=uv;').label, 'vec2<bool>');
      assert.equal(hover('_ = uv<=‸ uv;').label, 'vec2<bool>');
    });

    test('gives the default of an override', () => {
      const label = (text) => editor.hover(...at(text)).label;
      assert.equal(label('override ‸n = 2 * 4;'), 'override n: i32 = 8');
      assert.equal(label('override n: u32; override ‸m = n * 2;'), 'override m: u32 = n * 2');
      assert.equal(label('override ‸n: u32;'), 'override n: u32');
    });

    for (const [text, comment] of [
      ['// Far.\n\n// One.\r\n/// Two.\r\n@id(0) override ‸n = 1;', 'One.\nTwo.'],
      ['/**\n * One.\n * Two.\n */\nfn ‸f() {}', 'One.\nTwo.'],
      ['struct S {\n‸a: u32, // Of a.\nb: u32 }', 'Of a.'],
      ['struct S {\na: u32, // Of a.\n‸b: u32 }', undefined],
    ]) {
      test(`finds the comment in ${JSON.stringify(text)}`, () =>
        assert.equal(editor.hover(...at(text)).documentation, comment));
    }

    test('has a sentence for every built-in', () => {
      const builtins = editor
        .complete(...inBody('‸'))
        .items.filter(({ kind }) => kind === 'builtin-function');
      assert.ok(builtins.length > 100);
      for (const { label } of builtins) assert.match(hover(`‸${label}();`).documentation, /\w.*\.$/, label);
    });

    test('gives layouts', () => {
      assert.deepEqual(hover('_ = scene.lights[0].pow‸er;').layout, { size: 16, align: 4, offset: 12 });
      assert.deepEqual(hover('_ = sc‸ene.count;').layout, {
        size: null,
        align: 16,
        members: [
          { name: 'count', type: 'u32', offset: 0, size: 4 },
          { name: 'lights', type: 'array<Light>', offset: 16, size: null },
        ],
      });
      assert.equal(hover('var b: bo‸ol; var p: ptr<function, u32>;').type, 'bool');
    });

    test('lists the overloads of a built-in', () => {
      const { overloads } = hover('_ = cla‸mp(1, 2, 3);');
      assert.match(overloads[0].label, /^fn clamp\(/);
      assert.match(overloads[0].constraints, /f32/);
    });

    test('says nothing of comments, keywords and unknown names', () => {
      for (const text of ['// sc‸ene', 'ret‸urn;', '_ = noth‸ing;', ' ‸ '])
        assert.equal(hover(text), null, text);
    });

    test('counts UTF-16 code units', () => {
      const { span } = editor.hover(...at('// 😀\nconst 𐰓é = 1; const b = 𐰓‸é;'));
      assert.deepEqual(span, { offset: 31, length: 3, line: 2, column: 26 });
    });
  });

  describe('definition and references', () => {
    /** `[name]` marks each reference, and the first is the declaration unless `declared` says otherwise. */
    function check(marked, declared = 0) {
      const source = marked.replace(/[«»]/g, '');
      const offsets = [...marked.matchAll(/«/g)].map((match, i) => match.index - 2 * i);
      for (const offset of offsets) {
        const found = editor.references(source, offset);
        assert.deepEqual(
          found.map((reference) => reference.offset),
          offsets,
        );
        assert.equal(
          found.findIndex((reference) => reference.isDeclaration),
          declared,
        );
        assert.equal(editor.definition(source, offset).offset, offsets[declared]);
      }
    }

    test('a local enters scope after its declaration', () => {
      check('const «x» = 1; fn f() { let a = «x»; { let x = «x»; _ = x; } _ = «x»; }');
      check('const x = 1; fn f() { for (var «x» = x; «x» < 2; «x»++) { _ = «x»; } _ = x; }');
      check('fn f() { loop { let «a» = true; continuing { break if «a»; } } }');
    });
    test('a parameter is not in scope in the parameter list', () => {
      check('alias «T» = u32; fn f(T: «T», b: «T») -> «T» { return T; }');
    });
    test('a global can be used before it is declared', () => check('fn f() { «g»(); } fn «g»() {}', 1));
    test('a member belongs to its struct', () => {
      check(
        'struct A { «m»: u32 } struct B { m: A } fn f(p: ptr<function, A>, b: B) { let m = p.«m» + b.m.«m»; }',
      );
    });
    test('context-dependent names are not uses', () => {
      check('const «flat» = 0; @fragment fn f(@location(«flat») @interpolate(flat) a: u32) {}');
      check('const «location» = 0; @fragment fn f(@location(«location») a: f32) {}');
      check('diagnostic(off, a.off); const «off» = 0;');
    });
    test('text that the parser gives up on still has uses', () => {
      check('fn f(«a»: u32) { let = ) «a» «a»; _ = «a» + ; if «a» }');
    });
    test('a predeclared name has no definition', () => {
      assert.equal(editor.definition(...inBody('_ = si‸n(1.0);')), null);
    });
  });

  describe('rename', () => {
    function renamed(text, name) {
      const [source, offset] = at(text);
      const result = editor.rename(source, offset, name);
      return result.ok ? applyFixes(source, [{ severity: 'error', fixes: [result] }]) : result.message;
    }

    test('changes every reference', () => {
      assert.equal(
        renamed('fn f(a‸: u32) { let b = a + a; } // a', 'é'),
        'fn f(é: u32) { let b = é + é; } // a',
      );
    });
    test('may hide a name that is not used there', () => {
      assert.equal(
        renamed('fn f() { _ = sin(1.0); let a‸ = 1; }', 'sin'),
        'fn f() { _ = sin(1.0); let sin = 1; }',
      );
    });

    for (const [text, name, refusal] of [
      ['const a‸ = 1; fn b() {}', 'b', /already declared/],
      ['fn f(a‸: u32) { let b = 1; }', 'b', /already declared/],
      ['struct S { a‸: u32, b: u32 }', 'b', /already declared/],
      ['const a‸ = 1; fn f() { let b = 2; _ = a; }', 'b', /another 'b'/],
      ['const b = 1; fn f() { let a‸ = 2; _ = b; }', 'b', /what is now 'a'/],
      ['fn a‸() {} const c = sin(1.0);', 'sin', /what is now 'a'/],
      ['const a = si‸n(1.0);', 'b', /shader declares/],
      ...['', '_', '__a', '1a', 'a b', 'a=1;const b', 'a//', 'loop', 'class'].map((bad) => [
        'const a‸ = 1;',
        bad,
        /cannot be used/,
      ]),
    ]) {
      test(`refuses '${name}' in ${text}`, () => assert.match(renamed(text, name), refusal));
    }
  });

  describe('what cannot be resolved', () => {
    /** `«»` mark each unresolved place, and `…` is a hole. */
    function check(marked) {
      const [source, offset] = at(marked.replace(/[«»]/g, ''));
      const expected = [...marked.replace('‸', '').matchAll(/«/g)].map((match, i) => match.index - 2 * i);
      const holes = { ranges: [...source.matchAll(/…/g)].map(({ index }) => ({ offset: index, length: 1 })) };
      const offsetsOf = ({ unresolved = [] }) => unresolved.map((span) => span.offset);
      assert.deepEqual(offsetsOf(editor.references(source, offset, { holes })), expected);
      const result = editor.rename(source, offset, 'fresh', { holes });
      assert.deepEqual([result.ok, offsetsOf(result)], [expected.length === 0, expected]);
    }

    for (const marked of [
      'struct P { ‸vel: f32 } var<private> ps: array<P, 2>; fn f() { var p = ps[idx]; p.«vel» += p.«vel»; }',
      'struct P { ‸vel: f32 } fn f(p: P, v: vec2f) { _ = p.vel + v.vel + nothing; }',
      'struct P { ‸vel: f32 } fn f(p: P) { let = ) p.«vel»; }',
      'struct P { ‸vel: f32 } fn f(p: P) { _ = p.«v…» + p.w… + …u; }',
      'fn f() { _ = …; { let ‸a = 1; _ = «…»; } _ = …; }',
      'fn f() {\n#if A\nlet ‸a = 1;\n#else\nlet «a» = 2;\n#endif\n_ = a; }',
    ]) {
      test(JSON.stringify(marked), () => check(marked));
    }

    test('is named by its line', () => {
      const { message } = editor.rename(...at('struct P { ‸m: f32 }\nconst a = b.m;'), 'n');
      assert.equal(message, "cannot tell whether line 2 means this 'm'");
    });
  });

  test('validate agrees with the library, whatever was asked before', () => {
    const source = 'enable f16; const a = b;';
    const holes = { names: ['b'] };
    for (const options of [
      {},
      { holes },
      { holes: { names: ['c'] } },
      { holes, features: [] },
      { holes },
      {},
    ]) {
      assert.deepEqual(editor.validate(source, options), validate(source, options));
    }
  });

  test('names says what each name is', () => {
    const source = '@vertex fn f(@builtin(vertex_index) i: u32) { let v = vec2(i).x + abs(q.m); }';
    assert.equal(
      editor
        .names(source)
        .map(({ kind }) => kind)
        .join(' '),
      'attribute function attribute builtin-value parameter builtin-type let builtin-type parameter swizzle ' +
        'builtin-function unknown unknown-member',
    );
    assert.deepEqual(
      editor.names(source, { spelling: 'i' }).map((name) => name.declaration),
      [36, 36],
    );
  });

  test('symbols gives the outline', () => {
    const [light, , , , scene] = editor.symbols(PRELUDE);
    assert.deepEqual(
      light.members.map(({ label }) => label),
      ['direction: vec3<f32>', 'power: f32'],
    );
    assert.match(PRELUDE.substr(scene.extent.offset, scene.extent.length), /^@group.*Scene$/);
  });

  test('folds are those of several lines', () => {
    const source = '// a\n// b\nfn f(\n) { // c\n// d\n{ g(; }\n}';
    assert.deepEqual(
      editor.folds(source).map(({ offset, length }) => source.substr(offset, length)),
      ['// a\n// b', '(\n)', '{ // c\n// d\n{ g(; }\n}'],
    );
  });

  test('inlayHints gives inferred types, offsets and padding', () => {
    const source =
      'struct S { a: f32, b: vec3f } struct V { @location(0) a: f32 } fn f() { let a = 1.0; let s = S(); let u = q; }';
    assert.deepEqual(
      editor.inlayHints(source).map(({ offset, label }) => `${source.slice(offset - 4, offset)}|${label}`),
      [
        'f32,|offset 0',
        'f32,|+12 bytes of padding',
        'ec3f|offset 16',
        'ec3f|+4 bytes of padding',
        'et a|: f32',
      ],
    );
  });

  describe('signatureHelp', () => {
    function activeParameter(text) {
      const help = editor.signatureHelp(...inBody(text));
      if (!help) return null;
      const { label, parameters } = help.signatures[help.activeSignature];
      const { offset, length } = parameters[help.activeParameter];
      return label.slice(offset, offset + length);
    }

    for (const [text, parameter] of [
      ['shade(‸', 'light: Light'],
      ['let a = shade(Light(vec3(1, 2, 3), 4), ‸', 'normal: vec3<f32>'],
      ['let a = shade(Light(vec3(1, 2, 3), ‸', 'power: f32'],
      ['let a = shade(array<Light, 2>()[0], (1 + ‸));', 'normal: vec3<f32>'],
      ['_ = textureSample(albedo, linear, uv, ‸', 'array_index: i32|u32'],
      ['_ = textureSample(albedo, linear, uv, ‸);', 'array_index: i32|u32'],
      ['_ = Color(uv, 1, ‸', 'w: f32'],
      ['_ = vec3<u32>(1, ‸', 'y: u32'],
      ['_ = mat2x2(uv, ‸);', 'column1: vec2<T>'],
      ['_ = shade(a, b)‸;', null],
      ['if (‸', null],
      ['shade(; ‸', null],
    ]) {
      test(text, () => assert.equal(activeParameter(text), parameter));
    }
  });

  describe('complete', () => {
    const labels = (place) => editor.complete(...place).items.map((item) => item.label);

    for (const [text, expected] of [
      ['scene.‸', ['count', 'lights']],
      ['let p = &scene.lights[0]; _ = shade(p.po‸', ['direction', 'power']],
      ['if (scene.lights[1]).‸', ['direction', 'power']],
      ['let a = 1 + scene.‸\nlet b = 2;', ['count', 'lights']],
      ['for (var i = 0u; i < scene.‸', ['count', 'lights']],
      ['_ = (uv * 2).‸;', ['x', 'y', 'xy', 'r', 'g', 'rg']],
      ['switch 1 { case 0 {} ‸ }', ['case', 'default']],
      ['var p: ptr<function, u32, ‸', ['read', 'write', 'read_write']],
      ...['let ‸', 'var<function> a‸', '_ = 1.‸', '// sc‸', '/* /* */ ‸ */'].map((place) => [place, []]),
    ]) {
      test(text, () => assert.deepEqual(labels(inBody(text)), expected));
    }

    for (const [text, offered, withheld] of [
      ['fn f() { switch 1 { case 0, ‸', 'default', 'case'],
      ['@‸', 'workgroup_size', 'const'],
      ['enable ‸', 'f16', 'buffer_view'],
      ['requires buffer_view, ‸', 'linear_indexing', 'f16'],
      ['diagnostic(off, ‸', 'derivative_uniformity', 'off'],
      ['fn f(@builtin(‸', 'position', 'f32'],
      ['fn f(@interpolate(flat, ‸', 'either', 'flat'],
      ['var<‸', 'storage', 'f32'],
      ['var t: texture_storage_2d<‸', 'rgba8unorm', 'f32'],
      ['const n = 1; struct S { a: array<‸', 'S', 'n'],
      ['const n = 1; struct S { a: array<vec2<u32>, ‸', 'n', 'let'],
      ['fn f() -> @location(0) ‸', 'vec4f', 'sin'],
      ['const a = 1; ‸', 'fn', 'a'],
      ['fn f() { { let gone = 1; } let here = 1; ‸ }', 'here', 'gone'],
      ['fn f() { let early = 1; let late = ‸', 'early', 'late'],
      ['fn f(given: u32) { if true { ‸', 'given', 'case'],
      ['fn f() { ‸ let later = 1; }', 'return', 'later'],
    ]) {
      test(text, () => {
        assert.ok(labels(at(text)).includes(offered));
        assert.ok(!labels(at(text)).includes(withheld));
      });
    }

    test('offers nothing for a new member or parameter', () => {
      for (const text of ['struct S { a: u32, @size(4) ‸', 'fn f(‸', 'fn f(a: vec2<u32>, @location(0) b‸']) {
        assert.deepEqual(labels(at(text)), [], text);
      }
    });

    test('puts the innermost declaration first, and hides what it shadows', () => {
      const { span, items } = editor.complete(...inBody('let sin = 1; { let scene = 2u; _ = sc‸ene; }'));
      assert.deepEqual(items[0], { label: 'scene', kind: 'let', detail: 'u32' });
      assert.equal(items.filter(({ label }) => label === 'scene' || label === 'sin').length, 2);
      assert.equal(span.length, 'scene'.length);
    });
  });

  describe('evaluate', () => {
    test('gives a type and a value', () => {
      assert.deepEqual(editor.evaluate('1 << 4 // sixteen'), {
        ok: true,
        diagnostics: [],
        type: 'abstract-int',
        value: '16',
      });
      assert.equal(editor.evaluate('vec2(1.5h)').type, 'vec2<f16>');
    });
    test('sees the shader’s declarations, despite its other mistakes', () => {
      const source = 'const result = 20; fn f() { missing(); }';
      assert.equal(editor.evaluate('result + 1', { source }).value, '21');
    });
    test('speaks of the expression, not of a declaration', () => {
      const [{ message }] = editor.evaluate('o', { source: 'override o = 1;' }).diagnostics;
      assert.match(message, /^the expression must be a const-expression/);
    });
    test('points into the expression', () => {
      const [{ code, offset, length }] = editor.evaluate('1 + TURM', { source: PRELUDE }).diagnostics;
      assert.deepEqual([code, offset, length], ['unknown-name', 4, 4]);
    });
    for (const [expression, source] of [
      [''],
      ['1 / 0'],
      ['1; const b = 2'],
      ['1 const b = 2'],
      ['1 /*'],
      ['o', 'override o = 1;'],
      ['c', 'const c = d;'],
      ['1', 'const c = 2; /*'],
    ]) {
      test(`refuses '${expression}' after '${source ?? ''}'`, () => {
        const { ok, diagnostics } = editor.evaluate(expression, { source });
        assert.equal(ok, false);
        assert.ok(diagnostics.length > 0);
        for (const { offset, length } of diagnostics) assert.ok(offset + length <= expression.length);
      });
    }
  });

  describe('on a whole shader', () => {
    const [shader] = inBody(`var sum = Color();
for (var i = 0u; i < min(scene.count, TURN); i++) {
  let light = &scene.lights[i];
  switch i { case 0, 1: { sum += shade(*light, vec3(uv.yx, light.power)); } default: { break; } }
}`);

    test('renaming any name keeps it valid', () => {
      assert.ok(validate(shader).ok);
      let renamed = 0;
      for (const { index } of shader.matchAll(/\w+/g)) {
        const result = editor.rename(shader, index, 'fresh');
        if (!result.ok) continue;
        renamed++;
        assert.ok(validate(applyFixes(shader, [{ severity: 'error', fixes: [result] }])).ok, `at ${index}`);
      }
      assert.ok(renamed > 40);
    });

    test('every member is offered as soon as its dot is typed', () => {
      for (const { index, 1: member } of shader.matchAll(/\.(count|lights|direction|power)/g)) {
        const typed = shader.slice(0, index + 1);
        for (const rest of ['', shader.slice(shader.indexOf('\n', index))]) {
          const { items } = editor.complete(typed + rest, typed.length);
          assert.ok(
            items.some(({ label }) => label === member),
            typed + rest,
          );
        }
      }
    });
  });
});

test('a name after a dot that the parser passed over is no member', () => {
  const { label } = editor.hover(...at('fn main() -> @oops(position. vec‸4f {\nreturn vec4f(); }'));
  assert.match(label, /vec4/);
});
