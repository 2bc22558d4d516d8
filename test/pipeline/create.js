// Makes real WebGPU objects from Umber's plain descriptors. It runs on Dawn in Node, and in pages.

export function createPipeline(device, descriptor, suffix = '') {
  const real = { ...descriptor };
  for (const stage of ['compute', 'vertex', 'fragment']) {
    if (real[stage]) real[stage] = { ...real[stage], module: device.createShaderModule(real[stage].module) };
  }
  if (real.layout !== 'auto') {
    const groups = real.layout.bindGroupLayouts.map((group) => group && device.createBindGroupLayout(group));
    real.layout = device.createPipelineLayout({ ...real.layout, bindGroupLayouts: groups });
  }
  return device[`create${real.compute ? 'Compute' : 'Render'}Pipeline${suffix}`](real);
}

/** Why WebGPU refuses the pipeline, or undefined if it accepts it. */
export async function refusalOf(device, descriptor) {
  let thrown;
  device.pushErrorScope('internal');
  device.pushErrorScope('validation');
  try {
    createPipeline(device, descriptor);
  } catch (error) {
    thrown = error;
  }
  const errors = await Promise.all([device.popErrorScope(), device.popErrorScope()]);
  return (thrown ?? errors[0] ?? errors[1])?.message;
}
