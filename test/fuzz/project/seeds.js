// Small projects, between them in every dialect and host language.
const MAIN = '@compute @workgroup_size(8) fn main(@builtin(global_invocation_id) id: vec3u)';
const BUFFER = '@group(0) @binding(0) var<storage, read_write> data: array<f32>;';
const SCALE = 'fn scale(x: f32) -> f32 { let gain = 2.0; return x * gian; }';

/** Each has its files, and its configuration as `settings`. Most hold a mistake that has a fix. */
export const SEEDS = {
  groups: {
    settings: {
      groups: [['head.wgsl', 'tail.wgsl']],
      statements: ['step.wgsl'],
      placeholders: ['{NAME}', '##NAME##'],
      external: { 'tail.wgsl': ['offset', 'enable f16'] },
      defines: { SIZE: 4 },
      device: {},
    },
    'head.wgsl': `${BUFFER}\nconst size = {SIZE} + ##EXTRA##;\n${SCALE} // No new line.`,
    'tail.wgsl': `${MAIN} {\n  data[id.x] = scale(f32(size)) + offset + f32(1h)\n}\n`,
    'step.wgsl': 'if age > limit { continue; }\nlet n: u32 = 1.5f;\n',
  },
  preprocessor: {
    settings: {
      includePaths: ['lib'],
      defines: { LEVEL: 2 },
      variants: { wide: { defines: { WIDE: true, N: 8 } }, narrow: { defines: {} } },
    },
    'a.wgsl': `#include "lib/math.wgsl"\n#import buffer\nuse lib/buffer.wgsl;\n#define TWICE(x) ((x) * 2)
#define JOIN(a, b) a##b\n${MAIN} {\n#if defined(WIDE) && LEVEL > 1\n  let JOIN(v, 1) = TWICE(N);\n#elif !FAST
  let v1 = TWICE(lenght(1.0));\n#else\n#error slow\n#endif\n  data[id.x] = scale(f32(v1));\n}\n`,
    'lib/math.wgsl': `#ifndef MATH\n#define MATH\n${SCALE}\n#endif\n`,
    'lib/buffer.wgsl': `#pragma once\n#include <math.wgsl>\n${BUFFER}\n#undef MATH\n`,
  },
  templates: {
    settings: { placeholders: ['{{NAME}}', '{%NAME%}'] },
    'a.wgsl': `{{include "b.wgsl"}}\n${MAIN} {\n{{#if fast}}\n data[0] = {{ value }};\n{{else}}\n data[0] = scale(1);\n{{/if}}\n}`,
    'b.wgsl': `{% if plain %}${BUFFER}{% elif other %}var<private> data: array<f32, 2>;{% endif %}\n${SCALE}`,
  },
  naga_oil: {
    settings: { dialects: ['naga_oil', 'wgpu'], packages: { engine: null } },
    'assets/a.wgsl': `#import lib::math::{scale, Light as Lamp}\n#import lib::io\n#import "b.wgsl"::tint
#import engine::view::view\n#define COUNT 3\nstruct Light { a: f32 }\noverride fn lib::math::fade(x: f32) -> f32 { return x; }
${MAIN} {\n#ifdef A\n  io::data[#{COUNT}] = scale(Lamp().power);\n#else if B >= 3\n  _ = view.x + tint + #OTHER;\n#endif\n}`,
    'assets/b.wgsl': 'const tint = 1.0;\nvar images: binding_array<texture_2d<f32>>;',
    'math.wgsl': `#define_import_path lib::math\n#import lib::io::data\nstruct Light {\n#ifndef DARK\n power: f32,\n#endif\n a: i32 }
virtual fn fade(x: f32) -> f32 { return dpdx(x) * data[0]; }\nfn scale(x: f32) -> f32 { return fade(x); }`,
    'io.wgsl': `#define_import_path lib::io\n${BUFFER}`,
  },
  wesl: {
    settings: { dialects: ['wesl'] },
    'wesl.toml': '[package]\nroot = "gpu"\nexclude = ["**/drafts"]\n[dependencies]\nfar = {}',
    'Cargo.toml': '[package]\nname = "my-crate"',
    'gpu/a.wesl': `import package::{io::data, math::{scale as grow, Light}};\n@if(A) import super::math::unit;\n@else const unit = 2;
struct Own { @if(A && !B) a: f32, b: my_crate::math::Light }\nfn scale() {}\n${MAIN} {\n  @if(B) { let n = constants::N; }
  @elif(C) let n = far::m::n;\n  @else let n = 1;\n  data[n] = grow(unit) + Light().powr;\n}`,
    'gpu/io.wesl': `enable f16;\n@if(A) { ${BUFFER} }\n@else { var<private> data: array<f32, 4>; }`,
    'gpu/math.wesl': `const unit = 1.0;\nstruct Light { power: f32 }\n${SCALE}\nconst_assert unit > 0;`,
  },
  script: {
    settings: {},
    'tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./*"] } } }',
    'a.ts': `import { common, Sizes } from '@/b.js';\nimport raw from './c.wgsl?raw';
class Pass { static group = 0; get size() { return Sizes.wide * 2; }
  code = (fast: boolean, names = ['a', 'b']) => /* wgsl */ \`\${common}\n\${raw}
\${names.map((name, i) => \`const \${name} = \${i + this.size};\`).join('\\n')}
#if \${fast}\nconst c = \${unknown()};\n#endif\n${MAIN} {\\t data[\${Pass.group}] = scale(a)\\u0020}\`; }
device.createShaderModule({ code: new Pass().code(true) });`,
    'b.js': `export const Sizes = { wide: 4 };\nlet text = '';\nfor (let i = 0; i < 2; i++) text += \`alias T\${i} = f32;\`;
export const common = wgsl\`${BUFFER} \${text.replace(/T1/, 'U')}\`;`,
    'c.wgsl': SCALE,
  },
  markup: {
    settings: {},
    'a.html': `<script id="s" type="wgsl">${BUFFER}\n${SCALE}</script>
<script>const code = document.getElementById('s').textContent + \`${MAIN} { data[0] = scale(1) }\`;
device.createShaderModule({ code });</script>`,
    'b.vue': `<template><p/></template><script lang="ts">const s: string = /* wgsl */ \`${MAIN} { let a: u32 = -1; }\`</script>`,
    'c.svelte': `<script>export let n; const s = \`${MAIN} { _ = vec3(\${n}, 1.0).w; }\`;</script>`,
  },
  native: {
    settings: {},
    'a.rs': `const N: u32 = 4;\nconst A: &str = r#"${SCALE}\n${MAIN} {}"#;\nlet b = format!("${MAIN} {{ _ = {N} + {} \\n}}", x);`,
    'b.cpp': `#define CODE(...) #__VA_ARGS__\nauto a = R"w(${BUFFER})w" "${MAIN} {\\n dat[0] = %d; }";\nauto b = CODE(${MAIN} { a = 1; });`,
    'c.go': `const head = \`${BUFFER}\`\nvar a = fmt.Sprintf(head + \`${MAIN} { data[%d] = sine(1); }\`, n)`,
    'd.py': `SIZE = 2\na = f"""\n${MAIN} {{ _ = array<f32, {SIZE}>()[{index}] }}"""\nb = r'''${MAIN} { retrun; }''' % x`,
  },
};
