// What the tests call. With UMBER_GPU_ON=dawn their jobs go to Dawn, which checks the tests themselves.
// With UMBER_GPU_ON=direct3d they are translated to HLSL.
import assert from 'node:assert/strict';
import { runOnDawn } from './dawn.js';
import { runOnDirect3d } from './direct3d.js';
import { planJob } from './job.js';
import { compile, inspect, runOnVulkan } from './vulkan.js';

export const SPIRV_VERSIONS = ['1.3', '1.4', '1.5', '1.6'];

const onDawn = process.env.UMBER_GPU_ON === 'dawn';
export const onDirect3d = process.env.UMBER_GPU_ON === 'direct3d';

/** Test options for what Umber promises beyond WGSL, or what Dawn lacks on this driver. */
export const umberOnly = { skip: onDawn };

/** Runs a job at one SPIR-V version, and validates all of its entry points together at each. */
export async function run(job) {
  const plan = planJob({ ...job, options: { spirvVersion: process.env.UMBER_GPU_SPIRV, ...job.options } });
  if (onDawn) return runOnDawn(plan);
  if (onDirect3d) return (await runOnDirect3d(plan)) ?? runOnVulkan(plan);
  for (const spirvVersion of SPIRV_VERSIONS)
    await inspect(await compile(plan.code, { ...plan.options, spirvVersion }));
  return runOnVulkan(plan);
}

/** Compares nested lists of numbers. Zero's sign is ignored. */
export function assertNear(actual, expected, tolerance = 0, label = '') {
  const [left, right] = [actual, expected].map((values) => [...values].flat(Infinity));
  const isNear = (value, index) => value === right[index] || Math.abs(value - right[index]) <= tolerance;
  if (left.length === right.length && left.every(isNear)) return;
  assert.fail(
    `${label}\n  actual:   ${JSON.stringify([...actual])}\n  expected: ${JSON.stringify([...expected])}`,
  );
}

export const range = (count, value = (index) => index) =>
  Array.from({ length: count }, (_, index) => value(index));

/** `pixel(x, y)` for each pixel, in the order of a texture's texels. */
export const grid = (width, height, pixel) =>
  range(width * height, (index) => pixel(index % width, Math.floor(index / width)));

/** WGSL for corner(i): the corners of a triangle that covers the viewport. */
export const CORNER = `
fn corner(index: u32) -> vec2f {
  return array(vec2f(-1, -1), vec2f(3, -1), vec2f(-1, 3))[index];
}`;

/** WGSL for a vertex shader that covers the viewport, at depth 0.5. */
export const COVER = `${CORNER}
@vertex fn vs(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return vec4f(corner(index), 0.5, 1);
}`;
