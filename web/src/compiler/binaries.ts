// The worker's other binaries, each loaded on first use.

async function initialized<Module extends { init(): Promise<void> }>(
  loading: Promise<Module>,
): Promise<Module> {
  const module = await loading;
  await module.init();
  return module;
}

export const editor = () => initialized(import('umber-wgsl/editor'));
export const translator = () => initialized(import('umber-wgsl/translate'));

export function timed<Result>(work: () => Result): Result & { time: number } {
  const start = performance.now();
  const result = work();
  return { ...result, time: performance.now() - start };
}
