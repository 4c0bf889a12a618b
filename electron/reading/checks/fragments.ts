// Tables stacked with the same columns are one table that fell apart, unless the lower has a header of its own.
import { gridOf, type Table } from '../../../shared/blocks.ts';
import { heightOf, union } from '../../../shared/geometry.ts';
import type { Check } from './checked-page.ts';
import { columnsOf, fitsColumns } from './columns.ts';
import { isMoneyLike } from './figures.ts';

/** In rows. Parts of one table are no further apart, even with a lost row between them. */
const MAX_GAP = 1.6;
/** Two columns under a wider table are its totals. */
const FEWEST_COLUMNS = 3;

export const fragments: Check = ({ tables }) =>
  tables.slice(1).flatMap((lower, index) => {
    const upper = tables[index]!;
    return carriesOn(upper, lower) ? [{ kind: 'table-fragments', regions: [union(upper.box, lower.box)] }] : [];
  });

function carriesOn(upper: Table, lower: Table): boolean {
  const gap = (lower.box[1] - upper.box[3]) / (heightOf(upper.box) / upper.rows);
  if (gap < -0.5 || gap > MAX_GAP) return false;
  const filled = columnsOf(lower).filter((column) => column !== undefined);
  if (filled.length < Math.min(FEWEST_COLUMNS, upper.columns) || !fitsColumns(filled, columnsOf(upper))) return false;
  return gridOf(lower)[0]!.some(isMoneyLike) && (upper.columns >= FEWEST_COLUMNS || upper.rows === 1);
}
