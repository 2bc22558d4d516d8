// Answers batches of cases with Tint's verdicts. It is a process of its own because Tint can abort.
import { openDawn } from '../support/dawn.js';

const device = await openDawn();

async function attempt(create) {
  device.pushErrorScope('validation');
  device.pushErrorScope('internal');
  const object = create();
  const errors = await Promise.all([device.popErrorScope(), device.popErrorScope()]);
  return { object, error: errors.find(Boolean)?.message };
}

async function judge({ code, entryPoint, constants }) {
  const { object: module, error } = await attempt(() => device.createShaderModule({ code }));
  if (error) return { verdict: 'invalid', message: error };
  if (!entryPoint) return { verdict: 'valid' };
  const compute = { module, entryPoint, constants };
  const pipeline = await attempt(() => device.createComputePipeline({ layout: 'auto', compute }));
  return pipeline.error ? { verdict: 'invalid pipeline', message: pipeline.error } : { verdict: 'valid' };
}

process.on('message', async (cases) => process.send(await Promise.all(cases.map(judge))));
process.on('disconnect', () => process.exit());
process.send('ready');
