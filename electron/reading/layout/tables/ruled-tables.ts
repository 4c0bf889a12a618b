// Areas that the file marks out: by its tags, by a grid of rules, or by horizontal rules and shading alone.
import { type Box, boxAround, grown, heightOf, widthOf } from '../../../../shared/geometry.ts';
import { indexByCentre, type Search } from '../../model/box-index.ts';
import type { PlacedWord } from '../../model/page-words.ts';
import { groupWhile, lastOf, partition, type Some } from '../../model/sequences.ts';
import { countOf } from '../../model/statistics.ts';
import { type Line, rowsOf, wordsOf } from '../lines/line.ts';
import { tightPhrasesOf } from '../lines/phrases.ts';
import { isCaption, startsLowerCase } from '../lines/tokens.ts';
import { type Area, areasOf } from './areas.ts';
import { boxedListOf } from './boxed-list.ts';
import { type Edge, type Edges, edgesIn, SNAP } from './edges.ts';
import { MAX_TITLE_SIZE, MIN_LOWER_CASE, runsAcross } from './extent.ts';
import { type Frame, isWiring, latticesOf, stacksOf } from './frames.ts';
import { beyondFrame, cutsLines } from './beyond-frame.ts';
import { readColumns } from './read-grid.ts';
import { topOfSecondBox, topOfSecondHeader } from './second-header.ts';
import { surroundingsOf } from './surroundings.ts';
import { taggedBoxesOf } from './table-tags.ts';

/** In points. Two rules with nothing between them and a wider gap belong to different tables. */
const MAX_EMPTY_BAND = 14;
/** In ems. A rule further than this from a lone line closes the page or a section, and not the table. */
const MAX_LOOSE_END = 1.5;
/** Of the width between two rules. Lower parts a table at a long section title; higher joins tables across a note. */
const MAX_TITLE_WIDTH = 0.4;
/** In ems. Lower parts an airy table at a section title; higher joins two tables across a heading. */
const MAX_TITLE_ROW = 3.4;
/** Of the lines between two rules. Lower parts a table at a wordy row; higher takes in paragraphs. */
const MAX_WIDE_LINES = 0.15;
/** A shaded header of two tiers and the stripe under it have this many edges across. */
const MOST_STRIPE_EDGES = 4;
/** Over the page's words. Frames within frames would take quadratic time; what is left is read by alignment. */
const MAX_PASSES = 16;

/** How far a frame may grow. The parts of one that held two tables do not grow over each other again. */
type Limits = readonly [top: number, bottom: number];
const NO_LIMITS: Limits = [-Infinity, Infinity];

export interface FoundAreas {
  areas: Area[];
  /** The words that are in none. */
  rest: readonly PlacedWord[];
}

export function findRuledAreas(
  words: readonly PlacedWord[],
  edges: Edges,
  figuresIn: Search<Box>,
  em: number,
): FoundAreas {
  const areas: Area[] = [];
  const taken = new Set<PlacedWord>();
  const index = indexByCentre(words, (word) => word.box);
  let budget = MAX_PASSES * (words.length + 100);
  const search: Search<PlacedWord> = (box) => {
    const found = budget > 0 ? index(box) : [];
    budget -= found.length;
    return found;
  };
  const isFree = (inside: readonly PlacedWord[]): boolean => !inside.some((word) => taken.has(word));

  const edgesAround = (box: Box): Edges => edgesIn(edges, grown(box, 1));
  const attempt = (frame: Frame, limits: Limits = NO_LIMITS): void => {
    const inside = search(frame.box);
    if (inside.length < 2 || !isFree(inside) || isWiring(frame)) return;
    const framed = readColumns(inside, frame);
    const list = framed && boxedListOf(frame, framed);
    if (list) {
      areas.push(list);
      for (const word of inside) taken.add(word);
      return;
    }
    const freeIn = ([left, top, right, bottom]: Box): PlacedWord[] =>
      search([left, Math.max(top, limits[0]), right, Math.min(bottom, limits[1])]).filter((word) => !taken.has(word));
    const whole = framed && beyondFrame(frame, framed, freeIn);
    for (const box of whole ? new Set([whole, frame.box]) : []) {
      const own = box === frame.box ? inside : index(box);
      if (!isFree(own) || cutsLines(box, own, index, edges)) continue;
      const drawn = {
        edges: box === frame.box ? frame : edgesAround(box),
        surroundings: surroundingsOf(box, edges, figuresIn),
      };
      const read = box === frame.box ? framed : readColumns(own, drawn.edges);
      const y = read && (topOfSecondBox(read.lines, drawn.edges.across) ?? topOfSecondHeader(read.lines));
      if (y) {
        attemptBox([box[0], box[1], box[2], y], [limits[0], y]);
        attemptBox([box[0], y, box[2], box[3]], [y, limits[1]]);
        return;
      }
      const found = areasOf(box, read, drawn);
      if (found.length === 0 || found[0]?.kind === 'lines') continue;
      areas.push(...found);
      for (const word of own) taken.add(word);
      return;
    }
  };
  const attemptBox = (box: Box, limits?: Limits): void => attempt({ ...edgesAround(box), box }, limits);

  // A plain box has no rows to find. Stripes touch only here and there, so their stack is tried before their lattices.
  const lattices = latticesOf(edges).filter(({ across, down }) => across.length > 2 || down.length > 2);
  const [ruled, shaded] = partition(
    lattices,
    ({ across, down }) => across.length > MOST_STRIPE_EDGES || down.some((edge) => edge.ruled),
  );
  for (const frame of ruled) attempt(frame);
  for (const box of taggedBoxesOf(words)) attemptBox(box);
  for (const stack of stacksOf(edges.across)) {
    const goesOn = (above: Edge, below: Edge): boolean => {
      const box = boxBetween(above, below);
      const inside = search(box);
      if (inside.length === 0) return below.at - above.at < MAX_EMPTY_BAND;
      const ends = above === stack[0] || below === lastOf(stack);
      return isFree(inside) && isTabular(rowsOf(tightPhrasesOf(inside)), box, ends, em);
    };
    for (const run of groupWhile(stack, goesOn)) if (run.length > 1) attemptBox(boxBetween(run[0], lastOf(run)));
  }
  for (const frame of shaded) attempt(frame);
  return { areas, rest: taken.size === 0 ? words : words.filter((word) => !taken.has(word)) };
}

const boxBetween = (above: Edge, below: Edge): Box => [
  Math.min(above.from, below.from) - SNAP,
  above.at,
  Math.max(above.to, below.to) + SNAP,
  below.at,
];

/** Between two rules of one table there are cells or a short title, but no caption and no paragraph. */
function isTabular(rows: readonly Some<Line>[], box: Box, atEnd: boolean, em: number): boolean {
  if (rows.some(([first]) => isCaption(first.text))) return false;
  const isLoose = (row: Some<Line>, index: number): boolean =>
    row.length === 1 &&
    Math.max(
      row[0].box[1] - (rows[index - 1]?.[0].box[3] ?? box[1]),
      (rows[index + 1]?.[0].box[1] ?? box[3]) - row[0].box[3],
    ) >
      MAX_LOOSE_END * row[0].size;
  if (atEnd && (isLoose(rows[0] as Some<Line>, 0) || isLoose(rows.at(-1) as Some<Line>, rows.length - 1))) return false;
  // A justified line falls into phrases at its spaces, none of which is an em wide.
  const isSpaced = ({ box: phrase }: Line, index: number, row: Line[]): boolean =>
    phrase[0] - (row[index - 1]?.box[2] ?? phrase[0]) < em;
  const isLine = (row: Some<Line>): boolean =>
    row.every(isSpaced) && countOf(wordsOf(row), ({ text }) => startsLowerCase(text)) >= MIN_LOWER_CASE;
  const wide = countOf(rows, (row) => runsAcross(isLine(row) ? boxAround(row) : row[0].box, box));
  const isHeading = rows.some((row) => row.length === 1 && row[0].size > MAX_TITLE_SIZE * em);
  if (rows.some((row) => row.length > 1)) return !isHeading && wide <= Math.min(1, MAX_WIDE_LINES * rows.length);
  if (heightOf(box) > (isHeading ? MAX_TITLE_ROW - 0.5 : MAX_TITLE_ROW + 1.5 * (rows.length - 1)) * em) return false;
  return (
    rows.every(([phrase]) => widthOf(phrase.box) < MAX_TITLE_WIDTH * widthOf(box)) || (rows.length <= 2 && wide < 2)
  );
}
