// Writes 100,000 particles into a buffer in several ways, and prints each one's median CPU time over interleaved rounds.
import assert from 'node:assert/strict';
import { bufferType } from '../../dist/runtime.js';
import { loadTyped, reflectionOf } from '../typed/load.js';

// webgpu-utils names these globals, which Node 20 lacks. No particle has an f16.
globalThis.Float16Array ??= class extends Uint16Array {};
globalThis.GPUShaderStage ??= { VERTEX: 1, FRAGMENT: 2, COMPUTE: 4 };
const { makeShaderDataDefinitions, makeStructuredView } = await import('webgpu-utils');

const COUNT = 100_000;
const [WARM_UP, ROUNDS] = [10, 31];
const STRIDE = 48;
const code = `
  struct Particle { position: vec3f, mass: f32, velocity: vec3f, id: u32, color: vec4f }
  @group(0) @binding(0) var<storage> particles: array<Particle>;`;

const particles = Array.from({ length: COUNT }, (_, id) => {
  const numbers = (length) => Array.from({ length }, Math.random);
  return { position: numbers(3), mass: Math.random(), velocity: numbers(3), id, color: numbers(4) };
});

function writeByHand(bytes, particles) {
  const [f32, u32] = [new Float32Array(bytes), new Uint32Array(bytes)];
  for (let i = 0, at = 0; i < particles.length; i++, at += STRIDE / 4) {
    const { position, mass, velocity, id, color } = particles[i];
    f32[at] = position[0];
    f32[at + 1] = position[1];
    f32[at + 2] = position[2];
    f32[at + 3] = mass;
    f32[at + 4] = velocity[0];
    f32[at + 5] = velocity[1];
    f32[at + 6] = velocity[2];
    u32[at + 7] = id;
    f32[at + 8] = color[0];
    f32[at + 9] = color[1];
    f32[at + 10] = color[2];
    f32[at + 11] = color[3];
  }
}

const bytes = new ArrayBuffer(COUNT * STRIDE);
const generated = (await loadTyped(code)).buffers.particles;
const reflected = bufferType(reflectionOf(code), 'particles');
// Making its views takes webgpu-utils longer than writing through them, and is left out.
const views = makeStructuredView(makeShaderDataDefinitions(code).storages.particles, bytes);
const writers = {
  'a hand-written loop': () => writeByHand(bytes, particles),
  'a typed module': () => generated.write(bytes, particles),
  bufferType: () => reflected.write(bytes, particles),
  'webgpu-utils': () => views.set(particles),
};

const expected = new ArrayBuffer(bytes.byteLength);
writeByHand(expected, particles);
for (const [name, write] of Object.entries(writers)) {
  new Uint8Array(bytes).fill(0);
  write();
  assert.ok(Buffer.from(bytes).equals(Buffer.from(expected)), `${name} writes other bytes`);
}

const times = Object.fromEntries(Object.keys(writers).map((name) => [name, []]));
for (let round = 0; round < WARM_UP + ROUNDS; round++) {
  for (const [name, write] of Object.entries(writers)) {
    const start = process.cpuUsage();
    write();
    const { user, system } = process.cpuUsage(start);
    if (round >= WARM_UP) times[name].push((user + system) / 1000);
  }
}

const median = (name) => times[name].sort((a, b) => a - b)[ROUNDS >> 1];
const rounded = (value) => Number(value.toFixed(2));
console.table(
  Object.keys(writers).map((name) => ({
    writer: name,
    ms: rounded(median(name)),
    'times the loop': rounded(median(name) / median('a hand-written loop')),
    'times as fast as webgpu-utils': rounded(median('webgpu-utils') / median(name)),
  })),
);
