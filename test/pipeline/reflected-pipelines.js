// Pipeline descriptors made from nothing but a reflection. It runs in Node and in pages.
import { pipelineLayout, vertexBufferLayout } from '../../dist/index.js';

function targetsOf(fragment, types) {
  const targets = [];
  for (const { location, type } of fragment.outputs) {
    if (location === undefined) continue;
    const { element = type, count = 1 } = types[type];
    targets[location] = {
      format: `${['r', 'rg', 'rg', 'rgba'][count - 1]}8${{ u32: 'uint', i32: 'sint' }[element] ?? 'unorm'}`,
    };
  }
  return Array.from(targets, (target) => target ?? null);
}

/** One for each compute entry point, for each vertex entry point alone, and for each pair that fits. */
export function* reflectedPipelines(code, { entryPoints, overrides, types }) {
  const required = overrides.filter((override) => override.required);
  const constants = Object.fromEntries(required.map(({ id, name }) => [id ?? name, 1]));
  const stage = ({ name }) => ({ module: { code }, entryPoint: name, constants });
  const ofStage = (wanted) => entryPoints.filter((entryPoint) => entryPoint.stage === wanted);
  const signature = ({ location, type, interpolation }) => JSON.stringify([location, type, interpolation]);

  for (const compute of ofStage('compute'))
    yield { layout: pipelineLayout([compute]), compute: stage(compute) };
  for (const vertex of ofStage('vertex')) {
    const shared = {
      vertex: { ...stage(vertex), buffers: [vertexBufferLayout(vertex)] },
      depthStencil: { format: 'depth24plus', depthWriteEnabled: false },
    };
    yield { ...shared, layout: pipelineLayout([vertex]) };
    const sent = new Set(vertex.outputs.map(signature));
    for (const fragment of ofStage('fragment')) {
      if (!fragment.inputs.every((input) => input.builtin || sent.has(signature(input)))) continue;
      const layout = pipelineLayout([vertex, fragment]);
      yield { ...shared, layout, fragment: { ...stage(fragment), targets: targetsOf(fragment, types) } };
    }
  }
}
