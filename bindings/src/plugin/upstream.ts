// What other plugins have made of a shader before this one sees it.
import fs from 'node:fs';
import { TextFile } from '../files/text-file.js';
import { defaultString, parseModule } from './exported-string.js';

export type Upstream =
  | { kind: 'untouched' }
  /** Other WGSL, bare or as a module's default export. */
  | { kind: 'text' | 'module'; text: string }
  /** A module that makes its text at run time. */
  | { kind: 'opaque' };

export function readUpstream(file: string, code: string): Upstream {
  const saved = fs.statSync(file, { throwIfNoEntry: false })?.isFile() ? fs.readFileSync(file) : undefined;
  const source = saved && TextFile.decode(saved).source;
  // Bundlers read every file as UTF-8, and some drop its byte order mark.
  if (code === source || code.replace(/^\ufeff/, '') === saved?.toString().replace(/^\ufeff/, '')) {
    return { kind: 'untouched' };
  }
  const statements = /\bexports?\b/.test(code) ? parseModule(code) : undefined;
  const text = statements ? defaultString(statements) : code;
  if (text === undefined) return { kind: 'opaque' };
  return { kind: statements ? 'module' : 'text', text: TextFile.decode(Buffer.from(text)).source };
}
