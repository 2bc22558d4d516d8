import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import { compiler } from '../compiler/client.ts';

const WORD = /^\p{XID_Continue}*$/u;
const OPENS_LIST = /(\p{XID_Continue}|[.@]|@builtin\(|@interpolate\()$/u;

async function completions({ state, pos, explicit }: CompletionContext): Promise<CompletionResult | null> {
  if (!explicit && !OPENS_LIST.test(state.sliceDoc(Math.max(0, pos - 16), pos))) return null;
  const { span, items } = await compiler.complete(state.doc.toString(), pos);
  return {
    from: span.offset,
    validFor: WORD,
    options: items.map(({ label, kind, detail }, index) => ({
      label,
      detail,
      type: kind,
      // Among equally good matches, the compiler's order holds: the innermost scope first.
      boost: -index / items.length,
    })),
  };
}

export const completion: Extension = [
  autocompletion({ override: [completions] }),
  keymap.of([{ key: 'Tab', run: acceptCompletion }]),
];
