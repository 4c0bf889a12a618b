// A rule of arithmetic that holds in all of a table but one place finds a misread digit, or a figure in the wrong row.
// Nothing is ever changed to make a sum work.
import { type Cell, joinWords, type Table } from '../../../shared/blocks.ts';
import type { Finding } from '../model/finding.ts';
import { range } from '../model/sequences.ts';
import { bestOf, countOf, sumOf } from '../model/statistics.ts';
import type { Check } from './checked-page.ts';
import { hundredthsOf, isMoneyLike } from './figures.ts';

/** A rule that holds fewer times than this may do so by chance. */
const FEWEST_HELD = 3;
/** Rules are tried among this many columns of figures, from the right, where sums stand. */
const MOST_COLUMNS = 6;
/** In hundredths: what rounding explains. */
const ROUNDING = 1;

interface Figure {
  cell: Cell;
  value: number;
}

/** By row of the body. */
type Column = (Figure | undefined)[];

/** For each place where a rule applies: the figures in it, and by how much it is out. */
type Trial = { figures: Figure[]; error: number }[];

export const arithmetic: Check = ({ tables }) => tables.flatMap(findingsOf);

function findingsOf(table: Table): Finding[] {
  const columns = figureColumns(table).slice(-MOST_COLUMNS);
  const findings: Finding[] = [];
  const judge = (rule: Finding<'wrong-sum'>['rule'], trials: Trial[], mostFailures: number): void => {
    const held = (trial: Trial): number => countOf(trial, ({ error }) => error <= ROUNDING);
    const best = bestOf(trials, (trial) => held(trial) - trial.length / 100);
    const failed = best?.filter(({ error }) => error > ROUNDING) ?? [];
    if (!best || failed.length === 0 || failed.length > mostFailures || held(best) < FEWEST_HELD * failed.length)
      return;
    findings.push(
      findingOf(
        rule,
        failed.flatMap(({ figures }) => figures),
      ),
    );
  };
  // A misread balance fails its own row and the next.
  judge('balance', balances(columns), 2);
  if (!hasAdjustments(table)) judge('product', products(columns), 1);
  return [...findings, ...totals(columns)];
}

function findingOf(rule: Finding<'wrong-sum'>['rule'], figures: readonly Figure[]): Finding {
  const recognised = figures.some(({ cell }) => cell.words.some(({ confidence }) => confidence !== undefined));
  return { kind: 'wrong-sum', regions: [...new Set(figures.map(({ cell }) => cell.box))], rule, recognised };
}

function figureColumns({ cells, rows, columns, headerRows }: Table): Column[] {
  const all = range(columns).map((): Column => Array.from({ length: rows - headerRows }));
  for (const cell of cells) {
    const value = cell.row >= headerRows && cell.words.length <= 3 ? hundredthsOf(joinWords(cell.words)) : undefined;
    if (value !== undefined) all[cell.column + cell.columnSpan - 1]![cell.row - headerRows] = { cell, value };
  }
  return all.filter((column) => column.some(Boolean));
}

/** The last column moves by one signed column, or by one less another. */
function balances(columns: readonly Column[]): Trial[] {
  const [balance = [], second = [], first = []] = columns.toReversed();
  const signs = [
    [0, 1],
    [0, -1],
    [1, -1],
    [-1, 1],
    [1, 1],
  ] as const;
  return signs.map(([a, b]) => {
    const trial: Trial = [];
    let [previous, moved, movers]: [Figure | undefined, number, Figure[]] = [undefined, 0, []];
    balance.forEach((now, row) => {
      moved += a * (first[row]?.value ?? 0) + b * (second[row]?.value ?? 0);
      movers.push(...[a === 0 ? undefined : first[row], second[row]].filter((figure) => figure !== undefined));
      if (!now) return;
      // A last row with both sides filled gives their totals.
      const isTotal = row === balance.length - 1 && movers.length > 1;
      if (previous && isMoneyLike(joinWords(now.cell.words)) && movers.length > 0 && !isTotal)
        trial.push({ figures: [...movers, now], error: Math.abs(previous.value + moved - now.value) });
      [previous, moved, movers] = [now, 0, []];
    });
    return trial;
  });
}

/** A discount or a rate of tax changes the amount of its row. */
const hasAdjustments = ({ cells, headerRows }: Table): boolean =>
  cells.some(({ row, words }) => row >= headerRows && words.length <= 2 && words.at(-1)?.text.endsWith('%'));

/** The last column is a quantity times a price. */
function products(columns: readonly Column[]): Trial[] {
  const [amounts = [], ...factors] = columns.toReversed();
  return factors.flatMap((prices, index) =>
    factors.slice(index + 1).map((quantities) =>
      amounts.flatMap((amount, row) => {
        const [price, quantity] = [prices[row], quantities[row]];
        if (!amount || !price || !quantity || !isMoneyLike(joinWords(price.cell.words))) return [];
        return [
          { figures: [quantity, price, amount], error: Math.abs((quantity.value * price.value) / 100 - amount.value) },
        ];
      }),
    ),
  );
}

/** A last figure that is the sum of its column in all but one digit. Rounded figures miss in the last digit alone. */
function totals(columns: readonly Column[]): Finding[] {
  return columns.flatMap((column) => {
    const figures = column.filter((figure) => figure !== undefined);
    const total = figures.at(-1)!;
    const error = Math.abs(sumOf(figures, ({ value }) => value) - 2 * total.value);
    const unit = figures.every(({ value }) => value % 100 === 0)
      ? 100
      : figures.every(({ value }) => value % 10 === 0)
        ? 10
        : 1;
    const oneDigit =
      /^[1-9]0+$/.test(String(error / unit)) && error < Math.abs(total.value) / 2 && error > figures.length * unit;
    const finding = findingOf('total', figures);
    const precise = String(total.value).replace(/0+$/, '').length >= 4;
    return oneDigit && precise && figures.length > FEWEST_HELD && finding.kind === 'wrong-sum' && finding.recognised
      ? [finding]
      : [];
  });
}
