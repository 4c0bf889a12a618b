import { type Box, boxAround, union, greater, lesser } from '../../../../shared/geometry.ts';
import type { Finding } from '../../model/finding.ts';
import { type Font, type Glyph, glyphBox, type Tag } from '../../model/page-content.ts';
import type { PlacedWord } from '../../model/page-words.ts';
import { gather, lastOf, type Some, sortBy } from '../../model/sequences.ts';
import { RIGHT_TO_LEFT } from '../scripts.ts';
import type { Letter } from './letter.ts';
import { logicalWord } from './logical-order.ts';
import { normalise } from './normalise.ts';
import { runsOf } from './runs.ts';
import { hasIndices, levelsOf, withIndices } from './superscripts.ts';
import { withColumnsTurned } from './vertical-text.ts';
import { inWrittenOrder, isDrawnFirst, isInDrawnOrder, mayBeOutOfOrder } from './vowel-order.ts';
import { splitPlainly, splitRun } from './word-breaks.ts';

/** More marks than this help nobody, and each is stored. */
const MOST_REGIONS = 60;
/** As a ratio of sizes. Less is rounding. */
const LARGER = 1.05;
const PLAIN_ASCII = /^[!-~]+$/;

export interface BuiltWords {
  words: PlacedWord[];
  findings: Finding[];
}

/** Words come in drawing order, each with its letters in logical order. `plain` leaves their spacing unrepaired. */
export function buildWords(glyphs: readonly Glyph[], tags: Map<number, Tag>, { plain = false } = {}): BuiltWords {
  const spacings = runsOf(withColumnsTurned(glyphs.every(hasPlace) ? glyphs : glyphs.filter(hasPlace))).map(
    plain ? splitPlainly : splitRun,
  );
  const asDrawn =
    !glyphs.some(({ text }) => isDrawnFirst(text)) || isInDrawnOrder(gather(spacings, (each) => each.words));
  const words: PlacedWord[] = [];
  const tight: Box[] = [];
  const tracked: Box[] = [];
  for (const spacing of spacings) {
    const placed = spacing.words.map((letters) => wordOf(letters, tags, asDrawn)).filter((word) => word.text !== '');
    for (const word of placed) words.push(word);
    if (spacing.tight) tight.push(boxAround(placed));
    if (spacing.tracked) tracked.push(boxAround(placed));
  }
  return {
    words: sortBy(words, ({ order }) => order),
    findings: [...rebuilt('glued-words', tight), ...rebuilt('spaced-letters', tracked)],
  };
}

const hasPlace = ({ x, y, size, advance }: Glyph): boolean => size > 0 && Number.isFinite(x + y + size + advance);

/** `asDrawn`: the page's Indic signs stand where they are seen. */
function wordOf(letters: Some<Letter>, tags: Map<number, Tag>, asDrawn: boolean): PlacedWord {
  const first = letters[0];
  const last = lastOf(letters);
  // The middle letter has the word's style, unless it is an index or a small capital.
  let base = letters[(letters.length - 1) >> 1] ?? first;
  let confidence = 1;
  let seen = '';
  let level = true;
  for (let i = 0; i < letters.length; i++) {
    const letter = letters[i]!;
    seen += letter.text;
    level &&= letter.baseline === first.baseline;
    if (letter.size > LARGER * base.size) base = letter;
    if (letter.confidence < confidence) confidence = letter.confidence;
  }
  const { glyph } = base;
  const { font } = glyph.form;

  const upright = glyph.angle === 0 && !font.vertical;
  const word: PlacedWord = {
    text: level && PLAIN_ASCII.test(seen) ? seen : textOf(letters, base, seen, asDrawn),
    box: upright
      ? [first.start, glyph.y - 0.8 * glyph.size, greater(first.start, last.end), glyph.y + 0.2 * glyph.size]
      : union(glyphBox(first.glyph), glyphBox(last.glyph)),
    baseline: Math.round(glyph.angle / 90) % 2 === 1 ? glyph.x : glyph.y,
    size: glyph.size,
    angle: glyph.angle,
    bold: font.bold || glyph.thickened,
    italic: font.italic,
    monospace: font.monospace,
    font: familyOf(font),
    colour: glyph.colour,
    order: lesser(first.glyph.order, last.glyph.order),
    origin: 'glyphs',
    tag: glyph.mark < 0 ? undefined : tags.get(glyph.mark),
    artifact: glyph.artifact,
  };
  if (!level && hasIndices(letters, base) && !RIGHT_TO_LEFT.test(seen)) word.levels = levelsOf(letters, base);
  if (confidence < 1) word.confidence = confidence;
  return word;
}

function textOf(letters: Some<Letter>, base: Letter, seen: string, asDrawn: boolean): string {
  if (asDrawn && letters.some(mayBeOutOfOrder)) return normalise(inWrittenOrder(letters)).trim();
  const indexed = hasIndices(letters, base);
  const texts = indexed ? withIndices(letters, base) : letters.map((letter) => letter.text);
  return normalise(RIGHT_TO_LEFT.test(seen) ? logicalWord(texts) : texts.join('')).trim();
}

const families = new WeakMap<Font, string>();

/** One string for each font, since words are compared by it often. */
function familyOf(font: Font): string {
  let family = families.get(font);
  if (family === undefined) families.set(font, (family = font.name.replace(/^[A-Z]{6}\+/, '')));
  return family;
}

const rebuilt = (kind: 'glued-words' | 'spaced-letters', lines: Box[]): Finding[] =>
  lines.length === 0 ? [] : [{ kind, regions: lines.slice(0, MOST_REGIONS), lines: lines.length }];
