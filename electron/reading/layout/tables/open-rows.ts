// A table may have no rule above its header or below its last rows, so that they lie outside its frame.
import { type Box, boxAround, centreX, union } from '../../../../shared/geometry.ts';
import type { PlacedWord } from '../../model/page-words.ts';
import { rankIn, type Some } from '../../model/sequences.ts';
import { type Line, rowsOf } from '../lines/line.ts';
import { tightPhrasesOf } from '../lines/phrases.ts';
import { isCaption } from '../lines/tokens.ts';
import type { Grid } from './cells.ts';
import { isDrawn } from './divider.ts';

/** In ems. Lower loses airy headers; higher takes in the next table or a running header. */
const MAX_GAP = 1.3;
/** In points: how far from the frame rows are looked for. */
const REACH = 150;
/** Of the columns. Lower takes notes and units beside a table for rows; higher misses sparse headers. */
const MIN_FILLED = 0.6;

/** The grid's box, grown over neighbouring lines that keep to its columns; the same box if there are none. */
export function withOpenRows(grid: Grid, wordsIn: (box: Box) => PlacedWord[]): Box {
  const [left, top, right, bottom] = grid.box;
  const rowsIn = (from: number, to: number): Some<Line>[] => rowsOf(tightPhrasesOf(wordsIn([left, from, right, to])));
  const boxed = grid.columns.every(isDrawn);
  const above = takeRows(rowsIn(top - REACH / 3, top).reverse(), grid, grid.box);
  return boxed ? above : takeRows(rowsIn(bottom, bottom + REACH), grid, above);
}

function takeRows(rows: readonly Some<Line>[], grid: Grid, start: Box): Box {
  const xs = grid.columns.map(({ at }) => at);
  let box = start;
  for (const row of rows) {
    const around = boxAround(row);
    const near = Math.max(around[1] - box[3], box[1] - around[3]) < MAX_GAP * row[0].size;
    const crosses = row.some(
      ({ box: phrase, size }) => rankIn(xs, phrase[0] + size / 2) < rankIn(xs, phrase[2] - size / 2),
    );
    const columns = new Set(row.map((phrase) => rankIn(xs, centreX(phrase.box)))).size;
    if (!near || crosses || isCaption(row[0].text) || columns < Math.max(2, MIN_FILLED * (xs.length + 1))) break;
    box = union(box, [box[0], around[1], box[2], around[3]]);
  }
  return box;
}
