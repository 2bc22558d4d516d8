// The script elements of HTML, Vue and Svelte files.
import { Parser } from 'htmlparser2';

export interface ScriptElement {
  /** The bounds of its text. */
  start: number;
  end: number;
  id: string | undefined;
  /** `other` is a block of data, which may be a shader. */
  language: 'js' | 'ts' | 'tsx' | 'wgsl' | 'other';
}

function languageOf({ type = '', lang = '' }: Record<string, string>): ScriptElement['language'] {
  if (/wgsl/i.test(type + lang)) return 'wgsl';
  if (lang === 'tsx') return 'tsx';
  if (lang === 'ts' || /typescript/i.test(type + lang)) return 'ts';
  return /^$|^module$|(?:java|ecma)script|babel|jsx/i.test(type.trim()) ? 'js' : 'other';
}

export function scriptElements(source: string): ScriptElement[] {
  const scripts: ScriptElement[] = [];
  let open: ScriptElement | undefined;
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        if (name !== 'script') return;
        const start = parser.endIndex + 1;
        open = { start, end: start, id: attributes.id, language: languageOf(attributes) };
        scripts.push(open);
      },
      ontext(text) {
        if (open) open.end += text.length;
      },
      onclosetag() {
        open = undefined;
      },
    },
    { decodeEntities: false },
  );
  parser.end(source);
  return scripts;
}
