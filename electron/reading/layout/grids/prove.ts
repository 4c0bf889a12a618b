// An aligned region as a grid, with the proof that holds for it or the first reason why none does.
import { centreY } from '../../../../shared/geometry.ts';
import { partition, range } from '../../model/sequences.ts';
import { isTypedRule } from '../lines/tokens.ts';
import type { Aligned } from '../regions/region.ts';
import { boundariesOf, drawnColumnsOf } from './boundaries.ts';
import { phrasesByLine } from './cell-phrases.ts';
import { type Grid, gridOf } from './cells.ts';
import { boundariesBefore, type CellGap } from './continued.ts';
import { columnsOf, entriesOf } from './entries.ts';
import { type Doubt, NO_CHANNEL } from './grid.ts';
import { type Proof, rowsIn } from './rows.ts';
import { checkShape, isChart } from './shape.ts';

/** Slots. No table on one page has more, and the grid of a plan or a plot may. */
const LARGEST = 100_000;

export interface Attempt {
  /** The best that there is, proved or not. */
  grid: Grid;
  /** How many rows are known to be the header. */
  header: number;
  proof: Proof;
}

/** `before` holds the gaps between the columns that closed the page before, for a region that opens its page. */
export function provedGrid(region: Aligned, before: readonly CellGap[]): Attempt | { doubt: string } {
  let doubt: string | undefined;
  const steps = stepsToGrid(region, before, (reason) => void (doubt ??= reason));
  for (;;) {
    const step = steps.next();
    if (doubt !== undefined) return { doubt };
    if (step.done) return step.value;
  }
}

/** For a reviewer who wants a table, whatever speaks against it. */
export function bestGrid(region: Aligned): Attempt {
  const steps = stepsToGrid(region, [], () => {});
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Pauses after each step that may raise a doubt, since the rest is then wasted on most callers. */
function* stepsToGrid(given: Aligned, before: readonly CellGap[], doubt: Doubt): Generator<void, Attempt> {
  const region = withTypedRules(given);
  const lines = phrasesByLine(region);
  const own = boundariesOf(lines, region.edges);
  const carried = boundariesBefore(lines, own, before);
  const fits = (own.length + 1) * (lines.length + region.edges.across.length) <= LARGEST;
  const boundaries = fits ? (carried ?? own) : [];
  const entries = entriesOf(lines, boundaries, doubt);
  yield;
  const columns = columnsOf(entries, boundaries.length + 1);
  const { rows, proof, header } = rowsIn(region, entries, boundaries, columns, doubt);
  yield;
  const grid = gridOf(
    rows,
    boundaries,
    region.box,
    carried ? range(columns.length) : drawnColumnsOf(boundaries, region),
    doubt,
  );
  yield;
  if (region.wired) doubt('its rules are the lines of a diagram');
  if (isChart(entries, region)) doubt('its figures label the lines of a chart');
  const isBoxedList = fits && grid.rows > 2 && region.edges.across.length > grid.rows;
  if (grid.columns < 2 && !isBoxedList) doubt(NO_CHANNEL);
  yield;
  checkShape(grid, header, proof === 'boxes' || proof === 'tags' || carried !== undefined, doubt);
  return { grid, header, proof };
}

/** The reports of old systems type their rules as dashes. */
function withTypedRules(region: Aligned): Aligned {
  const [typed, words] = partition(region.words, ({ text }) => isTypedRule(text));
  if (typed.length === 0 || words.length === 0) return region;
  const rules = typed.map(({ box }) => ({ at: centreY(box), from: box[0], to: box[2], ruled: true }));
  const across = [...region.edges.across, ...rules].sort((a, b) => a.at - b.at);
  return { ...region, words, edges: { ...region.edges, across } };
}
