// What test/browser/pipeline.test.js runs in its page to check `reflect` against a real device.
import { init, reflect } from '../../../dist/index.js';
import { refusalOf } from '../../pipeline/create.js';
import { reflectedPipelines } from '../../pipeline/reflected-pipelines.js';

await init();
const adapter = await navigator.gpu.requestAdapter();
const device = await adapter.requestDevice({ requiredFeatures: [...adapter.features] });

/** What WebGPU says to each pipeline that the reflection of `code` suggests: null if it is valid. */
export async function buildPipelines(code) {
  const refusals = [];
  for (const descriptor of reflectedPipelines(code, reflect(code).reflection)) {
    refusals.push((await refusalOf(device, descriptor)) ?? null);
  }
  return refusals;
}
