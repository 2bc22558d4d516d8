import { reflect } from 'umber-wgsl';
import type { Flags } from '../flags.js';
import { STREAM } from '../inputs.js';
import { readOutputFlag } from '../outputs.js';
import { toJson } from '../print.js';
import type { Outcome } from '../report/outcome.js';
import { runTask, type Task } from '../run.js';

export function run(flags: Flags, paths: string[]): Promise<number> {
  const given = readOutputFlag(flags.output) ?? STREAM;
  if (given === STREAM) return runTask({ name: 'reflect', perform: reflect, finish: printAll }, flags, paths);
  const output = { given, extension: '.json', isBinary: false };
  return runTask({ name: 'reflect', perform: reflectToFile, output }, flags, paths);
}

const reflectToFile: Task['perform'] = (source, options) => {
  const { reflection, ...result } = reflect(source, options);
  return { ...result, product: reflection && toJson(reflection) };
};

function printAll(outcomes: Outcome[], isSingle: boolean): void {
  const reflections = outcomes.flatMap(({ file, reflection }) => (reflection ? [[file, reflection]] : []));
  if (reflections.length === 0) return;
  process.stdout.write(toJson(isSingle ? reflections[0]?.[1] : Object.fromEntries(reflections)));
}
