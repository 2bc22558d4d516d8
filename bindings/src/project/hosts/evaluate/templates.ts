// String and template literals.
import { endOf, type Literal, startOf } from '../script/syntax.js';
import { ESCAPE, flatten, type Part, rangeOf, readLiteral, unescaped, written } from '../text.js';
import { evaluate } from './expressions.js';
import type { Run } from './run.js';
import { type Frame, partsOf, type Value } from './values.js';

/** Tags that only join their strings. What another tag does with an array or `false` is not known. */
const JOINING_TAG = /^(?:wgsl|raw|dedent|outdent|stripIndent|code|shader)$/i;

const MAX_WORD_PARTS = 5;

export function stringLiteral(run: Run, node: Literal, frame: Frame, tag?: string): Value | undefined {
  const { file, source, roots } = frame.module;
  const owner = roots.owners.get(node);
  if (tag !== undefined && !JOINING_TAG.test(tag) && !owner) return undefined;
  const read = (start: number, end: number): Part[] => {
    const pieces =
      tag === 'raw'
        ? [written(file, source, start, end)]
        : readLiteral(file, source, [start, end], ESCAPE, unescaped);
    return pieces.map((piece) => ({ ...piece, owner }));
  };
  if (node.type === 'StringLiteral') return { kind: 'text', parts: read(startOf(node) + 1, endOf(node) - 1) };

  return run.join(
    node.quasis.flatMap((quasi, i): (readonly Part[])[] => {
      const text = read(startOf(quasi), endOf(quasi));
      const [slot, next] = [node.expressions[i], node.quasis[i + 1]];
      if (!slot || !next) return [text];
      const from = rangeOf(file, endOf(quasi), startOf(next));
      const value = evaluate(run, slot, frame);
      if (isCondition(quasi.value.raw, next.value.raw) && (tag !== undefined || value.kind !== 'text')) {
        return [text, [{ kind: 'computed', text: run.isTruthy(value) ? '1' : '0', from }]];
      }
      if (value.kind === 'array' && tag === undefined) {
        const comma: Part = { kind: 'computed', text: ',', from };
        return [text, value.items.flatMap((item, k) => [...(k ? [comma] : []), ...partsOf(item(), from)])];
      }
      const parts = partsOf(value, from);
      const isWord = parts.length <= MAX_WORD_PARTS && /^[\w<>.]+$/.test(flatten(parts));
      return [text, isWord ? parts.map((part) => ({ ...part, slot: from })) : parts];
    }),
  );
}

/** `#if ${…}`, as wgsl-preprocessor has it: the value counts by JavaScript's truth. */
function isCondition(before: string, after: string): boolean {
  return /#(?:el)?if$/.test(before.trimEnd()) && /^[ \t]*(?:\r?\n|\/\/)/.test(after);
}
