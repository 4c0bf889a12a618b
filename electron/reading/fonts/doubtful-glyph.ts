import type { DoubtfulGlyph } from '../../../shared/page.ts';
import { type Glyph, glyphBox, type Outline } from '../model/page-content.ts';
import type { FoundGlyph } from './findings.ts';

/** Enough for a reviewer to know the glyph by. */
const MOST_USES = 3;
/** In ems. A wider gap ends the word that is shown. */
const WORD_GAP = 0.15;
/** In glyphs each way, for scripts without spaces. */
const WORD_REACH = 12;

const COMMANDS = [
  ['M', 2],
  ['L', 2],
  ['C', 6],
  ['Q', 4],
  ['Z', 0],
] as const;

export function doubtfulGlyph({ form, finding }: FoundGlyph, mended: readonly Glyph[]): DoubtfulGlyph {
  const places = mended.flatMap((glyph, index) => (glyph.form === form ? [index] : [])).slice(0, MOST_USES);
  return {
    key: finding.fixKey,
    font: form.font.name,
    claim: form.claim.toWellFormed(),
    guess: finding.guess,
    path: svgPath(form.outline() ?? []),
    uses: places.map((index) => ({ box: glyphBox(mended[index]!), word: wordAt(mended, index) })),
  };
}

function svgPath(outline: Outline): string {
  let path = '';
  for (let i = 0; i < outline.length;) {
    const [letter, operands] = COMMANDS[outline[i++]!]!;
    const numbers = Array.from({ length: operands }, (_, n) => Number(((n % 2 ? -1 : 1) * outline[i + n]!).toFixed(3)));
    path += letter + numbers.join(' ');
    i += operands;
  }
  return path;
}

function wordAt(glyphs: readonly Glyph[], index: number): string {
  const joins = (left: Glyph | undefined, right: Glyph | undefined): boolean =>
    left !== undefined &&
    right !== undefined &&
    left.text.trim() !== '' &&
    right.text.trim() !== '' &&
    Math.hypot(right.x - left.x, right.y - left.y) < left.advance + WORD_GAP * left.size;
  let [start, end] = [index, index];
  while (index - start < WORD_REACH && joins(glyphs[start - 1], glyphs[start])) start--;
  while (end - index < WORD_REACH && joins(glyphs[end], glyphs[end + 1])) end++;
  return glyphs
    .slice(start, end + 1)
    .map(({ text }) => text)
    .join('')
    .toWellFormed();
}
