// Users' text as a terminal shows it. The table of widths is bundled, and goes with the rest if unused.
import { eastAsianWidth } from 'get-east-asian-width';

/** Engines load a class such as `\p{Cc}` when they parse a literal, which would slow every import. */
function onDemand(source: string, flags: string): () => RegExp {
  let pattern: RegExp | undefined;
  return () => {
    pattern ??= new RegExp(source, flags);
    return pattern;
  };
}

/** Controls, which a terminal would obey, marks that reorder or hide text, and unpaired surrogates. */
const unprintable = /* @__PURE__ */ onDemand(
  '[\\p{Cc}\\p{Cs}\\p{Bidi_Control}\u2028\u2029\u200b\ufeff]',
  'gu',
);
const zeroWidth = /* @__PURE__ */ onDemand('^[\\p{Mn}\\p{Me}\\p{Cf}\u1160-\u11ff]', 'u');
const emoji = /* @__PURE__ */ onDemand('^(?:\\p{Emoji_Presentation}|\\p{Emoji}\ufe0f)', 'u');
const TAB = '    ';

/** The text on one line, with tabs as spaces and every unprintable character spelled out. */
export function printable(text: string): string {
  return text.replace(unprintable(), (character) =>
    character === '\t' ? TAB : `<U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}>`,
  );
}

let segmenter: Intl.Segmenter | undefined;

/** How many cells of a terminal the printable `text` takes. */
export function displayWidth(text: string): number {
  // Making a segmenter takes longer than most checks do.
  if (/^[ -~\u2026]*$/.test(text)) return text.length;
  segmenter ??= Intl.Segmenter && new Intl.Segmenter();
  const glyphs = segmenter ? Array.from(segmenter.segment(text), ({ segment }) => segment) : [...text];
  return glyphs.reduce((sum, glyph) => sum + glyphWidth(glyph), 0);
}

function glyphWidth(glyph: string): number {
  if (zeroWidth().test(glyph)) return 0;
  return emoji().test(glyph) ? 2 : eastAsianWidth(glyph.codePointAt(0) as number);
}
