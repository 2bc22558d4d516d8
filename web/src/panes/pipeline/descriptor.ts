// Pipeline descriptors as JSON text: making one from a shader, completing one, and finding a field in one.

import { jsonLanguage } from '@codemirror/lang-json';
import type { SyntaxNode } from '@lezer/common';
import { type EntryPoint, pipelineLayout, vertexBufferLayout } from 'umber-wgsl';
import { literal } from '../../code/literal.ts';
import type { Range } from '../../code/setup.ts';
import type { Shader } from '../../compiler/analysis.ts';
import { overrideConstants } from '../../inputs/controls.ts';
import { chooseStages } from '../../inputs/stages.ts';
import { isRecord, type State } from '../../state/state.ts';

export type PipelineKind = 'render' | 'compute';

function layoutFor(entryPoints: EntryPoint[]): unknown {
  try {
    const { bindGroupLayouts, immediateSize } = pipelineLayout(entryPoints);
    return { bindGroupLayouts, immediateSize: immediateSize || undefined };
  } catch {
    // No layout fits. With 'auto', the check explains why.
    return 'auto';
  }
}

function targetsFor({ outputs }: EntryPoint): unknown[] {
  const formatOf = (type: string): string =>
    `rgba8${type.includes('u32') ? 'uint' : type.includes('i32') ? 'sint' : 'unorm'}`;
  const targets: unknown[] = [];
  for (const { location = -1, type } of outputs) {
    if (location < 0 || location >= 32) continue;
    const channels = { '2': 'rg', '3': 'rg', '4': 'rgba' }[type.match(/^vec(\d)/)?.[1] ?? ''] ?? 'r';
    targets[location] = { format: formatOf(type).replace('rgba', channels) };
  }
  return Array.from(targets, (target) => target ?? null);
}

/** `undefined` if the shader has no entry point for that kind of pipeline. */
export function makeDescriptor(shader: Shader, state: State, kind: PipelineKind): string | undefined {
  const { vertex, fragment, computes } = chooseStages(shader.reflection, state);
  const stage = (entryPoint: EntryPoint): object => {
    const constants = overrideConstants(shader, state, entryPoint);
    return {
      entryPoint: entryPoint.name,
      constants: Object.keys(constants).length > 0 ? constants : undefined,
    };
  };
  if (kind === 'compute') {
    const [compute] = computes;
    return compute && literal({ layout: layoutFor([compute]), compute: stage(compute) }, 'json');
  }
  if (!vertex && !fragment) return undefined;
  const buffer = vertex && vertexBufferLayout(vertex);
  const needsDepth =
    !fragment ||
    fragment.outputs.every(({ location }) => location === undefined) ||
    fragment.outputs.some(({ builtin }) => builtin === 'frag_depth');
  const descriptor = {
    layout: layoutFor([vertex ?? [], fragment ?? []].flat()),
    vertex: vertex ? { ...stage(vertex), buffers: buffer?.attributes.length ? [buffer] : undefined } : {},
    fragment: fragment && { ...stage(fragment), targets: targetsFor(fragment) },
    depthStencil: needsDepth
      ? { format: 'depth24plus', depthWriteEnabled: true, depthCompare: 'less' }
      : undefined,
  };
  return literal(descriptor, 'json');
}

/** Gives `code` to each stage that has no module, and returns those stages. */
export function addModules(descriptor: Record<string, unknown>, code: string): string[] {
  return ['vertex', 'fragment', 'compute'].filter((name) => {
    const stage = descriptor[name];
    if (!isRecord(stage) || 'module' in stage) return false;
    stage.module = { code };
    return true;
  });
}

/** Where `text` stops being a JSON object. Browsers' own messages do not all say. */
export function findSyntaxError(text: string): Range {
  const cursor = jsonLanguage.parser.parse(text).cursor();
  while (cursor.next()) {
    if (!cursor.type.isError) continue;
    // What is missing has no text to mark, so the last character before it stands in.
    const offset =
      cursor.to > cursor.from ? cursor.from : Math.max(0, text.slice(0, cursor.from).trimEnd().length - 1);
    return { offset, length: Math.max(1, cursor.to - cursor.from) };
  }
  return { offset: 0, length: text.length };
}

/** Where a path such as `vertex.buffers[0].format` is in the text, or else the nearest field that holds it. */
export function findField(text: string, field: string): Range {
  const textOf = (node: SyntaxNode | null): string => (node ? text.slice(node.from, node.to) : '');
  let value = jsonLanguage.parser.parse(text).topNode.firstChild;
  let name: SyntaxNode | null = null;
  for (const key of field.match(/[^.[\]"']+/g) ?? []) {
    const property = value?.getChildren('Property').find((node) => textOf(node.firstChild) === `"${key}"`);
    const items: SyntaxNode[] = [];
    for (let node = value?.name === 'Array' ? value.firstChild : null; node; node = node.nextSibling) {
      if (/^\w/.test(node.name)) items.push(node);
    }
    const next = property?.lastChild ?? items[Number(key)];
    if (!next) break;
    [value, name] = [next, property?.firstChild ?? null];
  }
  // A whole object underlined would hide the marks inside it.
  const isLong = textOf(value).includes('\n');
  const { from = 0, to = 0 } = (isLong ? (name ?? value?.firstChild) : value) ?? {};
  return { offset: from, length: to - from };
}
