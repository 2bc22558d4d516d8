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
    /** `#error`. */
    | { kind: 'error'; message: string }
    /** Text that only has to go. */
    | { kind: 'skip' }
  );

export interface Fault extends Range {
  message: string;
}

export interface Directives {
  /** In order, and none overlaps another. Without a fault, their conditions nest properly. */
  directives: Directive[];
  /** The first that cannot be read. */
  fault?: Fault | undefined;
}

/** Of nested and chained conditions together. It bounds the depth of a branch's guard. */
export const MAX_OPEN_BRANCHES = 500;
