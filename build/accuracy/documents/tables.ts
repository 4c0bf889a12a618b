// How a table is dressed, whatever it holds.
import type { Cell, Column, Node, Table, TableStyle, Text } from './model.ts';
import type { Random } from './random.ts';

export type Row = (Text | Cell | null)[];

export const LEFT: Column = { align: 'left' };
export const RIGHT: Column = { align: 'right' };
export const CENTRE: Column = { align: 'center' };

export const bold = (text: string): Cell => ({ text, bold: true });

const cellOf = (cell: Row[number]): Cell | null =>
  typeof cell === 'string' || Array.isArray(cell) ? { text: cell } : cell;

function randomStyle(random: Random, wraps: boolean): TableStyle {
  const rules = random.weighted({ grid: 4, rows: 4, none: 3, three: 2, frame: 1, columns: 1, header: 2 });
  const framed = rules === 'grid' || rules === 'frame';
  const zebra = random.chance(0.25);
  // A person needs a rule, a band or a gap to tell which row a wrapped line belongs to.
  const needsGap = wraps && !zebra && rules !== 'grid' && rules !== 'rows';
  return {
    rules,
    zebra,
    header: random.weighted({ plain: 1, bold: 4, tinted: 2, dark: 2, outside: framed || rules === 'rows' ? 2 : 0 }),
    labelsOutside: framed && random.chance(0.12),
    align: random.weighted({ top: 3, middle: 2, bottom: 1 }),
    wide: random.chance(0.65),
    padding: [random.between(needsGap ? 0.3 : 0.1, 0.55), random.between(rules === 'grid' ? 0.3 : 0.55, 1)],
  };
}

export function table(
  random: Random,
  content: { columns: Column[]; head: Row[]; body: Row[]; features?: string[] },
  style: Partial<TableStyle> = {},
): Table & Node {
  const { columns, head, body, features } = content;
  const wraps = columns.some(({ width }) => width !== undefined);
  return {
    kind: 'table',
    columns,
    head: head.map((row) => row.map(cellOf)),
    body: body.map((row) => row.map(cellOf)),
    style: { ...randomStyle(random, wraps), ...style },
    features,
  };
}

/** The table as it falls on several pages. */
export function overPages(random: Random, whole: Table & Node, rowsPerPage: number): Node[] {
  const repeats = random.chance(0.6);
  const count = Math.max(1, Math.round(whole.body.length / rowsPerPage));
  const size = Math.ceil(whole.body.length / count);
  return Array.from({ length: count }, (_, index) => ({
    ...whole,
    head: index === 0 || repeats ? whole.head : [],
    body: whole.body.slice(index * size, (index + 1) * size),
    features: [
      ...(whole.features ?? []),
      ...(index === 0 ? [] : [repeats ? 'table:continued' : 'table:continued-headless']),
    ],
  }));
}
