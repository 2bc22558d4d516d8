// WGSL highlighting. It goes by the shape of the text, so it never waits for the compiler.

import { StreamLanguage, type StringStream } from '@codemirror/language';
import { tags } from '@lezer/highlight';

const KEYWORD =
  /^(alias|break|case|const|const_assert|continue|continuing|default|diagnostic|discard|else|enable|fn|for|if|let|loop|override|requires|return|struct|switch|var|while)$/;
const TYPE =
  /^(bool|[iuf]32|f16|vec[234][iufh]?|mat[234]x[234][fh]?|array|atomic|ptr|sampler(_comparison)?|texture_(depth_|storage_)?(multisampled_)?([123]d|cube)(_array)?|texture_external|\p{Lu}.*\p{Ll}.*)$/u;
const ENUMERANT = /^(function|private|workgroup|uniform|storage|immediate|read|write|read_write)$/;
const NUMBER = /^(0x[\da-f]*\.?[\da-f]*(p[+-]?\d+)?|(\d+\.?\d*|\.\d+)(e[+-]?\d+)?)[iufh]?/i;
const IDENTIFIER = /^[_\p{XID_Start}]\p{XID_Continue}*/u;

interface TokenState {
  /** Block comments nest. */
  commentDepth: number;
  /** Open `(` and `{`, for indentation. */
  depth: number;
}

function blockComment(stream: StringStream, state: TokenState): string {
  do {
    if (stream.match('/*')) state.commentDepth++;
    else if (stream.match('*/')) state.commentDepth--;
    else stream.next();
  } while (state.commentDepth > 0 && !stream.eol());
  return 'comment';
}

function word(stream: StringStream): string | null {
  const text = stream.current();
  const before = stream.string.slice(Math.max(0, stream.start - 2), stream.start);
  if (before.endsWith('.')) return null;
  if (KEYWORD.test(text)) return 'keyword';
  if (text === 'true' || text === 'false') return 'number';
  if (TYPE.test(text)) return 'typeName';
  if (ENUMERANT.test(text) && /(<|, ?)$/.test(before) && stream.match(/^[,>]/, false)) return 'meta';
  return stream.match(/^\s*\(/, false) ? 'call' : null;
}

function token(stream: StringStream, state: TokenState): string | null {
  if (state.commentDepth > 0 || stream.match('/*', false)) return blockComment(stream, state);
  if (stream.eatSpace()) return null;
  if (stream.match(/^\/\/.*/)) return 'comment';
  if (stream.match(NUMBER)) return 'number';
  if (stream.match(/^@\w*/)) return 'meta';
  if (stream.match(IDENTIFIER)) return word(stream);
  const character = stream.next();
  if (character === '{' || character === '(') state.depth++;
  if (character === '}' || character === ')') state.depth = Math.max(0, state.depth - 1);
  return 'punctuation';
}

export const wgsl = StreamLanguage.define<TokenState>({
  name: 'wgsl',
  startState: () => ({ commentDepth: 0, depth: 0 }),
  token,
  indent: (state, textAfter, context) =>
    Math.max(0, state.depth - (/^[})]/.test(textAfter) ? 1 : 0)) * context.unit,
  mergeTokens: false,
  tokenTable: { call: tags.function(tags.variableName) },
  languageData: {
    commentTokens: { line: '//', block: { open: '/*', close: '*/' } },
    closeBrackets: { brackets: ['(', '[', '{'] },
    indentOnInput: /^\s*[})]$/,
  },
});
