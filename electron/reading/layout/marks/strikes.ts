// A rule that runs through the middle of words, and starts and ends with them, strikes them out.
import { type Box, boxAround, centreY, heightOf, overlapX, widthOf } from '../../../../shared/geometry.ts';
import { indexByCentre, indexByExtent } from '../../model/box-index.ts';
import { type Glyph, glyphBox, type Rule } from '../../model/page-content.ts';
import type { PageWords, PlacedWord } from '../../model/page-words.ts';
import { groupWhile, partition, sortBy } from '../../model/sequences.ts';
import { sumOf } from '../../model/statistics.ts';
import { buildWords } from '../words/build-words.ts';

/** In ems above the baseline. Lower takes underlines; higher takes the bars over letters and roots. */
const LOWEST = 0.08;
const HIGHEST = 0.5;
/** In ems. A thicker line is a bar of a chart, or a redaction. */
const THICKEST = 0.2;
/** In ems: how far a strike runs on past its words, over a space. A table's rule or a wire runs further. */
const MAX_OVERRUN = 0.8;
/** Of its length. A line that is mostly over white space only happens to cross words. */
const MIN_OVER_WORDS = 0.6;
/** In ems. A word with more than this left bare at either end is struck only in part. */
const MAX_BARE = 0.2;
/** In ems. A shorter line that meets an upright one is a piece of a drawing, such as a letter's outline. */
const LONGEST_SCRAP = 1.5;
/** In points: no type that is struck out is larger, so no word's middle is further from its strike. */
const REACH = 12;
/** In points. Producers draw a line for each run of text, and the pieces meet within this. */
const SEAM = 0.6;

/** `glyphs` is asked only if a strike ends inside a word, as where a deleted figure touches its replacement. */
export function withStrikes(page: PageWords, glyphs: () => readonly Glyph[]): { page: PageWords; struck: Box[] } {
  const [across, down] = partition(page.rules, ({ horizontal }) => horizontal);
  if (across.length === 0) return { page, struck: [] };
  const wordsIn = indexByCentre(page.words, ({ box }) => box);
  const uprightsAt = indexByExtent(down);
  const strikesOf = new Map<PlacedWord, Box[]>();
  const strikes = new Set<Rule>();
  for (const pieces of linesOf(across)) {
    const first = pieces[0]!.box;
    const line: Box = [first[0], first[1], boxAround(pieces)[2], first[3]];
    const y = centreY(line);
    const crossed = wordsIn([0, y - REACH, page.width, y + REACH], (word) => crosses(line, word));
    if (crossed.length === 0 || !isStrike(line, crossed)) continue;
    if (widthOf(line) < LONGEST_SCRAP * crossed[0]!.size && uprightsAt(line).some(() => true)) continue;
    for (const piece of pieces) strikes.add(piece);
    for (const word of crossed) {
      if (!strikesOf.has(word)) strikesOf.set(word, []);
      strikesOf.get(word)!.push(line);
    }
  }
  if (strikes.size === 0) return { page, struck: [] };
  const words = page.words.flatMap((word) => {
    const lines = strikesOf.get(word);
    if (!lines) return word;
    const whole = lines.some((line) => Math.max(line[0] - word.box[0], word.box[2] - line[2]) <= MAX_BARE * word.size);
    // The bar over a subscript lies midway up its word, so a short word is judged glyph by glyph.
    return whole && word.text.length > 3 ? { ...word, struck: true } : partsOf(word, lines, glyphs());
  });
  const struck = words.filter((word) => word.struck).map(({ box }) => box);
  if (struck.length === 0) return { page, struck };
  return { page: { ...page, words, rules: page.rules.filter((rule) => !strikes.has(rule)) }, struck };
}

function linesOf(rules: readonly Rule[]): Rule[][] {
  const rows = groupWhile(
    rules.toSorted((a, b) => a.box[1] - b.box[1]),
    (_, rule, [first]) => rule.box[1] - first.box[1] < SEAM / 2,
  );
  return rows.flatMap((row) =>
    groupWhile(
      sortBy(row, ({ box }) => box[0]),
      (previous, rule) => rule.box[0] - previous.box[2] < SEAM,
    ),
  );
}

function isMidway(line: Box, baseline: number, size: number): boolean {
  const height = (baseline - centreY(line)) / size;
  return height >= LOWEST && height <= HIGHEST;
}

function crosses(line: Box, word: PlacedWord): boolean {
  return (
    isMidway(line, word.baseline, word.size) &&
    word.angle === 0 &&
    heightOf(line) <= THICKEST * word.size &&
    overlapX(line, word.box) > MAX_BARE * word.size
  );
}

function isStrike(line: Box, words: readonly PlacedWord[]): boolean {
  const overrun = MAX_OVERRUN * words[0]!.size;
  return (
    words.some(({ box }) => box[0] - line[0] <= overrun) &&
    words.some(({ box }) => line[2] - box[2] <= overrun) &&
    words.some(({ text }) => /[\p{L}\p{N}]/u.test(text)) &&
    sumOf(words, ({ box }) => overlapX(line, box)) >= Math.min(MIN_OVER_WORDS * widthOf(line), widthOf(line) - overrun)
  );
}

function partsOf(word: PlacedWord, lines: readonly Box[], glyphs: readonly Glyph[]): PlacedWord[] {
  const spans = (box: Box, glyph: Glyph): boolean => overlapX(box, glyphBox(glyph)) > glyph.advance / 2;
  const isStruck = (glyph: Glyph): boolean =>
    lines.some((line) => spans(line, glyph) && isMidway(line, glyph.y, glyph.size));
  const own = glyphs
    .filter((glyph) => Math.abs(glyph.y - word.baseline) < word.size / 2 && spans(word.box, glyph))
    .sort((a, b) => a.x - b.x);
  if (own.every(isStruck)) return [{ ...word, struck: true }];
  const parts = groupWhile(own, (a, b) => isStruck(a) === isStruck(b)).flatMap((part) =>
    buildWords(part, new Map()).words.map((piece): PlacedWord => ({
      ...piece,
      tag: word.tag,
      ...(isStruck(part[0]) && { struck: true }),
    })),
  );
  if (parts.map(({ text }) => text).join('') !== word.text) return [word];
  // A stop still hugs the word before it. A replacement never does.
  return parts.map((part, index) => (index > 0 && /^\p{P}+$/u.test(part.text) ? { ...part, before: '' } : part));
}
