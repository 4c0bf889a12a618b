import type { Glyph } from './page-content.ts';

/** In ems. A plain extractor's one threshold for a word gap. */
const WORD_GAP = 0.2;

/** The text layer as a plain extractor gives it: every claim, hidden or not, in drawing order. */
export function rawTextOf(runs: readonly { glyphs: readonly Glyph[] }[]): string {
  let text = '';
  let previous: Glyph | undefined;
  for (const { glyphs } of runs) {
    if (!glyphs[0]) continue;
    const radians = (glyphs[0].angle * Math.PI) / 180;
    const cos = Math.cos(radians);
    const sin = Math.sin(radians);
    for (let i = 0; i < glyphs.length; i++) {
      const glyph = glyphs[i]!;
      if (previous) {
        const dx = glyph.x - previous.x;
        const dy = glyph.y - previous.y;
        const gap = dx * cos + dy * sin - previous.advance;
        if (Math.abs(dy * cos - dx * sin) > 0.6 * glyph.size) text += '\n';
        else if (gap > WORD_GAP * glyph.size && glyph.text !== ' ' && previous.text !== ' ') text += ' ';
      }
      text += glyph.text;
      previous = glyph;
    }
  }
  return text;
}
