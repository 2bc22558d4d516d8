// Maps tokens to the classes that styles/code.css colours, in editors and in static code alike.

import type { Language } from '@codemirror/language';
import { highlightCode, tagHighlighter, tags } from '@lezer/highlight';
import { h } from '../ui/dom.ts';
import { wgsl } from './wgsl.ts';

export const highlighter = tagHighlighter([
  { tag: tags.keyword, class: 'token-keyword' },
  { tag: [tags.typeName, tags.propertyName], class: 'token-type' },
  { tag: [tags.number, tags.bool, tags.null], class: 'token-number' },
  { tag: tags.function(tags.variableName), class: 'token-call' },
  { tag: [tags.meta, tags.string], class: 'token-attribute' },
  { tag: tags.comment, class: 'token-comment' },
  { tag: tags.punctuation, class: 'token-punctuation' },
]);

export function code(text: string, language: Language = wgsl): HTMLElement {
  const element = h('code');
  highlightCode(
    text,
    language.parser.parse(text),
    highlighter,
    (piece, classes) => element.append(classes ? h('span', { class: classes }, piece) : piece),
    () => element.append('\n'),
  );
  return element;
}
