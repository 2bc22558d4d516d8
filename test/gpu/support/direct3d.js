// Translates a job to HLSL, and runs it through `direct3d/`. The numbers are Direct3D's enumerants.
import assert from 'node:assert/strict';
import { direct3dRunner, wineEnvironment } from '../../../scripts/lib/wine.js';
import { formats, vertexFormats } from './formats.js';
import { decodeResults, usesOf } from './job.js';
import { driverEnvironment } from './tools.js';
import { connect, list, reals } from './wire.js';

const COMMAND = { run: 0, compile: 1 };
const RESOURCE = { buffer: 0, texture: 1, sampler: 2 };
const RANGE = { t: 0, u: 1, b: 2, s: 3 };
const DIMENSION = { '1d': 2, '2d': 3, '3d': 4 };
const VIEW = { '1d': 2, '2d': 4, '2d-array': 5, multisampled: 6, '3d': 8, cube: 9, 'cube-array': 10 };
const ALLOW = { color: 1, depth: 2, storage: 4 };
const FILTER = { nearest: 0, linear: 0x15, comparing: 0x80 };
const ADDRESS = { repeat: 1, 'clamp-to-edge': 3 };
const COMPARE = { never: 1, less: 2, greater: 5, always: 8 };
const BLEND = { zero: 1, one: 2, src1: 16, 'one-minus-src1': 17, 'src1-alpha': 18 };

/** DXGI numbers the kinds of one channel layout consecutively. */
const family = (firstNumbers, kinds) =>
  Object.entries(firstNumbers).flatMap(([layout, first]) =>
    kinds.map((kind, step) => [layout + kind, first + step]),
  );
const DXGI = Object.fromEntries([
  ...family({ rgba32: 2, rg32: 16, r32: 41 }, ['float', 'uint', 'sint']),
  ...family({ rgba16: 11, rg16: 35, r16: 56, rg8: 49, r8: 61, rgba8: 29 }, [
    'unorm',
    'uint',
    'snorm',
    'sint',
  ]),
  ...Object.entries({ rgba16float: 10, rg16float: 34, r16float: 54, rgba8unorm: 28, bgra8unorm: 87 }),
  ...Object.entries({ rgb10a2unorm: 24, rgb10a2uint: 25, rg11b10ufloat: 26 }),
]);
/** A depth texture is typeless, with one format to draw to and another to sample. */
const DEPTH = {
  depth32float: { typeless: 39, attachment: 40, sampled: 41 },
  depth16unorm: { typeless: 53, attachment: 55, sampled: 56 },
};

const ask = connect('wine', () => [['wine', direct3dRunner()], { ...driverEnvironment, ...wineEnvironment }]);

export async function translate(code, options) {
  const umber = await import('../../../dist/translate.js');
  await umber.init();
  return umber.translate(code, { ...options, target: 'hlsl' });
}

/** Microsoft's binary for a translation, and its listing. */
export async function compileHlsl({ ok, diagnostics, profile, entryPoint, code, flags }) {
  assert.ok(ok, diagnostics[0]?.message);
  try {
    const [binary, listing] = await ask(COMMAND.compile, profile, entryPoint, code, list(flags));
    return { binary, listing: Buffer.from(listing).toString() };
  } catch (error) {
    throw new Error(`${error.message}\n${code}`);
  }
}

/** The rows of a listing's 'Input' or 'Output' signature, without the masks of what is used. */
export function signatureOf(listing, direction) {
  const table = new RegExp(`${direction} signature:(?:\\s+(?://|;).*){3}((?:\\s+(?://|;) .*)*)`).exec(
    listing,
  )[1];
  return Array.from(table.matchAll(/ (\w+ +\d+ +[\w/ ]+? +\w+ +\w+ +(?:float|u?int))\b/g), ([, row]) =>
    row.replace(/ +/g, ' '),
  );
}

/** Direct3D's rule: each input that the rasterizer does not make has an output of its name, register and type. */
export function assertLinks(vertexListing, fragmentListing) {
  const outputs = signatureOf(vertexListing, 'Output');
  assert.ok(outputs.length > 0);
  const inputs = signatureOf(fragmentListing, 'Input').filter((row) => /^(TEXCOORD|SV_Position)/i.test(row));
  assert.deepEqual(inputs, outputs.slice(0, inputs.length));
}

function encodeResource(resource, uses) {
  if (ArrayBuffer.isView(resource)) return [RESOURCE.buffer, resource];
  if (resource.kind === 'sampler') {
    const { filter, address, compare } = resource;
    return [
      RESOURCE.sampler,
      FILTER[filter] | (compare ? FILTER.comparing : 0),
      ADDRESS[address],
      COMPARE[compare ?? 'never'],
    ];
  }
  const { format, dimension, size, levels, samples, data } = resource;
  const depth = DEPTH[format];
  const colorFlags =
    (uses.has('attachment') ? ALLOW.color : 0) | (uses.has('storageTexture') ? ALLOW.storage : 0);
  return [
    [RESOURCE.texture, DIMENSION[dimension] ?? DIMENSION['2d'], size, levels],
    [depth?.typeless ?? DXGI[format], samples, depth ? ALLOW.depth : colorFlags],
    [depth?.sampled ?? DXGI[format], VIEW[samples > 1 ? 'multisampled' : dimension], data],
  ];
}

function encodeDraw(draw, resources, idOf) {
  const { depth } = draw;
  const encodeAttribute = ({ name, format, stepMode }) => {
    const texelFormat = Object.keys(formats).find((each) => formats[each] === vertexFormats[format]);
    return [idOf(name), vertexFormats[format].size, stepMode === 'instance', DXGI[texelFormat]];
  };
  return [
    list(
      draw.targets.map(({ name, clear, blend }) => [
        idOf(name),
        reals(...clear),
        blend.map((factor) => BLEND[factor]),
      ]),
    ),
    depth
      ? [
          true,
          idOf(depth.name),
          DEPTH[resources[depth.name].format].attachment,
          reals(depth.clear),
          COMPARE[depth.compare],
        ]
      : false,
    list(draw.attributes.map(encodeAttribute)),
    draw.topology === 'point-list',
    reals(draw.width, draw.height, ...draw.depthRange),
    [draw.vertices, draw.instances, draw.firstVertex, draw.firstInstance],
  ];
}

/** Binds only what the translations ask for. The constant buffers that they add join `resources`. */
function encodeBindings(pass, translations, resources, idOf) {
  const ranges = new Map();
  for (const { variable, register, slot, space } of translations.flatMap((each) => each.bindings)) {
    ranges.set(`${register} ${space}`, [RANGE[register[0]], slot, space, idOf(variable)]);
  }
  const values = {
    'first-vertex': Uint32Array.of(pass.firstVertex),
    'first-instance': Uint32Array.of(pass.firstInstance),
    'num-workgroups': Uint32Array.from(pass.workgroups ?? []),
    immediates: pass.immediates,
  };
  const prefix = Object.keys(resources).length;
  for (const { kind, slot, space, offset } of translations.flatMap((each) => each.added)) {
    const name = `${prefix} b${slot} ${space}`;
    resources[name] ??= new Uint8Array(256);
    resources[name].set(new Uint8Array(values[kind].buffer), offset);
    ranges.set(name, [RANGE.b, slot, space, idOf(name)]);
  }
  return list([...ranges.values()]);
}

/** Each stage is translated alone. Undefined if the version lacks something that they need. */
async function compileStages(pass, { code, options }, version) {
  const stages = [];
  for (const entryPoint of [pass.compute, pass.vertex, pass.fragment].filter(Boolean)) {
    const { constants, boundsChecks } = options;
    const translation = await translate(code, { constants, boundsChecks, entryPoint, version });
    if (version === '5.1' && /^shader model 5.1 has no/.test(translation.diagnostics.at(-1)?.message))
      return undefined;
    stages.push({ ...translation, ...(await compileHlsl(translation)) });
  }
  if (stages.length === 2) assertLinks(stages[0].listing, stages[1].listing);
  return stages;
}

/** Both compilers must take the job, but Wine runs only FXC's output. Undefined for a job that needs DXC. */
export async function runOnDirect3d(plan) {
  const resources = { ...plan.resources };
  const idOf = (name) => Object.keys(resources).indexOf(name);
  const passes = [];
  for (const pass of plan.passes) await compileStages(pass, plan, '6.6');
  for (const pass of plan.passes) {
    const stages = await compileStages(pass, plan, '5.1');
    if (!stages) return undefined;
    passes.push([
      list(stages.map(({ binary }) => binary)),
      Boolean(pass.compute),
      encodeBindings(pass, stages, resources, idOf),
      pass.compute ? pass.workgroups : encodeDraw(pass, resources, idOf),
    ]);
  }
  const encoded = Object.entries(resources).map(([name, resource]) =>
    encodeResource(resource, usesOf(plan, name)),
  );
  return decodeResults(plan, await ask(COMMAND.run, list(encoded), list(passes)));
}
