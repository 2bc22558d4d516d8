// What each dialect's reader makes of a text: the stretches that are not WGSL, and what they ask for.
import type { Range } from '../mapped-text.js';
import type { Expression } from './expressions.js';
import type { Import } from './imports.js';
import type { Macro } from './macros.js';

export type Directive = Range &
  (
    | { kind: 'if' | 'elif'; condition: Expression }
    | { kind: 'else' | 'endif' }
    | { kind: 'include'; path: string; pathAt: Range; isOnce: boolean }
    | { kind: 'import'; imports: Import[] }
    | { kind: 'define'; name: string; macro: Macro }
    | { kind: 'undef'; name: string }
    /** `#define_import_path`. */
    | { kind: 'module'; name: string }
    /** `#pragma once`. */
    | { kind: 'once' }
    /** `#{NAME}`, or a placeholder. */
    | { kind: 'value'; name: string }
    /** An import whose names only the host knows. */
    | { kind: 'unknown import' }
    /** `#error`. */
    | { kind: 'error'; message: string }
    /** Text that only has to go. */
    | { kind: 'skip' }
  );

export interface Fault extends Range {
  /** Default: `invalid-directive`. */
  code?: string;
  message: string;
}

export interface Directives {
  /** In order, and none overlaps another. */
  directives: Directive[];
  /** The first that cannot be read. */
  fault?: Fault | undefined;
}

/** Of nested and chained conditions together. It bounds the depth of a branch's guard. */
export const MAX_OPEN_BRANCHES = 500;

/** `text` is what the directives were read from. */
export function findBadNesting(text: string, directives: Directive[]): Fault | undefined {
  const open: { first: Directive; latest: Directive; branches: number }[] = [];
  const fault = ({ offset, length }: Range, complaint: string): Fault => ({
    offset,
    length,
    message: `'${/[#/]?\w+/.exec(text.slice(offset, offset + length))}' ${complaint}`,
  });
  for (const directive of directives) {
    const { kind } = directive;
    if (kind !== 'if' && kind !== 'elif' && kind !== 'else' && kind !== 'endif') continue;
    const group = open.at(-1);
    if (kind === 'if')
      open.push({ first: directive, latest: directive, branches: (group?.branches ?? 0) + 1 });
    else if (!group) return fault(directive, "has no '#if' before it");
    else if (kind === 'endif') open.pop();
    else if (group.latest.kind === 'else') return fault(directive, "cannot follow '#else'");
    else Object.assign(group, { latest: directive, branches: group.branches + 1 });
    if ((open.at(-1)?.branches ?? 0) > MAX_OPEN_BRANCHES) {
      return fault(directive, `is nested or chained more than ${MAX_OPEN_BRANCHES} deep`);
    }
  }
  const unclosed = open.at(-1);
  return unclosed && fault(unclosed.first, "has no '#endif'");
}
