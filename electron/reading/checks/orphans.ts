// A line beside a table that has the table's gaps is its header, its last row or its row labels.
import type { Table } from '../../../shared/blocks.ts';
import { type Box, boxAround, grown, heightOf, overlapX, overlapY, union } from '../../../shared/geometry.ts';
import { countOf } from '../model/statistics.ts';
import { type BlockLine, type Check, rowsAcross, seenLines, type Segment, shareALine } from './checked-page.ts';
import { columnsOf, fitsColumns } from './columns.ts';
import { isFigure } from './figures.ts';

/** In ems. A line further from the table is a caption or a note. */
const MAX_GAP = 2;
/** In ems: wider than a space. The columns of a table may stand this close. */
const COLUMN_GAP = 0.6;
/** In ems. A line this close under a table, and within one column, is the end of a cell. */
const LEADING = 0.6;
/** Fewer segments over or under a table are a title with a date, or a total with its label. */
const FEWEST_SEGMENTS = 3;
/** Of the table's rows. With fewer that a line stands beside, the lines are another column of the page. */
const MIN_LABELLED_ROWS = 0.75;
/** In words. Longer lines are prose that happens to share the table's leading. */
const LONGEST_LABEL = 5;

/** A column of the table has this many entries at least, over this share of its height. An address beside it has not. */
const LOST_COLUMN = { lines: 4, height: 0.6 };

export const orphans: Check = ({ tables, lines }) =>
  tables.flatMap((table) => {
    const strays = [...strayRows(table, lines), ...strayLabels(table, lines), ...strayColumn(table, lines)];
    return strays.length > 0 ? [{ kind: 'table-orphans', regions: [strays.reduce(union, table.box)] }] : [];
  });

function strayRows(table: Table, lines: readonly BlockLine[]): Box[] {
  const near = lines.filter(
    ({ box, em }) => overlapY(grown(table.box, MAX_GAP * em), box) > 0 && overlapX(table.box, box) > 0,
  );
  if (near.length === 0) return [];
  const columns = columnsOf(table);
  const titled = table.cells.every(({ row, words }) => row > 0 || !words.some(({ text }) => /\d/.test(text)));
  // A field under the table is one of its totals, and one over its titles is a particular.
  const loose = near.filter(({ block, box }) => block.kind !== 'field' || (box[1] < table.box[1] && !titled));
  return rowsAcross(loose).flatMap((row) => {
    const segments = row
      .flatMap((line) =>
        seenLines(
          line.segments.flatMap(({ words }) => words),
          COLUMN_GAP,
        ),
      )
      .flatMap((line) => line.segments);
    const box = boxAround(row);
    const lastRow = boxAround(
      table.cells.filter((cell) => cell.row + cell.rowSpan === table.rows).flatMap(({ words }) => words),
    );
    const overflows =
      box[1] > lastRow[1] &&
      box[1] - lastRow[3] < LEADING * row[0]!.em &&
      /^\p{Ll}{2}/u.test(segments[0]?.text ?? '') &&
      overlapX(box, columns[0] ?? box) < 0;
    const fits = (parts: readonly Segment[]): boolean =>
      (parts.length >= FEWEST_SEGMENTS || overflows) &&
      fitsColumns(
        parts.map((part) => part.box),
        columns,
      );
    return fits(segments) || fits(row.flatMap((line) => line.segments)) ? [box] : [];
  });
}

function strayLabels(table: Table, lines: readonly BlockLine[]): Box[] {
  const firsts = table.cells.filter(
    ({ column, row, words }) => column === 0 && row >= table.headerRows && words.length > 0,
  );
  // A table whose first column is words has labels of its own.
  if (firsts.length < 3 || countOf(firsts, ({ words }) => isFigure(words[0]!.text)) < firsts.length / 2) return [];
  const beside = lines.filter(({ box }) => box[2] <= table.box[0] + 1 && overlapY(box, table.box) > heightOf(box) / 2);
  const labels = beside.filter(
    ({ box, segments }) =>
      segments.at(-1)!.words.length <= LONGEST_LABEL && firsts.some(({ words }) => shareALine(words[0]!.box, box)),
  );
  return labels.length >= MIN_LABELLED_ROWS * Math.max(firsts.length, beside.length) ? [boxAround(labels)] : [];
}

/** Short lines down one side of the table, every one of them on a row of its own. */
function strayColumn({ box: frame, cells, rows }: Table, lines: readonly BlockLine[]): Box[] {
  const level = lines.filter(({ box }) => overlapY(box, frame) > heightOf(box) / 2);
  const rowOf = ({ box, em }: BlockLine): number | undefined =>
    cells.find(({ words: [first] }) => first && Math.abs(first.box[3] - box[3]) < em / 4)?.row;
  return [level.filter(({ box }) => box[2] <= frame[0] + 1), level.filter(({ box }) => box[0] >= frame[2] - 1)]
    .filter(
      (side) =>
        side.length >= LOST_COLUMN.lines &&
        side.length <= rows &&
        heightOf(boxAround(side)) > LOST_COLUMN.height * heightOf(frame) &&
        side.every(({ segments }) => segments.length === 1 && segments[0]!.words.length <= LONGEST_LABEL) &&
        new Set([undefined, ...side.map(rowOf)]).size > side.length,
    )
    .map(boxAround);
}
