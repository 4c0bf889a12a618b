// A row holds one entry, and a cell one figure. More mean that rows or columns were run together.
import { type Cell, joinWords, type Table } from '../../../shared/blocks.ts';
import { countOf } from '../model/statistics.ts';
import { type Check, type SeenLine, seenLines, shareALine } from './checked-page.ts';
import { isMoneyLike } from './figures.ts';

interface SeenCell extends Cell {
  text: string;
  lines: SeenLine[];
}

/** In cells of one row that break their lines early. An entry with a second line does so in one or two. */
const FEWEST_BROKEN = 3;

export const counts: Check = ({ tables }) =>
  tables.flatMap((table) => {
    const filled = table.cells
      .filter(({ words }) => words.length > 0)
      .map((cell): SeenCell => ({
        ...cell,
        text: joinWords(cell.words),
        lines: cell.words.length > 1 ? seenLines(cell.words) : [],
      }));
    const body = filled.filter(({ row }) => row >= table.headerRows);
    const rows = [...Map.groupBy(body, ({ row }) => row).values()];
    const crowded = [
      ...body.filter(
        (cell) =>
          holdsSeveralFigures(cell, body) ||
          labelsSeveralRows(cell, body) ||
          (cell.row === table.headerRows && tookEmptyColumn(cell, filled, table)),
      ),
      ...rows.filter((row) => holdsTwoEntries(row, rows)).flat(),
    ];
    return crowded.length > 0 ? [{ kind: 'crowded-cells', regions: [table.box], cells: new Set(crowded).size }] : [];
  });

function holdsSeveralFigures({ lines, column }: SeenCell, body: readonly SeenCell[]): boolean {
  const sideBySide = lines.some(
    ({ segments }) =>
      segments.length > 1 &&
      segments.some(({ text }) => isMoneyLike(text)) &&
      countOf(segments, ({ text }) => /[\p{L}\d]/u.test(text)) > 1,
  );
  // A figure in brackets or a percentage under another qualifies it, as an error or a share does.
  const stacked =
    countOf(lines, ({ segments: [only, more] }) => !more && isMoneyLike(only!.text) && !/^\(|%$/.test(only!.text)) > 1;
  if (!stacked) return sideBySide;
  const others = body.filter((cell) => cell.column === column);
  // Where every row stacks two, as a price with and without tax, the author meant it.
  return others.length < 3 || others.some((cell) => cell.lines.length !== lines.length);
}

/** One cell spans rows, and each of its lines has an amount of its own beside it. */
function labelsSeveralRows({ rowSpan, lines, column }: SeenCell, body: readonly SeenCell[]): boolean {
  if (rowSpan < 2 || lines.length !== rowSpan || lines.some(({ segments }) => !/^\p{Lu}/u.test(segments[0]!.text)))
    return false;
  const next = body.filter((cell) => cell.column === column + 1 && isMoneyLike(cell.text));
  return lines.every(({ box }) => next.some(({ words }) => shareALine(words[0]!.box, box)));
}

/** The column before has a heading and nothing under it, and every cell of this one starts with a figure that is no day. */
function tookEmptyColumn({ column }: SeenCell, filled: readonly SeenCell[], { headerRows }: Table): boolean {
  const before = filled.filter((cell) => cell.column === column - 1);
  if (before.length === 0 || before.some(({ row }) => row >= headerRows)) return false;
  return filled.every(
    (cell) => cell.column !== column || cell.row < headerRows || /^\d+ (?!.* \d{4}$)/.test(cell.text),
  );
}

/** Its amounts stand on different lines, or several of its cells start a second line where the first had room. */
function holdsTwoEntries(row: readonly SeenCell[], rows: readonly SeenCell[][]): boolean {
  const amounts = row.filter(({ text, rowSpan, lines }) => rowSpan === 1 && lines.length < 2 && isMoneyLike(text));
  if (
    amounts.some(({ words }) => !shareALine(words[0]!.box, amounts[0]!.words[0]!.box)) &&
    row.some(({ lines }) => lines.length > 1)
  )
    return true;
  const startsAfresh = ({ lines, rowSpan }: SeenCell): boolean =>
    rowSpan === 1 &&
    lines.length === 2 &&
    /^\p{Lu}/u.test(lines[1]!.segments[0]!.text) &&
    !/[,-]$/.test(lines[0]!.segments.at(-1)!.text);
  return (
    amounts.length > 0 &&
    countOf(row, startsAfresh) >= FEWEST_BROKEN &&
    countOf(rows, (other) => other.some(startsAfresh)) <= rows.length / 2
  );
}
