// An aligned region's words as phrases that no boundary between columns runs through.
import { centreX, centreY } from '../../../../shared/geometry.ts';
import type { PlacedWord } from '../../model/page-words.ts';
import { gather, groupWhile, lastOf, rankIn, type Some } from '../../model/sequences.ts';
import { joined, type Line, lineOf, rowsOf, wordsOf } from '../lines/line.ts';
import { tightPhrasesOf } from '../lines/phrases.ts';
import { isAmount, isBullet, isDash, isLeader, isMarker, isValue } from '../lines/tokens.ts';
import { type Edge, edgesBetween } from '../regions/edges.ts';
import type { Aligned } from '../regions/region.ts';

/** In ems. Two figures that are further apart are two cells, and so are two words if their phrase has narrower spaces. */
const WIDEST_SPACE = 0.42;
/** Times the narrowest space of a phrase. */
const MIN_WIDER = 1.6;
/** As printed, a word that starts exactly where this many phrases do is set off, however close the word before it is. */
const FEWEST_ALIGNED = 4;
/** In ems. No space of a justified line is wider, and no gap after a bullet. */
export const WIDEST_STRETCH = 2.5;

export const isNumber = (text: string): boolean => /\d/.test(text) && isAmount(text);

const areInTwoCells = ({ tag: a }: PlacedWord, { tag: b }: PlacedWord): boolean =>
  a?.cell !== undefined && b?.cell !== undefined && a.cell.id !== b.cell.id;

/** Line by line, each from the left. */
export function phrasesByLine(
  { words, edges }: Pick<Aligned, 'words' | 'edges'>,
  use: 'grid' | 'printed' = 'grid',
): Some<Line>[] {
  const wallsBetween = (a: PlacedWord, b: PlacedWord): Edge[] =>
    edgesBetween(edges.down, centreX(a.box), centreX(b.box), centreY(b.box));
  const tight = tightPhrasesOf(words);
  const starts = tight.map(({ box }) => box[0]).sort((a, b) => a - b);
  const startingAt = ({ box, size, monospace }: PlacedWord): number =>
    monospace ? 0 : rankIn(starts, box[0] + size / 50) - rankIn(starts, box[0] - size / 50);
  const areTwo = (a: PlacedWord, b: PlacedWord, space: number): boolean => {
    const gap = b.box[0] - a.box[2];
    const isWide = gap > WIDEST_SPACE * Math.min(a.size, b.size);
    if (areInTwoCells(a, b) || wallsBetween(a, b).some(({ ruled }) => ruled || isWide)) return true;
    if (isAmount(b.text) && a.text.length > 2 && isLeader(a.text.slice(-3))) return true;
    const aligned = startingAt(b);
    if (aligned >= FEWEST_ALIGNED && use === 'printed' && !isMarker(a.text) && !isLeader(b.text)) return true;
    if (isNumber(a.text) && isNumber(b.text) && !a.monospace && (isWide || (aligned > 0 && gap > a.size / 3)))
      return true;
    return isWide && gap > MIN_WIDER * space && !/[.,:;]$/.test(a.text);
  };
  const prefixes = prefixesIn(tight);
  const phrases = gather(tight, ({ words: own, size }) => {
    const space = own.reduce(
      (least, { box }, at) => Math.min(least, box[0] - (own[at - 1]?.box[2] ?? -Infinity)),
      size,
    );
    return groupWhile(
      own,
      (a, b) => !(prefixes.has(b) && isNumber(a.text)) && !areTwo(a, b, Math.max(space, size / 5)),
    ).map(lineOf);
  });
  const areOne = (a: Line, b: Line): boolean =>
    (prefixes.has(lastOf(a.words)) || belongTogether(a, b)) &&
    !wallsBetween(lastOf(a.words), b.words[0]).some(({ ruled }) => ruled);
  return rowsOf(phrases).map((row) => groupWhile(row, areOne).map(joined) as Some<Line>);
}

/** The currency signs of the lines in which each has a figure after it, however far off. */
function prefixesIn(phrases: readonly Line[]): Set<PlacedWord> {
  if (!phrases.some(({ text }) => /\p{Sc}/u.test(text))) return new Set();
  return new Set(
    gather(rowsOf(phrases), (row) => {
      const words = wordsOf(row);
      const signs = words.flatMap((word, at) => (/^\p{Lu}{0,2}\p{Sc}$/u.test(word.text) ? [at] : []));
      return signs.every((at) => isAmount(words[at + 1]?.text ?? '')) ? signs.map((at) => words[at]!) : [];
    }),
  );
}

/** A percent sign, a colon, a bullet or leaders may stand far from their text, and are no column. */
function belongTogether(a: Line, b: Line): boolean {
  const gap = (b.box[0] - a.box[2]) / b.size;
  if (a.text === ':') return true;
  if (/^[%)]+$/.test(b.text)) return isAmount(a.text) && gap < 1;
  if (/^[.·… ]{4,}$/.test(b.text)) return true;
  return isBullet(a.text) && !isDash(a.text) && !isValue(b.text) && !isBullet(b.text) && gap < WIDEST_STRETCH;
}
