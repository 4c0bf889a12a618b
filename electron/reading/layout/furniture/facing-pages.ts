// Two pages on one sheet: an open book, or pages printed two up.
import { type Box, centreX } from '../../../../shared/geometry.ts';
import type { Leaf, PageWords } from '../../model/page-words.ts';
import { gather, partition } from '../../model/sequences.ts';
import { bestOf } from '../../model/statistics.ts';
import { isUpright } from '../../model/turns.ts';
import { marginRowsOf } from './margins.ts';
import { isMoneyOrLoneNumber } from './page-numbers.ts';
import { wordsOf } from '../lines/line.ts';
import { phrasesOf } from '../lines/phrases.ts';
import { isProse } from '../lines/running-text.ts';
import { sizeOf, textShare } from '../lines/style.ts';
import { readsRightToLeft } from '../scripts.ts';

/** Width over height. Lower tries square pages; higher misses tall books. */
const MIN_ASPECT = 1.1;
/** In ems. Lower takes the gap between two columns; higher misses tightly bound books. */
const MIN_GUTTER = 2.5;
/** Of the sheet's width: how far from its middle a book may lie on the glass. */
const MAX_OFF_CENTRE = 0.1;
/** In characters. OCR makes shorter words of the fold's shadow. */
const SHORTEST_WORD = 3;
/** Times the body's size. Lower misses pages of small print; higher takes the numbers of a slide's panels. */
const MAX_FOLIO_SIZE = 1.5;
/** Two years in turn head the columns of a comparison. */
const MAX_FOLIO = 1499;
/** Of a page's text. Lower takes the halves of a table; higher misses pages with short lines. */
const MIN_PROSE = 0.7;

export interface Spread {
  /** Where the pages meet. */
  fold: number;
  rightToLeft: boolean;
  /** Their numbers follow each other, which proves it. If not, they only look the part, as two columns may. */
  numbered: boolean;
}

export const isWide = ({ width, height }: Pick<PageWords, 'width' | 'height'>): boolean => width >= MIN_ASPECT * height;

export function spreadOf(sheet: PageWords): Spread | undefined {
  if (!isWide(sheet)) return undefined;
  const em = sizeOf(sheet.words);
  const fold = foldOf(sheet, em);
  if (fold === undefined) return undefined;
  const spread = { fold, rightToLeft: readsRightToLeft(sheet.words), numbered: false };
  const pages = pagesOf(sheet, spread);
  const [first, second] = pages.map((page) => foliosOf(page, em)) as [number[], number[]];
  if (first.some((folio) => second.includes(folio + 1))) return { ...spread, numbered: true };
  return pages.every(isProseOrBlank) ? spread : undefined;
}

export const leafOf = (box: Box, { fold, rightToLeft }: Spread): Leaf => (centreX(box) < fold === rightToLeft ? 1 : 0);

/** The sheet's one or two pages in reading order. They keep its frame. */
export function pagesOf(sheet: PageWords, spread: Spread | undefined): PageWords[] {
  if (!spread) return [sheet];
  return ([0, 1] as const).map((leaf) => {
    const isOwn = (box: Box): boolean => leafOf(box, spread) === leaf;
    return {
      ...sheet,
      leaf,
      words: sheet.words.filter(({ box }) => isOwn(box)),
      rules: sheet.rules.filter(({ box }) => isOwn(box)),
      fills: sheet.fills.filter(({ box }) => isOwn(box)),
      figures: sheet.figures.filter(isOwn),
    };
  });
}

/** The place nearest the middle that is clear from top to bottom. A rule across it makes the halves one table. */
function foldOf({ words, rules, width }: PageWords, em: number): number | undefined {
  const text = words.filter((word) => word.text.length >= SHORTEST_WORD && isUpright(word));
  if (text.length === 0) return undefined;
  const isAmongText = ({ box }: { box: Box }): boolean =>
    partition(text, (word) => word.box[1] < box[1]).every(({ length }) => length > 0);
  const [middle, clearance] = [width / 2, (MIN_GUTTER * em) / 2];
  const places: number[] = [];
  let from = 0;
  for (const { box } of [...text.toSorted((a, b) => a.box[0] - b.box[0]), { box: [width, 0, width, 0] as const }]) {
    const [least, most] = [from + clearance, box[0] - clearance];
    if (least <= most) places.push(Math.min(most, Math.max(least, middle)));
    from = Math.max(from, box[2]);
  }
  const fold = bestOf(places, (x) => -Math.abs(x - middle));
  if (fold === undefined || Math.abs(fold - middle) > MAX_OFF_CENTRE * width) return undefined;
  const crossing = rules.filter(({ box }) => box[0] < fold - clearance && box[2] > fold + clearance);
  return crossing.some(isAmongText) ? undefined : fold;
}

/** The numbers of the outermost rows, unless they belong to a table. */
function foliosOf(page: PageWords, em: number): number[] {
  const rows = marginRowsOf(page);
  return gather(rows, ({ side, folio, stance, line }, at) => {
    if (!folio || rows[at - 1]?.side === side || stance === 'tied' || folio.rest.some(isMoneyOrLoneNumber)) return [];
    return line.size <= MAX_FOLIO_SIZE * em && folio.value <= MAX_FOLIO ? [folio.value] : [];
  });
}

function isProseOrBlank({ words }: PageWords): boolean {
  const prose = new Set(wordsOf(phrasesOf(words.filter(isUpright)).filter(isProse)));
  return words.length === 0 || textShare(words, (word) => prose.has(word)) >= MIN_PROSE;
}
