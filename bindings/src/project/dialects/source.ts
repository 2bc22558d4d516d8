// A text as its author wrote it, read once for its dialect and its directives.
import { applyEdits } from '../../diagnostics/fixes.js';
import type { Configuration } from '../configuration/types.js';
import { endOf, MappedText } from '../mapped-text.js';
import { readBareIncludes } from './bare-includes.js';
import { type Directive, type Directives, findBadNesting } from './directives.js';
import { readHashDirectives } from './hash-directives.js';
import { isTooLong, TOO_LONG } from './limits.js';
import { findPlaceholders } from './placeholders.js';
import { withHolesMarked, withoutComments } from './tokens.js';
import { readWeslDirectives } from './wesl-directives.js';

export type SourceDialect = 'plain' | 'preprocessor' | 'naga_oil' | 'wesl';

export interface Source extends Directives {
  /** Where it lies, or the host file that holds it. */
  file: string;
  mapped: MappedText;
  /** The text without comments, holes and placeholders, at the same offsets. */
  code: string;
  dialect: SourceDialect;
}

type Settings = Pick<Configuration, 'dialects' | 'placeholders'>;

export function readSource(file: string, mapped: MappedText, { dialects, placeholders }: Settings): Source {
  if (isTooLong(mapped.text)) {
    const fault = { code: 'limit-exceeded', message: TOO_LONG, offset: 0, length: 0 };
    return { file, mapped: MappedText.ofFile(file, ''), code: '', dialect: 'plain', directives: [], fault };
  }
  const { code, directives: values } = findPlaceholders(
    withoutComments(withHolesMarked(mapped.text, mapped.holeSegments)),
    placeholders,
  );
  const dialect = dialectOf(file, code, dialects);
  const own = readDirectives(code, dialect);
  const includes = dialect === 'preprocessor' ? readBareIncludes(code) : [];
  const directives = merge(own.directives, [...includes, ...values]);
  return {
    file,
    mapped,
    code,
    dialect,
    directives,
    fault: own.fault ?? findBadNesting(mapped.text, directives),
  };
}

/** The code of all branches at once. */
export function withoutDirectives({ code, directives }: Pick<Source, 'code' | 'directives'>): string {
  return applyEdits(
    code,
    directives.map(({ offset, length }) => ({ offset, length, text: ' '.repeat(length) })),
  );
}

function readDirectives(code: string, dialect: SourceDialect): Directives {
  if (dialect === 'plain') return { directives: [] };
  return dialect === 'wesl' ? readWeslDirectives(code) : readHashDirectives(code, dialect);
}

/** A placeholder inside a directive is that directive's business. */
function merge(directives: Directive[], values: Directive[]): Directive[] {
  if (values.length === 0) return directives;
  let end = 0;
  return [...directives, ...values]
    .sort((a, b) => a.offset - b.offset)
    .filter((directive) => {
      if (directive.offset < end) return false;
      end = endOf(directive);
      return true;
    });
}

/** The dialect that the text shows signs of, among those that are allowed. */
function dialectOf(file: string, code: string, allowed: readonly string[]): SourceDialect {
  if (/\.wesl$/i.test(file)) return 'wesl';
  const hasHash = code.includes('#');
  const hasPath = code.includes('::');
  // `includes` is many times as fast as a pattern, and most texts have none of these.
  const hasImport = code.includes('import') && /^[ \t]*import\s(?!.*\.wgsl)/m.test(code);
  if (allowed.includes('wesl') && !hasHash && (hasPath || hasImport || /@if\b/.test(code))) return 'wesl';
  const isNagaOil = hasPath || (hasHash && /#(?:define_import_path|\{)|[^#\w]#[A-Z]\w*\b(?!#)/.test(code));
  if (allowed.includes('naga_oil') && (isNagaOil || !allowed.includes('preprocessor'))) return 'naga_oil';
  return allowed.includes('preprocessor') ? 'preprocessor' : 'plain';
}
