import { test } from 'node:test';
import { guardDevice, init } from '../../dist/index.js';
import { deviceFor } from '../pipeline/devices.js';

await init();

/** Runs `body` with a new device, whose errors go nowhere. */
export function withDevice(name, body, options) {
  test(name, async (context) => {
    const device = await deviceFor(options);
    device.pushErrorScope('validation');
    try {
      await body(device, context);
    } finally {
      device.destroy();
    }
  });
}

/** Guards the device, and returns the list that gets each report. */
export function collect(device, options) {
  const reports = [];
  guardDevice(device, { ...options, report: (report) => reports.push(report) });
  return reports;
}

/** Returns the list that gets what the guard logs, as `[method of the console, text]`. */
export function captureConsole(context) {
  const lines = [];
  for (const method of ['error', 'warn']) {
    context.mock.method(console, method, (...args) => lines.push([method, `${args.at(-1)}`]));
  }
  return lines;
}

/** Waits until `list` has `length` items, for reports that wait on the browser. */
export async function until(list, length) {
  for (let waited = 0; list.length < length; waited++) {
    if (waited > 10_000) throw new Error(`only ${list.length} of ${length} arrived`);
    await new Promise((resolve) => setTimeout(resolve, 1));
  }
  return list;
}

export function dispatch(device, pipeline, group) {
  const encoder = device.createCommandEncoder();
  const pass = encoder.beginComputePass();
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, group);
  pass.dispatchWorkgroups(1);
  pass.end();
  encoder.finish();
}
