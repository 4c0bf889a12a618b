// What speaks for and against a new row at each line of a table. A cost of 1 is about as odd as a row with no label.
import { widthOf } from '../../../../shared/geometry.ts';
import { countOf } from '../../model/statistics.ts';
import type { Line } from '../lines/line.ts';
import { countsOn, isMarker, startsLowerCase } from '../lines/tokens.ts';
import { cellIn, lowOf, type Setting, type Tier, type TierCell } from './tiers.ts';

/** In ems more than the closest lines. Lower splits cells at uneven leading; higher merges airy rows. */
export const ROW_GAP = 0.3;
/** In ems. Gaps that differ by less are one gap. Lower sees rows in rounding or in OCR's noise; higher misses thin padding. */
const SAME_GAP = { glyphs: 0.13, ocr: 0.25 };
/** In ems. Lines that overlap by more are cells centred on one row. Lower joins tightly set rows. */
const MIN_INTERLEAVING = 0.15;
/** In ems. Lower takes OCR's noise for a hanging indent; higher misses shallow ones. */
const MIN_HANG = 0.3;

/** In ems. A narrower column holds units or codes, each of which fills it without wrapping. */
const MIN_WRAPPING = 4;

/** What it costs to keep two lines in one row. */
const JOIN = { figures: 10, airy: 3, underSpan: 3, newItem: 1.5, storedApart: 1.5, short: 0.8, full: 0.45 };
/** What it costs to part them. */
const PART = { interleaved: 4, storedTogether: 3, tight: 2.5, sentence: 2.5, phrase: 1.2 };

export interface Costs {
  join: number;
  part: number;
}

/** From a line to the one above it in its column, which is in the tier `above`. */
export interface Link extends Costs {
  above: number;
}

/** The costs at the top of a tier. */
export interface Signs extends Costs {
  links: Link[];
}

/** `ruled[i]`: a rule runs above tier `i`, so that its gap says nothing of the unruled rows. */
export function signsOf(tiers: readonly Tier[], ruled: readonly boolean[], setting: Setting): Signs[] {
  const last = new Map<number, { index: number; cell: TierCell }>();
  const signs = tiers.map((tier, index): Signs => {
    const links: Link[] = [];
    for (const cell of tier.cells) {
      const upper = last.get(cell.column);
      if (upper) links.push({ above: upper.index, ...costsOfLink(upper.cell, cell, tiers[index + 1], setting) });
      last.set(cell.column, { index, cell });
    }
    return { join: 0, part: 0, links };
  });
  const certain = signs.map(({ links }, index) => {
    const near = links.filter(({ above }) => above === index - 1);
    return near.some(({ join }) => join >= JOIN.figures) || countOf(near, ({ join }) => join > 0) > 2;
  });
  addGaps(signs, tiers, ruled, certain, setting);
  addStoredOrder(signs, tiers, certain);
  return signs;
}

function costsOfLink(above: TierCell, cell: TierCell, next: Tier | undefined, { leading, columns }: Setting): Costs {
  const [upper, { line, column }] = [above.line, cell];
  const { width = 0, holdsFigures, lowerCase } = columns[column] ?? {};
  if (above.isAmount && cell.isAmount) return { join: JOIN.figures, part: 0 };
  if (line.box[1] - upper.box[3] > leading + ROW_GAP * line.size) return { join: JOIN.airy, part: 0 };
  const startsAnew =
    isMarker(line.words[0].text) ||
    countsOn(upper.text, line.text) ||
    line.words[0].bold !== upper.words[0].bold ||
    upper.text.endsWith(':') ||
    isOutdented(upper, line);
  if (column === 0 ? startsAnew : holdsFigures && cell.isAmount) return { join: JOIN.short + JOIN.newItem, part: 0 };

  const full = width > MIN_WRAPPING * line.size && widthOf(upper.box) + widthOf(line.words[0].box) + line.size > width;
  const goesOn = (startsLowerCase(line.text) && !lowerCase && upper.text.length > 5) || /^\(\P{N}/u.test(line.text);
  const open = /[\p{L}\d][-,/]$|\s(?:&|and|of|the|or|for|in|to)$/u.test(upper.text);
  if (goesOn || open) return { join: 0, part: full ? PART.sentence : PART.phrase };
  if (full && column === 0 && hangs(upper, line, cellIn(next, 0)?.line)) return { join: 0, part: PART.phrase };
  return { join: full ? JOIN.full : JOIN.short, part: 0 };
}

const isOutdented = (upper: Line, line: Line): boolean =>
  upper.box[0] - line.box[0] > MIN_HANG * line.size &&
  line.box[2] < upper.box[2] - line.size &&
  !startsLowerCase(line.text);

const hangs = (upper: Line, line: Line, next: Line | undefined): boolean =>
  line.box[0] - Math.max(upper.box[0], next?.box[0] ?? 0) > MIN_HANG * line.size &&
  Math.abs(line.box[2] - upper.box[2]) > MIN_HANG * line.size;

function addGaps(
  signs: Signs[],
  tiers: readonly Tier[],
  ruled: readonly boolean[],
  certain: readonly boolean[],
  { leading }: Setting,
): void {
  const gaps = tiers.map((tier, index) => tier.box[1] - (tiers[index - 1]?.box[3] ?? -Infinity));
  const isAiry = (gap: number, index: number): boolean =>
    index > 0 && gap > leading + ROW_GAP * (tiers[index] as Tier).size;
  // The gap between rows is known where figures stand over figures, and else wherever it is plainly more than leading.
  const rowGap =
    lowOf(gaps.filter((gap, index) => certain[index] && !ruled[index] && gap > -1)) ??
    lowOf(gaps.filter((gap, index) => isAiry(gap, index) && !ruled[index] && index > 1)) ??
    -Infinity;
  tiers.forEach((tier, index) => {
    const [above, sign, gap] = [tiers[index - 1], signs[index] as Signs, gaps[index] as number];
    if (!above) return;
    const slack = SAME_GAP[tier.cells[0].line.words[0].origin === 'ocr' ? 'ocr' : 'glyphs'] * tier.size;
    if (gap < -MIN_INTERLEAVING * tier.size && !sign.links.some((link) => link.above === index - 1))
      sign.part += PART.interleaved;
    else if (isAiry(gap, index)) sign.join += JOIN.airy;
    else if (gap < rowGap - slack && !certain[index]) sign.part += PART.tight;
    if (above.spans && tier.cells.length > above.cells.length) sign.join += JOIN.underSpan;
  });
}

/** Most programs store a table cell by cell, so the file climbs back up within a row and turns left between rows. */
function addStoredOrder(signs: Signs[], tiers: readonly Tier[], certain: readonly boolean[]): void {
  const stored = tiers
    .flatMap((tier, index) => tier.cells.map(({ column, line }) => ({ index, column, word: line.words[0] })))
    .sort((a, b) => a.word.order - b.word.order);
  if (stored.some(({ word }) => word.origin !== 'glyphs')) return;
  // By tier: all the tiers above it are stored before it and all those below, and then the file turns left.
  const turnsLeft = new Map<number, boolean>();
  let [cells, count, deepest] = [0, 0, -1];
  stored.forEach(({ index, column }, place) => {
    while (deepest < index) cells += (tiers[++deepest] as Tier).cells.length;
    if (++count === cells) turnsLeft.set(deepest + 1, (stored[place + 1]?.column ?? 0) < column);
  });
  const climbs = turnsLeft.size < tiers.length;
  if (!climbs || turnsLeft.size < 2 || certain.some((sure, index) => sure && !turnsLeft.has(index))) return;
  signs.forEach((sign, index) => {
    if (!turnsLeft.has(index)) sign.part += PART.storedTogether;
    else if (turnsLeft.get(index)) sign.join += JOIN.storedApart;
  });
}
