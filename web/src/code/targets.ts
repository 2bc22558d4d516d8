// Highlighting for what the compiler writes.

import { StreamLanguage } from '@codemirror/language';

export const spirvAssembly = StreamLanguage.define({
  token(stream) {
    if (stream.eatSpace() || stream.match(/^%\w+/)) return null;
    if (stream.match(/^;.*/)) return 'comment';
    if (stream.match(/^"(\\.|[^"\\])*"/)) return 'string';
    if (stream.match(/^Op[A-Z]\w*/)) return 'keyword';
    if (stream.match(/^-?\d[\w.+-]*/)) return 'number';
    if (stream.match(/^\w+/)) return 'typeName';
    stream.next();
    return 'punctuation';
  },
});

const KEYWORD =
  /^(break|case|cbuffer|const|constant|constexpr|continue|default|device|discard|do|else|flat|for|fragment|groupshared|highp|if|in|inout|kernel|layout|namespace|out|precision|register|return|shared|static|struct|switch|template|thread|threadgroup|typedef|uniform|using|vertex|while)\b/;
const TYPE =
  /^(void|(packed_)?(bool|u?int|float|half)([234](x[234])?)?|[biu]?vec[234]|mat[234](x[234])?|[iu]?(sampler|texture|image)(\d|Cube)\w*|[A-Z][a-z]\w*)\b/;

/** GLSL, HLSL and MSL. */
export const cFamily = StreamLanguage.define({
  token(stream) {
    if (stream.eatSpace()) return null;
    if (stream.match(/^\/\/.*/)) return 'comment';
    if (stream.match(/^(#.*|\[\[.*?\]\])/)) return 'meta';
    if (stream.match(/^(\d([eE][+-]|[\w.])*|(true|false)\b)/)) return 'number';
    if (stream.match(KEYWORD)) return 'keyword';
    if (stream.match(TYPE)) return 'typeName';
    if (stream.match(/^\w+(?=\()/)) return 'variableName.function';
    if (stream.match(/^\w+/)) return null;
    stream.next();
    return 'punctuation';
  },
});
