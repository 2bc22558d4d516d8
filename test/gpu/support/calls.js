// Evaluates a list of WGSL expressions in one shader, and compares each with its expected value.
import { junk, texture } from './job.js';
import { assertNear, COVER, range, run } from './run.js';

/** A WGSL scalar or vector that the compiler and the driver both have to treat as unknown. */
export function runtime(scalar, values) {
  const lanes = [values].flat();
  const type = lanes.length === 1 ? scalar : `vec${lanes.length}<${scalar}>`;
  return `(${type}(${lanes.join(', ')}) + ${scalar}(zero))`;
}

/**
 * Each call is `[expression, expected lanes]`. In the fragment stage the results are those of the top left pixel,
 * and `pixel` counts pixels from there. `before` holds passes that prepare the resources.
 */
export async function checkCalls({
  declarations,
  resources,
  calls,
  stage = 'compute',
  before = [],
  tolerance = 0,
}) {
  const widen = ([call, expected], index) => {
    const lanes = expected.length;
    return `let result${index} = vec4f(${lanes > 1 ? `vec${lanes}f` : 'f32'}(${call})${', 0'.repeat(4 - lanes)});`;
  };
  const evaluate = calls.map(widen).join('\n');
  const store = range(calls.length, (index) => `results[${index}] = result${index};`).join('\n');
  const entryPoints = {
    compute: `@compute @workgroup_size(1) fn main() {\n${evaluate}\n${store}\n}`,
    fragment: `${COVER}
      @fragment fn fs(@builtin(position) position: vec4f) -> @location(0) f32 {
        let pixel = floor(position.xy);
        ${evaluate}
        if (all(pixel == vec2f())) {\n${store}\n}
        return 0;
      }`,
  };
  const { results } = await run({
    code: `${declarations}
      var<uniform> zero: u32;
      var<storage, read_write> results: array<vec4f, ${calls.length}>;
      ${entryPoints[stage]}`,
    resources: {
      ...resources,
      zero: new Uint32Array(4),
      results: junk(4 * calls.length, Float32Array),
      ...(stage === 'fragment' && { screen: texture({ format: 'r32float', size: [2, 2] }) }),
    },
    passes: [...before, stage === 'fragment' ? { targets: ['screen'] } : {}],
  });
  calls.forEach(([call, expected], index) => {
    assertNear(results.subarray(4 * index, 4 * index + expected.length), expected, tolerance, call);
  });
}
