// Compiles a job with Umber, and runs it through `runner/`. The numbers are Vulkan's enumerants.
import assert from 'node:assert/strict';
import { formats, vertexFormats } from './formats.js';
import { decodeResults, usesOf } from './job.js';
import { loadUmber } from './tools.js';
import { connect, list, reals } from './wire.js';

const COMMAND = { run: 0, inspect: 1 };
const RESOURCE = { buffer: 0, texture: 1, sampler: 2 };
const STAGE = { vertex: 1, fragment: 16, compute: 32 };
const DESCRIPTOR = { sampler: 0, texture: 2, storageTexture: 3, uniform: 6, storage: 7 };
const IMAGE_TYPE = { '1d': 0, '2d': 1, '3d': 2 };
const VIEW_TYPE = { ...IMAGE_TYPE, cube: 3, '2d-array': 5, 'cube-array': 6 };
const USAGE = { copy: 3, texture: 4, storageTexture: 8, color: 16, depth: 32 };
const ASPECT = { color: 1, depth: 2 };
const CUBE_COMPATIBLE = 16;
const FILTER = { nearest: 0, linear: 1 };
const ADDRESS = { repeat: 0, 'clamp-to-edge': 2 };
const COMPARE = { never: 0, less: 1, greater: 4, always: 7 };
const TOPOLOGY = { 'point-list': 0, 'triangle-list': 3 };
const BLEND = { zero: 0, one: 1, src1: 15, 'one-minus-src1': 16, 'src1-alpha': 17 };

const ask = connect('umber_gpu_runner');

/** Umber's SPIR-V for a shader that has to compile. */
export async function compile(code, options) {
  const { ok, spirv, diagnostics } = (await loadUmber()).compile(code, options);
  const explain = ({ line, message }) => `${line}: ${message}\n    ${code.split('\n')[line - 1]}`;
  assert.ok(ok, diagnostics.map(explain).join('\n'));
  return spirv;
}

/** Rejects unless SPIRV-Tools finds the module valid. Resolves with its assembly. */
export async function inspect(spirv) {
  const [assembly] = await ask(COMMAND.inspect, spirv);
  return Buffer.from(assembly).toString();
}

function encodeTexture({ format, dimension, size: [width, height, slices], levels, samples, data }, uses) {
  const aspect = format.startsWith('depth') ? 'depth' : 'color';
  const [depth, layers] = dimension === '3d' ? [slices, 1] : [1, slices];
  const usage = [...uses].reduce((all, use) => all | USAGE[use === 'attachment' ? aspect : use], USAGE.copy);
  return [
    RESOURCE.texture,
    dimension.startsWith('cube') ? CUBE_COMPATIBLE : 0,
    IMAGE_TYPE[dimension] ?? IMAGE_TYPE['2d'],
    formats[format].vulkan,
    [width, height, depth, levels, layers, samples, usage],
    [VIEW_TYPE[dimension], ASPECT[aspect], formats[format].size, data],
  ];
}

function encodeResource(resource, uses) {
  if (ArrayBuffer.isView(resource)) return [RESOURCE.buffer, resource];
  if (resource.kind === 'texture') return encodeTexture(resource, uses);
  return [
    RESOURCE.sampler,
    FILTER[resource.filter],
    ADDRESS[resource.address],
    COMPARE[resource.compare ?? 'never'],
  ];
}

function encodeDraw(draw, resources, idOf) {
  const { depth, width, height } = draw;
  const clearWords = ({ name, clear }) =>
    formats[resources[name].format].scalar === 'f32' ? reals(...clear) : clear;
  // WebGPU's Y points up in clip space and Vulkan's down. A negative height is the usual way to bridge that.
  const viewport = draw.plainViewport ? [0, 0, width, height] : [0, height, width, -height];
  return [
    list(
      draw.targets.map((target) => [
        idOf(target.name),
        clearWords(target),
        target.blend.map((factor) => BLEND[factor]),
      ]),
    ),
    depth ? [true, idOf(depth.name), reals(depth.clear, 0, 0, 0), COMPARE[depth.compare]] : false,
    list(
      draw.attributes.map(({ name, format, stepMode }) => {
        const { size, vulkan } = vertexFormats[format];
        return [idOf(name), size, stepMode === 'instance', vulkan];
      }),
    ),
    TOPOLOGY[draw.topology],
    reals(...viewport, ...draw.depthRange),
    [draw.vertices, draw.instances, draw.firstVertex, draw.firstInstance],
  ];
}

async function encodePass(pass, { code, options, resources }) {
  const idOf = (name) => Object.keys(resources).indexOf(name);
  const stages = [];
  for (const stage of Object.keys(STAGE).filter((name) => pass[name])) {
    stages.push([STAGE[stage], pass[stage], await compile(code, { entryPoint: pass[stage], ...options })]);
  }
  return [
    list(stages),
    list(
      pass.bindings.map(({ name, group, binding, kind }) => [group, binding, DESCRIPTOR[kind], idOf(name)]),
    ),
    pass.immediates ?? new Uint8Array(),
    pass.compute ? pass.workgroups : encodeDraw(pass, resources, idOf),
  ];
}

export async function runOnVulkan(plan) {
  const resources = Object.entries(plan.resources).map(([name, resource]) =>
    encodeResource(resource, usesOf(plan, name)),
  );
  const passes = await Promise.all(plan.passes.map((pass) => encodePass(pass, plan)));
  return decodeResults(plan, await ask(COMMAND.run, list(resources), list(passes)));
}
