import { validate } from 'umber-wgsl';
import type { Flags } from '../flags.js';
import { runTask } from '../run.js';

export function run(flags: Flags, paths: string[]): Promise<number> {
  return runTask({ name: 'check', perform: validate }, flags, paths);
}
