// Glyphs as a reviewer sees and names them: a picture, a key for the fix, and a few words that hold each.
import { type Box, centreX, centreY, holdsPoint } from '../../../shared/geometry.ts';
import type { DoubtfulGlyph } from '../../../shared/page.ts';
import { inkBox } from '../model/glyph-regions.ts';
import { type Glyph, glyphBox, type GlyphForm, type Outline } from '../model/page-content.ts';
import { RIGHT_TO_LEFT_SCRIPT } from './language/scripts.ts';
import { measure } from './shapes/measure.ts';
import { WORD_GAP } from './survey.ts';
import { fixKeyOf } from './verdicts/judge.ts';

/** In glyphs each way, for scripts without spaces. */
const WORD_REACH = 12;
/** Decimal places of an em. With two, a picture of 50 pixels is right to the pixel. */
const PATH_DIGITS = 2;

const COMMANDS = [
  ['M', 2],
  ['L', 2],
  ['C', 6],
  ['Q', 4],
  ['Z', 0],
] as const;

/** `places` are where the glyph stands in `glyphs`, which hold their mended text. */
export function nameable(
  { key, guess }: Pick<DoubtfulGlyph, 'key' | 'guess'>,
  glyphs: readonly Glyph[],
  places: readonly number[],
): DoubtfulGlyph {
  const { form } = glyphs[places[0]!]!;
  return {
    key,
    font: form.font.name,
    claim: form.claim.toWellFormed(),
    guess,
    path: pictureOf(form),
    uses: places.map((index) => ({ box: inkBox(glyphs[index]!), word: wordAt(glyphs, index) })),
  };
}

/** Each distinct inked glyph whose middle is in the box, in drawing order. `guess` is what it now reads as. */
export function nameableIn(glyphs: readonly Glyph[], box: Box): DoubtfulGlyph[] {
  const firsts = new Map<GlyphForm, number>();
  glyphs.forEach((glyph, index) => {
    const cell = glyphBox(glyph);
    const isInked = (glyph.form.outline()?.length ?? glyph.text.trim().length) > 0;
    if (isInked && !firsts.has(glyph.form) && holdsPoint(box, centreX(cell), centreY(cell)))
      firsts.set(glyph.form, index);
  });
  return Array.from(firsts, ([form, index]) => {
    const outline = form.outline();
    const key = fixKeyOf({ ...form, shape: outline && measure(outline) });
    return nameable({ key, guess: glyphs[index]!.text.toWellFormed() }, glyphs, [index]);
  });
}

const pictures = new WeakMap<GlyphForm, string>();

function pictureOf(form: GlyphForm): string {
  if (!pictures.has(form)) pictures.set(form, svgPath(form.outline() ?? []));
  return pictures.get(form)!;
}

function svgPath(outline: Outline): string {
  let path = '';
  for (let i = 0; i < outline.length;) {
    const [letter, operands] = COMMANDS[outline[i++]!]!;
    const numbers = Array.from({ length: operands }, (_, n) => (n % 2 ? -1 : 1) * outline[i + n]!);
    path += letter + numbers.map((number) => Number(number.toFixed(PATH_DIGITS))).join(' ');
    i += operands;
  }
  // SVG needs no zero before a point and no space before a minus.
  return path.replace(/\b0\./g, '.').replaceAll(' -', '-');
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
  const texts = glyphs.slice(start, end + 1).map(({ text }) => text);
  return (RIGHT_TO_LEFT_SCRIPT.test(texts.join('')) ? texts.reverse() : texts).join('').toWellFormed();
}
