// The host-file reader, which the package does not export, on projects that are held in memory.
import assert from 'node:assert/strict';
import path from 'node:path';
import { importSource } from '../support/import-source.js';

export const hosts = await importSource('bindings/src/project/hosts/index.ts');

export const absolute = (name) => path.resolve('/project', name);

export function readerOf(files) {
  const texts = new Map(Object.entries(files).map(([name, text]) => [absolute(name), text]));
  return {
    read: (file) => texts.get(file),
    mentioning: (word) => [...texts.keys()].filter((file) => texts.get(file).includes(word)),
  };
}

/** What the first file holds. Each shader gains `texts`, its variants with `?` for a hole. */
export function find(files) {
  const reader = readerOf(files);
  const file = absolute(Object.keys(files)[0]);
  const { shaders, problems } = hosts.findShaders(file, reader.read(file), reader);
  for (const { kind, text, from } of shaders.flatMap(({ variants }) => variants.flat())) {
    if (kind === 'written') assert.equal(reader.read(from.file).substr(from.offset, from.length), text);
  }
  const textsOf = ({ variants }) => variants.map((pieces) => pieces.map(({ text }) => text ?? '?').join(''));
  return { problems, shaders: shaders.map((shader) => ({ ...shader, texts: textsOf(shader) })) };
}

export const MAIN = '@compute @workgroup_size(1) fn main() {}';
