// A table of one column: only a box round every row, and a header, tell it from a list.
import { areSetAlike } from '../labels/pair.ts';
import type { Area } from './areas.ts';
import { lengthOf } from './edges.ts';
import type { Frame } from './frames.ts';
import { type Columns, readRows } from './read-grid.ts';

/** Fewer boxes on top of each other are a titled panel, or part of a diagram. */
const MIN_ROWS = 5;
/** In lines. A box with more holds a paragraph. */
const TALLEST_CELL = 2;

export function boxedListOf({ box, down }: Frame, read: Columns): Area | undefined {
  const sides = down.filter((edge) => edge.ruled && lengthOf(edge) > 0.9 * (box[3] - box[1]));
  if (read.columns.length > 0 || read.drawnRows.length + 1 < MIN_ROWS || sides.length !== 2) return undefined;
  const grid = readRows(box, read);
  if (!grid || grid.cells.some(({ phrases }) => phrases.length > TALLEST_CELL)) return undefined;
  const [title, ...items] = grid.cells.flatMap(({ phrases }) => phrases.slice(0, 1));
  const isTitled =
    title &&
    items.every(
      (item) =>
        !areSetAlike(title, item) || (title.words.every(({ bold }) => bold) && !item.words.every(({ bold }) => bold)),
    );
  return isTitled ? { kind: 'table', box, grid, doubtful: false } : undefined;
}
