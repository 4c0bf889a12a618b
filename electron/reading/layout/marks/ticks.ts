// Drawn ticks and tick boxes become words, where the text beside them shows that they are not part of a chart.
import { areaOf, type Box, centreY, heightOf, overlapX, overlapY, widthOf } from '../../../../shared/geometry.ts';
import { indexByCentre, indexByExtent, type Meeting, type Search } from '../../model/box-index.ts';
import type { DrawnMark, Rule } from '../../model/page-content.ts';
import type { PageWords, PlacedWord } from '../../model/page-words.ts';
import { groupWhile } from '../../model/sequences.ts';
import { bestOf, shareOf } from '../../model/statistics.ts';
import { withWordsForShapes } from './words-for-shapes.ts';

const SIGNS: Record<DrawnMark['kind'], string> = {
  tick: '✓',
  cross: '✗',
  ticked: '☒',
  dotted: '☒',
  filled: '☒',
  empty: '☐',
};
/** What people type into a drawn box. */
const TYPED_TICK = /^[xX×✓✔✗✘√●•■]$/;

/** In ems of the label. Smaller shapes are bullets, and larger ones are icons and frames. */
const SMALLEST = 0.5;
const LARGEST = 2.4;
/** The same for a mark that has no fellow on its page. A larger one is a logo beside its name. */
const LARGEST_ALONE = 1.7;
/** In ems between the middles of a mark and its line. Higher finds a line for the points of a plot. */
const MAX_OFFSET = 0.45;
/** The same for a mark in a column of marks, whose row may have a label of two lines. */
const MAX_OFFSET_IN_COLUMN = 1;
/** In heights of a mark. Taller boxes are frames of drawings. */
const TALLEST_ROW = 12;
/** In ems. A label further off belongs to the row, not to the mark. */
const MAX_LABEL_GAP = 2.5;
/** Of the marks of one size. With fewer on lines of text, they are the points of a plot. */
const MIN_ON_LINES = 0.8;
/** In points: marks of one form differ less in size and in their column's place. */
const SAME = 1.2;

interface Candidate {
  mark: DrawnMark;
  /** The nearest word on its line. */
  label: PlacedWord | undefined;
  inside: PlacedWord[];
}

export function withTicks(page: PageWords, marks: readonly DrawnMark[]): { page: PageWords; ticks: Box[] } {
  if (marks.length === 0) return { page, ticks: [] };
  const wordsIn = indexByCentre(
    page.words.filter(({ angle }) => angle === 0),
    ({ box }) => box,
  );
  const rulesAt = indexByExtent(page.rules);
  const candidates = marks.flatMap((mark): Candidate[] => {
    const inside = wordsIn(mark.box);
    if (inside.some(({ text }) => !TYPED_TICK.test(text))) return [];
    const inColumn = marks.some((other) => other !== mark && Math.abs(other.box[0] - mark.box[0]) < SAME);
    const reach = heightOf(mark.box) / SMALLEST;
    const line = wordsIn([0, centreY(mark.box) - reach, page.width, centreY(mark.box) + reach]).filter(
      (word) => !inside.includes(word) && fits(mark, word, inColumn ? MAX_OFFSET_IN_COLUMN : MAX_OFFSET),
    );
    if (line.some((word) => overlapX(word.box, mark.box) > SAME && fits(mark, word, MAX_OFFSET))) return [];
    const distance = ({ box }: PlacedWord): number =>
      Math.hypot(overlapX(box, mark.box), 4 * (centreY(box) - centreY(mark.box)));
    const label = bestOf(line.length > 0 ? line : rowOf(mark, rulesAt, wordsIn), (word) => -distance(word));
    if (inside.length > 0) return [{ mark: { ...mark, kind: 'ticked' }, inside, label }];
    return [{ mark, inside, label: label && isPlotted(mark, label) ? undefined : label }];
  });
  const bySize = candidates.toSorted((a, b) => widthOf(a.mark.box) - widthOf(b.mark.box));
  const families = groupWhile(bySize, (a, b) => widthOf(b.mark.box) - widthOf(a.mark.box) < SAME);
  const ticks = families.flatMap((family) =>
    shareOf(family, ({ label }) => label !== undefined) < MIN_ON_LINES || family.some(({ mark }) => isKey(mark, page))
      ? []
      : family.filter((one) => isMeant(one, family)),
  );
  if (ticks.length === 0) return { page, ticks: [] };

  const replaced = new Set(ticks.flatMap(({ inside }) => inside));
  const words = page.words.filter((word) => !replaced.has(word));
  const boxes = ticks.map(({ mark }) => mark.box);
  return { page: withWordsForShapes({ ...page, words }, ticks.map(wordOf), boxes), ticks: boxes };
}

const fits = ({ box }: { box: Box }, word: PlacedWord, offset: number): boolean =>
  heightOf(box) >= SMALLEST * word.size &&
  heightOf(box) <= LARGEST * word.size &&
  Math.abs(centreY(box) - centreY(word.box)) <= offset * word.size;

/** A tick in a ruled cell answers the words of its row, wherever in the cell it stands. */
function rowOf({ kind, box }: DrawnMark, rulesAt: Meeting<Rule>, wordsIn: Search<PlacedWord>): PlacedWord[] {
  if (kind !== 'tick' && kind !== 'cross') return [];
  const [middle, tallest] = [centreY(box), TALLEST_ROW * heightOf(box)];
  let [top, bottom, wall] = [-Infinity, Infinity, -Infinity];
  for (const { horizontal, box: rule } of rulesAt([box[0], middle - tallest, box[2], middle + tallest])) {
    if (!horizontal || overlapX(rule, box) <= 0) continue;
    if (rule[1] < middle) top = Math.max(top, rule[1]);
    if (rule[1] > middle) bottom = Math.min(bottom, rule[1]);
  }
  if (bottom - top > tallest) return [];
  for (const { horizontal, box: rule } of rulesAt([0, box[1], box[0], box[3]]))
    if (!horizontal && rule[0] < box[0] && overlapY(rule, box) > 0) wall = Math.max(wall, rule[0]);
  return wordsIn([0, top, wall, bottom], (word) => isNamedBy(word) && fits({ box }, word, Infinity));
}

const isBeside = ({ box }: DrawnMark, label: PlacedWord): boolean =>
  -overlapX(label.box, box) < MAX_LABEL_GAP * label.size;

const isNamedBy = (label: PlacedWord): boolean => /\p{L}{2}/u.test(label.text);

/** A ring or a square on a line, with a number beside it at most, is a point of a plot. */
const isPlotted = (mark: DrawnMark, label: PlacedWord): boolean =>
  mark.onLine === true &&
  ['empty', 'dotted', 'filled'].includes(mark.kind) &&
  !(isBeside(mark, label) && isNamedBy(label));

/** A filled square whose colour also fills something larger names a series of a chart. */
const isKey = ({ kind, colour, box }: DrawnMark, { fills }: PageWords): boolean =>
  kind === 'filled' &&
  fills.some((fill) => fill.colour === colour && heightOf(fill.box) > SAME && areaOf(fill.box) > 2 * areaOf(box));

function isMeant({ mark, label }: Candidate, family: readonly Candidate[]): boolean {
  if (!label) return false;
  const kinds = family.map((member) => member.mark);
  const filled = kinds.filter(({ kind }) => kind === 'filled');
  // Filled squares alone are bullets, and with empty ones in several colours they are a legend.
  const isLegend = new Set(filled.map(({ colour }) => colour)).size > 1;
  // So is a dot in a ring an ornament, unless other rings are empty.
  if (mark.kind === 'filled' || mark.kind === 'dotted') return !isLegend && kinds.some(({ kind }) => kind === 'empty');
  if (family.length === 1 && heightOf(mark.box) > LARGEST_ALONE * label.size) return false;
  if (mark.kind !== 'empty') return family.length > 1 || isNamedBy(label);
  const labelled = isBeside(mark, label);
  const inRow = kinds.some((other) => other !== mark && Math.abs(other.box[1] - mark.box[1]) < SAME);
  const amongChosen = kinds.some(({ kind }) => kind === 'ticked' || kind === 'dotted');
  // Rings down a margin are bullets, and a lone box at the end of a line ends a proof.
  const isLabelledBox = !mark.round && labelled && (label.box[0] > mark.box[0] || family.length > 1);
  return !isLegend && (inRow || amongChosen || isLabelledBox || (mark.round === true && filled.length > 0));
}

function wordOf({ mark, label }: Candidate): PlacedWord {
  const { box, kind } = mark;
  const { baseline, size, font, colour, tag, origin } = label!;
  const order = label!.order + (box[0] < label!.box[0] ? -0.5 : 0.5);
  const place: Box = [box[0], label!.box[1], box[2], label!.box[3]];
  return {
    text: SIGNS[kind],
    box: place,
    baseline,
    size,
    font,
    colour,
    order,
    origin,
    angle: 0,
    bold: false,
    italic: false,
    monospace: false,
    ...(isBeside(mark, label!) && { tag }),
  };
}
