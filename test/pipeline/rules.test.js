// Each rule of pipeline creation, with the code, field and source text of what it reports. Dawn judges every
// case too, so that a wrong expectation cannot pass.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { init } from '../../dist/index.js';
import {
  bind,
  bufferOf,
  compute,
  FRAGMENT,
  fs,
  fsGiving,
  layoutOf,
  main,
  render,
  times,
  VERTEX,
  vs,
  vsGiving,
} from './build.js';
import { refusalOf } from './create.js';
import { deviceFor, textAt, validatePipeline } from './devices.js';

await init();

const ENTRIES = 'layout.bindGroupLayouts[0].entries';
const NO_FEATURES = { features: [] };
const COMPATIBILITY = { featureLevel: 'compatibility' };

/** `expected` has a "code field text" for each problem. `dawnDiffers` marks Dawn's departures from the specification. */
function rule(name, descriptor, expected, { dawnDiffers = false, ...options } = {}) {
  test(name, async () => {
    const { ok, diagnostics } = validatePipeline(descriptor, options);
    const found = diagnostics.map((each) =>
      `${each.code} ${each.field} ${textAt(descriptor, each) ?? ''}`.trim(),
    );
    assert.deepEqual(found, [expected].flat());
    assert.equal(ok, found.length === 0);

    const device = await deviceFor(options);
    const refusal = await refusalOf(device, descriptor);
    device.destroy();
    assert.equal(refusal === undefined, ok !== dawnDiffers, refusal ?? 'Dawn accepts it');
  });
}

const allows = (name, descriptor, options) => rule(name, descriptor, [], options);

describe('programmable stages', () => {
  const stage = (code, state) => compute(code, 'auto', state);
  rule('an error in the source', compute(main('_ = oops;')), 'unknown-name compute.module.code oops');
  const broken = vs() + fs('', '_ = oops;');
  rule(
    'a module of two stages is reported once',
    render({ vertex: broken, fragment: broken }),
    'unknown-name vertex.module.code oops',
  );
  rule(
    'an unknown entry point',
    stage(main(), { entryPoint: 'mian' }),
    'unknown-entry-point compute.entryPoint',
  );
  rule(
    'an entry point of another stage',
    stage(main() + vs(), { entryPoint: 'vs' }),
    'unknown-entry-point compute.entryPoint',
  );
  rule(
    'two candidates',
    compute(main() + main().replace('main', 'other')),
    'unknown-entry-point compute.entryPoint',
  );
  allows('one candidate among other stages', compute(main() + vs() + fs()));

  const overrides = `override a: u32; @id(7) override b = 1; override unused: f32;\n${main('_ = a; _ = 1 / b;')}`;
  allows('overrides by name and id', stage(overrides, { constants: { a: 1, 7: 2 } }));
  rule('each faulty constant', stage(overrides, { constants: { b: 1, a: -1, 7: 0, c: 1 } }), [
    'unknown-override compute.constants.b b',
    'value-out-of-range compute.constants.a a',
    'unknown-override compute.constants.c',
    'division-by-zero compute.constants b',
  ]);
  rule('a missing override', compute(overrides), 'missing-override compute.constants a');
});

describe('workgroups', () => {
  rule('one axis', compute(main('', 257)), 'device-limit compute.module 257');
  rule('the z axis', compute(main('', '1, 1, 65')), 'device-limit compute.module 65');
  rule('the product', compute(main('', '16, 17')), 'device-limit compute.module 16, 17');
  rule(
    'an override',
    compute(`override n = 1;${main('', 'n * 2')}`, 'auto', { constants: { n: 200 } }),
    'device-limit compute.constants n * 2',
  );
  const shared = (count) =>
    `var<workgroup> flag: u32; var<workgroup> tile: array<u32, ${count}>; var<workgroup> idle: u32;${main('_ = flag; _ = tile[0];')}`;
  allows('storage at the limit', compute(shared(4092)));
  rule('storage is rounded up', compute(shared(4093)), 'device-limit compute.module tile');
  const subgroups = (width, size) =>
    `enable subgroups, subgroup_size_control; @compute @workgroup_size(${width}) @subgroup_size(${size}) fn main() {}`;
  rule(
    'a width that subgroups do not divide',
    compute(subgroups(6, 4)),
    'invalid-attribute compute.module 4',
  );
  rule('a subgroup size that no device has', compute(subgroups(6, 2)), 'device-limit compute.module 2', {
    dawnDiffers: true,
  });
});

describe('layouts', () => {
  const withEntries = (...entries) => compute(main(), layoutOf(...entries));
  const storageTexture = (format, access) => withEntries({ storageTexture: { format, access } });
  rule(
    'too many groups',
    compute(main(), { bindGroupLayouts: times(5, () => null) }),
    'device-limit layout.bindGroupLayouts',
  );
  rule(
    'a repeated binding',
    withEntries({ buffer: {} }, { binding: 0, sampler: {} }),
    `invalid-pipeline-layout ${ENTRIES}[1].binding`,
  );
  rule('a high binding', withEntries({ binding: 1000, buffer: {} }), `device-limit ${ENTRIES}[0].binding`);
  rule('no member or two', withEntries({}, { buffer: {}, sampler: {} }), [
    `invalid-pipeline-layout ${ENTRIES}[0]`,
    `invalid-pipeline-layout ${ENTRIES}[1]`,
  ]);
  rule(
    'an unknown stage',
    withEntries({ visibility: 8, buffer: {} }),
    `invalid-pipeline-layout ${ENTRIES}[0].visibility`,
  );
  rule(
    'writing in the vertex stage',
    withEntries({ visibility: VERTEX, buffer: { type: 'storage' } }),
    `invalid-pipeline-layout ${ENTRIES}[0].visibility`,
  );
  rule('a multisampled texture', withEntries({ texture: { multisampled: true, viewDimension: '3d' } }), [
    `invalid-pipeline-layout ${ENTRIES}[0].texture.viewDimension`,
    `invalid-pipeline-layout ${ENTRIES}[0].texture.sampleType`,
  ]);
  rule(
    'a storage cube',
    withEntries({ storageTexture: { format: 'r32float', viewDimension: 'cube' } }),
    `invalid-pipeline-layout ${ENTRIES}[0].storageTexture.viewDimension`,
  );
  rule(
    'a format with no storage',
    storageTexture('bc1-rgba-unorm'),
    `unsupported-format ${ENTRIES}[0].storageTexture.format`,
  );
  rule(
    'a storage format behind a feature',
    storageTexture('r8unorm'),
    `missing-feature ${ENTRIES}[0].storageTexture.format`,
    NO_FEATURES,
  );
  allows('a feature that another implies', storageTexture('r8unorm'), {
    features: ['texture-formats-tier2'],
  });
  rule(
    'external textures count fourfold',
    withEntries(...times(5, () => ({ externalTexture: {} }))),
    `device-limit ${ENTRIES}[4]`,
  );
  rule(
    'dynamic buffers',
    withEntries(
      ...times(5, () => ({ visibility: 0, buffer: { type: 'read-only-storage', hasDynamicOffset: true } })),
    ),
    `device-limit ${ENTRIES}[4]`,
  );
  const nine = withEntries(...times(9, () => ({ visibility: FRAGMENT, buffer: { type: 'storage' } })));
  rule('storage buffers of a stage', nine, `device-limit ${ENTRIES}[8]`);
  rule('immediateSize', compute(main(), { bindGroupLayouts: [], immediateSize: 66 }), [
    'device-limit layout.immediateSize',
    'invalid-pipeline-layout layout.immediateSize',
  ]);
});

describe('default layouts', () => {
  rule('a high group', compute(bind(0, ' s: sampler', 4) + main('_ = s;')), 'device-limit layout s');
  allows('a high group that is not used', compute(bind(0, ' s: sampler', 4) + main()));
  const buffers =
    times(9, (i) => bind(i, `<storage> b${i}: u32`)).join('') + main(times(9, (i) => `_ = b${i};`).join(''));
  rule('too many buffers', compute(buffers), 'device-limit layout b8');
  rule(
    'too much immediate data',
    compute(`struct S { m: mat4x4f, x: f32 } var<immediate> data: S;${main('_ = data;')}`),
    'device-limit layout data',
  );
  const sharing = (first, second, use = '_ = b;') =>
    render({
      vertex: bind(0, first) + vs('', '_ = a;'),
      fragment: bind(0, second) + bind(1, ' s: sampler') + fs('', use),
    });
  rule('stages that disagree', sharing('<uniform> a: u32', '<storage> b: u32'), 'binding-mismatch layout b');
  allows('stages that differ in size', sharing('<uniform> a: u32', '<uniform> b: vec4f'));
  allows(
    'one stage filters',
    sharing(' a: texture_2d<f32>', ' b: texture_2d<f32>', '_ = textureSample(b, s, vec2f());'),
  );
  allows(
    'a sampled depth texture',
    sharing(' a: texture_depth_2d', ' b: texture_depth_2d', '_ = textureSample(b, s, vec2f());'),
  );
});

describe('bindings', () => {
  const against = (declaration, entry, before = '') =>
    compute(before + bind(0, declaration) + main('_ = &r;'), layoutOf(entry));
  const handle = (type, entry) => compute(bind(0, ` r: ${type}`) + main('_ = r;'), layoutOf(entry));
  const mismatch = (member) => `binding-mismatch ${ENTRIES}[0].${member} r`;
  rule('no entry', against('<uniform> r: u32', { binding: 1, buffer: {} }), `missing-binding ${ENTRIES} r`);
  const used = bind(0, ' r: sampler') + main('_ = r;');
  rule('no group', compute(used, { bindGroupLayouts: [] }), 'missing-binding layout.bindGroupLayouts r');
  rule(
    'a null group',
    compute(used, { bindGroupLayouts: [null] }),
    'missing-binding layout.bindGroupLayouts[0] r',
  );
  rule('visibility', handle('sampler', { visibility: FRAGMENT, sampler: {} }), mismatch('visibility'));
  rule('kind', handle('texture_external', { texture: {} }), mismatch('texture'));
  rule('access', against('<storage> r: u32', { buffer: { type: 'storage' } }), mismatch('buffer.type'));
  rule('comparison', handle('sampler_comparison', { sampler: {} }), mismatch('sampler.type'));
  rule(
    'every detail of a texture',
    handle('texture_multisampled_2d<u32>', { texture: { viewDimension: 'cube' } }),
    ['sampleType', 'viewDimension', 'multisampled'].map((name) => mismatch(`texture.${name}`)),
  );
  rule(
    'a depth entry for a float texture',
    handle('texture_2d<f32>', { texture: { sampleType: 'depth' } }),
    mismatch('texture.sampleType'),
  );
  allows(
    'read-write serves write',
    handle('texture_storage_2d<r32uint, write>', {
      storageTexture: { format: 'r32uint', access: 'read-write' },
    }),
  );
  rule(
    'storage texture',
    handle('texture_storage_2d<r32uint, read>', { storageTexture: { format: 'r32sint' } }),
    [mismatch('storageTexture.access'), mismatch('storageTexture.format')],
  );

  const list = 'struct List { head: vec4f, items: array<f32> }';
  const sized = (minBindingSize) => ({ buffer: { type: 'read-only-storage', minBindingSize } });
  allows('room for one element', against('<storage> r: List', sized(32), list));
  rule('minBindingSize', against('<storage> r: List', sized(28), list), mismatch('buffer.minBindingSize'));
  const viewed = `${list} ${bind(0, '<storage> r: buffer')} fn view(p: ptr<storage, buffer>) { _ = bufferView<u32>(p, 0); _ = bufferView<List>(p, 0); } ${main('view(&r);')}`;
  allows('room for the largest view', compute(viewed, layoutOf(sized(20))));
  rule(
    'a view through a parameter',
    compute(viewed, layoutOf(sized(16))),
    mismatch('buffer.minBindingSize'),
    { dawnDiffers: true },
  );

  const pairs = (call) =>
    compute(
      `${bind(0, ' a: texture_2d<f32>')}${bind(1, ' b: texture_2d<f32>')}${bind(2, ' linear: sampler')}${bind(3, ' nearest: sampler')}
      fn inner(s: sampler, t: texture_2d<f32>) { _ = textureGather(0, t, s, vec2f()); }
      fn outer(t: texture_2d<f32>, s: sampler) { let same = t; inner(s, same); }
      ${main(`outer(a, linear); ${call}`)}`,
      layoutOf(
        { texture: {} },
        { texture: { sampleType: 'unfilterable-float' } },
        { sampler: {} },
        { sampler: { type: 'non-filtering' } },
      ),
    );
  allows('pairs are kept apart through calls', pairs('outer(b, nearest);'), { dawnDiffers: true });
  rule(
    'filtering through calls',
    pairs('outer(b, linear);'),
    `binding-mismatch ${ENTRIES}[2].sampler.type textureGather(0, t, s, vec2f())`,
  );
  rule(
    'immediate data',
    compute(`var<immediate> data: vec4f;${main('_ = data;')}`, { bindGroupLayouts: [], immediateSize: 12 }),
    'binding-mismatch layout.immediateSize data',
  );
});

describe('vertex state', () => {
  const BUFFER = 'vertex.buffers[0]';
  const feeding = (...buffers) => render({ buffers });
  rule('too many buffers', feeding(...times(9, () => null)), 'device-limit vertex.buffers');
  rule('arrayStride', feeding(bufferOf(2050)), [
    `device-limit ${BUFFER}.arrayStride`,
    `invalid-vertex-buffer ${BUFFER}.arrayStride`,
  ]);
  rule(
    'past the stride',
    feeding(bufferOf(12, ['float32x3', 4, 0])),
    `invalid-vertex-buffer ${BUFFER}.attributes[0].offset`,
  );
  rule(
    'past the limit',
    feeding(bufferOf(0, ['float32', 2048, 0])),
    `device-limit ${BUFFER}.attributes[0].offset`,
  );
  rule(
    'alignment',
    feeding(bufferOf(8, ['uint8x2', 2, 0], ['uint8x4', 2, 1])),
    `invalid-vertex-buffer ${BUFFER}.attributes[1].offset`,
  );
  rule(
    'a repeated location',
    feeding(bufferOf(4, ['uint8', 0, 3]), bufferOf(4, ['uint8', 0, 3])),
    'invalid-vertex-buffer vertex.buffers[1].attributes[0].shaderLocation',
  );
  rule(
    'a high location',
    feeding(bufferOf(4, ['uint8', 0, 16])),
    `device-limit ${BUFFER}.attributes[0].shaderLocation`,
  );
  rule(
    'inputs',
    render({
      vertex: vs('@location(0) id: u32, @location(1) uv: vec2f'),
      buffers: [bufferOf(4, ['float32', 0, 0])],
    }),
    [`vertex-input-mismatch ${BUFFER}.attributes[0].format id`, 'vertex-input-mismatch vertex.buffers uv'],
  );
  allows(
    'other widths and f16',
    render({
      vertex: `enable f16;${vs('@location(0) v: vec3h')}`,
      buffers: [bufferOf(4, ['unorm8x2', 0, 0])],
    }),
  );
});

describe('between the stages', () => {
  const passing = (outputs, inputs, rest) =>
    render({ vertex: vsGiving(outputs), fragment: fs(inputs), ...rest });
  const values = (count) => times(count, (i) => `@location(${i}) v${i}: f32`).join();
  const mismatch = 'inter-stage-mismatch fragment.module b';
  rule('no output', passing('@location(0) a: f32', '@location(1) b: f32'), mismatch);
  rule('type', passing('@location(0) a: vec3f', '@location(0) b: vec2f'), mismatch);
  rule(
    'interpolation',
    passing('@location(0) @interpolate(flat) a: u32', '@location(0) @interpolate(flat, either) b: u32'),
    mismatch,
  );
  allows(
    'defaults spelled out',
    passing('@location(0) a: f32', '@location(0) @interpolate(perspective, center) b: f32'),
  );
  allows('sixteen values', passing(values(16), `@builtin(position) p: vec4f, ${values(16)}`));
  rule('a high location', passing(values(17), ''), 'device-limit vertex.module v16');
  rule(
    'the point size',
    passing(values(16), '', { primitive: { topology: 'point-list' } }),
    'device-limit vertex.module vs',
  );
  rule(
    'built-in inputs',
    passing(values(16), `@builtin(front_facing) f: bool, ${values(16)}`),
    'device-limit fragment.module fs',
  );
  rule(
    'clip distances',
    render({
      vertex: `enable clip_distances;${vsGiving('@builtin(clip_distances) c: array<f32, 5>, @location(14) a: f32')}`,
    }),
    'device-limit vertex.module a',
  );
});

describe('colour targets', () => {
  const TARGET = 'fragment.targets[0]';
  const into = (target, type) => render({ targets: [target], fragment: fs('', '', type) });
  const blended = (color, format = 'r8unorm') => ({ format, blend: { color, alpha: {} } });
  const unwritten = (...formats) =>
    render({
      fragment: '@fragment fn fs() {}',
      targets: formats.map((format) => ({ format, writeMask: 0 })),
    });
  rule('no attachment', render({ targets: [] }), 'invalid-render-state fragment.targets');
  rule('only a null target', render({ targets: [null] }), 'invalid-render-state fragment.targets', {
    dawnDiffers: true,
  });
  rule('too many', unwritten(...times(9, () => 'r8unorm')), 'device-limit fragment.targets');
  allows('bytes per sample', unwritten('r32float', 'rgba8unorm', 'rgba32float', 'r8unorm', 'r8unorm'));
  rule(
    'bytes per sample are aligned',
    unwritten('r8unorm', 'r32float', 'rgba8unorm', 'rgba32float', 'r8unorm'),
    'device-limit fragment.targets',
  );
  rule(
    'the cost of rgba8snorm',
    unwritten(...times(5, () => 'rgba8snorm')),
    'device-limit fragment.targets',
    { dawnDiffers: true },
  );
  rule('a depth format', into({ format: 'depth16unorm' }), `unsupported-format ${TARGET}.format`);
  rule(
    'a format behind a feature',
    into({ format: 'rg11b10ufloat' }),
    `missing-feature ${TARGET}.format`,
    NO_FEATURES,
  );
  allows('a feature implied twice over', into({ format: 'rg11b10ufloat' }), {
    features: ['texture-formats-tier2'],
  });
  rule('writeMask', into({ format: 'r8unorm', writeMask: 16 }), `invalid-render-state ${TARGET}.writeMask`);
  rule('the scalar', into({ format: 'r8uint' }, 'f32'), `fragment-output-mismatch ${TARGET}.format f32`);
  rule(
    'the channels',
    into({ format: 'rgba8unorm' }, 'vec3f'),
    `fragment-output-mismatch ${TARGET}.format vec3f`,
  );
  rule('no output', render({ fragment: '@fragment fn fs() {}' }), `fragment-output-mismatch ${TARGET} fs`);
  rule(
    'a high output',
    render({ fragment: fsGiving('@location(0) a: vec4f, @location(8) b: f32') }),
    'device-limit fragment.module b',
  );
  rule('blending integers', into(blended({}, 'r8uint'), 'u32'), `unsupported-format ${TARGET}.blend`);
  rule('blending float32', into(blended({}, 'r32float')), `missing-feature ${TARGET}.blend`, NO_FEATURES);
  rule(
    'min and max',
    into(blended({ operation: 'max' })),
    `invalid-render-state ${TARGET}.blend.color.dstFactor`,
  );
  rule(
    'no alpha to blend with',
    into(blended({ srcFactor: 'src-alpha' }), 'f32'),
    `fragment-output-mismatch ${TARGET}.blend.color.srcFactor f32`,
  );
  const second = blended({ dstFactor: 'src1' });
  const dual = `enable dual_source_blending;${fsGiving('@location(0) @blend_src(0) a: vec4f, @location(0) @blend_src(1) b: vec4f')}`;
  allows('two sources', render({ fragment: dual, targets: [second] }));
  rule(
    'two sources and two targets',
    render({ fragment: dual, targets: [second, null] }),
    'invalid-render-state fragment.targets',
  );
  rule(
    'no second source',
    into(second),
    [
      `missing-feature ${TARGET}.blend.color.dstFactor`,
      `fragment-output-mismatch ${TARGET}.blend.color.dstFactor fs`,
    ],
    NO_FEATURES,
  );
});

describe('primitives, depth, stencil and samples', () => {
  const invalid = (field) => `invalid-render-state ${field}`;
  const depth = (depthStencil, rest) =>
    render({ depthStencil: { format: 'depth24plus', depthWriteEnabled: false, ...depthStencil }, ...rest });
  const coverage = (rest, count = 4) =>
    render({ multisample: { count, alphaToCoverageEnabled: true }, ...rest });
  rule(
    'stripIndexFormat',
    render({ primitive: { stripIndexFormat: 'uint16' } }),
    invalid('primitive.stripIndexFormat'),
  );
  rule(
    'unclippedDepth',
    render({ primitive: { unclippedDepth: true } }),
    'missing-feature primitive.unclippedDepth',
    NO_FEATURES,
  );
  allows('no fragment stage', depth({}, { fragment: null }));
  rule('a colour format', depth({ format: 'r8unorm' }), 'unsupported-format depthStencil.format');
  rule(
    'a format behind a feature',
    depth({ format: 'depth32float-stencil8' }),
    'missing-feature depthStencil.format',
    NO_FEATURES,
  );
  rule('no depth', depth({ format: 'stencil8', depthWriteEnabled: true, depthCompare: 'less' }), [
    invalid('depthStencil.depthWriteEnabled'),
    invalid('depthStencil.depthCompare'),
  ]);
  rule('no stencil', depth({ stencilBack: { passOp: 'zero' } }), invalid('depthStencil.stencilBack'));
  rule(
    'depthWriteEnabled is required',
    depth({ depthWriteEnabled: undefined }),
    invalid('depthStencil.depthWriteEnabled'),
  );
  rule(
    'depthCompare is required',
    depth({ format: 'depth24plus-stencil8', stencilFront: { depthFailOp: 'zero' } }),
    invalid('depthStencil.depthCompare'),
  );
  rule(
    'bias for lines',
    depth({ depthBias: -1 }, { primitive: { topology: 'line-list' } }),
    invalid('depthStencil.depthBias'),
  );
  rule(
    'frag_depth',
    render({ fragment: fsGiving('@location(0) a: vec4f, @builtin(frag_depth) z: f32') }),
    'fragment-output-mismatch depthStencil z',
  );
  rule('the sample count', render({ multisample: { count: 2 } }), invalid('multisample.count'));
  rule('coverage of one sample', coverage({}, 1), invalid('multisample.count'));
  rule(
    'coverage with no alpha',
    coverage({ targets: [{ format: 'r8unorm' }] }),
    'unsupported-format fragment.targets[0].format',
  );
  rule(
    'coverage with no target',
    coverage({ fragment: null, depthStencil: { format: 'stencil8' } }),
    invalid('multisample.alphaToCoverageEnabled'),
  );
  rule(
    'coverage and sample_mask',
    coverage({ fragment: fsGiving('@location(0) a: vec4f, @builtin(sample_mask) mask: u32') }),
    'fragment-output-mismatch multisample.alphaToCoverageEnabled mask',
  );
});

describe('compatibility mode', () => {
  const restricts = (name, descriptor, expected, options) => {
    allows(`${name}, in core`, descriptor);
    rule(name, descriptor, expected, { ...COMPATIBILITY, ...options });
  };
  const lacks = (field) => `compatibility-mode ${field}`;
  const interpolated = (how) =>
    render({
      vertex: vsGiving(`@location(0) @interpolate(${how}) a: f32`),
      fragment: fs(`@location(0) @interpolate(${how}) b: f32`),
    });
  const depthTexture = (call) =>
    compute(bind(0, ' t: texture_depth_2d') + bind(1, ' s: sampler') + main(`_ = ${call};`));
  restricts('lower limits', compute(main('', 256)), 'device-limit compute.module 256');
  for (const how of ['linear', 'flat', 'perspective, sample'])
    restricts(how, interpolated(how), lacks('vertex.module a'));
  allows('flat, either', interpolated('flat, either'), COMPATIBILITY);
  restricts(
    'sample_index',
    render({ fragment: fs('@builtin(sample_index) i: u32') }),
    lacks('fragment.module i'),
  );
  restricts(
    'sample_mask',
    render({ fragment: fs('@builtin(sample_mask) i: u32') }),
    lacks('fragment.module i'),
    { dawnDiffers: true },
  );
  restricts(
    'fine derivatives',
    render({ fragment: fs('', '_ = dpdxFine(1.0);') }),
    lacks('fragment.module dpdxFine(1.0)'),
  );
  for (const call of ['textureLoad(t, vec2i(), 0)', 'textureGather(t, s, vec2f())'])
    restricts(call, depthTexture(call), lacks(`compute.module ${call}`));
  restricts(
    'bgra8unorm-srgb',
    render({ targets: [{ format: 'bgra8unorm-srgb' }] }),
    lacks('fragment.targets[0].format'),
  );
  restricts(
    'rg32 storage',
    compute(bind(0, ' t: texture_storage_2d<rg32uint, write>') + main('_ = t;')),
    lacks('layout t'),
  );
  restricts(
    'depthBiasClamp',
    render({ depthStencil: { format: 'stencil8', depthBiasClamp: 1 } }),
    lacks('depthStencil.depthBiasClamp'),
  );
  restricts(
    'targets that differ',
    render({
      targets: [{ format: 'r8unorm' }, { format: 'r8unorm', writeMask: 0, blend: { color: {}, alpha: {} } }],
    }),
    [lacks('fragment.targets[1].blend'), lacks('fragment.targets[1].writeMask')],
  );
  restricts(
    'vertex storage',
    render({ vertex: bind(0, '<storage> b: u32') + vs('', '_ = b;') }),
    'device-limit layout b',
  );
  restricts(
    'indices are attributes',
    render({
      vertex: vs('@builtin(vertex_index) i: u32'),
      buffers: [bufferOf(4, ...times(16, (i) => ['uint8', 0, i]))],
    }),
    'device-limit vertex.buffers',
  );
  const declared =
    times(6, (i) => bind(i, ` t${i}: texture_2d<f32>`)).join('') +
    times(3, (i) => bind(6 + i, ` s${i}: sampler`)).join('');
  const paired = (count) =>
    compute(
      declared +
        main(
          times(count, (i) => `_ = textureGather(0, t${i % 6}, s${Math.floor(i / 6)}, vec2f());`).join(''),
        ),
    );
  allows('sixteen pairs', paired(16), COMPATIBILITY);
  restricts('seventeen pairs', paired(17), 'device-limit compute.module main');
});
