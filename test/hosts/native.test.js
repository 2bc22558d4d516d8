import assert from 'node:assert/strict';
import test from 'node:test';
import { find, MAIN } from './find.js';

const sized = (size, body = '{}') => `@compute @workgroup_size(${size}) fn main() ${body}`;

const CASES = {
  'a raw string of Rust': [
    'a.rs',
    `// "\nlet q = '"'; fn f<'a>() { r#"${MAIN} // "x""# }`,
    [`${MAIN} // "x"`],
  ],
  'format! with constants and fields': [
    'a.rs',
    `const N: u32 = 64;\nconst HEAD: &str = "alias A = u32;";\nformat!(r"{} ${sized('{N}, {n}', '{{ }}')}", HEAD)`,
    [`alias A = u32; ${sized('64, ?', '{ }')}`],
  ],
  'a raw string of C++, joined': [
    'a.cpp',
    `auto s = head + R"x(${sized(')x" + to_text(n) + R"(')})";`,
    [`?${sized('?')}`],
  ],
  'strings and macros of C': [
    'a.c',
    `#define HEAD "alias A = u32;" \\\n "\\n"\nconst char* s = HEAD\n "@compute " /* c */\n "@workgroup_size(1) fn main() {}";`,
    [`alias A = u32;\n${MAIN}`],
  ],
  'a macro that quotes': ['a.c', `const char* s = CODE(${MAIN});`, [MAIN]],
  'Sprintf in Go': [
    'a.go',
    `s := fmt.Sprintf(\`${sized('%d', '{ _ = 3 %% 2; }')}\`, n)`,
    [sized('?', '{ _ = 3 % 2; }')],
  ],
  'a remainder in Go': ['a.go', `const s = \`${sized(1, '{ _ = i %d; }')}\``, [sized(1, '{ _ = i %d; }')]],
  'an f-string of Python': [
    'a.py',
    `# '''\ns = f"""${sized('{n * 2}', '{{ }}')}"""\n"""A comment."""`,
    [sized('?', '{ }')],
  ],
  'a template that is formatted later': ['a.py', `T = """${sized('{n}', '{{\n}}')}"""`, [sized('?', '{\n}')]],
  'half a function': ['a.rs', 's.push_str("@compute fn main() {");', []],
  'a comment': ['a.rs', `/// r"${MAIN}"`, []],
  'a test of failure': ['a.rs', `#[test]\nfn refuses() { assert!(parse("${MAIN}").is_err()); }`, []],
};

for (const [name, [file, source, expected]] of Object.entries(CASES)) {
  test(name, () => {
    assert.deepEqual(
      find({ [file]: source }).shaders.flatMap(({ texts }) => texts),
      expected,
    );
  });
}

test('a string that is never closed', () => {
  const { problems } = find({ 'a.rs': `x r#"${MAIN}"` });
  assert.deepEqual(
    problems.map(({ code, at }) => [code, at.offset]),
    [['host-syntax', 2]],
  );
});
