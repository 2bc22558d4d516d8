// What the manual's examples leave unsaid, by page. An entry is for the examples that `has` a text, or stand `under` a heading.
//   files, prepare   The project's files, and a command to run in it first
//   before, after    Code around the example: the names that it assumes, and checks of what it made
//   run              A runner in place of its language's
//   quotes           It is lines of this file or folder, which is itself built or tested
//   runBy            A test that reads the page, and runs the example there
//   notRun           Why it cannot be run
import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import { parse as parseToml } from 'smol-toml';
import { format, init } from '../../../dist/editor.js';
import { ROOT } from '../../../scripts/lib/process.js';
import { npmProgram } from '../../../scripts/lib/tools.js';
import { BUNDLERS, evaluate } from '../../support/bundlers.js';
import { succeed } from '../../support/install.js';
import { examplesOf, read } from '../../support/manual.js';
import { writeFiles } from '../../support/scratch.js';
import { inPage, RUNNERS } from './runners.js';

await init();

const urlOf = (file) => JSON.stringify(pathToFileURL(`${ROOT}/${file}`));
const exampleOf = (page, text) => examplesOf(page).find(({ code }) => code.includes(text)).code;

const PARTICLES = read('examples/guarded-page/particles.wgsl');
const BLUR = `override radius = 1;\n${exampleOf('docs/typed-modules.md', '// blur.wgsl')}`;
const DRAW = `@vertex fn place() -> @builtin(position) vec4f { return vec4f(); }
  @fragment fn shade() -> @location(0) vec4f { return vec4f(); }`;
const SHADERS = {
  'blur.wgsl': BLUR,
  'draw.wgsl': DRAW,
  'shaders/particles.wgsl': PARTICLES,
  'src/draw.wgsl': DRAW,
};

const FRAGMENT = "const source = '@fragment fn shade() -> @location(0) vec4f { return vec4f(); }';";
const TRANSLATOR = `import { init, translate } from 'umber-wgsl/translate'; await init(); ${FRAGMENT}`;
const assertThat = (condition) => `if (!(${condition})) throw new Error(${JSON.stringify(condition)});`;

/** Gives the example `device` and `navigator.gpu`, from Dawn, which must find no fault unless `isFaulty`. */
function onDevice({ files, before = '', after = '', isFaulty = false, ...rest }) {
  const module = `import { openDawn } from ${urlOf('test/support/dawn.js')};
    export const device = await openDawn();
    Object.defineProperty(globalThis, 'navigator', { value: { gpu: device.gpu } });
    device.pushErrorScope('validation');
    console.error = console.log;`;
  return {
    ...rest,
    files: { ...files, 'device.js': module, 'device.d.ts': 'export const device: GPUDevice;' },
    before: `import { device } from './device.js';\n${before}`,
    after: `${after}
      const fault = await device.popErrorScope();
      device.destroy();
      if (Boolean(fault) !== ${isFaulty}) throw new Error(fault?.message ?? 'no fault');`,
  };
}

const WITH_PARTICLES = {
  files: { 'particles.wgsl': PARTICLES },
  prepare: 'umber types',
  before: `import { code } from './particles.typed.js';
    const module = device.createShaderModule({ code });
    const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.UNIFORM;
    const params = device.createBuffer({ size: 256, usage });
    const pipeline = device.createComputePipeline({ layout: 'auto', compute: { module } });`,
};

const BUILDS = 'it builds Umber itself';
const TAKES_LONG = 'it takes many minutes';

export const SETTINGS = {
  'README.md': [
    { has: 'npm start', notRun: 'one line runs this very test, and git.test.js runs the other' },
    { has: 'npm pack', notRun: `${BUILDS}; tarball.test.js and git.test.js install in both ways` },
    onDevice({ has: 'particles.typed.js', ...WITH_PARTICLES }),
  ],
  'docs/api.md': [
    {
      has: 'interface Span',
      before: "import type { Diagnostic as Real, Place } from 'umber-wgsl';",
      after: 'export const same = (shown: Diagnostic, real: Real): [Real, Diagnostic] => [shown, real];',
    },
  ],
  'docs/architecture.md': [{ has: '─▶', notRun: 'it is a diagram' }],
  'docs/back-ends.md': [
    { has: 'data[data[0]]', quotes: 'test/core/lower_test.cpp' },
    { has: '= Load %2', quotes: 'test/core/lower_test.cpp' },
  ],
  'docs/command.md': [{ has: 'umber', files: SHADERS }],
  'docs/configuration.md': [{ has: '$schema', files: { 'shaders/shared/draw.wgsl': DRAW } }],
  'docs/conformance.md': [
    { has: 'npm run conformance', notRun: `${TAKES_LONG}; differential.test.js runs a sample` },
  ],
  'docs/contributing.md': [
    { has: '--update', notRun: 'it rewrites files of the repository' },
    { has: '// --- ', quotes: 'test/wgsl/checker/arguments.wgsl' },
    { has: 'kCross', quotes: 'src/lang/builtin_table.cpp' },
    {
      has: 'Code::Redeclaration',
      before: `#include "diag/diagnostics.h"
        using namespace umber;
        extern Diagnostics diagnostics;
        extern Span span, firstSpan;
        extern Str name;`,
    },
  ],
  'docs/diagnostics.md': [
    { under: /^### `|^## Pipeline descriptors/, runBy: 'test/diagnostics/manual.test.js' },
  ],
  'docs/disassemble.md': [
    { has: 'generate-spirv-grammar', notRun: "it needs a checkout of Khronos's headers" },
  ],
  'docs/embedded-shaders.md': [
    {
      has: '/* wgsl */',
      async run(code, { cwd }) {
        writeFiles(cwd, { 'app.js': code, 'lighting.wgsl': 'const sun = 1.0;', 'umber.config.json': '{}' });
        const [report] = JSON.parse(await RUNNERS.sh('umber check app.js --format json', { cwd }));
        assert.deepEqual([report.file, report.ok, report.holes], ['app.js', true, undefined]);
      },
    },
  ],
  'docs/execution-tests.md': [
    { has: 'putI(', quotes: 'test/gpu/programs' },
    {
      has: 'await run(',
      before: `import { texture } from ${urlOf('test/gpu/support/job.js')};
        import { assertNear, COVER, run } from ${urlOf('test/gpu/support/run.js')};`,
    },
  ],
  'docs/format.md': [{ has: 'umber-format off', run: (code) => assert.equal(format(code).code, code) }],
  'docs/guard.md': [
    onDevice({ has: 'guardGPU(' }),
    onDevice({
      has: 'createBindGroup(',
      isFaulty: true,
      before: `import { guardDevice, init } from 'umber-wgsl';
        await init();
        guardDevice(device);
        const code = 'struct Params { view: mat4x4f, gain: f32 }\\n@group(0) @binding(0) var<uniform> params: Params;\\n@compute @workgroup_size(1) fn main() { _ = params; }';
        const module = device.createShaderModule({ label: 'scene.wgsl', code });
        const layout = device.createComputePipeline({ layout: 'auto', compute: { module } }).getBindGroupLayout(0);`,
    }),
  ],
  'docs/hlsl.md': [
    { has: "target: 'hlsl'", before: TRANSLATOR, after: assertThat('code.includes(profile)') },
  ],
  'docs/language-server.md': [
    {
      has: 'npm run extension',
      notRun: 'it needs VS Code; extension.test.js packs the extension and runs its server',
    },
    {
      has: '[language-server.umber]',
      run(code, setting) {
        const { command, args } = parseToml(code)['language-server'].umber;
        return RUNNERS.sh([command, ...args].join(' '), setting);
      },
    },
    {
      has: '"lsp": {',
      run: (code, setting) =>
        RUNNERS.sh(['umber', ...JSON.parse(code).lsp.wgsl.binary.arguments].join(' '), setting),
    },
  ],
  'docs/limits.md': [{ has: 'npm run fuzz', notRun: TAKES_LONG }],
  'docs/lints.md': [{ under: /^### `/, runBy: 'test/package/lint.test.js' }],
  'docs/browsers.md': [{ has: 'npm run browsers', notRun: BUILDS }],
  'docs/msl.md': [
    { has: 'xcrun', notRun: "it needs Apple's compiler" },
    { has: 'check:msl', notRun: 'it needs a folder of cases that is not in the repository' },
  ],
  'docs/native.md': [
    {
      has: 'add_subdirectory',
      notRun: `${BUILDS}; native-example.test.js builds a project with the same two commands`,
    },
    {
      has: 'umber::Compiler',
      before: '#include <vector>\nconst char* source;\nstd::vector<unsigned> spirv;',
    },
    { has: 'cmake -S', notRun: `${BUILDS}; native-example.test.js does so` },
    { has: 'Results:', quotes: 'test/gpu/native-example.test.js' },
  ],
  'docs/playground.md': [
    {
      has: 'deflateSync',
      before: `import zlib from 'node:zlib'; import { linkTo } from ${urlOf('test/browser/playground/site.js')}; ${FRAGMENT}`,
      after: assertThat('fragment === linkTo({ source })'),
    },
  ],
  'docs/plugin.md': [
    {
      has: '// vite.config.js',
      files: SHADERS,
      async run(code, { cwd }) {
        writeFiles(cwd, { 'vite.config.js': code, 'main.js': "export { default } from './blur.wgsl';" });
        assert.equal((await evaluate(await BUNDLERS.vite(cwd, 'main.js', []))).default, BLUR);
      },
    },
    {
      has: './blur.wgsl?spirv',
      files: { ...SHADERS, 'umber.config.json': '{ "variants": { "fast": { "defines": {} } } }' },
      async run(code, { cwd }) {
        const names = code.match(/(?<=^import \{? ?)\w+/gm);
        writeFiles(cwd, {
          'vite.config.js': exampleOf('docs/plugin.md', '// vite.config.js'),
          'main.js': `${code}export { ${names} };`,
        });
        const imported = await evaluate(await BUNDLERS.vite(cwd, 'main.js', []));
        assert.deepEqual(
          names.filter((name) => !imported[name]),
          [],
        );
      },
    },
    { has: 'umber({ features', before: "import umber from 'umber-wgsl/vite';" },
    {
      has: 'compilerOptions',
      run(code, { cwd }) {
        writeFiles(cwd, {
          'tsconfig.json': code,
          'main.ts': "import code from './a.wgsl';\nexport const text: string = code;",
        });
        succeed(npmProgram('tsc'), ['--noEmit'], { cwd });
      },
    },
  ],
  'docs/projects.md': [
    { has: 'npx umber init', files: SHADERS },
    {
      has: '"groups"',
      files: {
        'shaders/common.wgsl': 'const a = 1;',
        'shaders/blur.wgsl': BLUR,
        'shaders/skin.wgsl': 'alias A = VertexInput;',
      },
    },
    { has: '"variants"', files: { 'fine.wgsl': '#ifdef msaa\nconst_assert #{SAMPLES} == 8;\n#endif\n' } },
  ],
  'docs/reflection.md': [
    onDevice({
      has: 'pipelineLayout([vertex, fragment])',
      ...WITH_PARTICLES,
      before: `import { pipelineLayout } from 'umber-wgsl';
        import { entryPoints } from './particles.typed.js';
        const { place: vertex, shade: fragment } = entryPoints;`,
    }),
    {
      has: 'reflection.types.Particle',
      before: `import { init, reflect, vertexBufferLayout } from 'umber-wgsl';
        await init();
        const { reflection } = reflect(${JSON.stringify(PARTICLES)});
        const entryPoint = reflection.entryPoints[1];`,
    },
  ],
  'docs/translate.md': [
    {
      has: 'driverLine',
      before: `${TRANSLATOR} const driverLine = 1;`,
      after: assertThat('place !== undefined'),
    },
  ],
  'docs/typed-modules.md': [
    onDevice({ has: './blur.typed.js', files: SHADERS, prepare: 'umber types blur.wgsl' }),
    { has: 'umber types src/', files: { 'src/blur.wgsl': BLUR } },
    onDevice({
      has: 'computePipeline',
      ...WITH_PARTICLES,
      before: `${WITH_PARTICLES.before}
        import { bindGroup0, entryPoints, Particle } from './particles.typed.js';
        import { vertexBufferLayout } from 'umber-wgsl/runtime';
        const particles = device.createBuffer({ size: 256, usage });
        const computePipeline = pipeline;
        const renderPipeline = device.createRenderPipeline({
          layout: 'auto',
          vertex: { module, buffers: [vertexBufferLayout(entryPoints.place, { struct: Particle })] },
          fragment: { module, targets: [{ format: 'rgba8unorm' }] },
        });`,
    }),
  ],
  'docs/webgl.md': [
    {
      has: 'createProgram(gl',
      run: inPage,
      before: `const gl = new OffscreenCanvas(8, 8).getContext('webgl2');
        const wgsl = ${JSON.stringify(read('examples/two-apis/scene.wgsl'))};
        const [cubeBytes, uniformBuffer, texture, sampler] = [new Float32Array(256), gl.createBuffer(), gl.createTexture(), gl.createSampler()];
        gl.bindBuffer(gl.UNIFORM_BUFFER, uniformBuffer);
        gl.bufferData(gl.UNIFORM_BUFFER, 256, gl.STATIC_DRAW);`,
      after: assertThat('gl.getError() === gl.NO_ERROR'),
    },
  ],
};
