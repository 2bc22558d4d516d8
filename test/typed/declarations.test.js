// `tsc` takes the right uses of a typed module, and refuses each wrong one.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { test } from 'node:test';
import { typedModule } from '../../dist/typed.js';
import { ROOT } from '../../scripts/lib/process.js';
import { npmProgram } from '../../scripts/lib/tools.js';
import { scratchFolder } from '../support/scratch.js';
import { reflectionOf } from './load.js';
import { AWKWARD, PARTICLES } from './shaders.js';

const PRELUDE = `import { pipelineLayout, vertexBufferLayout } from 'umber-wgsl/runtime';
import * as awkward from './awkward.typed.js';
import * as shader from './particles.typed.js';
import { bindGroup0, bindGroup1, buffers, entryPoints, Params, Particle, Scene } from './particles.typed.js';
declare const device: GPUDevice, layout: GPUBindGroupLayout, pipeline: GPUComputePipeline, bytes: ArrayBuffer;
declare const params: GPUBuffer, particles: GPUBuffer, sky: GPUTextureView, blend: GPUSampler, numbers: number[];`;

const RIGHT = `Params.write(bytes, { gain: 2, tint: [1, 0, 0] });
Params.write(new Uint8Array(bytes), { gain: 2, tint: new Float32Array(3) }, 256);
Params.write(bytes, { gain: 2, tint: numbers });
Params.write(bytes, Params.read(bytes));
Scene.write(bytes, Scene.read(bytes));
Scene.patch(bytes, { basis: [1, 0, 0, 0, 1, 0, 0, 0, 1], corners: { 1: { gain: 1 } }, ids: [undefined, 2] });
Scene.patch(bytes, { basis: [[1, 0, 0], numbers, [0, 0, 1]] });
Scene.views(bytes).ids satisfies Uint32Array;
buffers.particles.encode(numbers.map((x) => ({ position: [x, 0, 0], velocity: [0, 0, 0] })));
buffers.particles.read(bytes) satisfies Particle[];
device.queue.writeBuffer(params, 0, Params.encode({ gain: 1, tint: [1, 1, 1] } satisfies Params.Input));
device.createShaderModule(shader);
device.createBindGroupLayout(shader.layout.bindGroupLayouts[0]);
device.createComputePipeline({ layout: shader.createLayout(device), compute: { module: device.createShaderModule(shader), constants: shader.pipelineConstants({ drag: 1 }) } });
bindGroup0(device, layout, { params, particles: { buffer: particles, offset: 256 } }) satisfies GPUBindGroup;
bindGroup0(device, pipeline, { params }, { entryPoints: ['place', 'shade'], label: 'frame' });
bindGroup1(device, layout, { sky, blend });
entryPoints.step.workgroupSize[0] satisfies 64;
shader.constants.GRAVITY[1] satisfies -9.5;
pipelineLayout([entryPoints.place, entryPoints.shade]);
vertexBufferLayout(entryPoints.place, { struct: Particle }) satisfies GPUVertexBufferLayout;
awkward.function$.read(bytes).constructor satisfies number;
awkward.buffers.window.views(bytes)[0]?.i.constructor satisfies Int32Array | undefined;
awkward.code satisfies string;`;

const WRONG = `Params.write(bytes, { gian: 2, tint: [1, 0, 0] });
Params.write(bytes, { gain: 2 });
Params.write(bytes, { gain: 2, tint: [1, 0] });
Params.write(bytes, { gain: 2, tint: [1, 0, 0, 1] });
Params.write(bytes, { gain: '2', tint: [1, 0, 0] });
Params.write(params, { gain: 2, tint: [1, 0, 0] });
Params.patch(bytes, { gian: 2 });
Params.read(bytes).tint[3];
Scene.patch(bytes, { basis: [1, 0, 0, 1] });
Scene.patch(bytes, { corners: { 1: { gian: 1 } } });
Scene.encode({ ...Scene.read(bytes), corners: [{ gain: 2, tint: [1, 0, 0] }] });
buffers.particles.encode([{ position: [0, 0, 0], velocty: [0, 0, 0] }]);
bindGroup0(device, layout, { params });
bindGroup0(device, layout, { params, particles, sky });
bindGroup0(device, layout, { params }, { entryPoints: ['step'] });
bindGroup0(device, layout, { params, particles }, { entryPoints: ['stpe'] });
bindGroup0(device, layout, { params: sky, particles });
shader.pipelineConstants({ darg: 1 });
shader.pipelineConstants({ bounce: 1 });
vertexBufferLayout(entryPoints.step);
entryPoints.main;`;

test('tsc refuses exactly the wrong uses', () => {
  const lines = [PRELUDE, RIGHT, WRONG].join('\n').split('\n');
  const compilerOptions = {
    noEmit: true,
    skipLibCheck: false,
    exactOptionalPropertyTypes: true,
    types: [],
    paths: { 'umber-wgsl/runtime': [path.join(ROOT, 'dist/types/runtime/index.d.ts')] },
  };
  const folder = scratchFolder({
    'package.json': '{ "type": "module" }',
    'tsconfig.json': JSON.stringify({ extends: path.join(ROOT, 'tsconfig.base.json'), compilerOptions }),
    'particles.typed.d.ts': typedModule(PARTICLES, reflectionOf(PARTICLES)).dts,
    'awkward.typed.d.ts': typedModule(AWKWARD, reflectionOf(AWKWARD)).dts,
    'main.ts': lines.join('\n'),
  });
  const { stdout } = spawnSync(npmProgram('tsc'), [], { cwd: folder, encoding: 'utf8' });
  const refused = Array.from(stdout.matchAll(/^(\S+)\((\d+),\d+\)/gm), ([place, file, line]) =>
    file === 'main.ts' ? lines[line - 1] : place,
  );
  assert.deepEqual([...new Set(refused)], WRONG.split('\n'), stdout);
});
