// The worker's methods, as async functions on the page.

import type { Methods, Reply, Request } from './worker.ts';

type Remote = {
  [Name in keyof Methods]: (
    ...parameters: Parameters<Methods[Name]>
  ) => Promise<Awaited<ReturnType<Methods[Name]>>>;
};

const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
const waiting = new Map<number, (reply: Reply) => void>();
let nextId = 0;
let failed: string | undefined;

worker.addEventListener('error', () => {
  failed = 'The compiler could not be loaded. Reload the page.';
  for (const [id, settle] of waiting) settle({ id, error: failed });
});
worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => waiting.get(data.id)?.(data));

function call(method: keyof Methods, parameters: unknown[]): Promise<unknown> {
  return new Promise((resolve, reject) => {
    if (failed) return reject(new Error(failed));
    const id = nextId++;
    waiting.set(id, (reply) => {
      waiting.delete(id);
      if ('error' in reply) reject(new Error(reply.error));
      else resolve(reply.result);
    });
    worker.postMessage({ id, method, parameters } satisfies Request);
  });
}

export const compiler = new Proxy({} as Remote, {
  get:
    (_, method: keyof Methods) =>
    (...parameters: unknown[]) =>
      call(method, parameters),
});
