import type { FileRange } from '../pieces.js';

/** The text under one `#if`, `#else`, `@if` or the like. */
export interface Branch {
  at: FileRange;
  isTaken: boolean;
}
