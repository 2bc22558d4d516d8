// Sets what the guard does beside what the browser does without one.
import { guardDevice, init } from '../../../dist/index.js';
import { createPipeline, refusalOf } from '../../pipeline/create.js';

async function newDevice() {
  const adapter = await navigator.gpu.requestAdapter();
  return adapter.requestDevice({ requiredFeatures: [...adapter.features] });
}

/** For each descriptor: whether the browser refuses it, what `'throw'` threw, and the severity that a callback heard. */
export async function compareVerdicts(descriptors) {
  await init();
  const devices = [await newDevice(), await newDevice(), await newDevice()];
  const [plain, throwing, reporting] = devices;
  const results = descriptors.map(() => ({}));
  Object.assign(console, { error() {}, warn() {} });
  guardDevice(throwing, { report: 'throw' });
  guardDevice(reporting, {
    report({ method, label, severity }) {
      if (method.includes('Pipeline')) results[label].heard = severity;
    },
  });
  await Promise.all(
    descriptors.map(async (descriptor, index) => {
      throwing.pushErrorScope('validation');
      try {
        createPipeline(throwing, descriptor);
      } catch (error) {
        results[index].threw = error.name;
      }
      await Promise.all([
        throwing.popErrorScope(),
        refusalOf(reporting, { ...descriptor, label: `${index}` }),
      ]);
      results[index].isRefused = (await refusalOf(plain, descriptor)) !== undefined;
    }),
  );
  for (const device of devices) device.destroy();
  return results;
}
