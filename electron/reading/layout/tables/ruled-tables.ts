// Tables that rules or shading mark out: first full grids, then those with horizontal lines only.
import { type Box, grown, widthOf } from '../../../../shared/geometry.ts';
import { indexByCentre, type Search } from '../../model/box-index.ts';
import type { PlacedWord } from '../../model/page-words.ts';
import { groupWhile, lastOf, type Some } from '../../model/sequences.ts';
import { countOf } from '../../model/statistics.ts';
import { rowsOf } from '../lines/line.ts';
import { tightPhrasesOf } from '../lines/phrases.ts';
import { isCaption } from '../lines/tokens.ts';
import type { Grid } from './cells.ts';
import { isDrawn } from './divider.ts';
import { type Edge, type Edges, edgesIn, SNAP } from './edges.ts';
import { isWiring, latticesOf, stacksOf } from './frames.ts';
import { isAlignedTable, isRuledTable, isUnderFigures, lacksLabels, runsAcross } from './grid-tests.ts';
import { withOpenRows } from './open-rows.ts';
import { readGrid } from './read-grid.ts';

/** In points. Two rules with nothing between them and a wider gap belong to different tables. */
const MAX_EMPTY_BAND = 14;
/** Over the page's words. Frames within frames would take quadratic time; what is left is read by alignment. */
const MAX_PASSES = 12;

export function findRuledTables(
  words: readonly PlacedWord[],
  edges: Edges,
  figuresIn: Search<Box>,
): { grids: Grid[]; rest: readonly PlacedWord[] } {
  const grids: Grid[] = [];
  const taken = new Set<PlacedWord>();
  const index = indexByCentre(words, (word) => word.box);
  let budget = MAX_PASSES * (words.length + 100);
  const search: Search<PlacedWord> = (box) => {
    const found = budget > 0 ? index(box) : [];
    budget -= found.length;
    return found;
  };

  const wordsIn = (box: Box): PlacedWord[] => index(box).filter((word) => !taken.has(word));
  const attempt = (box: Box, edgesOfBox: () => Edges, isTable: (grid: Grid) => boolean): void => {
    const inside = search(box);
    if (inside.length < 3 || inside.some((word) => taken.has(word))) return;
    const own = edgesOfBox();
    const framed = !isWiring({ ...own, box }) && readGrid(box, inside, own);
    if (!framed || !isTable(framed) || isUnderFigures(framed, figuresIn(box))) return;
    const whole = withOpenRows(framed, wordsIn);
    const grid = (whole !== box && readGrid(whole, wordsIn(whole), own)) || framed;
    grids.push(grid);
    for (const word of wordsIn(grid.box)) taken.add(word);
  };

  for (const frame of latticesOf(edges)) {
    // A plain box has no rows to find.
    if (frame.across.length > 2 || frame.down.length > 2) attempt(frame.box, () => frame, isRuledTable);
  }
  for (const stack of stacksOf(edges.across)) {
    const goesOn = (above: Edge, below: Edge): boolean => {
      const box = boxBetween(above, below);
      const inside = search(box);
      return inside.length === 0
        ? below.at - above.at < MAX_EMPTY_BAND
        : !inside.some((word) => taken.has(word)) && isTabular(inside, box);
    };
    for (const run of groupWhile(stack, goesOn).filter((run): run is Some<Edge> => run.length > 1)) {
      const box = boxBetween(run[0], lastOf(run));
      attempt(
        box,
        () => edgesIn(edges, grown(box, 1)),
        (grid) => isAlignedTable(grid, grid.rows.some(isDrawn)) && !lacksLabels(grid, wordsIn),
      );
    }
  }
  return { grids, rest: taken.size === 0 ? words : words.filter((word) => !taken.has(word)) };
}

const boxBetween = (above: Edge, below: Edge): Box => [
  Math.min(above.from, below.from) - SNAP,
  above.at,
  Math.max(above.to, below.to) + SNAP,
  below.at,
];

/** Between two rules of one table there are cells or a short title, but no caption and no paragraph. */
function isTabular(words: readonly PlacedWord[], box: Box): boolean {
  const rows = rowsOf(tightPhrasesOf(words));
  if (rows.some(([first]) => isCaption(first.text))) return false;
  const wide = countOf(rows, (row) => runsAcross(row[0].box, box));
  const parted = countOf(rows, (row) => row.length > 1);
  const narrow = rows.every(([phrase]) => widthOf(phrase.box) < 0.4 * widthOf(box));
  return parted === 0 ? narrow || (rows.length <= 2 && wide < 2) : wide <= 0.15 * rows.length;
}
