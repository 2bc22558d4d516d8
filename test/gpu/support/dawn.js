// Runs a job on Dawn, which compiles it with Tint for the same driver.
import { fork } from 'node:child_process';
import { Child } from './child.js';
import { decodeResults } from './job.js';
import { driverEnvironment } from './tools.js';

const dawn = new Child('Dawn', (answer) =>
  fork(new URL('dawn-process.js', import.meta.url), {
    env: driverEnvironment,
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  }).on('message', answer),
);

export async function runOnDawn(plan) {
  const { error, contents } = await dawn.ask((child) => child.send(plan));
  if (error) throw new Error(`Dawn: ${error}`);
  return decodeResults(plan, contents);
}
