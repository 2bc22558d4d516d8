// Puts the same shaders to Umber and to Tint. A case is { code, entryPoint?, constants? }: with an entry
// point, a valid module goes on to make a compute pipeline.
import { fork } from 'node:child_process';
import { init, validate, validateComputePipeline } from '../../dist/index.js';
import { explainDifference } from './known-differences.js';

const BATCH = 200;
// Dawn frees a module only when it is collected, so a long run starts afresh now and then.
const BATCHES_PER_PROCESS = 100;
const PATIENCE_MS = 60_000;

class Tint {
  #process;
  #batches = 0;

  /** The process's next message, or nothing if it ends or hangs first. */
  #reply() {
    const child = this.#process;
    return new Promise((resolve) => {
      const timer = setTimeout(() => child.kill('SIGKILL'), PATIENCE_MS);
      const finish = (message) => {
        clearTimeout(timer);
        child.removeAllListeners('message').removeAllListeners('exit');
        resolve(message);
      };
      child.on('message', finish).on('exit', () => finish(undefined));
    });
  }

  async judge(cases) {
    if (++this.#batches % BATCHES_PER_PROCESS === 0) this.close();
    if (!this.#process) {
      const script = new URL('tint-process.js', import.meta.url);
      this.#process = fork(script, { stdio: ['ignore', 'ignore', 'ignore', 'ipc'], execArgv: [] });
      if (!(await this.#reply())) throw new Error('Dawn did not start');
    }
    this.#process.send(cases);
    const verdicts = await this.#reply();
    if (verdicts) return verdicts;
    this.#process = undefined;
    if (cases.length === 1) return [{ verdict: 'crash' }];
    const half = cases.length >> 1;
    return [...(await this.judge(cases.slice(0, half))), ...(await this.judge(cases.slice(half)))];
  }

  close() {
    this.#process?.disconnect();
    this.#process = undefined;
  }
}

function judgeWithUmber({ code, entryPoint, constants }) {
  const failure = (verdict, { diagnostics }) => {
    const error = diagnostics.find(({ severity }) => severity === 'error');
    return {
      verdict,
      code: error.code,
      offset: error.offset,
      message: `${error.line}:${error.column} ${error.message}`,
    };
  };
  const module = validate(code);
  if (!module.ok) return failure('invalid', module);
  if (!entryPoint) return { verdict: 'valid' };
  const hasDeadCode = module.diagnostics.some((diagnostic) => diagnostic.code === 'unreachable-code');
  const compute = { module: { code }, entryPoint, constants };
  const pipeline = validateComputePipeline({ layout: 'auto', compute });
  return pipeline.ok ? { verdict: 'valid' } : { ...failure('invalid pipeline', pipeline), hasDeadCode };
}

function* batches(cases) {
  let batch = [];
  for (const item of cases) {
    if (batch.push(item) < BATCH) continue;
    yield batch;
    batch = [];
  }
  if (batch.length) yield batch;
}

/** Counts the cases, the valid ones and each known difference, and lists the other disagreements. */
export async function compare(cases) {
  await init();
  const tint = new Tint();
  const outcome = { total: 0, valid: 0, known: new Map(), disagreements: [] };
  try {
    for (const batch of batches(cases)) {
      const theirs = await tint.judge(batch);
      for (const [i, item] of batch.entries()) {
        const difference = { ...item, umber: judgeWithUmber(item), tint: theirs[i] };
        outcome.total++;
        if (theirs[i].verdict === 'valid') outcome.valid++;
        if (difference.umber.verdict === theirs[i].verdict) continue;
        const known = explainDifference(difference);
        if (known) outcome.known.set(known, (outcome.known.get(known) ?? 0) + 1);
        else outcome.disagreements.push(difference);
      }
    }
  } finally {
    tint.close();
  }
  return outcome;
}

export function describeDisagreement({ origin, code, constants, umber, tint }) {
  const line = (name, { verdict, message = '' }) => `${name}: ${verdict} ${message.trim()}`;
  return [
    `--- ${origin} ${JSON.stringify(constants) ?? ''}`,
    line('Umber', umber),
    line('Tint', tint),
    code,
  ].join('\n');
}
