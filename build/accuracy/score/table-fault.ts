import type { TruthTable } from '../documents/truth.ts';
import type { Grid } from './exported.ts';

type Fold = (text: string) => string;

const filled = (row: readonly string[]): string => row.filter(Boolean).join(' | ');

/** For each column of the truth, the exported column that holds its cells; nothing if cells stray between columns. */
function columnMap(body: Grid, rows: Grid): Map<number, number> | undefined {
  const map = new Map<number, number>();
  for (const [at, row] of body.entries()) {
    const places = rows[at]!.flatMap((cell, column) => (cell ? [column] : []));
    for (const [column, cell] of row.entries()) {
      if (!cell) continue;
      const place = places.shift()!;
      if ((map.get(column) ?? place) !== place) return undefined;
      map.set(column, place);
    }
  }
  const inTurn = [...map].sort(([a], [b]) => a - b).map(([, place]) => place);
  return inTurn.every((place, at) => at === 0 || place > inTurn[at - 1]!) ? map : undefined;
}

/** Each heading stands over its own column, in however many rows. One that spans may stand over any of its columns. */
function strayHeading(truth: TruthTable, above: Grid, map: Map<number, number>, fold: Fold): string | undefined {
  const stacks = (above[0] ?? []).map(
    (_, column) =>
      ` ${above
        .map((row) => row[column])
        .filter(Boolean)
        .join(' ')} `,
  );
  for (const row of truth.head) {
    for (const [column, { text, columns }] of row.entries()) {
      const before = Math.max(-1, ...[...map].filter(([other]) => other < column).map(([, place]) => place));
      const after = Math.min(...[...map].filter(([other]) => other >= column + columns).map(([, place]) => place));
      const own = columns === 1 ? map.get(column) : undefined;
      const places = own === undefined ? stacks.slice(before + 1, after) : stacks.slice(own, own + 1);
      if (fold(text) && !places.some((stack) => stack.includes(` ${fold(text)} `))) return text;
    }
  }
  return undefined;
}

/** A column of nothing but currency signs belongs with the figures beside it. */
function withSignsJoined(grid: Grid): Grid {
  const isSign = (cell = ''): boolean => /^\p{Sc}$/u.test(cell);
  const joins = (column: number): boolean =>
    grid.some((row) => isSign(row[column])) && !grid.some((row) => /\d/.test(row[column] ?? ''));
  return grid.map((row) =>
    row.map((cell, column) => (joins(column) ? '' : joins(column - 1) ? `${row[column - 1]} ${cell}`.trim() : cell)),
  );
}

/** Why the table is not among those exported, whole and with each cell under its heading. Rows around it are allowed. */
export function tableFault(truth: TruthTable, tables: readonly Grid[], fold: Fold): string | undefined {
  const body = truth.body.map((row) => row.map(({ text }) => fold(text))).filter(filled);
  if (body.length === 0) return undefined;
  const halves = (grid: Grid): Grid[] =>
    (grid[0] ?? []).flatMap((_, cut) => [grid.map((row) => row.slice(0, cut)), grid.map((row) => row.slice(cut))]);
  const grids = (truth.twin ? tables.flatMap(halves) : tables).map((grid) =>
    withSignsJoined(grid.map((row) => row.map(fold)).filter(filled)),
  );
  let fault: string | undefined;
  for (const grid of grids) {
    for (let top = 0; top + body.length <= grid.length; top++) {
      if (!body.every((row, at) => filled(row) === filled(grid[top + at]!))) continue;
      const map = columnMap(body, grid.slice(top));
      const stray = map && strayHeading(truth, grid.slice(0, top), map, fold);
      if (map && !stray) return undefined;
      fault = map ? `the heading "${stray}" is not over its column` : 'cells are in the wrong columns';
    }
  }
  if (fault) return fault;
  const rows = new Set(grids.flat().map(filled));
  const lost = body.filter((row) => !rows.has(filled(row)));
  return lost[0]
    ? `${lost.length} of ${body.length} rows are not rows of a table, first: ${filled(lost[0])}`
    : 'the rows are not together in one table';
}
